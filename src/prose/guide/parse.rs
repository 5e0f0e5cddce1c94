//! A guide's events, with an id on every heading.

use std::ops::Range;
use std::sync::Arc;

use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, TextMergeWithOffset};
use rustc_hash::{FxHashMap, FxHashSet};

use super::packed::Packed;
use super::regions::Rewritten;
use crate::prose::document::GUARD;
use crate::prose::raw_html::{self, RawHtml};
use crate::prose::syntax::{Located, OPTIONS};

const GITHUB: Options = OPTIONS
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_FOOTNOTES);

/// The pages around a guide have these as `section-…`.
const PAGE_SECTIONS: &str = "attribution documentation guides install modules new overview \
                             packages resources search versions views";

const MAX_ID_CHARS: usize = 200;
/// In a page of short entries.
const BYTES_PER_EVENT: usize = 12;

/// A guide that has been parsed.
pub struct Document<'a> {
    pub(super) source: &'a Rewritten,
    pub(super) events: Vec<Located<'a>>,
    /// Every id that the events have, with the position of its event.
    pub(super) ids: Arc<FxHashMap<usize, String>>,
    /// How many events belong to a heading of the first level that opens the guide.
    pub(super) title_length: usize,
    /// Where links are defined, as in `[1]: https://example.com`.
    pub(super) link_definitions: Arc<[Range<usize>]>,
    pub(super) raw_html: RawHtml<'a>,
}

/// What is kept of a [`Document`] between its uses, beside its source.
pub struct Parsed {
    events: Vec<Packed>,
    ids: Arc<FxHashMap<usize, String>>,
    title_length: usize,
    link_definitions: Arc<[Range<usize>]>,
}

impl Parsed {
    pub fn of(document: &Document<'_>) -> Self {
        let text = &document.source.text;
        Self {
            events: document.events.iter().map(|event| Packed::new(event, text)).collect(),
            ids: document.ids.clone(),
            title_length: document.title_length,
            link_definitions: document.link_definitions.clone(),
        }
    }

    /// `source` is what was parsed.
    pub fn document<'a>(&self, source: &'a Rewritten) -> Document<'a> {
        Document {
            source,
            events: self.events.iter().map(|event| event.unpack(&source.text)).collect(),
            ids: self.ids.clone(),
            title_length: self.title_length,
            link_definitions: self.link_definitions.clone(),
            raw_html: RawHtml::new(&source.text),
        }
    }
}

impl<'a> Document<'a> {
    pub fn of(source: &'a Rewritten) -> Self {
        let parser = Parser::new_ext(&source.text, GITHUB);
        let definitions = parser.reference_definitions().iter();
        let link_definitions = definitions.map(|(_, link)| link.span.clone()).collect();
        let parser = parser.into_offset_iter();
        let mut events = Vec::with_capacity(source.text.len() / BYTES_PER_EVENT);
        events.extend(TextMergeWithOffset::new(parser));
        let mut taken = Ids::default();
        taken.used.extend(PAGE_SECTIONS.split_whitespace().map(|name| format!("section-{name}")));
        let mut ids = FxHashMap::default();
        for at in 0..events.len() {
            let id = match &events[at].0 {
                Event::Start(Tag::Heading { .. }) => {
                    let end = at + heading_length(&events[at..]) - 1;
                    let stated = take_own_id(&mut events[end - 1].0);
                    Some(taken.claim(stated.unwrap_or_else(|| slug(&plain_text(&events[at..end])))))
                }
                Event::Start(Tag::FootnoteDefinition(label)) => taken.exactly(&footnote_id(label)),
                Event::InlineHtml(tag) => raw_html::anchor(tag).and_then(|id| taken.exactly(&id)),
                _ => None,
            };
            ids.extend(id.map(|id| (at, id)));
        }
        for at in (1..events.len()).filter(|_| source.names_entries) {
            if let [.., (Event::Start(Tag::Item), _), (Event::Code(name), _)]
            | [
                ..,
                (Event::Start(Tag::Item), _),
                (Event::Start(Tag::Paragraph), _),
                (Event::Code(name), _),
            ] = &events[..=at]
                && name.chars().all(|c| c.is_alphanumeric() || c == '_')
            {
                ids.extend(taken.exactly(name).map(|id| (at, id)));
            }
        }
        let title_length = match events.first() {
            Some((Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }), _)) => {
                heading_length(&events)
            }
            _ => 0,
        };
        let raw_html = RawHtml::new(&source.text);
        Self { source, events, ids: ids.into(), title_length, link_definitions, raw_html }
    }

    /// The line, from 0, of the first list, quote or image that lies in `limit` others.
    pub fn nested_past(&self, limit: usize) -> Option<usize> {
        let mut depth = 0;
        for (event, range) in &self.events {
            match event {
                Event::Start(Tag::List(_) | Tag::BlockQuote(_) | Tag::Image { .. }) => depth += 1,
                Event::End(TagEnd::List(_) | TagEnd::BlockQuote(_) | TagEnd::Image) => depth -= 1,
                _ => {}
            }
            if depth > limit {
                return Some(self.source.line_at(range.start));
            }
        }
        None
    }
}

#[derive(Default)]
struct Ids {
    used: FxHashSet<String>,
    repeats: FxHashMap<String, usize>,
}

impl Ids {
    /// A repeated heading is numbered, as on GitHub.
    fn claim(&mut self, wanted: String) -> String {
        let mut id = wanted.clone();
        let count = self.repeats.entry(wanted.clone()).or_default();
        while !self.used.insert(id.clone()) {
            *count += 1;
            id = format!("{wanted}-{count}");
        }
        id
    }

    fn exactly(&mut self, id: &str) -> Option<String> {
        let is_valid =
            !id.is_empty() && id.len() <= MAX_ID_CHARS && !id.contains(char::is_whitespace);
        (is_valid && self.used.insert(id.to_owned())).then(|| id.to_owned())
    }
}

/// How many of these events are the heading that opens them.
pub fn heading_length(events: &[Located<'_>]) -> usize {
    let end = events.iter().position(|(event, _)| matches!(event, Event::End(TagEnd::Heading(_))));
    end.map_or(events.len(), |end| end + 1)
}

pub fn plain_text(events: &[Located<'_>]) -> String {
    let mut text = String::new();
    for (event, _) in events {
        match event {
            Event::Text(words) | Event::Code(words) => text.push_str(words),
            Event::SoftBreak | Event::HardBreak => text.push(' '),
            _ => {}
        }
    }
    text.retain(|c| c != GUARD);
    text.trim().to_owned()
}

/// Cuts `{#id}` off the end of a heading.
fn take_own_id(last: &mut Event<'_>) -> Option<String> {
    let Event::Text(text) = last else { return None };
    let (title, id) = text.strip_suffix('}')?.rsplit_once("{#")?;
    let is_id = (1..=MAX_ID_CHARS).contains(&id.len()) && !id.contains(char::is_whitespace);
    let (title, id) = is_id.then(|| (title.trim_end().to_owned(), id.to_owned()))?;
    *text = title.into();
    Some(id)
}

/// The anchor that GitHub and Hugo give a heading.
fn slug(title: &str) -> String {
    let kept = title.chars().filter(|c| c.is_alphanumeric() || matches!(c, ' ' | '-' | '_'));
    let slug = kept.take(MAX_ID_CHARS).collect::<String>().to_lowercase().replace(' ', "-");
    if slug.is_empty() { "heading".to_owned() } else { slug }
}

pub fn footnote_id(label: &str) -> String {
    format!("note-{}", slug(label))
}
