//! What a CRD demands of a field beyond its type, worded for a reader.

use serde_json::Value;

use super::node::{EMBEDDED, INT_OR_STRING, PRESERVES_UNKNOWN, conjuncts, flag, list, text, texts};
use crate::source::spec::{CelRule, Constraints};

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

pub fn of_field(node: &Value, required: bool) -> Constraints {
    let default = Some(&node["default"]).filter(|value| !value.is_null()).cloned();
    let mut found = Constraints { required, default, ..Constraints::default() };
    // Items and values have no entry of their own, so their rules are shown on the field.
    let inner = |&(node, _): &(_, Level)| {
        [("items", Level::Item), ("additionalProperties", Level::Value)].into_iter().find_map(
            |(key, level)| Some((Value::get(node, key).filter(|v| v.is_object())?, level)),
        )
    };
    for (node, level) in std::iter::successors(Some((node, Level::Field)), inner) {
        for part in conjuncts(node) {
            if found.allowed.is_empty() {
                found.allowed = list(part, "enum").to_vec();
            }
            add_bounds(part, level, &mut found.rules);
            add_choices(part, flag(node, INT_OR_STRING), &mut found.rules);
            found.validations.extend(validations(part));
        }
        add_traits(node, &mut found.rules);
    }
    found
}

pub fn validations(node: &Value) -> Vec<CelRule> {
    let rule = |entry: &Value| {
        let message = text(entry, "message").or_else(|| text(entry, "messageExpression"));
        let message = message.map(|message| message.trim().to_owned());
        Some(CelRule { rule: text(entry, "rule")?.trim().to_owned(), message })
    };
    list(node, "x-kubernetes-validations").iter().filter_map(rule).collect()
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

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn rules(node: Value) -> Vec<String> {
        of_field(&node, false)
            .rules
            .iter()
            .map(|(label, value)| format!("{label}: {value}"))
            .collect()
    }

    #[test]
    fn a_list_shows_its_own_rules_and_those_of_its_items() {
        let node = json!({
            "type": "array", "maxItems": 4, "default": ["a"], "x-kubernetes-list-type": "set",
            "x-kubernetes-validations": [{"rule": "self.size() > 0\n", "message": "empty"}],
            "items": {"type": "string", "enum": ["a", "b"], "allOf": [{"pattern": "^a|b$"}]},
        });
        let found = of_field(&node, true);
        assert_eq!((found.default, json!(found.allowed)), (Some(json!(["a"])), json!(["a", "b"])));
        let rule = CelRule { rule: "self.size() > 0".into(), message: Some("empty".into()) };
        assert_eq!(found.validations, [rule]);
        assert_eq!(rules(node), ["Maximum items: 4", "Unique items: yes", "Item pattern: ^a|b$"]);
    }

    #[test]
    fn bounds_and_choices_are_worded() {
        assert_eq!(
            rules(json!({"minimum": 0, "exclusiveMinimum": true})),
            ["Minimum: 0 (exclusive)"]
        );
        assert_eq!(
            rules(
                json!({"oneOf": [{"required": ["a"]}, {"required": ["b", "c"]}, {"format": "ipv4"}]})
            ),
            [r#"Exactly one of: a | b + c | {"format":"ipv4"}"#]
        );
        let port = json!({INT_OR_STRING: true, "anyOf": [{"type": "integer"}, {"type": "string"}]});
        assert_eq!(rules(port), [""; 0]);
    }
}
