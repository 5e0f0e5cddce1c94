//! Diagnostics as a compiler prints them.

use std::fmt;
use std::io::Write;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use indexmap::IndexMap;

use super::{Diagnostic, Severity, Span, locate, printable};

/// How many warnings of one code [`report`] shows in full.
const SHOWN_PER_CODE: usize = 3;
/// How many characters of a line are shown before a place, and from it on.
const EXCERPT_CHARS: (usize, usize) = (50, 80);
const MAX_MESSAGE_CHARS: usize = 4000;

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&render(self, locate([self])[0].as_ref(), &Renderer::plain()))
    }
}

/// Prints diagnostics to standard error: a few warnings of each code, then every error.
pub fn report(diagnostics: &[Diagnostic]) {
    let (errors, warnings): (Vec<_>, Vec<_>) =
        diagnostics.iter().partition(|diagnostic| diagnostic.severity == Severity::Error);
    let mut by_code: IndexMap<&str, Vec<&Diagnostic>> = IndexMap::new();
    for warning in warnings {
        by_code.entry(warning.code).or_default().push(warning);
    }

    let mut shown = Vec::new();
    for (code, group) in &by_code {
        let rest = group.len().saturating_sub(SHOWN_PER_CODE);
        shown.extend(group.iter().take(SHOWN_PER_CODE).map(|warning| (*warning, None)));
        if let Some((_, footer)) = shown.last_mut().filter(|_| rest > 0) {
            *footer =
                Some(format!("… and {rest} more [{code}]; `provdoc check` lists them all\n\n"));
        }
    }
    shown.extend(errors.into_iter().map(|error| (error, None)));

    let blocks = render_all(shown.iter().map(|(diagnostic, _)| *diagnostic));
    let text: String = std::iter::zip(blocks, shown)
        .map(|(block, (_, footer))| block + "\n\n" + &footer.unwrap_or_default())
        .collect();
    // With standard error gone, there is nobody left to tell.
    let _ = anstream::stderr().write_all(text.strip_suffix('\n').unwrap_or_default().as_bytes());
}

/// The text of each diagnostic, in colours that `anstream` strips where they are not wanted.
pub fn render_all<'a>(diagnostics: impl Iterator<Item = &'a Diagnostic> + Clone) -> Vec<String> {
    let spans = locate(diagnostics.clone());
    let renderer = Renderer::styled();
    diagnostics
        .zip(spans)
        .map(|(diagnostic, span)| render(diagnostic, span.as_ref(), &renderer))
        .collect()
}

fn render(diagnostic: &Diagnostic, span: Option<&Span>, renderer: &Renderer) -> String {
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
    };
    let title = level.primary_title(message(&diagnostic.message)).id(diagnostic.code);
    let hint = diagnostic.hint.as_deref().map(|hint| Level::HELP.message(message(hint)));
    let notes = diagnostic.notes.iter().map(|note| Level::NOTE.message(message(note)));
    let footer = notes.chain(hint);
    let group = Group::with_title(title);
    let Some(place) = &diagnostic.place else { return renderer.render(&[group.elements(footer)]) };
    let name = printable(&place.file.name);
    let Some(span) = span else {
        return renderer.render(&[group.element(Origin::path(name)).elements(footer)]);
    };

    let (line, marked) = excerpt(&place.file.text, span.bytes.clone());
    let heading = |column| format!("{name}:{}:{column}\n", span.line);
    // The renderer counts the column within the excerpt.
    let miscounted = heading(1 + line[..marked.start].chars().count());
    let snippet = Snippet::source(line).path(&name).line_start(span.line);
    let group = group.element(snippet.annotation(AnnotationKind::Primary.span(marked)));
    renderer.render(&[group.elements(footer)]).replacen(&miscounted, &heading(span.column), 1)
}

/// The part of a line around some bytes, and where they are in it.
fn excerpt(text: &str, bytes: Range<usize>) -> (String, Range<usize>) {
    let within_line = |c: &char| !matches!(c, '\n' | '\r');
    let (before, after) = text.split_at(bytes.start);
    let mut left = before.chars().rev().take_while(within_line);
    let mut right = after.chars().take_while(within_line);
    let lead: usize = left.by_ref().take(EXCERPT_CHARS.0).map(char::len_utf8).sum();
    let trail: usize = right.by_ref().take(EXCERPT_CHARS.1).map(char::len_utf8).sum();
    let ellipsis = |more: Option<char>| if more.is_some() { "…" } else { "" };

    let shown_up_to = |end: usize| printable(&text[bytes.start - lead..bytes.start + end]);
    let opening = ellipsis(left.next());
    let [start, end] =
        [0, bytes.len().min(trail)].map(|end| opening.len() + shown_up_to(end).len());
    ([opening, &shown_up_to(trail), ellipsis(right.next())].concat(), start..end)
}

fn message(text: &str) -> String {
    let end = text.char_indices().nth(MAX_MESSAGE_CHARS).map_or(text.len(), |(end, _)| end);
    printable(&text[..end]) + if end < text.len() { "…" } else { "" }
}
