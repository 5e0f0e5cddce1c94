//! Reads a regular expression as the API server does, unless it is too large to work with.

use regex_syntax::hir::{Hir, HirKind};

use crate::files::limits::{MAX_PATTERN_BYTES, MAX_PATTERN_CLASSES, MAX_PATTERN_STEPS};

/// Why a pattern is not used.
#[derive(Debug, PartialEq)]
pub enum Unusable {
    Unreadable,
    TooLarge,
}

/// Every use of a CRD's pattern starts here.
pub fn parse(pattern: &str) -> Result<Hir, Unusable> {
    if is_too_long(pattern) {
        return Err(Unusable::TooLarge);
    }
    let hir = regex_syntax::parse(&from_go(pattern)).map_err(|_| Unusable::Unreadable)?;
    if steps(&hir) > MAX_PATTERN_STEPS { Err(Unusable::TooLarge) } else { Ok(hir) }
}

/// Only a counted repetition has more steps than bytes, so most patterns need not be parsed.
pub(super) fn is_too_large(pattern: &str) -> bool {
    is_too_long(pattern) || pattern.contains('{') && parse(pattern) == Err(Unusable::TooLarge)
}

/// A class such as `\pL` takes kilobytes once it is parsed.
fn is_too_long(pattern: &str) -> bool {
    let classes = pattern.matches(r"\p").count() + pattern.matches(r"\P").count();
    pattern.len() > MAX_PATTERN_BYTES || classes > MAX_PATTERN_CLASSES
}

/// How many characters and classes it has once its repetitions are written out.
fn steps(hir: &Hir) -> usize {
    match hir.kind() {
        HirKind::Literal(literal) => literal.0.len(),
        HirKind::Repetition(repetition) => {
            let copies = repetition.max.unwrap_or(repetition.min).max(1);
            steps(&repetition.sub).saturating_mul(copies as usize)
        }
        kind => kind.subs().iter().map(steps).fold(0, usize::saturating_add).max(1),
    }
}

/// A pattern of Go's in Rust's syntax. In Go, `\d`, `\w`, `\s` and `\b` are ASCII, classes do not
/// nest or have operators, and a brace that starts no repetition is itself.
fn from_go(pattern: &str) -> String {
    let mut out = String::new();
    let mut rest = pattern;
    // Where the members of the open class start in `out`.
    let mut class: Option<usize> = None;
    while let Some(c) = rest.chars().next() {
        let mut length = c.len_utf8();
        let through = |end: &str| rest.find(end).map_or(rest.len(), |at| at + end.len());
        match (c, class) {
            ('\\', _) if rest.starts_with(r"\Q") => {
                length = through(r"\E");
                out += &regex::escape(rest[2..length].trim_end_matches(r"\E"));
            }
            ('\\', _) if [r"\p{", r"\P{", r"\x{"].iter().any(|it| rest.starts_with(it)) => {
                length = through("}");
                out += &rest[..length];
            }
            ('\\', _) => {
                length += rest[1..].chars().next().map_or(0, char::len_utf8);
                out += escape(&rest[..length]);
            }
            ('[', None) => {
                length += usize::from(rest.starts_with("[^"));
                out += &rest[..length];
                class = Some(out.len());
            }
            ('[', Some(_)) if rest.starts_with("[:") && rest.contains(":]") => {
                length = through(":]");
                out += &rest[..length];
            }
            (']', Some(start)) if start < out.len() => {
                out.push(c);
                class = None;
            }
            ('[' | ']' | '&' | '~', Some(_)) => out.extend(['\\', c]),
            ('-', Some(start)) if start == out.len() || out.ends_with('-') => out += r"\x2d",
            ('{', None) if !starts_repetition(&rest[1..]) => out += r"\{",
            _ => out.push(c),
        }
        rest = &rest[length..];
    }
    out
}

fn escape(escape: &str) -> &str {
    match escape {
        r"\d" => "[0-9]",
        r"\D" => "[^0-9]",
        r"\w" => "[0-9A-Za-z_]",
        r"\W" => "[^0-9A-Za-z_]",
        r"\s" => r"[\t\n\f\r ]",
        r"\S" => r"[^\t\n\f\r ]",
        r"\b" => r"(?-u:\b)",
        r"\B" => r"(?-u:\B)",
        r"\<" => "<",
        r"\>" => ">",
        r"\-" => r"\x2d",
        other => other,
    }
}

fn starts_repetition(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_digit())
        && text.trim_start_matches(|c: char| c.is_ascii_digit() || c == ',').starts_with('}')
}
