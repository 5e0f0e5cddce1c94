//! Makes a value for a schema, from its innermost fields outwards.

use rustc_hash::FxHashSet;
use serde_json::{Map, Value};

use super::check::Checker;
use super::{repair, scalars};
use crate::schema::kubernetes::{Schema, Type};

/// A list or a map that must be longer is left too short, and so gets a comment.
const MAX_ENTRIES: u64 = 32;
/// Lists in lists multiply, so each further entry is dear.
const STEPS_PER_ENTRY: usize = 400;

/// Which of an object's fields get a value.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Required,
    All,
}

pub fn value<'s>(checker: &Checker<'s>, schema: &'s Schema, extent: Extent) -> Value {
    if extent == Extent::All {
        checker.allow_for(1);
    }
    if is_scalar(schema) {
        return scalars::passing(checker, schema, &[], 1).swap_remove(0);
    }
    let shows_fields = extent == Extent::All && has_fields(schema);
    let suggested = scalars::suggestions(schema)
        .chain(&schema.allowed)
        .find(|value| !shows_fields && checker.failures(schema, value).is_empty());
    if let Some(value) = suggested {
        return value.clone();
    }
    let draft = match schema.ty {
        Some(Type::Array) => {
            let length = schema.min_items.unwrap_or(0).max(1);
            list(checker, schema, length.min(schema.max_items.unwrap_or(length)), extent)
        }
        _ => object(checker, schema, extent),
    };
    if shows_fields { draft } else { repair::repaired(checker, schema, draft) }
}

pub fn is_scalar(schema: &Schema) -> bool {
    let is_untyped_scalar = || schema.int_or_string || !schema.allowed.is_empty();
    schema.ty.map_or_else(is_untyped_scalar, Type::is_scalar)
}

fn has_fields(schema: &Schema) -> bool {
    !schema.fields.is_empty() || schema.items.iter().chain(&schema.values).any(|it| has_fields(it))
}

/// Its items differ where they can, since many lists demand that.
pub fn list<'s>(checker: &Checker<'s>, schema: &'s Schema, length: u64, extent: Extent) -> Value {
    let length = length.min(MAX_ENTRIES) as usize;
    let Some(items) = schema.items.as_deref() else {
        return (0..length).map(|_| Value::from("example")).collect();
    };
    let choices = |of| scalars::passing(checker, of, &[], length).into_iter().cycle();
    if length > 0 && is_scalar(items) {
        return choices(items).take(length).collect();
    }
    let mut list = entries(checker, items, length, extent);
    if let Some(key) = schema.list_map_keys.first().filter(|_| length > 1)
        && let Some(key_schema) = items.field(key)
    {
        for (item, choice) in list.iter_mut().zip(choices(key_schema)).skip(1) {
            item.as_object_mut().and_then(|item| item.insert(key.clone(), choice));
        }
    }
    list.into()
}

/// Only the first has the full extent, and the others come only while the budget lasts.
fn entries<'s>(checker: &Checker<'s>, of: &'s Schema, count: usize, extent: Extent) -> Vec<Value> {
    let indexes =
        (0..count).take_while(|&index| index == 0 || checker.budget.spend(STEPS_PER_ENTRY));
    indexes
        .map(|index| value(checker, of, if index == 0 { extent } else { Extent::Required }))
        .collect()
}

fn object<'s>(checker: &Checker<'s>, schema: &'s Schema, extent: Extent) -> Value {
    let mut object = Map::new();
    if schema.embedded_resource {
        for (name, usual) in [("apiVersion", "v1"), ("kind", "ConfigMap")] {
            let declared =
                schema.field(name).filter(|declared| !checker.accepts(declared, &usual.into()));
            object.insert(
                name.into(),
                declared.map_or(usual.into(), |declared| value(checker, declared, extent)),
            );
        }
    }
    let required: FxHashSet<_> = schema.all_required().collect();
    for field in &schema.fields {
        // The API server takes a CRD whose default repeats an item of a set, and then refuses it.
        let is_refused = |default| !checker.failures(&field.schema, default).is_empty();
        if extent == Extent::All
            || required.contains(field.name.as_str())
            || field.schema.default.as_deref().is_some_and(is_refused)
        {
            object.entry(&field.name).or_insert_with(|| value(checker, &field.schema, extent));
        }
    }
    let other = || match &schema.values {
        Some(values) => value(checker, values, Extent::Required),
        None => "example".into(),
    };
    let multiplies = schema.values.as_deref().is_some_and(|values| !is_scalar(values));
    for name in schema.all_required() {
        let is_dear = multiplies && !object.is_empty();
        if !object.contains_key(name) && (!is_dear || checker.budget.spend(STEPS_PER_ENTRY)) {
            object.insert(name.into(), other());
        }
    }

    let least = schema.min_properties.unwrap_or(0).min(MAX_ENTRIES);
    let wanted = least.max(1).min(schema.max_properties.unwrap_or(MAX_ENTRIES)) as usize;
    let key = |n: usize| if n == 0 { "key".to_owned() } else { format!("key{}", n + 1) };
    if let Some(values) = &schema.values {
        let values = entries(checker, values, wanted.saturating_sub(object.len()), extent);
        object.extend((0..).map(key).zip(values));
    } else if schema.preserves_unknown_fields {
        object.extend((object.len()..least as usize).map(|n| (key(n), other())));
    } else {
        for field in &schema.fields {
            if object.len() < least as usize {
                object.entry(&field.name).or_insert_with(|| value(checker, &field.schema, extent));
            }
        }
    }
    object.into()
}
