//! Names, values and addresses as Markdown that shows them and does nothing else.

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

const UNSAFE_IN_LINK: &AsciiSet =
    &CONTROLS.add(b' ').add(b'(').add(b')').add(b'<').add(b'>').add(b'\\').add(b'`').add(b'|');

/// Text within one line, which it may also open.
pub fn markdown_text(text: &str) -> String {
    let text = text.trim();
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let opens_block = if after_number.len() < text.len() {
        matches!(after_number.as_bytes(), [b'.' | b')'] | [b'.' | b')', ..=b' ', ..])
    } else {
        text.starts_with(['-', '+', '>'])
    };
    let marker = opens_block.then_some(text.len() - after_number.len());
    let mut escaped = String::with_capacity(text.len());
    for (at, c) in text.char_indices() {
        match c {
            '<' => escaped.push_str("&lt;"),
            '\\' | '`' | '*' | '_' | '~' | '[' | ']' | '&' | '#' | '|' | '{' => {
                escaped.extend(['\\', c])
            }
            _ if marker == Some(at) => escaped.extend(['\\', c]),
            _ => escaped.push(if c.is_control() { ' ' } else { c }),
        }
    }
    escaped
}

/// Text as a code span that no backtick or line break in it can end.
pub fn markdown_code(text: &str) -> String {
    let longest = longest_backtick_run(text);
    let fence = "`".repeat(longest + 1);
    let pad = if longest > 0 || text.is_empty() { " " } else { "" };
    [&fence, pad, &text.replace(char::is_control, " "), pad, &fence].concat()
}

/// Code as a block that no backticks in it can end.
pub fn markdown_block(code: &str, language: &str) -> String {
    let fence = "`".repeat(longest_backtick_run(code).max(2) + 1);
    format!("{fence}{language}\n{}\n{fence}\n", code.trim_end())
}

/// A link from text to an address that can be trusted.
pub fn markdown_link(text: &str, url: &str) -> String {
    format!("[{}]({})", markdown_text(text), destination(url))
}

pub fn destination(url: &str) -> String {
    utf8_percent_encode(url, UNSAFE_IN_LINK).to_string()
}

pub fn longest_backtick_run(text: &str) -> usize {
    text.as_bytes().split(|byte| *byte != b'`').map(<[u8]>::len).max().unwrap_or(0)
}
