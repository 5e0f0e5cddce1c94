//! Regular expressions as the API server reads them: matching, and making text that matches.

use std::cell::RefCell;

use regex::Regex;
use regex_syntax::hir::{Class, Hir, HirKind};
use rustc_hash::FxHashMap;

/// No sample grows much beyond this many bytes.
pub const MAX_SAMPLE: usize = 1024;

/// A thread keeps this many compiled patterns for its next kinds, which mostly have the same ones.
const MAX_KEPT: usize = 200;

thread_local! {
    /// Each for ASCII text or for any.
    static COMPILED: RefCell<FxHashMap<(String, bool), Option<Regex>>> = RefCell::default();
}

/// Matches patterns, and compiles each once.
pub struct Patterns(());

impl Default for Patterns {
    fn default() -> Self {
        COMPILED.with_borrow_mut(|compiled| {
            if compiled.len() > MAX_KEPT {
                compiled.clear();
            }
        });
        Self(())
    }
}

impl Patterns {
    /// `None` if the pattern cannot be read.
    pub fn matches(&self, pattern: &str, text: &str) -> Option<bool> {
        let is_ascii = text.is_ascii();
        let compile = || Regex::new(&translate(pattern, is_ascii)).ok();
        COMPILED.with_borrow_mut(|compiled| {
            let regex = compiled.entry((pattern.into(), is_ascii)).or_insert_with(compile);
            Some(regex.as_ref()?.is_match(text))
        })
    }
}

/// A pattern of Go's in Rust's syntax. In Go, `\d`, `\w`, `\s` and `\b` are ASCII, classes do not
/// nest or have operators, and a brace that starts no repetition is itself.
pub fn from_go(pattern: &str) -> String {
    translate(pattern, false)
}

/// `for_ascii` cuts Unicode's classes down, since `\p{L}{1,256}` is too large to compile whole.
fn translate(pattern: &str, for_ascii: bool) -> String {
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
                if for_ascii && !rest.starts_with(r"\x") {
                    out.extend(["[", &rest[..length], "&&[:ascii:]]"]);
                } else {
                    out += &rest[..length];
                }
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

/// Texts that probably match, of about `length` characters where the pattern leaves the choice.
pub fn samples(pattern: &str, length: usize) -> Vec<String> {
    let Ok(hir) = regex_syntax::parse(&from_go(pattern)) else { return Vec::new() };
    let sample = |branch, mut spare| {
        let mut text = String::new();
        write(&hir, branch, &mut spare, &mut text);
        text
    };
    let mut texts = Vec::new();
    for branch in 0..3 {
        let shortest = sample(branch, 0);
        texts.extend([sample(branch, length.saturating_sub(shortest.chars().count())), shortest]);
    }
    texts
}

/// `branch` picks among alternatives, and repetitions may add `spare` characters to their least.
fn write(hir: &Hir, branch: usize, spare: &mut usize, text: &mut String) {
    match hir.kind() {
        HirKind::Empty | HirKind::Look(_) => {}
        HirKind::Literal(literal) => *text += &String::from_utf8_lossy(&literal.0),
        HirKind::Class(Class::Bytes(_)) => {}
        HirKind::Class(Class::Unicode(class)) => {
            let has =
                |c: &char| class.iter().any(|range| (range.start()..=range.end()).contains(c));
            let plain = "a1A".chars().chain('!'..='~').find(has);
            text.extend(plain.or(class.iter().next().map(|range| range.start())));
        }
        HirKind::Capture(group) => write(&group.sub, branch, spare, text),
        HirKind::Concat(parts) => parts.iter().for_each(|part| write(part, branch, spare, text)),
        HirKind::Alternation(parts) => write(&parts[branch % parts.len()], branch, spare, text),
        HirKind::Repetition(repetition) => {
            for count in 0..repetition.max.unwrap_or(u32::MAX) {
                let before = text.len();
                let is_extra = count >= repetition.min;
                if (is_extra && *spare == 0) || before > MAX_SAMPLE {
                    break;
                }
                *spare -= usize::from(is_extra);
                write(&repetition.sub, branch, spare, text);
                if text.len() == before {
                    break;
                }
            }
        }
    }
}
