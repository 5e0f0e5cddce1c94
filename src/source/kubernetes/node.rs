//! Look-ups in a CRD's untyped tree, where a missing key and an empty one are the same.

use serde_json::Value;

use crate::source::syntax::lenient::truth;

pub fn text<'a>(node: &'a Value, key: &str) -> Option<&'a str> {
    node[key].as_str().filter(|text| !text.is_empty())
}

pub fn owned(node: &Value, key: &str) -> Option<String> {
    text(node, key).map(str::to_owned)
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
