//! What a schema demands of a value, worded for a reader.

use std::cell::LazyCell;
use std::fmt::Display;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde_json::json;

use crate::pages::reference::article::Note;
use crate::schema::kubernetes::fields::levels;
use crate::schema::kubernetes::{ListType, Rule, Schema, Type};
use crate::schema::yaml::literal;

/// The notes on a field. Items and values have no entry of their own, so theirs are among them.
pub fn of_field(schema: &Schema) -> Vec<Note> {
    let mut notes = Vec::new();
    let mut subject = String::new();
    for level in levels(schema) {
        for mut note in of_value(level) {
            if !subject.is_empty() {
                note.label = format!("{} of {subject}", note.label);
            }
            notes.push(note);
        }
        let inner = if level.items.is_some() { "items" } else { "values" };
        subject = if subject.is_empty() { inner.into() } else { format!("inner {inner}") };
    }
    notes
}

/// A schema's own format is part of its type's name, unless it is too long to be a real one.
pub fn format_in_type(schema: &Schema) -> Option<&str> {
    schema.format.as_deref().filter(|format| format.len() <= 64)
}

pub fn of_value(schema: &Schema) -> Vec<Note> {
    let mut notes = Vec::new();
    let mut add = |note: Note| {
        if !note.is_empty() {
            notes.push(note);
        }
    };
    add(Note::code("Default", schema.default.as_deref().map(literal)));
    let declared = LazyCell::new(|| FxHashSet::from_iter(schema.fields.iter().map(|it| &it.name)));
    for (position, part) in schema.conjuncts().into_iter().enumerate() {
        add(Note::code("Allowed values", part.allowed.iter().map(literal)));
        add(Note::code("Example", part.example.as_deref().map(literal)));
        let is_unsaid = position > 0 || format_in_type(part).is_none();
        add(Note::code("Format", part.format.as_ref().filter(|_| is_unsaid)));
        add(Note::code("Pattern", &part.pattern));
        add(Note::text("Range", numbers(part)));
        add(Note::code("Multiple of", &part.multiple_of));
        let characters = ["character", "characters"];
        add(Note::text("Length", count(part.min_length, part.max_length, characters)));
        add(Note::text("Size", count(part.min_items, part.max_items, ["item", "items"])));
        add(Note::text("Size", count(part.min_properties, part.max_properties, ["key", "keys"])));
        let undeclared = part.required.iter().filter(|name| !declared.contains(name));
        add(Note::code("Required keys", undeclared));
        add(choice("Exactly one of", &part.one_of, schema.int_or_string));
        add(choice("At least one of", &part.any_of, schema.int_or_string));
        add(Note::code("Not", part.not.as_deref().map(branch)));
        if position > 0 && (!part.fields.is_empty() || part.items.is_some()) {
            let fields = part.fields.clone();
            let items = part.items.clone();
            add(Note::code("Must match", [json!(Schema { fields, items, ..Schema::default() })]));
        }
        part.rules.iter().flat_map(rule).for_each(&mut add);
    }
    add(Note::code("Unique by", &schema.list_map_keys));
    if schema.unique_items || schema.list_type == Some(ListType::Set) {
        add(Note::text("Duplicates", "not allowed"));
    }
    if let Some(allowed) = schema.allows_other_keys.filter(|_| !schema.fields.is_empty()) {
        add(Note::text("Other keys", if allowed { "allowed" } else { "not allowed" }));
    }
    notes
}

fn between(least: Option<impl Display>, most: Option<impl Display>) -> String {
    match (least.map(|n| n.to_string()), most.map(|n| n.to_string())) {
        (Some(least), Some(most)) if least == most => format!("exactly {least}"),
        (Some(least), Some(most)) => format!("{least} to {most}"),
        (Some(least), None) => format!("at least {least}"),
        (None, Some(most)) => format!("at most {most}"),
        (None, None) => String::new(),
    }
}

fn count(least: Option<u64>, most: Option<u64>, [one, many]: [&str; 2]) -> String {
    let unit = |last| if last == 1 { one } else { many };
    most.or(least)
        .map(|last| format!("{} {}", between(least, most), unit(last)))
        .unwrap_or_default()
}

fn numbers(schema: &Schema) -> String {
    if !schema.exclusive_minimum && !schema.exclusive_maximum {
        return between(schema.minimum.as_ref(), schema.maximum.as_ref());
    }
    let lower = if schema.exclusive_minimum { "more than" } else { "at least" };
    let upper = if schema.exclusive_maximum { "less than" } else { "at most" };
    let bounds = [(lower, &schema.minimum), (upper, &schema.maximum)].into_iter();
    let worded = bounds.filter_map(|(words, bound)| Some(format!("{words} {}", bound.as_ref()?)));
    worded.collect::<Vec<_>>().join(" and ")
}

fn choice(label: &str, branches: &[Arc<Schema>], is_int_or_string: bool) -> Note {
    let restates_type =
        is_int_or_string && branches.iter().all(|schema| only_type(schema).is_some());
    Note::code(label, branches.iter().filter(|_| !restates_type).map(|schema| branch(schema)))
}

fn only_type(schema: &Schema) -> Option<Type> {
    schema.ty.filter(|_| *schema == Schema { ty: schema.ty, ..Schema::default() })
}

/// A branch that only names a type or required fields is shown as those, any other as JSON.
fn branch(schema: &Schema) -> String {
    let only_required = Schema { required: schema.required.clone(), ..Schema::default() };
    match only_type(schema) {
        Some(ty) => ty.name().to_owned(),
        None if *schema == only_required && !schema.required.is_empty() => {
            schema.required.join(" + ")
        }
        None => json!(schema).to_string(),
    }
}

fn rule(rule: &Rule) -> [Note; 4] {
    let text = rule.message.clone().unwrap_or_default();
    let on_creation = if rule.optional_old_self { "also when there is no old value" } else { "" };
    [
        Note { text, ..Note::code("Rule", [&rule.rule]) },
        Note::code("Its message", &rule.message_expression),
        Note::code("Reported at", &rule.field_path),
        Note::text("Checked", on_creation),
    ]
    .map(|note| Note { is_rule: true, ..note })
}
