//! Tells the raw tags that are meant as markup from those that are placeholders.

use std::cell::OnceCell;
use std::rc::Rc;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use rustc_hash::FxHashSet;

use super::elements::{self, Element};
use super::links;

/// What one raw tag of a description stands for.
pub enum Raw {
    /// To be shown as it was written.
    Text,
    /// A comment, or a tag that only styles its content.
    Nothing,
    LineBreak,
    Rule,
    Image {
        url: Option<String>,
        description: String,
    },
    Link(Option<String>),
    /// With its opening markup, if it keeps any attributes.
    Open(&'static Element, Option<String>),
    Close(&'static Element),
}

/// Reads the raw tags of one description. Its copies share what they learn of the whole text.
#[derive(Clone)]
pub struct RawHtml<'a> {
    description: &'a str,
    closed_names: Rc<OnceCell<FxHashSet<String>>>,
}

impl<'a> RawHtml<'a> {
    pub fn new(description: &'a str) -> Self {
        Self { description, closed_names: Rc::default() }
    }

    pub fn read(&self, tag: &str) -> Raw {
        if tag.starts_with("<!--") {
            return Raw::Nothing;
        } else if tag == "</a>" {
            return self.read_end("a");
        }
        match first_token(tag) {
            Some(Token::StartTag(start)) => self.read_start(&start, tag.contains('=')),
            Some(Token::EndTag(end)) => self.read_end(&String::from_utf8_lossy(&end.name)),
            _ => Raw::Text,
        }
    }

    fn read_start(&self, tag: &StartTag<usize>, has_values: bool) -> Raw {
        // Words without values make a phrase, as in `<a unique name>`.
        if !has_values && tag.attributes.keys().any(|name| name.as_slice() != b"open") {
            return Raw::Text;
        }
        let name = &*String::from_utf8_lossy(&tag.name);
        match (name, elements::allowed(name)) {
            ("br", _) => Raw::LineBreak,
            ("hr", _) => Raw::Rule,
            ("img", _) => value(tag, "src").map_or(Raw::Text, |source| Raw::Image {
                url: links::absolute(&source),
                description: value(tag, "alt").unwrap_or_default(),
            }),
            ("a", _) if has_values => {
                Raw::Link(value(tag, "href").and_then(|it| links::absolute(&it)))
            }
            ("a" | "span" | "font" | "abbr" | "picture", _) if self.is_ever_closed(name) => {
                Raw::Nothing
            }
            ("source", _) if has_values && self.is_ever_closed("picture") => Raw::Nothing,
            ("td" | "th", Some(cell)) => Raw::Open(cell, Some(cell_markup(cell, tag))),
            ("p" | "li" | "tr" | "dt" | "dd", Some(element)) => Raw::Open(element, None),
            (_, Some(element)) if self.is_ever_closed(name) => Raw::Open(element, None),
            _ => Raw::Text,
        }
    }

    fn read_end(&self, name: &str) -> Raw {
        match name {
            "br" => Raw::LineBreak,
            "hr" => Raw::Rule,
            "span" | "font" | "abbr" | "picture" => Raw::Nothing,
            _ => elements::allowed(name).map_or(Raw::Text, Raw::Close),
        }
    }

    /// Without a closing tag, the likes of `<table>` and `<code>` are placeholders too.
    fn is_ever_closed(&self, name: &str) -> bool {
        // The whole is Markdown, in which a tokenizer would take any `<` for the start of a tag.
        let names = self.closed_names.get_or_init(|| {
            let closers = self.description.split("</").skip(1);
            let names = closers.filter_map(|closer| closer.split(['>', ' ', '\t', '\n']).next());
            names.map(str::to_ascii_lowercase).collect()
        });
        names.contains(name)
    }
}

fn first_token(tag: &str) -> Option<Token<usize>> {
    let tokens = Tokenizer::new_with_emitter(tag, DefaultEmitter::new_with_span());
    tokens.flatten().find(|token| !matches!(token, Token::Error(_)))
}

fn start_tag(tag: &str) -> Option<StartTag<usize>> {
    if tag.starts_with("</") {
        return None;
    }
    let Token::StartTag(start) = first_token(tag)? else { return None };
    Some(start)
}

/// An attribute's value, with its character references resolved.
fn value(tag: &StartTag<usize>, name: &str) -> Option<String> {
    Some(String::from_utf8_lossy(tag.attributes.get(name.as_bytes())?).into_owned())
}

pub fn is_tag(tag: &str, name: &str) -> bool {
    start_tag(tag).is_some_and(|tag| tag.name.as_slice() == name.as_bytes())
}

/// The anchor that a tag makes.
pub fn anchor(tag: &str) -> Option<String> {
    let tag = start_tag(tag)?;
    value(&tag, "id").or_else(|| value(&tag, "name").filter(|_| tag.name.as_slice() == b"a"))
}

/// Where a link's or an image's tag points, and whether it is an image.
pub fn reference(tag: &str) -> Option<(String, bool)> {
    // Tokenizing costs far more than this, and most tags are anchors.
    let has =
        |name: &[u8]| tag.as_bytes().windows(name.len()).any(|it| it.eq_ignore_ascii_case(name));
    if !has(b"href") && !has(b"src") {
        return None;
    }
    let tag = start_tag(tag)?;
    match tag.name.as_slice() {
        b"img" => Some((value(&tag, "src")?, true)),
        b"source" => {
            let sources = value(&tag, "srcset")?;
            Some((sources.split([' ', ',']).next()?.to_owned(), true))
        }
        b"a" => Some((value(&tag, "href")?, false)),
        _ => None,
    }
}

/// An attribute's value as it is written.
pub fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    // The span starts at the name, and ends one past the value.
    let span = start_tag(tag)?.attributes.get(name.as_bytes())?.span;
    let (_, value) = tag.get(span.start..span.end - 1)?.split_once('=')?;
    let value = value.trim_ascii_start();
    Some(value.strip_prefix(['"', '\'']).unwrap_or(value))
}

fn cell_markup(cell: &Element, tag: &StartTag<usize>) -> String {
    let spans = ["colspan", "rowspan"].map(|name| {
        let count = value(tag, name).and_then(|count| count.parse::<u8>().ok());
        count.map(|count| format!(" {name}=\"{count}\"")).unwrap_or_default()
    });
    let side = value(tag, "align").filter(|side| side == "center" || side == "right");
    let side = side.map(|side| format!(" align=\"{side}\"")).unwrap_or_default();
    format!("<{}{}{side}>", cell.name, spans.concat())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attributes_are_read_however_they_are_quoted() {
        let tag = "<IMG title='alt=no' ALT = \"é &amp; b\" src=a.png?x=1&#38;y hidden width=3>";
        assert_eq!(attribute(tag, "alt"), Some("é &amp; b"));
        assert_eq!(attribute(tag, "width"), Some("3"));
        assert_eq!(attribute(tag, "hidden"), None);
        assert_eq!(reference(tag), Some(("a.png?x=1&y".into(), true)));
    }
}
