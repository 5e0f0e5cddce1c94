//! A description as Markdown that stands alone and is as inert as the HTML.

use std::ops::Range;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};
use pulldown_cmark::{Event, LinkType, Parser, Tag, TagEnd};

use super::document::{self, GUARD, Part};
use super::elements::Kind;
use super::links::{self, Target};
use super::raw_html::{Raw, RawHtml};
use super::syntax::{CodeRanges, OPTIONS, Syntax};
use super::{Reader, blocks, html, leftovers, shortcodes, spans};

/// Escaping one construct can uncover another, though only in text that was made to.
const MAX_ROUNDS: usize = 4;

const UNSAFE_IN_LINK: &AsciiSet =
    &CONTROLS.add(b' ').add(b'(').add(b')').add(b'<').add(b'>').add(b'\\').add(b'`').add(b'|');

type Edit = (Range<usize>, String);

pub fn render(text: &str, reader: Reader<'_>) -> String {
    let text = spans::normalize(text);
    let (syntax, raw_html) = (Syntax::new(&text), RawHtml::new(&text));
    let mut mentioned = Vec::new();
    let mut markdown = String::with_capacity(text.len());
    for part in document::parts(&text, reader.language) {
        document::end_paragraph(&mut markdown);
        match part {
            Part::Prose(prose) => {
                let prose = simplify(prose, &syntax, &raw_html);
                let prose = shortcodes::resolve(&prose, |it| mention(it, reader, &mut mentioned));
                markdown.push_str(prose.replace(GUARD, "").trim_start_matches('\n'));
            }
            Part::Example(example) => {
                let absence = || format!("*{}*", document::absence(reader.language));
                markdown.push_str(&example.fenced(reader.language).unwrap_or_else(absence));
            }
        }
    }
    let markdown = without_leading_tabs(markdown.trim());
    mentioned.sort();
    shortcodes::defuse(close_fence(disarm(markdown, &mentioned)))
}

/// A tab's width depends on its column, so indenting the result could turn code into live text.
fn without_leading_tabs(markdown: &str) -> String {
    let mut spaced = String::with_capacity(markdown.len());
    for line in markdown.split_inclusive('\n') {
        let (start, content) = (spaced.len(), blocks::without_containers(line));
        for symbol in line[..line.len() - content.len()].chars() {
            match symbol {
                '\t' => spaced.push_str(&"    "[(spaced.len() - start) % 4..]),
                _ => spaced.push(symbol),
            }
        }
        spaced.push_str(content);
    }
    spaced
}

fn mention(target: &str, reader: Reader<'_>, mentioned: &mut Vec<String>) -> String {
    let mention = shortcodes::mention(target, reader);
    let name = format!("`{}`", mention.name.replace(|c: char| c == '`' || c.is_control(), " "));
    let Some(href) = mention.href else { return name };
    let href = destination(&href.replace("&amp;", "&"));
    let link = format!("[{name}]({href})");
    mentioned.push(href);
    link
}

fn destination(url: &str) -> String {
    leftovers::spare_url(utf8_percent_encode(url, UNSAFE_IN_LINK).to_string())
}

/// Makes every link an inline one to an absolute address, and takes out the tags that are markup.
fn simplify(prose: String, syntax: &Syntax<'_>, raw_html: &RawHtml<'_>) -> String {
    if !prose.contains(['[', '<']) {
        return prose;
    }
    let mut edits: Vec<Edit> = Vec::new();
    if prose.contains("]:") {
        let parser = Parser::new_ext(&prose, OPTIONS);
        let definitions = parser.reference_definitions().iter();
        edits.extend(definitions.map(|(_, link)| (link.span.clone(), String::new())));
    }
    let mut link_endings = Vec::new();
    let mut raw_link = None;
    let mut label_end = 0;
    let mut events = syntax.events(&prose);
    while let Some((event, range)) = events.next() {
        let mut end = range.end;
        match event {
            Event::Start(
                Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. },
            ) => {
                let written = &prose[range.clone()];
                let target = links::target(link_type, &dest_url, written);
                if matches!(target, Target::Accident) || written.starts_with('<') {
                    html::skip_element(&mut events);
                    if let Target::Url(_) = target {
                        edits.push((range, dest_url.to_string()));
                    }
                } else {
                    let url = match target {
                        Target::Url(url) if link_endings.iter().all(Option::is_none) => Some(url),
                        _ => None,
                    };
                    end = range.start + if written.starts_with('!') { 2 } else { 1 };
                    edits.push((range.start..end, if url.is_some() { "[" } else { "" }.into()));
                    link_endings.push(url.map(|url| (destination(&url), end)));
                }
            }
            Event::End(TagEnd::Link | TagEnd::Image) => {
                let ending = link_endings.pop().flatten().map(|(url, label_start)| {
                    format!("{}]({url})", if label_start == label_end { &url } else { "" })
                });
                // The parser leaves the empty brackets of `[label][]` out of the link's range.
                end += if prose[end..].starts_with("[]") { 2 } else { 0 };
                edits.push((label_end.min(end)..end, ending.unwrap_or_default()));
            }
            Event::InlineHtml(tag) => {
                let replacement = match raw_html.read(&tag) {
                    Raw::Text => None,
                    Raw::LineBreak => Some("<br>".to_owned()),
                    Raw::Image { url: Some(url), description } => {
                        Some(format!("{description} ({})", destination(&url)))
                    }
                    Raw::Image { url: None, description } => Some(description),
                    Raw::Link(url) => {
                        raw_link = url;
                        Some(String::new())
                    }
                    Raw::Close(element) if element.name == "a" => {
                        let url = raw_link.take().map(|url| format!(" ({})", destination(&url)));
                        Some(url.unwrap_or_default())
                    }
                    Raw::Open(element, _) | Raw::Close(element) => {
                        Some(if matches!(element.kind, Kind::Inline) { "" } else { " " }.into())
                    }
                    Raw::Nothing | Raw::Rule => Some(String::new()),
                };
                edits.extend(replacement.map(|text| (range, text)));
            }
            _ => {}
        }
        label_end = end;
    }
    apply(&prose, edits)
}

/// Escapes whatever a renderer could still take for a tag, an image or a link that we did not make.
fn disarm(mut markdown: String, mentioned: &[String]) -> String {
    for _ in 0..MAX_ROUNDS {
        let edits = hazards(&markdown, mentioned);
        if edits.is_empty() {
            return markdown;
        }
        markdown = apply(&markdown, edits);
    }
    markdown.replace('<', "&lt;").replace('[', "&#91;")
}

fn hazards(markdown: &str, mentioned: &[String]) -> Vec<Edit> {
    let mut edits = Vec::new();
    if markdown.contains('<') {
        // Tags hide code spans from the parser, so first spare what will be code once they are gone.
        edits = tag_openers(markdown, &CodeRanges::of(&markdown.replace('<', ",")));
        if edits.is_empty() {
            edits = tag_openers(markdown, &CodeRanges::of(markdown));
        }
    }
    if markdown.contains('[') {
        let escape = |at: usize| (at..at, "\\".to_owned());
        let parser = Parser::new_ext(markdown, OPTIONS);
        edits
            .extend(parser.reference_definitions().iter().map(|(_, link)| escape(link.span.start)));
        for (event, range) in parser.into_offset_iter() {
            match event {
                Event::Start(Tag::Image { .. }) => edits.push(escape(range.start)),
                Event::Start(Tag::Link { link_type: LinkType::Inline, dest_url, .. }) => {
                    let is_absolute =
                        links::absolute(&dest_url).is_some_and(|url| url == *dest_url);
                    let is_ours = mentioned.binary_search_by(|it| (**it).cmp(&*dest_url)).is_ok();
                    edits.extend((!is_absolute && !is_ours).then(|| escape(range.start)));
                }
                _ => {}
            }
        }
    }
    edits
}

fn tag_openers(markdown: &str, code: &CodeRanges) -> Vec<Edit> {
    let escape = |at: usize| {
        let (before, after) = (&markdown[..at], &markdown[at + 1..]);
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

fn apply(text: &str, mut edits: Vec<Edit>) -> String {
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
