//! A description as Markdown that stands alone and is as inert as the HTML.

use std::collections::BTreeSet;

use pulldown_cmark::{Event, LinkType, Parser, Tag, TagEnd};

use super::document::{self, GUARD, Passage};
use super::elements::Kind;
use super::escape::{destination, markdown_code, markdown_link, markdown_text};
use super::links::{self, Target};
use super::markdown_safety::{Edit, apply, make_safe};
use super::raw_html::{Raw, RawHtml};
use super::syntax::{Located, OPTIONS, Syntax};
use super::{Reader, blocks, html, shortcodes, spans};

pub fn render(text: &str, reader: Reader<'_>) -> String {
    let text = spans::normalize(text);
    write_parts(&text, document::parts(&text, reader.language), reader)
}

pub fn render_apart(text: &str, reader: Reader<'_>) -> [String; 2] {
    let text = spans::normalize(text);
    document::sections(&text, reader.language, false).map(|parts| write_parts(&text, parts, reader))
}

fn write_parts(text: &str, parts: Vec<Passage<'_>>, reader: Reader<'_>) -> String {
    if parts.is_empty() {
        return String::new();
    }
    let syntax = Syntax::new(text);
    let raw_html = RawHtml::new(text);
    let mut mentioned = BTreeSet::new();
    let mut markdown = String::with_capacity(text.len());
    for part in parts {
        document::end_paragraph(&mut markdown);
        match part {
            Passage::Prose(prose) => {
                let prose = simplify(prose, &syntax, &raw_html);
                let prose = shortcodes::resolve(&prose, |it| mention(it, reader, &mut mentioned));
                markdown.push_str(prose.replace(GUARD, "").trim_start_matches('\n'));
            }
            Passage::Example(example) => {
                let absence = || format!("*{}*", document::absence(reader.language));
                markdown.push_str(&example.fenced(reader.language).unwrap_or_else(absence));
            }
        }
    }
    let markdown = without_leading_tabs(markdown.trim());
    make_safe(markdown, &mentioned)
}

/// Whether a description means the same after other text on its first line. A fence would stop
/// being one, and the underline of a table or heading would take in that other text.
pub fn can_continue_line(markdown: &str) -> bool {
    let second_line = markdown.lines().nth(1).unwrap_or_default().trim_ascii();
    let is_underline = second_line.chars().all(|c| "|:-= \t".contains(c));
    markdown.starts_with(char::is_alphabetic) && (second_line.is_empty() || !is_underline)
}

/// A tab's width depends on its column, so indenting the result could turn code into live text.
pub fn without_leading_tabs(markdown: &str) -> String {
    let mut spaced = String::with_capacity(markdown.len());
    for line in markdown.split_inclusive('\n') {
        let start = spaced.len();
        let content = blocks::without_containers(line);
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

pub fn mention(target: &str, reader: Reader<'_>, mentioned: &mut BTreeSet<String>) -> String {
    let mention = shortcodes::mention(target, reader);
    let name = markdown_code(&mention.name);
    let Some(href) = mention.href else { return name };
    let href = destination(&href.replace("&amp;", "&"));
    let link = format!("[{name}]({href})");
    mentioned.insert(href);
    link
}

fn simplify(prose: String, syntax: &Syntax<'_>, raw_html: &RawHtml<'_>) -> String {
    if !prose.contains(['[', '<']) {
        return prose;
    }
    let mut edits = link_edits(&prose, syntax.events(&prose), raw_html, &mut links::target);
    if prose.contains("]:") {
        let parser = Parser::new_ext(&prose, OPTIONS);
        let definitions = parser.reference_definitions().iter();
        edits.extend(definitions.map(|(_, link)| (link.span.clone(), String::new())));
    }
    apply(&prose, edits)
}

/// They make every link an inline one to its `target`, and take out the tags that are markup.
pub fn link_edits<'a>(
    prose: &str,
    mut events: impl Iterator<Item = Located<'a>>,
    raw_html: &RawHtml<'_>,
    target: &mut dyn FnMut(LinkType, &str, &str) -> Target,
) -> Vec<Edit> {
    let mut edits: Vec<Edit> = Vec::new();
    let mut link_endings: Vec<Option<(String, usize)>> = Vec::new();
    let mut raw_link: Option<String> = None;
    let mut label_end = 0;
    while let Some((event, range)) = events.next() {
        let mut end = range.end;
        match event {
            Event::Start(
                Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. },
            ) => {
                let written = &prose[range.clone()];
                let target = target(link_type, &dest_url, written);
                if matches!(target, Target::Accident) || written.starts_with('<') {
                    html::skip_element(&mut events);
                    match target {
                        Target::Url(_)
                            if links::is_external(&dest_url) || link_type == LinkType::Email =>
                        {
                            edits.push((range, dest_url.to_string()));
                        }
                        Target::Url(url) => edits.push((range, markdown_link(&dest_url, &url))),
                        _ => {}
                    }
                } else {
                    let url = match target {
                        Target::Url(url) if link_endings.iter().all(Option::is_none) => Some(url),
                        _ => None,
                    };
                    end = range.start + if written.starts_with('!') { 2 } else { 1 };
                    let opening = match (&url, link_endings.last()) {
                        (Some(_), _) => "[".to_owned(),
                        // A badge without a description.
                        (None, Some(Some((outer, _)))) if written.starts_with("![]") => {
                            markdown_text(links::host(outer))
                        }
                        _ => String::new(),
                    };
                    edits.push((range.start..end, opening));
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
                    // In a link it is a badge, whose own address is of no use.
                    Raw::Image { description, .. } if raw_link.is_some() => {
                        raw_link.take().map(|url| {
                            let label = if description.is_empty() {
                                links::host(&url)
                            } else {
                                &description
                            };
                            markdown_link(label, &url)
                        })
                    }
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
    edits
}
