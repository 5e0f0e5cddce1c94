//! Compares the keywords that restrict one value: bounds, formats, patterns and the like.

use std::collections::BTreeSet;

use serde_json::{Number, Value, json};

use super::types::admits;
use super::{patterns, values};
use crate::changes::findings::{Note, code};
use crate::schema::kubernetes::manifests::{Checker, formats};
use crate::schema::kubernetes::{ListType, Schema, Type};

pub fn compare(old: &Schema, new: &Schema) -> Vec<Note> {
    let mut notes = restrictions(old, new);
    if notes.iter().any(|note| note.breaking) && accepts_each_allowed(old, new) {
        notes.iter_mut().for_each(|note| note.breaking = false);
    }
    notes.extend(values::allowed(old, new));
    notes
}

fn restrictions(old: &Schema, new: &Schema) -> Vec<Note> {
    let mut notes = Vec::new();
    // A keyword cannot refuse a value of another type.
    let mut keyword = |ty, name: &str, values: [Option<String>; 2], is_wider: bool| {
        notes.extend(difference(name, values, admits(old, ty) && !is_wider));
    };
    let [before, after] = [old, new].map(|it| it.format.as_deref());
    let formats = [old, new].map(|it| it.format.clone());
    let ty = if matches!(after, Some("int32" | "float")) { Type::Integer } else { Type::String };
    keyword(ty, "format", formats, is_wider_format(before, after));

    if old.pattern != new.pattern {
        let before = old.pattern.as_deref().unwrap_or_default();
        let is_wider = new.pattern.as_ref().is_none_or(|after| patterns::is_within(before, after));
        keyword(Type::String, "pattern", [old.pattern.clone(), new.pattern.clone()], is_wider);
    }

    let is_whole = !admits(old, Type::Number);
    let minimums = [old, new].map(|it| Some((it.minimum.as_ref()?, it.exclusive_minimum)));
    let maximums = [old, new].map(|it| Some((it.maximum.as_ref()?, it.exclusive_maximum)));
    for (name, bounds, outwards) in [("minimum", minimums, -1), ("maximum", maximums, 1)] {
        let [before, after] = bounds.map(|bound| reach(bound, outwards, is_whole));
        let text =
            |(bound, exclusive)| format!("{bound}{}", if exclusive { " (exclusive)" } else { "" });
        keyword(Type::Integer, name, bounds.map(|bound| bound.map(text)), after >= before);
    }
    let steps = [old, new].map(|it| it.multiple_of.as_ref());
    let [before, after] = steps.map(|step| step?.as_f64());
    let divides =
        |after: f64| before.or(is_whole.then_some(1.0)).is_some_and(|it| it % after == 0.0);
    keyword(Type::Integer, "multipleOf", texts(steps), after.is_none_or(divides));

    for (ty, noun, least, most) in [
        (
            Type::String,
            "Length",
            [old.min_length, new.min_length],
            [old.max_length, new.max_length],
        ),
        (Type::Array, "Items", [old.min_items, new.min_items], [old.max_items, new.max_items]),
        (
            Type::Object,
            "Properties",
            [old.min_properties, new.min_properties],
            [old.max_properties, new.max_properties],
        ),
    ] {
        let [before, after] = least.map(|bound| bound.unwrap_or(0));
        keyword(ty, &format!("min{noun}"), texts(least), after <= before);
        let [before, after] = most.map(|bound| bound.unwrap_or(u64::MAX));
        keyword(ty, &format!("max{noun}"), texts(most), after >= before);
    }

    let flags = |flags: [bool; 2]| texts(flags.map(|flag| flag.then_some(true)));
    keyword(
        Type::Array,
        "uniqueItems",
        flags([old.unique_items, new.unique_items]),
        old.unique_items,
    );
    let word = |value: Value| value.as_str().map(str::to_owned);
    let list_types = [old, new].map(|it| word(json!(it.list_type)));
    let is_wider = match new.list_type {
        None | Some(ListType::Atomic) => true,
        Some(ListType::Set) => old.list_type == Some(ListType::Map),
        Some(ListType::Map) => false,
    };
    keyword(Type::Array, "x-kubernetes-list-type", list_types, is_wider);
    if old.list_type == new.list_type {
        let keys = [old, new].map(|it| BTreeSet::from_iter(&it.list_map_keys));
        let is_wider = keys[0].is_subset(&keys[1]);
        let keys = keys.map(|keys| Some(json!(keys).to_string()));
        keyword(Type::Array, "x-kubernetes-list-map-keys", keys, is_wider);
    }
    keyword(
        Type::Object,
        "x-kubernetes-map-type",
        [old, new].map(|it| word(json!(it.map_type))),
        true,
    );
    let embedded = flags([old.embedded_resource, new.embedded_resource]);
    let keeps_its_fields = old.embedded_resource && new.preserves_unknown_fields;
    keyword(Type::Object, "x-kubernetes-embedded-resource", embedded, keeps_its_fields);
    notes
}

fn texts<T: ToString>(values: [Option<T>; 2]) -> [Option<String>; 2] {
    values.map(|value| value.map(|value| value.to_string()))
}

fn difference(keyword: &str, values: [Option<String>; 2], breaking: bool) -> Option<Note> {
    let text = match values {
        [Some(old), Some(new)] if old != new => {
            format!("changed {} from {} to {}", code(keyword), code(old), code(new))
        }
        [None, Some(new)] => format!("now has {}", code(format!("{keyword}: {new}"))),
        [Some(old), None] => format!("no longer has {}", code(format!("{keyword}: {old}"))),
        _ => return None,
    };
    Some(Note::changed(breaking, text))
}

/// How far out a bound lets values go. The second part orders those that the first cannot.
fn reach(bound: Option<(&Number, bool)>, outwards: i8, is_whole: bool) -> (f64, i128) {
    let Some((bound, exclusive)) = bound else { return (f64::INFINITY, 0) };
    let rough = bound.as_f64().unwrap_or_default() * f64::from(outwards);
    if !is_whole {
        return (rough, -i128::from(exclusive));
    }
    let whole = bound.as_i128().map_or(rough.floor() as i128, |it| it * i128::from(outwards));
    (0.0, whole.saturating_sub(i128::from(exclusive && rough.fract() == 0.0)))
}

fn is_wider_format(old: Option<&str>, new: Option<&str>) -> bool {
    let [old, new] = [old, new].map(|format| format.unwrap_or_default().replace('-', ""));
    match new.as_str() {
        "int32" | "float" => false,
        "uuid" | "isbn" => old.starts_with(&new),
        _ => old == new || new == "password" || formats::sample(&new).is_none(),
    }
}

/// Where the old schema lists its values, each can simply be tried.
fn accepts_each_allowed(old: &Schema, new: &Schema) -> bool {
    let is_scalar = old.ty.is_some_and(Type::is_scalar) || old.int_or_string;
    let fits = |value: &Value| value.as_f64().is_none_or(|n| n.abs() <= f64::from(i32::MAX));
    if !is_scalar || old.allowed.is_empty() || !old.allowed.iter().all(fits) {
        return false;
    }
    let restrictions = Schema { allowed: Vec::new(), rules: Vec::new(), ..new.clone() };
    let checker = Checker::default();
    old.allowed.iter().all(|value| checker.accepts(&restrictions, value))
}
