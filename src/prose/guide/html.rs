//! A guide as HTML. What it shares with a description is left to that one's writer.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, LinkType, Tag, TagEnd};
use pulldown_cmark_escape::{escape_href, escape_html};

use super::boxes::Boxes;
use super::outline::is_pattern;
use super::parse::{Parsed, footnote_id, plain_text};
use super::regions::{Edge, Region, Rewritten};
use super::{Resolved, Setting};
use crate::prose::html::{Html, skip_element};
use crate::prose::syntax::Located;
use crate::prose::writer::Writer;
use crate::prose::{blocks, elements, languages, links, raw_html};

/// Balanced HTML of bounded size, and the ids in it.
#[derive(Default)]
pub struct Piece {
    pub html: String,
    pub ids: Vec<String>,
}

pub fn render(guide: &str, setting: Setting<'_>) -> Vec<Piece> {
    render_part(guide, setting, "")
}

/// The same for a text that shares its page, so that each of its ids starts with `id_prefix`.
pub fn render_part(guide: &str, setting: Setting<'_>, id_prefix: &str) -> Vec<Piece> {
    let source = Rewritten::of(guide);
    let mut parsed = Parsed::of(&source.text);
    parsed.ids.values_mut().for_each(|id| id.insert_str(0, id_prefix));
    let skipped = if setting.has_title { parsed.title_length } else { 0 };
    let is_top = |(event, _): &Located<'_>| {
        matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }))
    };
    let mut page = Page {
        html: Html::new(&source.text, setting.reader, Writer::default()),
        source: &source,
        parsed: &parsed,
        setting,
        id_prefix,
        demotion: usize::from(parsed.events[parsed.title_length..].iter().any(is_top)),
        boxes: Boxes::default(),
        ids: Vec::new(),
    };
    // The heading's anchors stay, since links may name them.
    (0..skipped).filter_map(|at| parsed.ids.get(&at)).for_each(|id| page.anchor(id));
    page.html.flushed().close_text();
    let mut at = skipped;
    while at < parsed.events.len() {
        at += page.write(at);
    }
    page.html.flushed();
    let piece = |html| Piece { html, ids: Vec::new() };
    let mut pieces: Vec<_> = page.html.finish().into_iter().map(piece).collect();
    for (index, id) in page.ids {
        if let Some(piece) = pieces.iter_mut().take(index + 1).next_back() {
            piece.ids.push(id);
        }
    }
    pieces
}

struct Page<'a> {
    html: Html<'a>,
    source: &'a Rewritten,
    parsed: &'a Parsed<'a>,
    setting: Setting<'a>,
    id_prefix: &'a str,
    /// The page's title is the only `h1`, so a guide with more has every heading a level lower.
    demotion: usize,
    boxes: Boxes,
    /// Each id with the number of its piece.
    ids: Vec<(usize, String)>,
}

impl Page<'_> {
    /// Writes the event at a position, and returns how many it took.
    fn write(&mut self, at: usize) -> usize {
        let (events, id) = (&self.parsed.events[at..], self.parsed.ids.get(&at));
        let (event, range) = &events[0];
        let mut rest = events[1..].iter().cloned();
        match event {
            Event::Html(html) => self.source.edge(html).into_iter().for_each(|it| self.edge(it)),
            // The only blocks of raw HTML are edges.
            Event::Start(Tag::HtmlBlock) | Event::End(TagEnd::HtmlBlock) => {}
            Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info)))
                if self.boxes.is_in_example()
                    && let Some(language) = languages::named(blocks::language_of(info)) =>
            {
                let (id, label) = (language.name.into(), language.label.into());
                let region = Region::Choice { key: String::new(), id, label };
                self.edge(&Edge { region: region.clone(), opens: true });
                self.html.event(&self.source.text, events[0].clone(), &mut rest);
                self.edge(&Edge { region, opens: false });
            }
            _ => {
                if self.boxes.has_row() {
                    self.boxes.end_tabs(self.html.flushed());
                }
                if !self.write_own(events, id, &mut rest) {
                    self.html.event(&self.source.text, (event.clone(), range.clone()), &mut rest);
                }
            }
        }
        events.len() - rest.len()
    }

    /// Writes the first of the events, unless it is the same in a description.
    fn write_own<'e>(
        &mut self,
        events: &[Located<'e>],
        id: Option<&String>,
        rest: &mut impl ExactSizeIterator<Item = Located<'e>>,
    ) -> bool {
        let (event, range) = &events[0];
        match event {
            Event::Text(text) => self.html.text_with_mentions(text),
            Event::Start(Tag::Heading { level, .. }) => {
                let element = elements::heading(*level as usize + self.demotion);
                let id = id.map_or("", String::as_str);
                self.html.start_element(
                    element,
                    Some(format!("<{}{}>", element.name, attribute("id", id))),
                );
                // An element with nothing in it would be taken back, and its id with it.
                self.html.flushed().markup("");
                self.note_id(id);
            }
            Event::Start(Tag::Strikethrough) => self.html.start_element(&elements::DELETED, None),
            Event::Start(Tag::FootnoteDefinition(label)) => {
                self.html.start_element(&elements::FOOTNOTE, None);
                id.into_iter().for_each(|id| self.anchor(id));
                self.html.flushed().text(&format!("{label}."));
            }
            Event::FootnoteReference(label) => {
                let raised = self.html.flushed().open(&elements::RAISED, None);
                let writer = self.html.flushed();
                writer.open(
                    &elements::LINK,
                    Some(links::anchor(&format!("#{}{}", self.id_prefix, footnote_id(label)))),
                );
                writer.text(label);
                writer.close(raised);
            }
            Event::TaskListMarker(done) => {
                self.html.flushed().text(if *done { "☑ " } else { "☐ " })
            }
            Event::Start(Tag::Link { link_type, dest_url, .. }) => {
                let written = &self.source.text[range.clone()];
                // `<shop:Shelf>` is a placeholder only if the schema has no such item.
                if *link_type != LinkType::Autolink && is_pattern(*link_type, dest_url, written) {
                    return false;
                }
                match self.target(dest_url) {
                    Some(found)
                        if *link_type == LinkType::Autolink && !links::is_external(dest_url) =>
                    {
                        // Its text is the token, for which the name stands in.
                        self.html.start_link(&found.href, found.name);
                        rest.next();
                    }
                    Some(found) => self.html.start_link(&found.href, found.name),
                    None => return false,
                }
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                let Some(found) = self.local(dest_url) else { return false };
                skip_element(rest);
                let description = plain_text(&events[..events.len() - rest.len()]);
                self.image(&found.href, &description, "");
            }
            Event::InlineHtml(tag) => {
                id.into_iter().for_each(|id| self.anchor(id));
                let Some((target, is_image)) = raw_html::reference(tag) else { return false };
                let Some(found) = self.local(&target) else { return false };
                if is_image {
                    self.image(&found.href, raw_html::attribute(tag, "alt").unwrap_or(""), tag);
                } else {
                    self.html.flushed().open_raw(&elements::LINK, Some(links::anchor(&found.href)));
                }
            }
            _ => return false,
        }
        true
    }

    fn local(&self, destination: &str) -> Option<Resolved> {
        if links::is_external(destination) { None } else { (self.setting.resolve)(destination) }
    }

    fn target(&self, destination: &str) -> Option<Resolved> {
        let on_web = |href: String| Resolved { name: href.clone(), href };
        self.local(destination).or_else(|| links::absolute(destination).map(on_web))
    }

    /// A raw `tag` may give it a size.
    fn image(&mut self, source: &str, description: &str, tag: &str) {
        let mut html = String::from("<img src=\"");
        // Writing to a string cannot fail.
        let _ = escape_href(&mut html, source);
        html.extend(["\"", &attribute("alt", &description.chars().take(1000).collect::<String>())]);
        for name in ["width", "height"] {
            let size = raw_html::attribute(tag, name).map(|size| size.trim_end_matches("px"));
            let size = size.filter(|size| size.trim_end_matches('%').parse::<u16>().is_ok());
            html.extend(size.map(|size| attribute(name, size)));
        }
        self.html.flushed().markup(&(html + ">"));
    }

    fn anchor(&mut self, id: &str) {
        self.html.flushed().markup(&format!("<span{}></span>", attribute("id", id)));
        self.note_id(id);
    }

    fn note_id(&mut self, id: &str) {
        self.ids.push((self.html.flushed().finished_pieces(), id.to_owned()));
    }

    fn edge(&mut self, edge: &Edge) {
        self.boxes.edge(self.html.flushed(), edge);
    }
}

fn attribute(name: &str, value: &str) -> String {
    let mut html = format!(" {name}=\"");
    // Writing to a string cannot fail.
    let _ = escape_html(&mut html, value);
    html + "\""
}
