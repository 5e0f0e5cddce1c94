//! The Markdown parser, set up for descriptions, and the places where its reading is overruled.

use std::cell::OnceCell;
use std::ops::Range;

use pulldown_cmark::{BlockQuoteKind, BrokenLink, Event, Options, Parser, Tag};
use rustc_hash::FxHashMap;

use super::elements::{self, Element};

pub const OPTIONS: Options = Options::ENABLE_TABLES.union(Options::ENABLE_GFM);

const MAX_NAME_BYTES: usize = 64;

/// An event of the parser, with the bytes that it was read from.
pub type Located<'a> = (Event<'a>, Range<usize>);

/// Parses parts of one description, in which a link may be defined in another part.
pub struct Syntax<'a> {
    description: &'a str,
    definitions: OnceCell<FxHashMap<String, String>>,
}

impl<'a> Syntax<'a> {
    pub fn new(description: &'a str) -> Self {
        Self { description, definitions: OnceCell::new() }
    }

    pub fn events<'b>(&'b self, part: &'b str) -> impl Iterator<Item = Located<'b>> {
        let resolve = move |link: BrokenLink<'b>| {
            let url = self.definitions().get(&link.reference.to_lowercase())?;
            Some((url.as_str().into(), "".into()))
        };
        Parser::new_with_broken_link_callback(part, OPTIONS, Some(resolve)).into_offset_iter()
    }

    fn definitions(&self) -> &FxHashMap<String, String> {
        self.definitions.get_or_init(|| {
            if !self.description.contains("]:") {
                return FxHashMap::default();
            }
            let parser = Parser::new_ext(self.description, OPTIONS);
            let mut definitions: Vec<_> = parser.reference_definitions().iter().collect();
            definitions.sort_by_key(|(_, link)| std::cmp::Reverse(link.span.start));
            definitions
                .iter()
                .map(|(label, link)| (label.to_lowercase(), link.dest.to_string()))
                .collect()
        })
    }
}

/// Where a text has code spans and code blocks, or other stretches that must stay as they are.
pub struct CodeRanges(Vec<Range<usize>>);

impl CodeRanges {
    pub fn of(text: &str) -> Self {
        Self::with_options(text, OPTIONS)
    }

    pub fn with_options(text: &str, options: Options) -> Self {
        let events = Parser::new_ext(text, options).into_offset_iter();
        events.filter(|(event, _)| is_code(event)).map(|(_, range)| range).collect()
    }

    /// What will be code once the tags are dealt with, which may hide it from the parser.
    pub fn despite_tags(text: &str) -> Self {
        Self::of(&text.replace('<', ","))
    }

    pub fn contains(&self, at: usize) -> bool {
        let next = self.0.partition_point(|range| range.end <= at);
        self.0.get(next).is_some_and(|range| range.start <= at)
    }
}

impl FromIterator<Range<usize>> for CodeRanges {
    fn from_iter<I: IntoIterator<Item = Range<usize>>>(in_order: I) -> Self {
        Self(in_order.into_iter().collect())
    }
}

fn is_code(event: &Event<'_>) -> bool {
    matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_)))
}

/// Whether what parsed as emphasis is more likely a wildcard or a name: `a*b*c`, `/*/x/*`, `__id__`.
pub fn is_accidental_emphasis(source: &str, range: Range<usize>, is_strong: bool) -> bool {
    let written = &source[range.clone()];
    if written.starts_with('_') {
        let is_name = || written.bytes().all(|byte| byte == b'_' || byte.is_ascii_lowercase());
        return is_strong && written.len() <= MAX_NAME_BYTES && is_name();
    }
    let opens_word = source[..range.start].chars().next_back().is_none_or(|before| {
        before.is_whitespace() || !before.is_ascii() || "([*_>|".contains(before)
    });
    let joins_word = source[range.end..].starts_with(|after: char| after.is_ascii_alphanumeric());
    !is_strong && (!opens_word || joins_word || written[1..].starts_with(['.', '/', ',', ')']))
}

/// Whether a line end lies beside a row of a table or diagram that is drawn in plain text.
pub fn parts_drawing(source: &str, line_end: Range<usize>) -> bool {
    let before = &source[..line_end.start];
    let after = source[line_end.end..].trim_ascii_start();
    let last_line = &before[before.rfind('\n').map_or(0, |at| at + 1)..];
    [last_line.trim_ascii_start(), after]
        .iter()
        .any(|it| it.starts_with('|') || it.starts_with("+-"))
}

/// How urgent a quote is that opens with a word such as "Note".
#[derive(Clone, Copy)]
pub enum Callout {
    Note,
    Warning,
    Danger,
}

pub fn quote_element(kind: Option<BlockQuoteKind>, quote: &str) -> &'static Element {
    match callout(kind, quote) {
        Some(Callout::Note) => &elements::NOTE,
        Some(Callout::Warning) => &elements::WARNING,
        Some(Callout::Danger) => &elements::DANGER,
        None => &elements::QUOTE,
    }
}

pub fn callout(kind: Option<BlockQuoteKind>, quote: &str) -> Option<Callout> {
    match kind {
        Some(BlockQuoteKind::Note | BlockQuoteKind::Tip) => return Some(Callout::Note),
        Some(BlockQuoteKind::Important | BlockQuoteKind::Warning) => return Some(Callout::Warning),
        Some(BlockQuoteKind::Caution) => return Some(Callout::Danger),
        None => {}
    }
    let opening = quote.trim_ascii_start().strip_prefix('>').unwrap_or_default().trim_ascii_start();
    let text = opening.trim_start_matches(['*', '_']);
    let after = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let is_bold = opening.len() - text.len() >= 2;
    let is_label = is_bold || after.starts_with([':', '*', '_', '!', '\n']);
    match text[..text.len() - after.len()].to_ascii_lowercase().as_str() {
        "danger" | "caution" if is_label => Some(Callout::Danger),
        "warning" | "warn" | "important" | "attention" | "deprecated" | "deprecation"
            if is_label =>
        {
            Some(Callout::Warning)
        }
        "note" | "notes" | "notice" | "tip" | "info" | "hint" if is_label => Some(Callout::Note),
        _ if is_bold => Some(Callout::Note),
        _ => None,
    }
}
