//! Hugo's shortcodes, and the comments that Pulumi puts around an example.

use crate::prose::blocks;

/// One tag of Hugo's in a guide, such as `{{< chooser >}}`.
pub struct Shortcode<'a> {
    pub name: &'a str,
    pub closes: bool,
    /// It closes itself, as `{{< chooser … / >}}` does.
    pub is_whole: bool,
    /// Without their quotes and names.
    pub arguments: Vec<&'a str>,
    pub length: usize,
}

const MAX_BYTES: usize = 1024;

impl<'a> Shortcode<'a> {
    /// The one with which `text` opens.
    pub fn opening(text: &'a str) -> Option<Self> {
        let end = (0..=MAX_BYTES.min(text.len())).rfind(|&at| text.is_char_boundary(at))?;
        let text = &text[..end];
        Self::of_hugo(text).or_else(|| Self::of_comment(text))
    }

    fn of_hugo(text: &'a str) -> Option<Self> {
        let inner = text.strip_prefix("{{")?.strip_prefix(['%', '<'])?;
        let end = inner.find("}}")?;
        let inside = inner[..end].strip_suffix(['%', '>'])?.trim();
        let words = words(inside.trim_start_matches('/'));
        let (name, mut arguments) = words.split_first()?;
        let is_whole = arguments.last() == Some(&"/");
        arguments = &arguments[..arguments.len() - usize::from(is_whole)];
        let closes = inside.starts_with('/');
        let arguments = arguments.to_vec();
        let shortcode = Self { name, closes, is_whole, arguments, length: end + 5 };
        name.starts_with(char::is_alphabetic).then_some(shortcode)
    }

    fn of_comment(text: &'a str) -> Option<Self> {
        let (marker, after) = blocks::chooser_marker(text)?;
        let closes = !marker.opens;
        let length = text.len() - after.len();
        Some(Self { name: "example", closes, is_whole: false, arguments: Vec::new(), length })
    }
}

/// The values in `name a "b c" key="d"`.
fn words(mut text: &str) -> Vec<&str> {
    let mut arguments = Vec::new();
    loop {
        text = text.trim_start();
        let after_key = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
        text = after_key.strip_prefix('=').unwrap_or(text);
        let (word, rest) = match text.chars().next() {
            None => return arguments,
            Some(quote @ ('"' | '`')) => text[1..].split_once(quote).unwrap_or((&text[1..], "")),
            Some(_) => text.split_once(char::is_whitespace).unwrap_or((text, "")),
        };
        arguments.push(word);
        text = rest;
    }
}
