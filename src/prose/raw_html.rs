//! Tells the raw tags that are meant as markup from those that are placeholders.

use std::cell::OnceCell;

use rustc_hash::FxHashSet;

use super::elements::{self, Element};
use super::links;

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

/// Reads the raw tags of one description.
pub struct RawHtml<'a> {
    description: &'a str,
    closed_names: OnceCell<FxHashSet<String>>,
}

impl<'a> RawHtml<'a> {
    pub fn new(description: &'a str) -> Self {
        Self { description, closed_names: OnceCell::new() }
    }

    pub fn read(&self, tag: &str) -> Raw {
        if tag.starts_with("<!--") {
            return Raw::Nothing;
        }
        let closes = tag.starts_with("</");
        let (name, attributes) = split_name(tag.trim_start_matches(['<', '/']));
        let name = name.to_ascii_lowercase();
        let url = |name| attribute(attributes, name).map(|url| url.replace("&amp;", "&"));
        // Words without values make a phrase, as in `<a unique name>`.
        let is_phrase = !attributes.contains('=')
            && !matches!(attributes.trim_matches([' ', '\n', '/', '>']), "" | "open");
        match (name.as_str(), elements::allowed(&name)) {
            _ if is_phrase => Raw::Text,
            ("br", _) => Raw::LineBreak,
            ("hr", _) => Raw::Rule,
            ("img", _) => url("src").map_or(Raw::Text, |source| Raw::Image {
                url: links::absolute(&source),
                description: attribute(attributes, "alt").unwrap_or_default().to_owned(),
            }),
            ("span" | "font" | "abbr", _) if self.is_ever_closed(&name) => Raw::Nothing,
            (_, None) => Raw::Text,
            (_, Some(element)) if closes => Raw::Close(element),
            ("a", _) if attributes.contains('=') => {
                Raw::Link(url("href").and_then(|href| links::absolute(&href)))
            }
            ("td" | "th", Some(cell)) => Raw::Open(cell, Some(cell_markup(cell, attributes))),
            ("p" | "li" | "tr" | "dt" | "dd", Some(element)) => Raw::Open(element, None),
            ("a", _) if self.is_ever_closed(&name) => Raw::Nothing,
            (_, Some(element)) if self.is_ever_closed(&name) => Raw::Open(element, None),
            _ => Raw::Text,
        }
    }

    /// Without a closing tag, the likes of `<table>` and `<code>` are placeholders too.
    fn is_ever_closed(&self, name: &str) -> bool {
        let names = self.closed_names.get_or_init(|| {
            let closers = self.description.split("</").skip(1);
            closers.map(|closer| split_name(closer).0.to_ascii_lowercase()).collect()
        });
        names.contains(name)
    }
}

fn split_name(text: &str) -> (&str, &str) {
    let is_end = |c: char| c.is_ascii_whitespace() || matches!(c, '/' | '>' | '=');
    text.split_at(text.find(is_end).unwrap_or(text.len()))
}

pub fn is_tag(tag: &str, name: &str) -> bool {
    split_name(tag.trim_start_matches('<')).0.eq_ignore_ascii_case(name)
}

/// Where a link's or an image's tag points, and whether it is an image.
pub fn reference(tag: &str) -> Option<(String, bool)> {
    let is_image = is_tag(tag, "img");
    let target = attribute(tag, if is_image { "src" } else { "href" })?;
    (is_image || is_tag(tag, "a")).then(|| (target.replace("&amp;", "&"), is_image))
}

/// The value of an attribute, in a tag that the Markdown parser has found well formed.
pub fn attribute<'a>(mut attributes: &'a str, wanted: &str) -> Option<&'a str> {
    loop {
        let (before, value) = attributes.split_once('=')?;
        let value = value.trim_ascii_start();
        let (value, rest) = match value.chars().next()? {
            quote @ ('"' | '\'') => value[1..].split_once(quote)?,
            _ => value.split_once([' ', '\t', '\n', '>'])?,
        };
        if before.split_ascii_whitespace().next_back()?.eq_ignore_ascii_case(wanted) {
            return Some(value);
        }
        attributes = rest;
    }
}

fn cell_markup(cell: &Element, attributes: &str) -> String {
    let spans = ["colspan", "rowspan"].map(|name| {
        let count = attribute(attributes, name).and_then(|count| count.parse::<u8>().ok());
        count.map(|count| format!(" {name}=\"{count}\"")).unwrap_or_default()
    });
    format!("<{}{}>", cell.name, spans.concat())
}
