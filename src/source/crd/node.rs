//! Look-ups in a CRD's untyped tree, where a missing key and an empty one are the same.

use serde_json::Value;

use crate::source::lenient::truth;

pub const PRESERVES_UNKNOWN: &str = "x-kubernetes-preserve-unknown-fields";
pub const INT_OR_STRING: &str = "x-kubernetes-int-or-string";
pub const EMBEDDED: &str = "x-kubernetes-embedded-resource";

pub fn text<'a>(node: &'a Value, key: &str) -> Option<&'a str> {
    node[key].as_str().filter(|text| !text.is_empty())
}

pub fn flag(node: &Value, key: &str) -> bool {
    truth(&node[key]) == Some(true)
}

pub fn list<'a>(node: &'a Value, key: &str) -> &'a [Value] {
    node[key].as_array().map_or(&[], Vec::as_slice)
}

pub fn texts<'a>(node: &'a Value, key: &str) -> impl Iterator<Item = &'a str> + use<'a> {
    list(node, key).iter().filter_map(Value::as_str)
}

/// A schema's own `properties`.
pub fn fields(node: &Value) -> impl Iterator<Item = (&String, &Value)> {
    node["properties"].as_object().into_iter().flatten()
}

/// A schema and all that `allOf` adds to it.
pub fn conjuncts(node: &Value) -> Vec<&Value> {
    let mut all = vec![node];
    let mut next = 0;
    while let Some(node) = all.get(next) {
        all.extend(list(node, "allOf"));
        next += 1;
    }
    all
}

/// The branches of a schema's `allOf`, `anyOf` and `oneOf`, each with its key and index.
pub fn branches(node: &Value) -> impl Iterator<Item = (&'static str, usize, &Value)> {
    ["allOf", "anyOf", "oneOf"].into_iter().flat_map(move |key| {
        list(node, key).iter().enumerate().map(move |(index, branch)| (key, index, branch))
    })
}
