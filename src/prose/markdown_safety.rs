//! The last step for a description as Markdown: it escapes whatever a renderer could still take for
//! a tag, an image or a link that we did not make, whether or not that renderer knows tables.

use std::collections::BTreeSet;
use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};

use super::syntax::{CodeRanges, OPTIONS};
use super::{blocks, links};

/// Escaping one construct can uncover another, though only in text that was made to.
const MAX_ROUNDS: usize = 4;

/// Some bytes of a text, and what to put in their place.
pub type Edit = (Range<usize>, String);

/// `own_links` are the relative addresses that may stay.
pub fn make_safe(mut markdown: String, own_links: &BTreeSet<String>) -> String {
    for _ in 0..MAX_ROUNDS {
        let mut edits = escapes(&markdown, OPTIONS, own_links);
        if edits.is_empty() {
            edits = table_escapes(&markdown, own_links);
        }
        if edits.is_empty() {
            return close_fence(markdown);
        }
        markdown = apply(&markdown, edits);
    }
    close_fence(markdown.replace('<', "&lt;").replace('[', "&#91;"))
}

fn escapes(markdown: &str, options: Options, own_links: &BTreeSet<String>) -> Vec<Edit> {
    let mut edits = Vec::new();
    if markdown.contains('<') {
        // Tags hide code spans from the parser, so first spare what will be code once they are gone.
        let without_tags = markdown.replace('<', ",");
        edits = tag_openers(markdown, &CodeRanges::with_options(&without_tags, options));
        if edits.is_empty() {
            edits = tag_openers(markdown, &CodeRanges::with_options(markdown, options));
        }
    }
    if markdown.contains('[') {
        let parser = Parser::new_ext(markdown, options);
        for (label, link) in parser.reference_definitions().iter() {
            if !label.starts_with('^') {
                edits.push(backslash(link.span.start));
            } else if !links::is_external(&link.dest) {
                // To a renderer without footnotes, one of a single word defines a link.
                edits.push((link.span.end..link.span.end, " &#32;".to_owned()));
            }
        }
        for (event, range) in parser.into_offset_iter() {
            match event {
                Event::Start(Tag::Image { .. }) => edits.push(backslash(range.start)),
                Event::Start(Tag::Link { link_type: LinkType::Inline, dest_url, .. }) => {
                    let is_absolute =
                        links::absolute(&dest_url).is_some_and(|url| url == *dest_url);
                    let is_ours = own_links.contains(&*dest_url);
                    edits.extend((!is_absolute && !is_ours).then(|| backslash(range.start)));
                }
                _ => {}
            }
        }
    }
    edits
}

/// A table's cells cut code spans apart, and renderers differ in what they take for a table. So the
/// text must be safe without tables too, and no line may be a table's underline for others alone.
fn table_escapes(markdown: &str, own_links: &BTreeSet<String>) -> Vec<Edit> {
    let mut underlines = Vec::new();
    let mut end = 0;
    for line in markdown.split_inclusive('\n') {
        end += line.len();
        let content = line.trim_start_matches([' ', '\t', '>']);
        if content.chars().all(|c| "|:- \t\n".contains(c))
            && content.contains('-')
            && content.contains(['|', ':'])
        {
            underlines.push(end - content.len());
        }
    }
    if underlines.is_empty() || !markdown.contains(['<', '[']) {
        return Vec::new();
    }
    let tables_and_code: CodeRanges = Parser::new_ext(markdown, OPTIONS)
        .into_offset_iter()
        .filter(|(event, _)| matches!(event, Event::Start(Tag::Table(_) | Tag::CodeBlock(_))))
        .map(|(_, range)| range)
        .collect();
    underlines.retain(|&at| !tables_and_code.contains(at));
    if underlines.is_empty() {
        return escapes(markdown, Options::empty(), own_links);
    }
    underlines.into_iter().map(backslash).collect()
}

fn backslash(at: usize) -> Edit {
    (at..at, "\\".to_owned())
}

fn tag_openers(markdown: &str, code: &CodeRanges) -> Vec<Edit> {
    let escape = |at: usize| {
        let before = &markdown[..at];
        let after = &markdown[at + 1..];
        // Alone on its line, even `<br>` would open a block of raw HTML.
        let is_followed =
            |rest: &str| rest.trim_start_matches([' ', '\t']).starts_with(|c| c != '\n');
        if after.strip_prefix("br>").is_some_and(is_followed) || after.starts_with([' ', '\n', '='])
        {
            return None;
        }
        let backslashes = before.len() - before.trim_end_matches('\\').len();
        Some((at - backslashes % 2..at + 1, "&lt;".to_owned()))
    };
    let openers = memchr::memchr_iter(b'<', markdown.as_bytes());
    openers.filter(|&at| !code.contains(at)).filter_map(escape).collect()
}

/// Closes a fence that would otherwise take in whatever follows this description.
fn close_fence(markdown: String) -> String {
    if !markdown.contains("```") && !markdown.contains("~~~") {
        return markdown;
    }
    let followed = format!("{markdown}\n\nmore");
    let open = Parser::new_ext(&followed, OPTIONS).into_offset_iter().find(|(event, range)| {
        matches!(event, Event::Start(Tag::CodeBlock(_))) && range.end == followed.len()
    });
    let opening = open.and_then(|(_, range)| followed[range].lines().next());
    match opening.and_then(blocks::fence_opening) {
        Some((_, delimiter, _)) => format!("{markdown}\n{delimiter}"),
        None => markdown,
    }
}

pub fn apply(text: &str, mut edits: Vec<Edit>) -> String {
    edits.sort_by_key(|(range, _)| range.start);
    let mut edited = String::with_capacity(text.len());
    let mut written = 0;
    for (range, replacement) in edits {
        if range.start >= written {
            edited.extend([&text[written..range.start], &replacement]);
            written = range.end;
        }
    }
    edited + &text[written..]
}
