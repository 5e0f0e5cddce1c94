//! A guide as Markdown that stands alone: tabs follow each other under their labels.

use pulldown_cmark::LinkType;

use super::Setting;
use super::outline::is_pattern;
use super::parse::Parsed;
use super::regions::{Edge, Region, Rewritten};
use crate::prose::document::GUARD;
use crate::prose::escape::{destination, markdown_text};
use crate::prose::links::{self, Target};
use crate::prose::markdown::{mention, simplify, without_leading_tabs};
use crate::prose::markdown_safety::make_safe;
use crate::prose::raw_html::RawHtml;
use crate::prose::shortcodes;
use crate::prose::syntax::Syntax;

pub fn render(guide: &str, setting: Setting<'_>) -> String {
    let source = Rewritten::of(guide);
    let parsed = Parsed::of(&source.text);
    let title = parsed.events[..parsed.title_length].first().filter(|_| setting.has_title);
    let text = with_labels(&source, title.map_or(0, |(_, range)| range.end));

    let mut own_links = Vec::new();
    let mut target = |kind: LinkType, link: &str, written: &str| {
        let is_own = !links::is_external(link)
            && (kind == LinkType::Autolink || !is_pattern(kind, link, written));
        match is_own.then(|| (setting.resolve)(link)).flatten() {
            Some(found) => {
                own_links.push(destination(&found.href));
                Target::Url(found.href)
            }
            None => links::target(kind, link, written),
        }
    };
    let simple = simplify(text.clone(), &Syntax::new(&text), &RawHtml::new(&text), &mut target);
    let simple = shortcodes::resolve(&simple, |it| mention(it, setting.reader, &mut own_links));
    own_links.sort();
    make_safe(without_leading_tabs(simple.replace(GUARD, "").trim()), &own_links)
}

/// The text from `start` on, with a label where a tab or a note opens.
fn with_labels(source: &Rewritten, start: usize) -> String {
    let mut text = String::new();
    let mut is_spaced = true;
    for line in source.text[start..].lines() {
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
