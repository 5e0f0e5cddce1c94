//! The API server's patterns are RE2's, and a JSON Schema's are ECMAScript's. kubeconform reads the
//! latter with RE2 again, so a pattern is written in what the two have in common.

use std::sync::LazyLock;

use regex::Regex;
use regex_syntax::hir::{Class, ClassUnicode, Hir, HirKind, Look};

use crate::source::kubernetes::pattern::parse;

/// A class such as `\p{L}` takes a few thousand bytes when it is written out.
const MAX_BYTES: usize = 64 << 10;

/// A pattern that matches the same texts in both dialects, if there is one.
pub fn portable(pattern: &str) -> Option<String> {
    let hir = parse(pattern).ok()?;
    if is_portable(pattern) {
        return Some(pattern.to_owned());
    }
    let mut out = String::new();
    write(&hir, &mut out)?;
    Some(out)
}

/// Whether a valid pattern has only the plainest syntax. `.` and `\s` differ between the dialects.
fn is_portable(pattern: &str) -> bool {
    static PLAIN: LazyLock<Regex> = LazyLock::new(|| {
        let escape = r"\\[\^$\\.*+?()\[\]{}|/tnr]";
        let member = format!(r"[^\\\[\]]|\\-|{escape}");
        let class = format!(r"\[(?:[^\\\[\]^]|\\-|{escape}|\^(?:{member}))(?:{member})*\]");
        let atom = format!(r"[^\^$\\.*+?()\[\]{{}}|]|{escape}|\\[dDwW]|{class}|\)");
        let repetition = r"(?:[*+?]|\{[0-9]+(?:,[0-9]*)?\})\??";
        Regex::new(&format!(r"^(?:[\^$|]|\((?:\?:)?|(?:{atom})(?:{repetition})?)*$"))
            .expect("the pattern is valid")
    });
    PLAIN.is_match(pattern)
}

fn write(hir: &Hir, out: &mut String) -> Option<()> {
    match hir.kind() {
        HirKind::Empty => {}
        HirKind::Literal(literal) => {
            str::from_utf8(&literal.0).ok()?.chars().for_each(|c| write_char(c, out));
        }
        HirKind::Class(Class::Unicode(class)) => write_class(class, out),
        HirKind::Look(Look::Start) => out.push('^'),
        HirKind::Look(Look::End) => out.push('$'),
        HirKind::Look(Look::WordAscii) => out.push_str(r"\b"),
        HirKind::Look(Look::WordAsciiNegate) => out.push_str(r"\B"),
        // The dialects share no way to say "at the start of a line".
        HirKind::Look(_) | HirKind::Class(Class::Bytes(_)) => return None,
        HirKind::Capture(capture) => write(&capture.sub, out)?,
        HirKind::Concat(parts) => parts.iter().try_for_each(|part| write(part, out))?,
        HirKind::Alternation(branches) => {
            for (index, branch) in branches.iter().enumerate() {
                out.push_str(if index == 0 { "(?:" } else { "|" });
                write(branch, out)?;
            }
            out.push(')');
        }
        HirKind::Repetition(repetition) => {
            let is_atom =
                matches!(repetition.sub.kind(), HirKind::Class(_) | HirKind::Alternation(_));
            out.push_str(if is_atom { "" } else { "(?:" });
            write(&repetition.sub, out)?;
            out.push_str(if is_atom { "" } else { ")" });
            match (repetition.min, repetition.max) {
                (0, Some(1)) => out.push('?'),
                (0, None) => out.push('*'),
                (1, None) => out.push('+'),
                (min, None) => out.push_str(&format!("{{{min},}}")),
                (min, Some(max)) if min == max => out.push_str(&format!("{{{min}}}")),
                (min, Some(max)) => out.push_str(&format!("{{{min},{max}}}")),
            }
        }
    }
    (out.len() <= MAX_BYTES).then_some(())
}

fn write_class(class: &ClassUnicode, out: &mut String) {
    let mut class = class.clone();
    let is_negated = class.ranges().last().is_some_and(|range| range.end() == char::MAX);
    if is_negated {
        class.negate();
    }
    if class.ranges().is_empty() {
        out.push_str(r"[\s\S]");
        return;
    }
    out.push_str(if is_negated { "[^" } else { "[" });
    let write_member = |c, out: &mut String| match c {
        '-' => out.push_str(r"\-"),
        _ => write_char(c, out),
    };
    for range in class.ranges() {
        write_member(range.start(), out);
        if range.end() != range.start() {
            out.push('-');
            write_member(range.end(), out);
        }
    }
    out.push(']');
}

fn write_char(c: char, out: &mut String) {
    match c {
        '\n' => out.push_str(r"\n"),
        _ if c.is_control() => out.push_str(&format!(r"\x{:02x}", u32::from(c))),
        _ if r"^$\.*+?()[]{}|".contains(c) => out.extend(['\\', c]),
        _ => out.push(c),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_editors_read_differently_is_written_out() {
        for (pattern, expected) in [
            ("^[[:alnum:]]+$", "^[0-9A-Za-z]+$"),
            (r"\A[a-z]+\z", "^[a-z]+$"),
            ("(?i)^on$", "^[Oo][Nn]$"),
            (r"^(?P<id>\Qa.b\E){2,}$", r"^(?:a\.b){2,}$"),
            (r"^[\w-]\_\-$", r"^[\-0-9A-Z_a-z]_-$"),
            (r"^\S.(?s:.)$", r"^[^\x09-\n\x0c-\x0d ][^\n][\s\S]$"),
            ("^a{,2}}$", r"^a\{,2\}\}$"),
            ("[]a]", r"[\]a]"),
            (r"^\p{Ogham}$", "^[\u{1680}-\u{169c}]$"),
        ] {
            assert_eq!(portable(pattern).as_deref(), Some(expected), "{pattern}");
        }
    }

    #[test]
    fn a_plain_pattern_stays_and_an_impossible_one_goes() {
        let plain = r"^(\*\.)?[a-z0-9]([-a-z0-9]*[^/])?(?:ms|\d{1,5})$";
        assert_eq!(portable(plain).as_deref(), Some(plain));
        assert_eq!([portable("(?m)^a$"), portable("(")], [None, None]);
    }
}
