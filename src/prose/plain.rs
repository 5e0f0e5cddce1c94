//! The fast path: descriptions that are one paragraph in which no character is markup.

use super::{links, writer};

/// Longer text takes the path that can split it.
const MAX_BYTES: usize = 8 * 1024;

const MAY_BE_MARKUP: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = matches!(
            byte as u8,
            ..b' ' | b'\\' | b'`' | b'*' | b'_' | b'[' | b'<' | b'&' | b'{' | 0x7f
        );
        byte += 1;
    }
    table
};

/// The text without space at its end, if all of it is one plain paragraph.
pub fn paragraph(text: &str) -> Option<&str> {
    let text = text.trim_ascii_end();
    first_paragraph(text).filter(|first| first.len() == text.len())
}

/// The first paragraph, if the text opens with a plain one.
pub fn first_paragraph(text: &str) -> Option<&str> {
    let bytes = text.trim_ascii_end().as_bytes();
    if bytes.first().is_some_and(|first| !first.is_ascii_alphabetic()) {
        return None;
    }
    let mut end = bytes.len();
    for (at, &byte) in bytes.iter().enumerate() {
        if !MAY_BE_MARKUP[usize::from(byte)] {
            continue;
        }
        let before = bytes[at - 1];
        let after = *bytes.get(at + 1)?;
        match byte {
            b'_' if before.is_ascii_alphanumeric() && after.is_ascii_alphanumeric() => {}
            b'\n' if before != b' ' && after.is_ascii_alphabetic() => {}
            b'\n' if before != b' ' && after == b'\n' => {
                end = at;
                break;
            }
            _ => return None,
        }
    }
    Some(&text[..end]).filter(|text| text.len() <= MAX_BYTES)
}

pub fn html(open: &str, text: &str, close: &str) -> String {
    let mut html = String::with_capacity(open.len() + text.len() + close.len());
    html.push_str(open);
    let mut written = 0;
    for url in links::bare_urls(text) {
        writer::escape(&mut html, &text[written..url.start]);
        html.push_str(&links::anchor(&text[url.clone()]));
        writer::escape(&mut html, &text[url.clone()]);
        html.push_str("</a>");
        written = url.end;
    }
    writer::escape(&mut html, &text[written..]);
    html.push_str(close);
    html
}
