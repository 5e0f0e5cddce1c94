//! A guide as a tree of blocks, for a page whose parts are shown in different places.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Tag};

use super::parse::Document;
use crate::prose::document::GUARD;
use crate::prose::raw_html;

/// A stretch of a document that can be written by itself. Its links and footnotes still work.
#[derive(Debug, Clone, Default, PartialEq, Hash)]
pub struct Excerpt {
    pub(super) events: Range<usize>,
    /// They may leave out the start and the end of a paragraph.
    pub bytes: Range<usize>,
    /// What is written before it, such as a parenthesis that was cut off.
    pub opening: &'static str,
    /// The indentation that its later lines owe to the lists around it.
    pub(super) indent: usize,
    pub(super) is_item: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum BlockKind {
    Heading(usize),
    Paragraph,
    List,
    Item,
    Code,
    Rule,
    Footnote,
    Other,
}

/// A heading, paragraph, list or the like.
#[derive(Debug, Clone)]
pub struct Block {
    pub kind: BlockKind,
    pub excerpt: Excerpt,
    /// The items of a list, or the blocks of an item.
    pub children: Vec<Block>,
}

impl Excerpt {
    pub(super) fn overlaps(&self, range: &Range<usize>) -> bool {
        range.start < self.bytes.end && range.end > self.bytes.start
            || range.is_empty() && self.bytes.contains(&range.start)
    }
}

impl<'a> Document<'a> {
    /// All of it, or with `has_title` all after its opening heading.
    pub fn whole(&self, has_title: bool) -> Excerpt {
        let skipped = if has_title { self.title_length } else { 0 };
        let start = self.events[..skipped].first().map_or(0, |(_, range)| range.end);
        let bytes = start..self.source.text.len();
        Excerpt { events: skipped..self.events.len(), bytes, ..Excerpt::default() }
    }

    pub fn blocks(&self) -> Vec<Block> {
        self.blocks_from(&mut 0)
    }

    /// The blocks up to the end of their container, where `at` is left.
    fn blocks_from(&self, at: &mut usize) -> Vec<Block> {
        let mut blocks = Vec::new();
        while let Some((event, range)) = self.events.get(*at) {
            if matches!(event, Event::End(_)) {
                break;
            }
            let first = *at;
            let mut bytes = range.clone();
            let mut children = Vec::new();
            let kind = kind_of(event);
            match kind {
                Some(BlockKind::List | BlockKind::Item) => {
                    *at += 1;
                    children = self.blocks_from(at);
                    *at += 1;
                }
                Some(_) => *at = self.end_of(first),
                // The paragraphs of a tight list have no events of their own.
                None => {
                    while let Some((event, range)) = self.events.get(*at)
                        && kind_of(event).is_none()
                        && !matches!(event, Event::End(_))
                    {
                        bytes.end = range.end;
                        *at = self.end_of(*at);
                    }
                }
            }
            let kind = kind.unwrap_or(BlockKind::Paragraph);
            let line_start = self.source.text[..bytes.start].rfind('\n').map_or(0, |end| end + 1);
            let is_indented = *event == Event::Start(Tag::CodeBlock(CodeBlockKind::Indented));
            let opening = if is_indented { "    " } else { "" };
            let indent = (bytes.start - line_start).saturating_sub(opening.len());
            let is_item = kind == BlockKind::Item;
            let excerpt = Excerpt { events: first..*at, bytes, opening, indent, is_item };
            blocks.push(Block { kind, excerpt, children });
        }
        blocks
    }

    /// The position after the element that starts at `first`.
    fn end_of(&self, first: usize) -> usize {
        let mut depth = 0_usize;
        for (at, (event, _)) in self.events.iter().enumerate().skip(first) {
            match event {
                Event::Start(_) => depth += 1,
                Event::End(_) => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth == 0 {
                return at + 1;
            }
        }
        self.events.len()
    }

    /// Its Markdown, nearly as it was written.
    pub fn source(&self, excerpt: &Excerpt) -> &'a str {
        &self.source.text[excerpt.bytes.clone()]
    }

    /// The line on which it starts, from 0.
    pub fn line(&self, excerpt: &Excerpt) -> usize {
        self.source.line_at(excerpt.bytes.start)
    }

    /// Its words, with no markup but the backticks around code.
    pub fn text(&self, excerpt: &Excerpt) -> String {
        let mut text = String::new();
        for at in self.positions(excerpt) {
            match &self.events[at] {
                (Event::Text(words), range) => text.push_str(self.within(excerpt, words, range)),
                (Event::Code(code), _) => text.extend(["`", code, "`"]),
                (Event::SoftBreak | Event::HardBreak, _) => text.push(' '),
                // A placeholder such as `<name>` is a word.
                (Event::InlineHtml(tag), _) if !tag.contains(['=', '/']) => text.push_str(tag),
                _ => {}
            }
        }
        text.retain(|c| c != GUARD);
        text.trim().to_owned()
    }

    pub fn ids(&self, excerpt: &Excerpt) -> Vec<&str> {
        self.positions(excerpt).filter_map(|at| self.ids.get(&at)).map(String::as_str).collect()
    }

    /// Those of its ids that are on headings.
    pub fn heading_ids(&self, excerpt: &Excerpt) -> Vec<&str> {
        let is_heading =
            |at: &usize| matches!(self.events[*at].0, Event::Start(Tag::Heading { .. }));
        let headings = self.positions(excerpt).filter(is_heading);
        headings.filter_map(|at| self.ids.get(&at)).map(String::as_str).collect()
    }

    /// The destinations of its links and images.
    pub fn links(&self, excerpt: &Excerpt) -> Vec<String> {
        let destination = |at: usize| match &self.events[at].0 {
            Event::Start(Tag::Link { dest_url, .. } | Tag::Image { dest_url, .. }) => {
                Some(dest_url.to_string())
            }
            Event::InlineHtml(tag) => raw_html::reference(tag).map(|(target, _)| target),
            _ => None,
        };
        self.positions(excerpt).filter_map(destination).collect()
    }

    pub(super) fn positions(&self, excerpt: &Excerpt) -> impl Iterator<Item = usize> {
        excerpt.events.clone().filter(|at| excerpt.overlaps(&self.events[*at].1))
    }

    /// As much of an event's text as lies in an excerpt.
    pub(super) fn within<'t>(
        &self,
        Excerpt { bytes, .. }: &Excerpt,
        text: &'t str,
        range: &Range<usize>,
    ) -> &'t str {
        let before = self.source.text.get(range.start..bytes.start).unwrap_or_default();
        let after = self.source.text.get(bytes.end..range.end).unwrap_or_default();
        let text = text.strip_prefix(before).unwrap_or(text);
        text.strip_suffix(after).unwrap_or(text)
    }
}

/// `None` for an event within a line.
fn kind_of(event: &Event<'_>) -> Option<BlockKind> {
    Some(match event {
        Event::Start(Tag::Heading { level, .. }) => BlockKind::Heading(*level as usize),
        Event::Start(Tag::Paragraph) => BlockKind::Paragraph,
        Event::Start(Tag::List(_)) => BlockKind::List,
        Event::Start(Tag::Item) => BlockKind::Item,
        Event::Start(Tag::CodeBlock(_)) => BlockKind::Code,
        Event::Start(Tag::FootnoteDefinition(_)) => BlockKind::Footnote,
        Event::Start(Tag::BlockQuote(_) | Tag::Table(_) | Tag::HtmlBlock) => BlockKind::Other,
        Event::Rule => BlockKind::Rule,
        _ => return None,
    })
}
