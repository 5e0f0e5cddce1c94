//! Splits a page that would be too large into parts, judging by its data and before any template runs.
//!
//! The first part keeps every section's heading and a link for each anchor that moved, so that
//! addresses stay valid.

use std::collections::VecDeque;
use std::mem::take;

use super::cut::{PIECE_BUDGET, cut};
use super::{Emit, Entry, File, Link, Page, Section, Style};
use crate::pages::routes::with_anchor;

/// The weight of a page that needs no splitting. The rest of 2 MiB is a margin for the theme.
pub const PAGE_BUDGET: usize = 1800 * 1024;
const PART_BUDGET: usize = 1000 * 1024;
const MOVED_BUDGET: usize = 750 * 1024;
/// Light as links are, a slow processor takes seconds to show a list of more.
const MAX_LINKS: usize = 3000;

/// Emits a page, in parts if need be.
pub fn emit_page(mut page: Page, emit: &mut Emit<'_>) {
    let mut emit = |part: Page| emit(File::Page(Box::new(part)));
    let weight: usize = page.sections.iter().map(Section::weight).sum();
    let lists = page.sections.iter().filter(|section| is_list_of_links(section));
    let links: usize = lists.map(|section| section.entries.len()).sum();
    if weight <= PAGE_BUDGET && links <= MAX_LINKS {
        return emit(page);
    }
    let stem = page.path.trim_end_matches(".html").to_owned();
    let path = |part: usize| {
        if part == 0 { format!("{stem}.html") } else { format!("{stem}~{}.html", part + 1) }
    };
    let file = |part: usize| path(part).rsplit('/').next().unwrap_or_default().to_owned();
    let parts = distribute(take(&mut page.sections), &file);
    let links: Vec<_> = parts
        .iter()
        .enumerate()
        .map(|(part, sections)| Link::new(part_label(part, sections), file(part)))
        .collect();
    let mut moved = if page.forwards { Vec::new() } else { moved_anchors(&parts, &file) };
    for (part, sections) in parts.into_iter().enumerate() {
        // A window keeps the list of parts small however many there are.
        let near = |other: usize| other == 0 || other.abs_diff(part) <= 100;
        let link = |other: usize| Link {
            href: if other == part { String::new() } else { file(other) },
            ..links[other].clone()
        };
        let parts = (0..links.len()).filter(|&other| near(other)).map(link).collect();
        emit(Page { path: path(part), sections, parts, moved: take(&mut moved), ..page.clone() });
    }
}

fn is_list_of_links(section: &Section) -> bool {
    matches!(section.style, Style::Table | Style::Index) && !section.pinned
}

fn part_label(part: usize, sections: &[Section]) -> String {
    let entries = sections.iter().flat_map(|section| &section.entries);
    let first = entries.filter_map(Entry::label).find(|label| !label.name.is_empty());
    match first {
        Some(label) if part > 0 => {
            format!("{}: from {}", part + 1, label.name.chars().take(32).collect::<String>())
        }
        _ => (part + 1).to_string(),
    }
}

/// The sections of each part. `file` gives a part's file name.
fn distribute(sections: Vec<Section>, file: &impl Fn(usize) -> String) -> Vec<Vec<Section>> {
    let stays = |section: &Section| section.pinned && section.weight() <= PIECE_BUDGET / 2;
    let mut used: usize =
        sections.iter().filter(|section| stays(section)).map(Section::weight).sum();
    let mut links = 0;
    let mut parts = vec![Vec::new()];
    for mut section in sections {
        if stays(&section) {
            parts[0].push(section);
            continue;
        }
        let entries = take(&mut section.entries);
        parts[0].push(section.clone());
        let mut holder = 0;
        for entry in entries.into_iter().flat_map(cut) {
            let weight = entry.weight();
            let is_link = is_list_of_links(&section);
            if (used + weight > PART_BUDGET && used > 0) || (is_link && links == MAX_LINKS) {
                parts.push(Vec::new());
                used = 0;
                links = 0;
            }
            let last = parts.len() - 1;
            if holder != last {
                if let Some(before) = parts[holder].last_mut() {
                    before.continued = file(last);
                }
                parts[last].push(section.clone());
                holder = last;
            }
            used += weight;
            links += usize::from(is_link);
            if let Some(current) = parts[last].last_mut() {
                current.entries.push(entry);
            }
        }
    }
    parts
}

/// Links for the anchors on later parts, as many as fit: named things, then fields from the top
/// of their trees down, then overloads.
fn moved_anchors(parts: &[Vec<Section>], file: &impl Fn(usize) -> String) -> Vec<Link> {
    let mut named = Vec::new();
    let mut fields = Vec::new();
    let mut overloads = Vec::new();
    for (part, sections) in parts.iter().enumerate().skip(1) {
        let link = |id: &str| {
            let href = with_anchor(file(part), id);
            (!id.is_empty()).then(|| Link { label: id.to_owned(), href, id: id.to_owned() })
        };
        let (trees, others): (Vec<_>, Vec<_>) =
            sections.iter().partition(|section| section.style == Style::Fields);
        let mut waiting: VecDeque<_> = trees.iter().flat_map(|tree| &tree.entries).collect();
        while let Some(entry) = waiting.pop_front() {
            fields.extend(link(entry.id()));
            // A field's type may have the anchor of the parameter that stands for it.
            let types = entry.details().into_iter().flat_map(|details| &details.code);
            named.extend(types.filter_map(|block| link(&block.id)));
            waiting.extend(entry.children());
        }
        for entry in others.iter().flat_map(|section| &section.entries) {
            named.extend(link(entry.id()));
            if let Entry::Passage(passage) = entry {
                named.extend(passage.ids.iter().filter_map(|id| link(id)));
            }
            for block in entry.details().into_iter().flat_map(|details| &details.code) {
                // Fields are marked inside the block, and other views link to them.
                named.extend(block.inner_ids.iter().filter_map(|(_, id)| link(id)));
                overloads.extend(link(&block.id));
            }
        }
    }
    let mut used = 0;
    let fits = |link: &Link| {
        used += link.weight();
        used <= MOVED_BUDGET
    };
    fields.sort_by_key(|link: &Link| link.id.matches('.').count());
    named.into_iter().chain(fields).chain(overloads).take_while(fits).collect()
}
