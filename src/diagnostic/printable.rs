//! Keeps text from an input from commanding a terminal or a CI runner that reads the output.

use std::fmt::Write;

use serde_json::Value;

/// GitHub's and Azure's runners obey these anywhere in a line, when `[` follows.
const COMMAND_PREFIXES: [&str; 2] = ["##", "##vso"];

/// Text as one line, with a backslash escape for whatever a terminal or a runner would act on.
pub fn printable(text: &str) -> String {
    let content = text.trim_start();
    // GitHub's runner obeys a line that opens with `::`.
    let command_start = content.starts_with("::").then(|| text.len() - content.len());
    if command_start.is_none()
        && text.bytes().all(|byte| matches!(byte, b' '..=b'~') && byte != b'#')
    {
        return text.to_owned();
    }
    let mut shown = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        match c {
            '\t' => shown.push(' '),
            _ if is_unprintable(c) => shown.extend(c.escape_default()),
            _ if command_start == Some(at) || opens_command(&shown, c) => shown.extend(['\\', c]),
            _ => shown.push(c),
        }
    }
    shown
}

/// Indented JSON with the same protection, in escapes that leave every string's value as it is.
pub fn printable_json(value: &Value) -> String {
    let mut json = String::new();
    for c in format!("{value:#}\n").chars() {
        if c != '\n' && (is_unprintable(c) || opens_command(&json, c)) {
            _ = write!(json, "\\u{:04x}", u32::from(c));
        } else {
            json.push(c);
        }
    }
    json
}

/// Control codes, Unicode's own line ends, and the marks that reorder text.
fn is_unprintable(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn opens_command(before: &str, c: char) -> bool {
    c == '[' && COMMAND_PREFIXES.iter().any(|prefix| before.ends_with(prefix))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_would_be_obeyed_is_escaped() {
        for (text, wanted) in [
            ("fn::toJSON é # [a] \\n", "fn::toJSON é # [a] \\n"),
            ("a\r\n::error::b", r"a\r\n::error::b"),
            ("\u{1b}[2J\u{9b}\u{2028}\u{202e}\t.", r"\u{1b}[2J\u{9b}\u{2028}\u{202e} ."),
            (" \u{a0}::error::a", " \u{a0}\\::error::a"),
            ("a ##[error]b ##vso[task]", r"a ##\[error]b ##vso\[task]"),
        ] {
            assert_eq!(printable(text), wanted);
        }
    }

    #[test]
    fn json_keeps_its_values() {
        let value = serde_json::json!(["\\##[a]\u{7f}\u{9b}\u{202e}\n"]);
        let json = printable_json(&value);
        assert_eq!(json, "[\n  \"\\\\##\\u005ba]\\u007f\\u009b\\u202e\\n\"\n]\n");
        assert_eq!(serde_json::from_str::<Value>(&json).unwrap(), value);
    }
}
