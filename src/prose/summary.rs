//! The opening paragraph and sentence of a description, found without reading the rest.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::blocks::{Block, Blocks};
use super::html::Html;
use super::syntax::Syntax;
use super::writer::Writer;
use super::{Reader, document, spans};

const MAX_SENTENCE_CHARS: usize = 200;
/// How many runs of text may turn out to hold no paragraph before the search ends.
const MAX_ATTEMPTS: usize = 12;
const ABBREVIATIONS: [&str; 8] = ["e.g", "i.e", "eg", "ie", "vs", "ex", "approx", "cf"];
/// Google's APIs open descriptions with these, as sentences of their own.
const LABELS: [&str; 6] =
    ["Optional", "Required", "Output only", "Input only", "Immutable", "Deprecated"];

/// The first ordinary paragraph, or failing that the first in a callout or a list.
pub fn html(text: &str, reader: Reader<'_>) -> String {
    let text = spans::normalize(text);
    let syntax = Syntax::new(&text);
    let mut fallback = String::new();
    for run in introduction(&text).take(MAX_ATTEMPTS) {
        let mut prose = String::new();
        document::push_text(&mut prose, &spans::substitute(run, reader.language));
        let mut html = Html::new(&text, reader, Writer::inline());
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
        match html.finish().into_iter().next() {
            Some(paragraph) if !is_nested => return paragraph,
            Some(paragraph) if fallback.is_empty() => fallback = paragraph,
            _ => {}
        }
    }
    fallback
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

/// The text of HTML from our own writer.
pub fn text_of(html: &str) -> String {
    let mut text = String::with_capacity(html.len());
    for run in html.split('<').enumerate() {
        match run {
            (0, run) => text.push_str(run),
            (_, run) => {
                let (tag, run) = run.split_once('>').unwrap_or_default();
                text.extend([if tag == "br" { " " } else { "" }, run]);
            }
        }
    }
    if text.contains('&') {
        text = text.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
    }
    text
}

pub fn first_sentence(text: &str) -> String {
    let mut sentence = String::with_capacity(text.len().min(MAX_SENTENCE_CHARS));
    let mut room = MAX_SENTENCE_CHARS;
    for word in text.split_ascii_whitespace() {
        let length = word.chars().count();
        if length > room {
            if sentence.is_empty() {
                sentence.extend(word.chars().take(room));
            }
            return sentence + "…";
        }
        sentence.extend([if sentence.is_empty() { "" } else { " " }, word]);
        room = room.saturating_sub(length + 1);
        if ends_sentence(word) && !is_only_labels(&sentence) {
            break;
        }
    }
    sentence
}

fn is_only_labels(sentence: &str) -> bool {
    sentence.split_terminator('.').all(|part| LABELS.contains(&part.trim_ascii_start()))
}

fn ends_sentence(word: &str) -> bool {
    let Some(stem) = word.strip_suffix(['.', '!', '?', '。']) else { return false };
    let stem = stem.trim_start_matches('(');
    let is_initials = stem.len() > 1
        && stem
            .split('.')
            .all(|part| part.len() == 1 && part.bytes().all(|byte| byte.is_ascii_alphabetic()));
    let is_abbreviation = ABBREVIATIONS.iter().any(|known| known.eq_ignore_ascii_case(stem));
    !stem.is_empty() && !stem.ends_with('.') && !is_initials && !is_abbreviation
}
