//! Shortcodes within prose: `ref` becomes a mention, markers go, and code is left alone.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::syntax::CodeRanges;
use super::{Mention, Reader};

const NAMES: [&str; 6] = ["ref", "examples", "example", "chooser", "choosable", "notes"];

/// One tag of Hugo's in a description.
pub struct Shortcode<'a> {
    pub name: &'a str,
    pub closes: bool,
    pub argument: &'a str,
    pub after: &'a str,
}

impl<'a> Shortcode<'a> {
    /// The known shortcode with which `text` opens. One that is never closed ends with its name.
    pub fn opening(text: &'a str) -> Option<Self> {
        let inner = text.strip_prefix("{{")?.strip_prefix(['%', '<'])?.trim_ascii_start();
        let closes = inner.starts_with('/');
        let inner = inner[usize::from(closes)..].trim_ascii_start();
        let length = inner.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(inner.len());
        let (name, rest) = Some(inner.split_at(length)).filter(|(name, _)| NAMES.contains(name))?;
        let (inside, end) = rest.split_at(rest.find(['{', '}']).unwrap_or(0));
        let (argument, after) = match end.strip_prefix("}}") {
            Some(after) => (inside.strip_suffix(['%', '>']).unwrap_or(inside), after),
            None if text.starts_with("{{%") => ("", rest),
            None => return None,
        };
        Some(Self { name, closes, argument: argument.trim_ascii().trim_matches('"'), after })
    }
}

/// Replaces each `ref` outside code with what `spell` makes of its target.
pub fn resolve(text: &str, mut spell: impl FnMut(&str) -> String) -> Cow<'_, str> {
    let mut code = None;
    let mut resolved = String::new();
    let mut written = 0;
    for at in memchr::memchr_iter(b'{', text.as_bytes()) {
        let Some(shortcode) = Shortcode::opening(&text[at..]) else { continue };
        if code.get_or_insert_with(|| CodeRanges::of(text)).contains(at) {
            continue;
        }
        resolved.push_str(&text[written..at]);
        if shortcode.name == "ref" && !shortcode.argument.is_empty() {
            resolved.push_str(&spell(shortcode.argument));
        }
        written = text.len() - shortcode.after.len();
    }
    if written == 0 { text.into() } else { (resolved + &text[written..]).into() }
}

/// The reader's name for a target, or else the property or token that the target spells out.
pub fn mention(target: &str, reader: Reader<'_>) -> Mention {
    (reader.mention)(target).filter(|mention| !mention.name.trim().is_empty()).unwrap_or_else(
        || {
            let last = target.rsplit('/').find(|segment| !segment.is_empty()).unwrap_or(target);
            Mention { name: percent_decode_str(last).decode_utf8_lossy().into_owned(), href: None }
        },
    )
}
