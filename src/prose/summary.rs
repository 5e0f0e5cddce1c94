//! The opening paragraph of a description, found without reading the rest.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::blocks::{Block, Blocks};
use super::html::Html;
use super::raw_html::RawHtml;
use super::sentence::Words;
use super::syntax::Syntax;
use super::writer::Writer;
use super::{Reader, document, spans};

/// How many runs of text may turn out to hold no paragraph before the search ends.
const MAX_ATTEMPTS: usize = 12;

/// The first ordinary paragraph, or failing that the first in a callout or a list: as HTML, and
/// as its words.
pub fn paragraph(text: &str, reader: Reader<'_>) -> (String, Words) {
    let text = spans::normalize(text);
    let syntax = Syntax::new(&text);
    let mut fallback = None;
    for run in introduction(&text).take(MAX_ATTEMPTS) {
        let mut prose = String::new();
        document::push_text(&mut prose, &spans::substitute(run, reader.language));
        let mut html = Html::new(RawHtml::new(&text), reader, Writer::inline());
        let source = html.with_mentions(prose);
        let mut events = syntax.events(&source).peekable();
        let mut is_nested = false;
        while let Some((event, _)) = events.next() {
            match event {
                Event::Start(Tag::Paragraph) => break,
                Event::Start(Tag::BlockQuote(_) | Tag::List(_)) => is_nested = true,
                Event::Start(Tag::Item) => {
                    events.next_if(|(event, _)| *event == Event::Start(Tag::Paragraph));
                    break;
                }
                _ => {}
            }
        }
        html.write(&source, events.take_while(|(event, _)| is_inline(event)));
        let words = html.take_words();
        match html.finish().into_iter().next() {
            Some(paragraph) if !is_nested => return (paragraph, words),
            Some(paragraph) => _ = fallback.get_or_insert((paragraph, words)),
            None => {}
        }
    }
    fallback.unwrap_or_default()
}

/// The runs of text outside the sections on examples and importing, which describe something else.
fn introduction(text: &str) -> impl Iterator<Item = &str> {
    let mut skipped_level = None;
    Blocks::new(text).filter_map(move |block| match block {
        Block::Text(run) if skipped_level.is_none() => Some(run),
        Block::Heading(heading) => {
            let title = heading.title.to_ascii_lowercase();
            let is_skipped = heading.is_import()
                || title.starts_with("example usage")
                || matches!(title.as_str(), "example" | "examples");
            skipped_level = skipped_level.filter(|&level| heading.level > level);
            skipped_level = skipped_level.or(is_skipped.then_some(heading.level));
            None
        }
        _ => None,
    })
}

fn is_inline(event: &Event<'_>) -> bool {
    let end = match event {
        Event::Start(tag) => tag.to_end(),
        Event::End(end) => *end,
        _ => return *event != Event::Rule,
    };
    matches!(end, TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image)
}
