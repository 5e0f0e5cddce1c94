//! The keys and values of a JSON or YAML text, as a stream of steps with their places.

use std::borrow::Cow;
use std::ops::Range;

use serde_saphyr::granit_parser::{Event, Parser};

/// How far into a file its JSON may begin.
const MAX_PREAMBLE_BYTES: usize = 8 * 1024;

/// What comes next in a JSON or YAML text.
pub enum Step<'a> {
    Map,
    List,
    End,
    /// A key or a value.
    Scalar(Cow<'a, str>),
}

/// Where the JSON begins in a text that holds some, perhaps below lines that a tool printed.
pub fn json_start(text: &str) -> Option<usize> {
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        let opens_the_file = text[..offset].trim().is_empty();
        // In YAML, an indented brace is the value of the key above.
        let code = if opens_the_file { line.trim_start() } else { line };
        if code.starts_with('{') && !code.starts_with("{{") || opens_the_file && opens_list(code) {
            return Some(offset + line.len() - code.len());
        }
        offset += line.len();
        if line.starts_with("---") || offset > MAX_PREAMBLE_BYTES {
            break;
        }
    }
    None
}

/// Tells a list of objects from a line such as `[warn] …`.
fn opens_list(code: &str) -> bool {
    code.strip_prefix('[')
        .map(str::trim_start)
        .is_some_and(|rest| rest.is_empty() || rest.starts_with(['{', '[', ']']))
}

/// Visits each step with its bytes, up to the first syntax error.
pub fn walk<'a>(text: &'a str, visit: &mut impl FnMut(Step<'a>, Range<usize>)) {
    match json_start(text) {
        Some(start) => walk_json(text, start, visit),
        None => walk_yaml(text, visit),
    }
}

fn walk_json<'a>(text: &'a str, mut at: usize, visit: &mut impl FnMut(Step<'a>, Range<usize>)) {
    let bytes = text.as_bytes();
    let separates = |byte: &u8| byte.is_ascii_whitespace() || b",:{}[]\"".contains(byte);
    while let Some(byte) = bytes.get(at) {
        let start = at;
        at += 1;
        let step = match byte {
            b'{' => Step::Map,
            b'[' => Step::List,
            b'}' | b']' => Step::End,
            b'"' => {
                let Some((end, escaped)) = string_end(bytes, at) else { return };
                at = end;
                let unescaped = escaped.then(|| serde_json::from_str(&text[start..end]).ok());
                let plain = Cow::Borrowed(&text[start + 1..end - 1]);
                Step::Scalar(unescaped.flatten().map_or(plain, Cow::Owned))
            }
            _ if separates(byte) => continue,
            _ => {
                at += bytes[at..].iter().take_while(|byte| !separates(byte)).count();
                Step::Scalar(Cow::Borrowed(&text[start..at]))
            }
        };
        visit(step, start..at);
    }
}

/// The offset after the closing quote, and whether there was an escape before it.
fn string_end(bytes: &[u8], mut at: usize) -> Option<(usize, bool)> {
    let mut escaped = false;
    loop {
        at += memchr::memchr2(b'"', b'\\', bytes.get(at..)?)?;
        if bytes[at] == b'"' {
            return Some((at + 1, escaped));
        }
        escaped = true;
        at += 2;
    }
}

fn walk_yaml<'a>(text: &'a str, visit: &mut impl FnMut(Step<'a>, Range<usize>)) {
    let mut parser = Parser::new_from_str(text);
    while let Some(Ok((event, span))) = parser.next_event() {
        let step = match event {
            Event::MappingStart { .. } => Step::Map,
            Event::SequenceStart { .. } => Step::List,
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => Step::End,
            Event::Scalar { value, .. } => Step::Scalar(value),
            Event::Alias { .. } => Step::Scalar(Cow::Borrowed("")),
            _ => continue,
        };
        visit(step, span.byte_range().unwrap_or_default());
    }
}
