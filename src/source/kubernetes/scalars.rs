//! Unquoted scalars as Kubernetes reads them, which is YAML 1.1 in Go's manner.

use std::sync::Arc;

use serde_saphyr::granit_parser::{Event, Parser, ScalarStyle};

use crate::diagnostic::{Diagnostic, Place, Position, SourceFile};

/// What a map or list holds.
#[derive(Clone, Copy, PartialEq)]
enum Holds {
    Keywords,
    /// The schemas under `properties`.
    Fields,
    /// A default, an example or allowed values.
    Data,
}

/// A map or list that the walk is inside.
struct Open {
    holds: Holds,
    is_map: bool,
    /// What the next value holds, once its key has been read.
    value: Option<Holds>,
}

impl Open {
    /// What the next node holds, unless it is a key.
    fn next(&mut self, text: &str) -> Option<Holds> {
        if !self.is_map {
            return Some(self.holds);
        }
        let value = self.value.take();
        if value.is_none() {
            self.value = Some(match (self.holds, text) {
                (Holds::Keywords, "properties") => Holds::Fields,
                (Holds::Keywords, "default" | "enum" | "example") | (Holds::Data, _) => Holds::Data,
                _ => Holds::Keywords,
            });
        }
        value
    }
}

/// A file's YAML with each value spelled so that YAML 1.2 reads what Kubernetes does, if any is not.
///
/// Where a name or a description is due, `no` stays a word: Kubernetes would refuse the CRD.
pub fn respell(file: &Arc<SourceFile>, warnings: &mut Vec<Diagnostic>) -> Option<String> {
    if !may_differ(&file.text) {
        return None;
    }
    let mut text = String::new();
    let mut copied = 0;
    let mut stack: Vec<Open> = Vec::new();
    let mut parser = Parser::new_from_str(&file.text);
    while let Some(Ok((event, span))) = parser.next_event() {
        let is_map = matches!(event, Event::MappingStart { .. });
        match event {
            Event::MappingStart { .. } | Event::SequenceStart { .. } => {
                let holds = stack.last_mut().and_then(|open| open.next(""));
                stack.push(Open { holds: holds.unwrap_or(Holds::Keywords), is_map, value: None });
            }
            Event::MappingEnd { .. } | Event::SequenceEnd { .. } => drop(stack.pop()),
            Event::Alias { .. } => drop(stack.last_mut().map(|open| open.next(""))),
            Event::Scalar { value, style, tag, .. } => {
                let Some(open) = stack.last_mut() else { continue };
                let holds = open.next(&value);
                let is_plain = matches!(style, ScalarStyle::Plain { .. }) && tag.is_none();
                let Some(bytes) = span.byte_range().filter(|_| is_plain) else { continue };
                let spelling = match holds {
                    Some(Holds::Data) => number(&value).or_else(|| word(&value)),
                    Some(_) => number(&value),
                    None if open.holds == Holds::Fields => {
                        warnings.extend(renamed_field(file, &value, bytes.start));
                        None
                    }
                    None => None,
                };
                if let Some(spelling) = spelling.filter(|spelling| *spelling != value) {
                    text.extend([&file.text[copied..bytes.start], &spelling]);
                    copied = bytes.end;
                }
            }
            _ => {}
        }
    }
    (copied > 0).then(|| text + &file.text[copied..])
}

/// Whether any word that could be a whole scalar has another spelling. Few files have one, and
/// looking costs a fraction of parsing.
fn may_differ(text: &str) -> bool {
    // Of the description that the lines are in: its key's indentation, and whether it is a block.
    let mut prose = None;
    // Without an early exit, this loop is vectorised.
    let is_structure =
        |byte| matches!(byte, b'\r' | b':' | b'[' | b']' | b'{' | b'}' | b'#' | b'&');
    let has_no_structure = |text: &str| !text.bytes().fold(false, |any, it| any | is_structure(it));
    let mut start = 0;
    for end in memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]) {
        let line = &text[start..end];
        let line = line.strip_suffix('\r').unwrap_or(line);
        start = end + 1;
        let indent = line.bytes().take_while(|byte| *byte == b' ').count();
        let content = &line[indent..];
        let goes_on = |(key, is_block)| indent > key && (is_block || has_no_structure(content));
        if content.is_empty() || prose.is_some_and(goes_on) {
            continue;
        }
        prose = content.strip_prefix("description: ").and_then(|value| {
            let is_block = value.starts_with(['|', '>']) && has_no_structure(value);
            let is_plain = value.starts_with(char::is_alphabetic) && has_no_structure(value);
            (is_block || is_plain).then_some((indent, is_block))
        });
        // These are most of the other lines.
        let is_usual = matches!(content, "type: string" | "type: object" | "properties:");
        if !is_usual && content.split(['\r', ',', ':', '[', ']', '{', '}']).any(has_other_spelling)
        {
            return true;
        }
    }
    false
}

/// Before a scalar may stand dashes, a question mark and an anchor, and after it a comment.
fn has_other_spelling(piece: &str) -> bool {
    let mut words = piece.split_ascii_whitespace();
    let first = words.find(|word| !matches!(*word, "-" | "?") && !word.starts_with('&'));
    let first = first.filter(|_| words.next().is_none_or(|it| it.starts_with('#')));
    first.is_some_and(|it| number(it).or_else(|| word(it)).is_some_and(|spelling| spelling != it))
}

fn renamed_field(file: &Arc<SourceFile>, key: &str, offset: usize) -> Option<Diagnostic> {
    let read = boolean(key).map(|truth| truth.to_string()).or_else(|| number(key));
    let read = read.filter(|read| read != key)?;
    let message = format!("Kubernetes would call this field `{read}`, not `{key}`");
    let place = Place::new(file, Position::of_offset(&file.text, offset));
    Some(Diagnostic::warning("unquoted-field", message).at(place).hint("put it between quotes"))
}

fn boolean(text: &str) -> Option<bool> {
    match text {
        "y" | "Y" | "yes" | "Yes" | "YES" | "on" | "On" | "ON" => Some(true),
        "n" | "N" | "no" | "No" | "NO" | "off" | "Off" | "OFF" => Some(false),
        "true" | "True" | "TRUE" => Some(true),
        "false" | "False" | "FALSE" => Some(false),
        _ => None,
    }
}

fn word(text: &str) -> Option<String> {
    boolean(text).map(|truth| truth.to_string())
}

fn number(text: &str) -> Option<String> {
    if !text.starts_with(|c: char| c.is_ascii_digit() || "+-.".contains(c)) {
        return None;
    }
    let plain = text.replace('_', "").to_ascii_lowercase();
    let unsigned = plain.strip_prefix(['+', '-']).unwrap_or(&plain);
    let (radix, digits) = match unsigned.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0o", digits)) => (8, digits),
        Some(("0b", digits)) => (2, digits),
        _ if unsigned.starts_with('0') => (8, unsigned),
        _ => (10, unsigned),
    };
    if let Ok(size) = u64::from_str_radix(digits, radix)
        && !digits.starts_with('+')
    {
        let sign = if plain.starts_with('-') && size > 0 { "-" } else { "" };
        return Some(format!("{sign}{size}"));
    }
    // The YAML becomes JSON on its way, where `1.0` and `1e3` are written as integers.
    let real = plain.parse::<f64>().ok().filter(|real| real.is_finite())?;
    Some(if real.abs() < 1e18 { real.to_string() } else { format!("{real:e}") })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn respelled(text: &str) -> (String, usize) {
        let file = SourceFile::new("f", text);
        let mut warnings = Vec::new();
        (respell(&file, &mut warnings).unwrap_or(text.into()), warnings.len())
    }

    #[test]
    fn values_are_read_as_in_yaml_1_1() {
        for (written, read) in [
            ("0644, -017, 0o17, 0x1F, 0b11, +5, 1_000, 089", "420, -15, 15, 31, 3, 5, 1000, 89"),
            ("1.0, 1e3, .5, 1_0.25, 2E40", "1, 1000, 0.5, 10.25, 2e40"),
            ("yes, No, ON, off, y, N, &a on", "true, false, true, false, true, false, &a true"),
            ("{é: {default: [on]}, no: 010}", "{é: {default: [true]}, no: 8}"),
        ] {
            assert_eq!(respelled(&format!("enum: [{written}]")).0, format!("enum: [{read}]"));
        }
    }

    #[test]
    fn a_scalar_is_found_wherever_it_stands() {
        for text in [
            "enum:\n- - yes # so",
            "enum:\r\n  - &a\tyes\r\n",
            "default:\n  yes",
            "{enum: [a,yes]}",
            "{\ndescription: So,\n  default:\n    yes}",
            "description: |\r  So.\rdefault:\n  yes",
            "- description: |\n    So.\n  default: yes",
            "a:\n  description: >-\n    So.\n\n  default:\n    yes",
        ] {
            assert_eq!(respelled(text).0, text.replace("yes", "true"));
        }
        assert!(!may_differ("description: Turn it on, or say no.\nminimum: 10\ndefault: true"));
        assert!(!may_differ("description: |-\n  One of True,\n\n  False, or Unknown."));
        assert!(!may_differ("description: Is it True,\n  False, or Unknown?"));
    }

    #[test]
    fn text_stays_text() {
        for text in [
            "enum: ['0644', \"yes\", !!str 010, yEs, 1:30, 10s, 1.2.3, 2024-01-01, -inf, 0x, 0x+1]",
            "default: |\n  0644\n",
            "{required: [y], shortNames: [no], description: On}",
            "properties: {default: {required: [n]}, 'y': {}}",
        ] {
            assert_eq!(respelled(text), (text.into(), 0));
        }
    }

    #[test]
    fn a_field_that_kubernetes_would_rename_keeps_its_name_with_a_warning() {
        let text = "properties: {x: {}, y: {}, 80: {}, 010: {}, true: {}}";
        assert_eq!(respelled(text), (text.into(), 2));
    }
}
