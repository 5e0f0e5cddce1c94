//! What a guide says and where it points, for navigation, search and the checking of links.

use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

use super::parse::{Parsed, heading_length, plain_text};
use super::regions::Rewritten;
use crate::prose::document::GUARD;
use crate::prose::links::{self, Target};
use crate::prose::{blocks, raw_html, shortcodes};

#[derive(Debug, Clone, Default)]
pub struct Outline {
    /// The heading of the first level with which the guide opens.
    pub title: Option<String>,
    /// The first has no heading: it is what comes before any.
    pub sections: Vec<Section>,
    /// Every id, sorted.
    pub anchors: Vec<String>,
    /// The links and images that name no web address.
    pub references: Vec<Reference>,
    /// The targets of each `{{% ref … %}}`.
    pub mentions: Vec<Reference>,
    /// Shortcodes that are shown as they are written.
    pub unknown_shortcodes: Vec<Reference>,
    /// The line of a fence that takes in the rest of the guide.
    pub unclosed_fence: Option<usize>,
}

#[derive(Debug, Clone, Default)]
pub struct Section {
    pub id: String,
    pub title: String,
    /// Its words, without blocks of code.
    pub text: String,
}

#[derive(Debug, Clone)]
pub struct Reference {
    /// As it is written.
    pub target: String,
    pub is_image: bool,
    /// From 0.
    pub line: usize,
}

impl Outline {
    pub fn of(guide: &str) -> Self {
        let source = Rewritten::of(guide);
        let parsed = Parsed::of(&source.text);
        let title = plain_text(&parsed.events[..parsed.title_length]);
        let unknown = source.unknown.iter().map(|(line, text)| Reference::new(text, *line));
        let mut outline = Self {
            title: Some(title).filter(|title| !title.is_empty()),
            sections: sections(&parsed),
            anchors: parsed.ids.values().cloned().collect(),
            unknown_shortcodes: unknown.collect(),
            ..Self::default()
        };
        outline.anchors.sort();
        for (event, range) in &parsed.events {
            outline.note(event, &source.text[range.clone()], source.line_at(range.start));
        }
        outline
    }

    pub fn has_anchor(&self, id: &str) -> bool {
        self.anchors.binary_search_by(|known| known.as_str().cmp(id)).is_ok()
    }

    fn note(&mut self, event: &Event<'_>, written: &str, line: usize) {
        let (target, is_image) = match event {
            Event::Start(Tag::Link { link_type, dest_url, .. }) => {
                if is_pattern(*link_type, dest_url, written) {
                    return;
                }
                (dest_url.to_string(), false)
            }
            Event::Start(Tag::Image { dest_url, .. }) => (dest_url.to_string(), true),
            Event::InlineHtml(tag) => match raw_html::reference(tag) {
                Some(found) => found,
                None => return,
            },
            Event::Start(Tag::CodeBlock(_)) => {
                let opening = written.lines().next().and_then(blocks::fence_opening);
                let last = written.lines().skip(1).last().unwrap_or_default();
                if opening.is_some_and(|(_, fence, _)| !last.contains(fence)) {
                    self.unclosed_fence.get_or_insert(line);
                }
                return;
            }
            // The text of a block of code has its own line ends, which no other text has.
            Event::Text(text) if !text.contains('\n') => {
                shortcodes::resolve(text, |target| {
                    self.mentions.push(Reference::new(target, line));
                    String::new()
                });
                return;
            }
            _ => return,
        };
        if !links::is_external(&target) {
            self.references.push(Reference { target, is_image, line });
        }
    }
}

impl Reference {
    fn new(target: &str, line: usize) -> Self {
        Self { target: target.to_owned(), is_image: false, line }
    }
}

/// Whether what parsed as a link is a pattern, an e-mail address or a placeholder like `<host:port>`.
pub fn is_pattern(kind: LinkType, destination: &str, written: &str) -> bool {
    let is_token = destination.matches(':').count() == 2
        || kind == LinkType::Autolink && destination.contains('#');
    kind == LinkType::Email
        || !is_token && matches!(links::target(kind, destination, written), Target::Accident)
}

fn sections(parsed: &Parsed<'_>) -> Vec<Section> {
    let mut sections = vec![Section::default()];
    let (mut at, mut is_code) = (parsed.title_length, false);
    while let Some((event, _)) = parsed.events.get(at) {
        let last = sections.len() - 1;
        let text = &mut sections[last].text;
        match event {
            Event::Start(Tag::Heading { .. }) => {
                let heading = &parsed.events[at..at + heading_length(&parsed.events[at..])];
                let (id, title) = (parsed.ids[&at].clone(), plain_text(heading));
                sections.push(Section { id, title, text: String::new() });
                at += heading.len() - 1;
            }
            Event::Start(Tag::CodeBlock(_)) => is_code = true,
            Event::End(TagEnd::CodeBlock) => is_code = false,
            Event::Text(words) if !is_code => {
                let name = |target: &str| target.rsplit([':', '/']).next().unwrap_or("").to_owned();
                text.extend(shortcodes::resolve(words, name).chars().filter(|c| *c != GUARD));
            }
            Event::Code(words) => text.push_str(words),
            Event::SoftBreak
            | Event::HardBreak
            | Event::InlineHtml(_)
            | Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell) => text.push(' '),
            _ => {}
        }
        at += 1;
    }
    for section in &mut sections {
        section.text = section.text.split_whitespace().collect::<Vec<_>>().join(" ");
    }
    sections
}
