//! Operators and functions on values. `hasFormat`, `hasType`, `isUnique` and `exactlyOne` stand for
//! keywords of a schema.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;
use serde_json::Value::{self, Array, Bool, Number, Object, String as Text};

use crate::schema::kubernetes::manifests::{formats, pattern};

/// `None` for a function, or a use of one, that is not known here.
pub fn call(name: &str, arguments: &[&Value]) -> Option<Value> {
    Some(match (name, arguments) {
        ("!", [Bool(truth)]) => (!truth).into(),
        ("==", [a, b]) => equal(a, b).into(),
        ("!=", [a, b]) => (!equal(a, b)).into(),
        ("<", [a, b]) => order(a, b)?.is_lt().into(),
        ("<=", [a, b]) => order(a, b)?.is_le().into(),
        (">", [a, b]) => order(a, b)?.is_gt().into(),
        (">=", [a, b]) => order(a, b)?.is_ge().into(),
        ("in", [wanted, Array(items)]) => items.iter().any(|item| equal(item, wanted)).into(),
        ("in", [Text(key), Object(entries)]) => entries.contains_key(key).into(),
        ("+", [Text(a), Text(b)]) => format!("{a}{b}").into(),
        ("+", [Array(a), Array(b)]) => a.iter().chain(b).cloned().collect(),
        ("+" | "-" | "*" | "/" | "%", [a, b]) => arithmetic(name, a, b)?,
        ("size", [Text(text)]) => text.chars().count().into(),
        ("size", [Array(items)]) => items.len().into(),
        ("size", [Object(entries)]) => entries.len().into(),
        ("startsWith", [Text(text), Text(part)]) => text.starts_with(part).into(),
        ("endsWith", [Text(text), Text(part)]) => text.ends_with(part).into(),
        ("contains", [Text(text), Text(part)]) => text.contains(part).into(),
        ("matches", [Text(text), Text(pattern)]) => pattern::matches(pattern, text)?.into(),
        ("lowerAscii", [Text(text)]) => text.to_ascii_lowercase().into(),
        ("upperAscii", [Text(text)]) => text.to_ascii_uppercase().into(),
        ("trim", [Text(text)]) => text.trim().into(),
        ("split", [Text(text), Text(by)]) if !by.is_empty() => text.split(by.as_str()).collect(),
        ("duration", [Text(text)]) => formats::seconds(text)?.into(),
        ("int", [Text(text)]) => text.parse::<i64>().ok()?.into(),
        ("string", [Number(number)]) => number.to_string().into(),
        ("string", [same @ Text(_)]) | ("double", [same @ Number(_)]) | ("dyn", [same]) => {
            (*same).clone()
        }
        ("isURL", [Text(text)]) => formats::allows("uri", text)?.into(),
        ("isCIDR", [Text(text)]) => formats::allows("cidr", text)?.into(),
        ("isIP", [Text(text)]) => text.parse::<std::net::IpAddr>().is_ok().into(),
        ("hasFormat", [Text(text), Text(format)]) => formats::allows(format, text)?.into(),
        ("hasType", [value, Text(name)]) => has_type(value, name).into(),
        ("isUnique", [Array(items)]) => (FxHashSet::from_iter(items).len() == items.len()).into(),
        ("exactlyOne", truths) => {
            (truths.iter().filter(|truth| ***truth == true).count() == 1).into()
        }
        _ => return None,
    })
}

fn has_type(value: &Value, name: &str) -> bool {
    match value {
        Number(number) if name == "integer" => number.as_f64().is_some_and(|n| n.fract() == 0.0),
        Number(_) => name == "number",
        Bool(_) => name == "boolean",
        Text(_) => name == "string",
        Array(_) => name == "array",
        Object(_) => name == "object",
        Value::Null => false,
    }
}

fn equal(a: &Value, b: &Value) -> bool {
    a == b || (a.is_number() && b.is_number() && order(a, b) == Some(Ordering::Equal))
}

/// A duration is its seconds, and a field with that format is still text.
fn order(a: &Value, b: &Value) -> Option<Ordering> {
    let number = |value: &Value| value.as_f64().or_else(|| formats::seconds(value.as_str()?));
    match (a, b) {
        (Number(a), Number(b)) if a.is_i64() && b.is_i64() => Some(a.as_i64().cmp(&b.as_i64())),
        _ => number(a)?.partial_cmp(&number(b)?),
    }
}

fn arithmetic(operator: &str, a: &Value, b: &Value) -> Option<Value> {
    if let (Some(a), Some(b)) = (a.as_i64(), b.as_i64()) {
        let result = match operator {
            "+" => a.checked_add(b),
            "-" => a.checked_sub(b),
            "*" => a.checked_mul(b),
            "/" => a.checked_div(b),
            _ => a.checked_rem(b),
        };
        return result.map(Value::from);
    }
    let a = a.as_f64()?;
    let b = b.as_f64()?;
    Some(Value::from(match operator {
        "+" => a + b,
        "-" => a - b,
        "*" => a * b,
        "/" => a / b,
        _ => a - b * (a / b).round(),
    }))
}
