//! What is replaced before anything is parsed: line ends and language spans.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::sync::LazyLock;

use memchr::memmem::Finder;

use super::blocks::chooser_marker;
use super::syntax::CodeRanges;
use super::{breaks, languages};

const PREFIX: &str = "pulumi-lang-";

static ATTRIBUTE: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new(PREFIX));
static OPENER: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("<span"));
static CLOSER: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("</span>"));
static CHOOSER: LazyLock<Finder<'static>> = LazyLock::new(|| Finder::new("PulumiCodeChooser"));

pub fn is_control(byte: u8) -> bool {
    (byte < b' ' && byte != b'\n' && byte != b'\t') || byte == 0x7f
}

/// Ends every line with `\n` and drops control characters, which frees them for use as markers.
pub fn normalize(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text.trim_start_matches('\u{feff}'));
    // Without an early exit, this loop is vectorised.
    if text.bytes().fold(false, |any, byte| any | is_control(byte)) {
        let mut clean = text.replace("\r\n", "\n").replace('\r', "\n");
        clean.retain(|c| !u8::try_from(c).is_ok_and(is_control));
        text = clean.into();
    }
    breaks::as_line_ends(text)
}

/// Spells each span for a language. Outside code, it also drops the opening tag of a span that is
/// never closed, and chooser markers that had no line of their own.
pub fn substitute<'a>(text: &'a str, language: Option<&str>) -> Cow<'a, str> {
    let code = LazyCell::new(|| CodeRanges::despite_tags(text));
    replace_markup(text, language, |at| code.contains(at))
}

/// Spells each whole span, since the bridge puts them into code too. All else stays as written.
pub fn substitute_in_code<'a>(code: &'a str, language: Option<&str>) -> Cow<'a, str> {
    replace_markup(code, language, |_| true)
}

fn replace_markup<'a>(
    text: &'a str,
    language: Option<&str>,
    is_in_code: impl Fn(usize) -> bool,
) -> Cow<'a, str> {
    if [&ATTRIBUTE, &CHOOSER].iter().all(|word| word.find(text.as_bytes()).is_none()) {
        return text.into();
    }
    let runtime = language.and_then(languages::named).unwrap_or(&languages::YAML).runtime;
    let mut spelled = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(at) = memchr::memchr(b'<', rest.as_bytes()) {
        spelled.push_str(&rest[..at]);
        rest = &rest[at..];
        let markup = span(rest, runtime).or_else(|| Some((None, chooser_marker(rest)?.1)));
        let (replacement, after) = match markup {
            Some((Some(spelling), after)) => (spelling, after),
            Some((None, after)) if !is_in_code(text.len() - rest.len()) => ("", after),
            _ => rest.split_at(1),
        };
        spelled.push_str(replacement);
        rest = after;
    }
    (spelled + rest).into()
}

/// The spelling of the span that opens `text`, if it is closed, and what follows the span or its tag.
fn span<'a>(text: &'a str, runtime: &str) -> Option<(Option<&'a str>, &'a str)> {
    let inner = text.strip_prefix("<span")?;
    // Stopping at the next span keeps thousands of unclosed ones linear.
    let reach = &inner[..OPENER.find(inner.as_bytes()).unwrap_or(inner.len())];
    let first = ATTRIBUTE.find(reach.as_bytes()).filter(|&at| !reach[..at].contains('>'))?;
    let closer = CLOSER.find(&reach.as_bytes()[first..]).map(|at| first + at);
    let mut rest = &reach[first..closer.unwrap_or(reach.len())];
    let rest_end = first + rest.len();
    let mut spelling = None;
    while let Some((name, value, after)) = attribute(rest) {
        spelling = if name == runtime { Some(value) } else { spelling };
        rest = after;
    }
    let tag_end = rest.find(['>', '\n']).filter(|&at| rest[at..].starts_with('>'));
    let body = tag_end.map_or(rest, |at| &rest[at + 1..]);
    Some(match closer {
        Some(closer) => (spelling.or(Some(body)), &inner[closer + "</span>".len()..]),
        None => (None, &inner[rest_end - body.len()..]),
    })
}

/// A runtime, its value and the text after them. Values hold unescaped quotes, so a quote ends
/// one only before another attribute or the end of the tag.
fn attribute(text: &str) -> Option<(&str, &str, &str)> {
    let text = text.trim_ascii_start().strip_prefix(PREFIX)?;
    let (name, quoted) = text.split_at(text.find(|c: char| !c.is_ascii_alphanumeric())?);
    let quoted = quoted.strip_prefix('=')?;
    let quote = quoted.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    let value = &quoted[1..];
    let ends_value = |after: &str| {
        let next = after.trim_ascii_start();
        let after_name = next.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '-');
        next.starts_with('>') || (next.len() < after.len() && after_name.starts_with('='))
    };
    let end = value.match_indices(quote).map(|(at, _)| at).find(|&at| ends_value(&value[at + 1..]));
    let end = end.or_else(|| value.find(quote))?;
    Some((name, &value[..end], &value[end + 1..]))
}
