//! A guide as HTML. What it shares with a description is left to that one's writer.

use pulldown_cmark::{CodeBlockKind, Event, HeadingLevel, LinkType, Tag, TagEnd};

use super::blocks::Excerpt;
use super::boxes::Boxes;
use super::images::{Images, attribute};
use super::outline::is_pattern;
use super::parse::{Document, footnote_id, plain_text};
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

/// What becomes of a guide's ids.
#[derive(Clone, Copy)]
pub enum Ids<'a> {
    /// Each is given the name that it has on the page.
    Renamed(&'a dyn Fn(&str) -> String),
    /// The text describes a field, and may stand on its page many times. Its headings are small.
    Omitted,
}

impl Document<'_> {
    /// All of the guide. With `has_title`, the page's heading stands for the guide's opening one.
    pub fn html(&self, setting: Setting<'_>, has_title: bool) -> Vec<Piece> {
        let skipped = if has_title { self.title_length } else { 0 };
        let is_top = |(event, _): &Located<'_>| {
            matches!(event, Event::Start(Tag::Heading { level: HeadingLevel::H1, .. }))
        };
        let mut page = Page::new(self, setting, Ids::Renamed(&str::to_owned));
        page.demotion = usize::from(self.events[self.title_length..].iter().any(is_top));
        // The heading's anchors stay, since links may name them.
        (0..skipped).filter_map(|at| self.ids.get(&at)).for_each(|id| page.anchor(id));
        page.html.flushed().close_text();
        page.write_excerpt(&self.whole(has_title));
        page.finish()
    }

    pub fn html_of(&self, excerpts: &[&Excerpt], setting: Setting<'_>, ids: Ids<'_>) -> Vec<Piece> {
        let mut page = Page::new(self, setting, ids);
        for run in excerpts.chunk_by(|a, b| a.is_item && b.is_item) {
            let list = run[0].is_item.then(|| page.html.flushed().open(&elements::BULLETS, None));
            run.iter().for_each(|excerpt| page.write_excerpt(excerpt));
            page.html.flushed().close(list.flatten());
        }
        page.finish()
    }
}

struct Page<'a> {
    html: Html<'a>,
    source: &'a Rewritten,
    parsed: &'a Document<'a>,
    setting: Setting<'a>,
    naming: Ids<'a>,
    /// The page's title is the only `h1`, so a guide with more has every heading a level lower.
    demotion: usize,
    boxes: Boxes,
    images: Images,
    /// Each id with the number of its piece.
    ids: Vec<(usize, String)>,
}

impl<'a> Page<'a> {
    fn new(parsed: &'a Document<'a>, setting: Setting<'a>, naming: Ids<'a>) -> Self {
        Self {
            html: Html::new(parsed.raw_html.clone(), setting.reader, Writer::default()),
            source: parsed.source,
            parsed,
            setting,
            naming,
            demotion: if matches!(naming, Ids::Omitted) { 3 } else { 0 },
            boxes: Boxes::default(),
            images: Images::default(),
            ids: Vec::new(),
        }
    }

    fn finish(self) -> Vec<Piece> {
        let piece = |html| Piece { html, ids: Vec::new() };
        let mut pieces: Vec<_> = self.html.finish().into_iter().map(piece).collect();
        for (index, id) in self.ids {
            if let Some(piece) = pieces.iter_mut().take(index + 1).next_back() {
                piece.ids.push(id);
            }
        }
        pieces
    }

    fn write_excerpt(&mut self, excerpt: &Excerpt) {
        let mut opening = excerpt.opening;
        let mut at = excerpt.events.start;
        while at < excerpt.events.end {
            let (event, range) = &self.parsed.events[at];
            if !excerpt.overlaps(range) {
                at += 1;
                continue;
            }
            if !opening.is_empty() && !matches!(event, Event::Start(Tag::Paragraph)) {
                self.html.text_with_mentions(std::mem::take(&mut opening));
            }
            match event {
                Event::Text(text) if !self.boxes.has_row() => {
                    self.html.text_with_mentions(self.parsed.within(excerpt, text, range));
                    at += 1;
                }
                _ => at += self.write(at),
            }
        }
        self.html.flushed().close_text();
    }

    /// Writes the event at a position, and returns how many it took.
    fn write(&mut self, at: usize) -> usize {
        let events = &self.parsed.events[at..];
        let id = match self.naming {
            Ids::Renamed(rename) => self.parsed.ids.get(&at).map(|id| rename(id)),
            Ids::Omitted => None,
        };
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
                let id = language.name.into();
                let label = language.label.into();
                let region = Region::Choice { key: String::new(), id, label };
                self.edge(&Edge { region: region.clone(), opens: true });
                self.html.event(&self.source.text, events[0].clone(), &mut rest);
                self.edge(&Edge { region, opens: false });
            }
            _ => {
                if self.boxes.has_row() {
                    self.boxes.end_tabs(self.html.flushed());
                }
                if !self.write_own(events, id.as_ref(), &mut rest) {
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
                let markup = id.map(|id| format!("<{}{}>", element.name, attribute("id", id)));
                self.html.start_element(element, markup);
                // An element with nothing in it would be taken back, and its id with it.
                self.html.flushed().markup("");
                id.into_iter().for_each(|id| self.note_id(id));
            }
            Event::Code(_) => {
                id.into_iter().for_each(|id| self.anchor(id));
                return false;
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
                    Some(links::anchor(&format!("#{}", footnote_id(label)))),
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
                self.images.open_link(dest_url);
                match self.target(dest_url) {
                    Some(resolved)
                        if *link_type == LinkType::Autolink && !links::is_external(dest_url) =>
                    {
                        // Its text is the token, for which the name stands in.
                        self.html.start_link(&resolved.href, resolved.name);
                        rest.next();
                    }
                    Some(resolved) => self.html.start_link(&resolved.href, resolved.name),
                    None => return false,
                }
            }
            Event::Start(Tag::Image { dest_url, .. }) => {
                let Some(source) = self.target(dest_url) else { return false };
                skip_element(rest);
                let description = plain_text(&events[..events.len() - rest.len()]);
                self.images.write(self.html.flushed(), dest_url, &source.href, &description, "");
            }
            Event::InlineHtml(tag) => {
                id.into_iter().for_each(|id| self.anchor(id));
                let Some((written, is_image)) = raw_html::reference(tag) else { return false };
                let Some(Resolved { href, .. }) = self.target(&written) else { return false };
                if raw_html::is_tag(tag, "source") {
                    self.images.add_source(tag, href);
                } else if is_image {
                    let description = raw_html::attribute(tag, "alt").unwrap_or("");
                    self.images.write(self.html.flushed(), &written, &href, description, tag);
                } else {
                    self.images.open_link(&href);
                    self.html.flushed().open_raw(&elements::LINK, Some(links::anchor(&href)));
                }
            }
            _ => return false,
        }
        true
    }

    fn target(&self, destination: &str) -> Option<Resolved> {
        let in_site = links::may_be_own(destination).then(|| (self.setting.resolve)(destination));
        let on_web = |href: String| Resolved { name: href.clone(), href };
        in_site.flatten().or_else(|| links::absolute(destination).map(on_web))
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
