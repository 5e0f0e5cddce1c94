//! Values as YAML, each on one line.

use std::fmt::Write;

use serde_json::Value;

/// Any value on one line.
pub fn literal(value: &Value) -> String {
    value.as_str().map_or_else(|| json(value), scalar)
}

/// A string, quoted unless YAML surely reads it as that string.
pub fn scalar(text: &str) -> String {
    let is_word = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"]
        .iter()
        .any(|word| text.eq_ignore_ascii_case(word));
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && !text.ends_with(':')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-./:".contains(c));
    if is_plain && !is_word { text.to_owned() } else { json(&text.into()) }
}

/// JSON leaves some characters as they are that YAML forbids, or takes for line breaks.
fn json(value: &Value) -> String {
    let mut text = String::new();
    for c in value.to_string().chars() {
        _ = if is_printable(c) { text.write_char(c) } else { write!(text, "\\u{:04x}", c as u32) };
    }
    text
}

pub(super) fn is_printable(c: char) -> bool {
    !c.is_control() && !matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}
