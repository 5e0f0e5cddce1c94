//! A guide as Markdown that stands alone: tabs follow each other under their labels.

use std::cell::RefCell;
use std::collections::BTreeSet;

use pulldown_cmark::LinkType;

use super::Setting;
use super::blocks::Excerpt;
use super::outline::is_pattern;
use super::parse::Document;
use super::regions::{Edge, Region, Rewritten};
use crate::prose::document::{GUARD, end_paragraph};
use crate::prose::escape::{destination, markdown_text};
use crate::prose::links::{self, Target};
use crate::prose::markdown::{link_edits, mention, without_leading_tabs};
use crate::prose::markdown_safety::{Edit, apply, make_safe};
use crate::prose::shortcodes;

/// Writes excerpts of one guide, whose links it follows just once.
pub struct MarkdownWriter<'a> {
    source: &'a Rewritten,
    setting: Setting<'a>,
    /// In the order of the text.
    edits: Vec<Edit>,
    /// The relative addresses that were made here.
    own_links: RefCell<BTreeSet<String>>,
}

impl<'a> MarkdownWriter<'a> {
    pub fn new(document: &Document<'a>, setting: Setting<'a>) -> Self {
        let mut own_links = BTreeSet::new();
        let mut target = |kind: LinkType, link: &str, written: &str| {
            let is_own = links::may_be_own(link)
                && (kind == LinkType::Autolink || !is_pattern(kind, link, written));
            match is_own.then(|| (setting.resolve)(link)).flatten() {
                Some(resolved) => {
                    own_links.insert(destination(&resolved.href));
                    Target::Url(resolved.href)
                }
                None => links::target(kind, link, written),
            }
        };
        let text = &document.source.text;
        // The comments that stand for edges are no inline tags, so they stay.
        let events = document.events.iter().cloned();
        let mut edits = link_edits(text, events, &document.raw_html, &mut target);
        edits.extend(document.link_definitions.iter().map(|span| (span.clone(), String::new())));
        edits.sort_by_key(|(range, _)| range.start);
        Self { source: document.source, setting, edits, own_links: own_links.into() }
    }

    pub fn write(&self, excerpts: &[&Excerpt]) -> String {
        let mut text = String::new();
        for excerpt in excerpts {
            end_paragraph(&mut text);
            text.push_str(excerpt.opening);
            let edited = self.edited(excerpt);
            for (number, line) in edited.trim_end().split_inclusive('\n').enumerate() {
                let spaces = line.len() - line.trim_start_matches(' ').len();
                text.push_str(if number == 0 { line } else { &line[spaces.min(excerpt.indent)..] });
            }
        }
        let text = with_labels(self.source, &text);
        let reader = self.setting.reader;
        let mut own_links = self.own_links.borrow_mut();
        let text = shortcodes::resolve(&text, |target| mention(target, reader, &mut own_links));
        let text = text.replace(GUARD, "");
        make_safe(without_leading_tabs(text.trim_start_matches('\n').trim_end()), &own_links)
    }

    fn edited(&self, Excerpt { bytes, .. }: &Excerpt) -> String {
        let first = self.edits.partition_point(|(range, _)| range.start < bytes.start);
        let mut edits = Vec::new();
        for (range, text) in self.edits[first..].iter().take_while(|it| it.0.start < bytes.end) {
            let end = range.end.min(bytes.end);
            edits.push((range.start - bytes.start..end - bytes.start, text.clone()));
        }
        apply(&self.source.text[bytes.clone()], edits)
    }
}

/// A part of `source` with a label where a tab or a note opens.
fn with_labels(source: &Rewritten, part: &str) -> String {
    let mut text = String::new();
    let mut is_spaced = true;
    for line in part.lines() {
        let (indent, rest) = line.split_at(line.find('<').unwrap_or(0));
        let Some(Edge { region, opens }) = source.edge(rest) else {
            // Blank lines beside an edge would pile up.
            if !(is_spaced && line.trim().is_empty()) {
                text.extend([line, "\n"]);
                is_spaced = false;
            }
            continue;
        };
        if !text.is_empty() && !text.ends_with("\n\n") {
            text.push('\n');
        }
        let label = match region {
            Region::Choice { label, .. } => markdown_text(label),
            Region::Note(word) => format!("{}{}", &word[..1], word[1..].to_lowercase()),
            Region::Chooser | Region::Example => String::new(),
        };
        if *opens && !label.is_empty() {
            text.extend([indent, "**", &label, ":**\n\n"]);
        }
        is_spaced = true;
    }
    text
}
