//! What a guide says and where it points, for navigation, search and the checking of links.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};
use rustc_hash::FxHashMap;

use super::blocks::Excerpt;
use super::parse::{Document, heading_length, plain_text};
use super::regions::Rewritten;
use crate::prose::document::GUARD;
use crate::prose::links::{self, Target};
use crate::prose::one_line;
use crate::prose::{blocks, raw_html, shortcodes};

/// A guide's headings, anchors, links and faults.
#[derive(Debug, Clone, Default)]
pub struct Outline {
    /// The heading of the first level with which the guide opens.
    pub title: Option<String>,
    /// The first has no heading: it is what comes before any.
    pub sections: Vec<Section>,
    /// Their titles, by their ids.
    pub titles: FxHashMap<String, String>,
    /// Every id, sorted.
    pub anchors: Vec<String>,
    /// The links and images that may name something of the project's own.
    pub references: Vec<Reference>,
    /// The targets of each `{{% ref … %}}`.
    pub mentions: Vec<Reference>,
    /// Shortcodes that are shown as they are written.
    pub unknown_shortcodes: Vec<Reference>,
    /// Likewise the syntax of other site generators.
    pub foreign_syntax: Vec<Reference>,
    /// The line of a fence that takes in the rest of the guide.
    pub unclosed_fence: Option<usize>,
}

/// A heading and the text under it.
#[derive(Debug, Clone, Default)]
pub struct Section {
    pub id: String,
    pub title: String,
    /// Its words, without blocks of code and the descriptions of images.
    pub text: String,
    /// What is in those.
    pub code: String,
}

/// A link, image or tag, with the line that it is on.
#[derive(Debug, Clone)]
pub struct Reference {
    /// As it is written.
    pub target: String,
    pub is_image: bool,
    /// From 0.
    pub line: usize,
    /// About how many bytes of that line come before it.
    pub column: usize,
}

impl Outline {
    pub fn of(parsed: &Document<'_>) -> Self {
        let sections = parsed.sections([&parsed.whole(true)].into_iter());
        let titles = sections.iter().map(|it| (it.id.clone(), it.title.clone())).collect();
        Self { sections, titles, ..Self::without_sections(parsed) }
    }

    /// For a page that is not shown in one piece.
    pub fn without_sections(parsed: &Document<'_>) -> Self {
        let source = parsed.source;
        let title = plain_text(&parsed.events[..parsed.title_length]);
        let unknown = source.unknown.iter().map(|(line, text)| Reference::new(text, *line));
        let foreign = source.foreign.iter().map(|(line, text)| Reference::new(text, *line));
        let mut outline = Self {
            title: Some(title).filter(|title| !title.is_empty()),
            foreign_syntax: foreign.collect(),
            anchors: parsed.ids.values().cloned().collect(),
            unknown_shortcodes: unknown.collect(),
            ..Self::default()
        };
        outline.anchors.sort();
        for (event, range) in &parsed.events {
            outline.note(event, range, source);
        }
        outline
    }

    pub fn has_anchor(&self, id: &str) -> bool {
        self.anchors.binary_search_by(|known| known.as_str().cmp(id)).is_ok()
    }

    /// The anchor that a misspelt one is most like. Of very many, those that sort near it are tried.
    pub fn nearest_anchor(&self, wanted: &str) -> Option<&str> {
        const MAX_TRIED: usize = 128;
        let place = self.anchors.partition_point(|id| id.as_str() < wanted);
        let end = self.anchors.len().min(place.max(MAX_TRIED / 2) + MAX_TRIED / 2);
        let tried = &self.anchors[end.saturating_sub(MAX_TRIED)..end];
        let scored = tried.iter().map(|id| (strsim::jaro_winkler(wanted, id), id));
        let (score, nearest) = scored.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (score >= 0.8).then_some(nearest)
    }

    fn note(&mut self, event: &Event<'_>, range: &Range<usize>, source: &Rewritten) {
        let written = &source.text[range.clone()];
        let reference = |target: &str| Reference {
            column: source.column_at(range.start),
            ..Reference::new(target, source.line_at(range.start))
        };
        let (target, is_image) = match event {
            Event::Start(Tag::Link { link_type, dest_url, .. }) => {
                if is_pattern(*link_type, dest_url, written) {
                    return;
                }
                (dest_url.to_string(), false)
            }
            Event::Start(Tag::Image { dest_url, .. }) => (dest_url.to_string(), true),
            Event::InlineHtml(tag) => match raw_html::reference(tag) {
                Some(destination) => destination,
                None => return,
            },
            Event::Start(Tag::CodeBlock(_)) => {
                let opening = written.lines().next().and_then(blocks::fence_opening);
                let last = written.lines().skip(1).last().unwrap_or_default();
                if opening.is_some_and(|(_, fence, _)| !last.contains(fence)) {
                    self.unclosed_fence.get_or_insert(source.line_at(range.start));
                }
                return;
            }
            // The text of a block of code has its own line ends, which no other text has.
            Event::Text(text) if !text.contains('\n') => {
                shortcodes::resolve(text, |target| {
                    self.mentions.push(reference(target));
                    String::new()
                });
                return;
            }
            _ => return,
        };
        if links::may_be_own(&target) {
            self.references.push(Reference { is_image, ..reference(&target) });
        }
    }
}

impl Reference {
    fn new(target: &str, line: usize) -> Self {
        Self { target: target.to_owned(), is_image: false, line, column: 0 }
    }
}

/// Whether what parsed as a link is a pattern, an e-mail address or a placeholder like `<host:port>`.
pub fn is_pattern(kind: LinkType, destination: &str, written: &str) -> bool {
    let is_token = destination.matches(':').count() == 2
        || kind == LinkType::Autolink && destination.contains('#');
    let path = destination.split('#').next().unwrap_or_default();
    let extension = path.rsplit_once('.').map_or("", |(_, extension)| extension);
    let is_file = kind == LinkType::Inline
        && extension.len() > 1
        && extension.bytes().all(|byte| byte.is_ascii_alphabetic())
        && !path.contains(['[', '*', '|', '\\', '^']);
    kind == LinkType::Email
        || !is_token
            && !is_file
            && matches!(links::target(kind, destination, written), Target::Accident)
}

impl Document<'_> {
    /// The words of some excerpts, cut at their headings. The first section is what comes before any.
    pub fn sections<'e>(&self, excerpts: impl Iterator<Item = &'e Excerpt>) -> Vec<Section> {
        let mut sections = vec![Section::default()];
        for excerpt in excerpts {
            self.add_sections(&mut sections, excerpt);
        }
        for section in &mut sections {
            section.text = one_line(&section.text);
        }
        sections
    }

    fn add_sections(&self, sections: &mut Vec<Section>, excerpt: &Excerpt) {
        let mut heading_end = 0;
        let mut is_prose = true;
        for at in self.positions(excerpt) {
            let (event, range) = &self.events[at];
            let last = sections.len() - 1;
            let Section { text, code, .. } = &mut sections[last];
            match event {
                _ if at < heading_end => {}
                Event::Start(Tag::Heading { .. }) => {
                    heading_end = at + heading_length(&self.events[at..]);
                    let id = self.ids[&at].clone();
                    let title = plain_text(&self.events[at..heading_end]);
                    sections.push(Section { id, title, ..Section::default() });
                }
                Event::Start(Tag::CodeBlock(_) | Tag::Image { .. }) => is_prose = false,
                Event::End(TagEnd::CodeBlock | TagEnd::Image) => is_prose = true,
                Event::Text(words) if is_prose => {
                    let name =
                        |target: &str| target.rsplit([':', '/']).next().unwrap_or("").to_owned();
                    let words = shortcodes::resolve(self.within(excerpt, words, range), name);
                    text.extend(words.split(GUARD));
                }
                Event::Text(lines) => code.extend(lines.split(GUARD)),
                Event::Code(words) => text.push_str(words),
                Event::SoftBreak
                | Event::HardBreak
                | Event::InlineHtml(_)
                | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell) => {
                    text.push(' ')
                }
                _ => {}
            }
        }
        let last = sections.len() - 1;
        sections[last].text.push(' ');
    }
}
