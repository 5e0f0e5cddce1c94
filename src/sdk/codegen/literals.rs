//! Values as Go's `fmt` prints them.

use std::fmt::Write;
use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use crate::schema::pulumi::{EnumValue, Primitive};

/// A value as it stands in source code.
pub fn source(value: &Value, primitive: Primitive) -> String {
    match value {
        Value::String(text) => quoted(text),
        _ => bare(value, primitive),
    }
}

/// What an enum's value is called: its name, or else the value itself.
pub fn label(value: &EnumValue, primitive: Primitive) -> String {
    let name = value.name.clone().filter(|name| !name.is_empty());
    name.unwrap_or_else(|| bare(&value.value, primitive))
}

/// A value without quotes, as `%v` has it.
fn bare(value: &Value, primitive: Primitive) -> String {
    match (value, value.as_f64()) {
        (Value::String(text), _) => text.clone(),
        (_, Some(number)) if primitive == Primitive::Integer => number.to_string(),
        (_, Some(number)) => float(number),
        _ => value.to_string(),
    }
}

fn float(number: f64) -> String {
    let scientific = format!("{number:e}");
    let parts = scientific.split_once('e');
    match parts.and_then(|(digits, exponent)| Some((digits, exponent.parse::<i32>().ok()?))) {
        Some((digits, exponent)) if !(-4..6).contains(&exponent) => {
            format!("{digits}e{exponent:+03}")
        }
        _ => number.to_string(),
    }
}

pub fn quoted(text: &str) -> String {
    let mut quoted = String::from('"');
    for c in text.chars() {
        let escape = "\x07\x08\x0c\n\r\t\x0b\\\"".find(c).map(|index| b"abfnrtv\\\""[index]);
        let _ = match (escape, u32::from(c)) {
            (Some(letter), _) => write!(quoted, "\\{}", char::from(letter)),
            _ if is_printable(c) => write!(quoted, "{c}"),
            (_, code @ ..0x80) => write!(quoted, "\\x{code:02x}"),
            (_, code @ ..0x1_0000) => write!(quoted, "\\u{code:04x}"),
            (_, code) => write!(quoted, "\\U{code:08x}"),
        };
    }
    quoted + "\""
}

fn is_printable(c: char) -> bool {
    static INVISIBLE: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"[\p{C}\p{Z}]").expect("a valid pattern"));
    if c.is_ascii() {
        !c.is_ascii_control()
    } else {
        !INVISIBLE.is_match(c.encode_utf8(&mut [0; 4]))
    }
}

/// The word for an enum value that is one digit or `*`. Any other label stays.
pub fn spelled_out(label: &str) -> &str {
    const DIGITS: [&str; 10] =
        ["Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];
    match label.as_bytes() {
        [b'*'] => "Asterisk",
        [digit @ b'0'..=b'9'] => DIGITS[usize::from(digit - b'0')],
        _ => label,
    }
}

/// Whether a generator gives up on an enum value: one sign that it cannot spell out, and that
/// cannot start an identifier of its language.
pub fn is_unnameable(label: &str, can_start: fn(char) -> bool) -> bool {
    spelled_out(label).len() == 1 && !label.starts_with(can_start)
}
