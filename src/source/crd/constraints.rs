//! What a CRD demands of a field beyond its type, worded for a reader.

use serde_json::Value;

use super::node::{flag, list, text, texts};
use super::schema::{Rule, Schema};
use crate::source::spec::{CelRule, Constraints};

const PRESERVES_UNKNOWN: &str = "x-kubernetes-preserve-unknown-fields";
const EMBEDDED: &str = "x-kubernetes-embedded-resource";

type Rules = Vec<(&'static str, String)>;

/// A keyword, and its label on a field, on a list's items and on a map's values.
const KEYWORDS: [(&str, [&str; 3]); 11] = [
    ("format", ["Format", "Item format", "Value format"]),
    ("pattern", ["Pattern", "Item pattern", "Value pattern"]),
    ("minimum", ["Minimum", "Item minimum", "Value minimum"]),
    ("maximum", ["Maximum", "Item maximum", "Value maximum"]),
    ("multipleOf", ["Multiple of", "Item multiple of", "Value multiple of"]),
    ("minLength", ["Minimum length", "Item minimum length", "Value minimum length"]),
    ("maxLength", ["Maximum length", "Item maximum length", "Value maximum length"]),
    ("minItems", ["Minimum items", "Minimum items in each", "Minimum items in each"]),
    ("maxItems", ["Maximum items", "Maximum items in each", "Maximum items in each"]),
    ("minProperties", ["Minimum entries", "Minimum entries in each", "Minimum entries in each"]),
    ("maxProperties", ["Maximum entries", "Maximum entries in each", "Maximum entries in each"]),
];

#[derive(Clone, Copy)]
enum Level {
    Field,
    Item,
    Value,
}

pub fn of_field(node: &Schema, required: bool) -> Constraints {
    let default = node.default.as_deref().cloned();
    let mut found = Constraints { required, default, ..Constraints::default() };
    // Items and values have no entry of their own, so their rules are shown on the field.
    let mut next = Some((node, Level::Field));
    while let Some((node, level)) = next {
        for part in node.conjuncts() {
            if found.allowed.is_empty() {
                found.allowed = part.allowed.clone();
            }
            add_bounds(&keywords(part), level, &mut found.rules);
            add_choices(&keywords(part), node.int_or_string, &mut found.rules);
            found.validations.extend(validations(part));
        }
        add_traits(&keywords(node), &mut found.rules);
        let values = || Some((node.values.as_deref()?, Level::Value));
        next = node.items.as_deref().map(|items| (items, Level::Item)).or_else(values);
    }
    found
}

fn keywords(node: &Schema) -> Value {
    serde_json::json!(Schema { fields: Vec::new(), items: None, values: None, ..node.clone() })
}

pub fn validations(node: &Schema) -> Vec<CelRule> {
    let rule = |rule: &Rule| CelRule {
        rule: rule.rule.clone(),
        message: rule.message.clone().or_else(|| rule.message_expression.clone()),
    };
    node.rules.iter().map(rule).collect()
}

fn add_bounds(node: &Value, level: Level, rules: &mut Rules) {
    for (keyword, labels) in KEYWORDS {
        let mut value = match &node[keyword] {
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            _ => continue,
        };
        if keyword == "minimum" && flag(node, "exclusiveMinimum")
            || keyword == "maximum" && flag(node, "exclusiveMaximum")
        {
            value += " (exclusive)";
        }
        rules.push((labels[level as usize], value));
    }
}

fn add_choices(node: &Value, is_int_or_string: bool, rules: &mut Rules) {
    for (keyword, label) in [("oneOf", "Exactly one of"), ("anyOf", "At least one of")] {
        let branches = list(node, keyword);
        let restates_type = is_int_or_string && branches.iter().all(|b| only(b, "type").is_some());
        if !branches.is_empty() && !restates_type {
            rules.push((label, branches.iter().map(branch).collect::<Vec<_>>().join(" | ")));
        }
    }
    if node["not"].is_object() {
        rules.push(("Not", branch(&node["not"])));
    }
}

/// A branch that only names a type or required fields is shown as those, any other as JSON.
fn branch(node: &Value) -> String {
    match only(node, "type").and_then(Value::as_str) {
        Some(kind) => kind.to_owned(),
        None if only(node, "required").is_some() => {
            texts(node, "required").collect::<Vec<_>>().join(" + ")
        }
        None => node.to_string(),
    }
}

fn only<'a>(node: &'a Value, key: &str) -> Option<&'a Value> {
    node.as_object().filter(|map| map.len() == 1)?.get(key)
}

fn add_traits(node: &Value, rules: &mut Rules) {
    let is_list = text(node, "type") == Some("array");
    let list_type = text(node, "x-kubernetes-list-type");
    let traits = [
        (flag(node, "nullable"), "Nullable", "yes"),
        (flag(node, "uniqueItems") || list_type == Some("set"), "Unique items", "yes"),
        // The SDKs take such a list for a map.
        (flag(node, PRESERVES_UNKNOWN) && is_list, "In a manifest", "a list"),
        (flag(node, PRESERVES_UNKNOWN), "Unknown fields", "kept"),
        (flag(node, EMBEDDED), "Embedded resource", "yes"),
    ];
    rules
        .extend(traits.iter().filter(|(holds, ..)| *holds).map(|&(_, label, v)| (label, v.into())));
    let keys: Vec<_> = texts(node, "x-kubernetes-list-map-keys").collect();
    if !keys.is_empty() {
        rules.push(("Unique by", keys.join(", ")));
    }
}
