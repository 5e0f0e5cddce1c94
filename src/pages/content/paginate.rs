//! Splits a page that would be too large into parts, judging by its data and before any template runs.
//!
//! The first part keeps every section's heading and a link for each anchor that moved, so that
//! addresses stay valid.

use std::collections::VecDeque;
use std::mem::take;

use super::{Block, Emit, Entry, FIELDS, File, Link, Page, Section, repeats};
use crate::pages::routes::with_anchor;

/// The weight of a page that needs no splitting. The rest of 2 MiB is a margin for the theme.
pub const PAGE_BUDGET: usize = 1800 * 1024;
const PART_BUDGET: usize = 1000 * 1024;
const MOVED_BUDGET: usize = 750 * 1024;
/// An entry or a block that weighs more is cut up.
const PIECE_BUDGET: usize = 450 * 1024;

/// Text may grow when a template escapes it.
fn text_weight(text: &str) -> usize {
    text.len() + 5 * text.bytes().filter(|byte| matches!(byte, b'"'..=b'\'' | b'<'..=b'>')).count()
}

impl Link {
    fn weight(&self) -> usize {
        40 + text_weight(&self.label) + self.href.len() + text_weight(&self.id)
    }
}

impl Entry {
    /// At least the bytes that the default theme makes of it.
    pub fn weight(&self) -> usize {
        let texts = text_weight(&self.id) + text_weight(&self.name) + text_weight(&self.prefix);
        let markup = if self.code.is_empty() && self.summary.is_empty() { 60 } else { 150 };
        let tags = 45
            * (self.badges.len()
                + 3 * usize::from(self.deprecated)
                + usize::from(!self.added.is_empty()));
        let own = markup + tags + texts + self.href.len() + self.added.len() + self.summary.len();
        let aliases: usize = self.aliases.iter().map(|id| 20 + text_weight(id)).sum();
        own + aliases
            + self
                .code
                .iter()
                .map(|block| 45 + text_weight(&block.id) + block.html.len())
                .sum::<usize>()
            + self.prose.iter().chain(&self.deprecation).map(|html| 30 + html.len()).sum::<usize>()
            + self
                .facts
                .iter()
                .map(|fact| 45 + text_weight(&fact.label) + fact.html.len())
                .sum::<usize>()
            + self.views.iter().map(Link::weight).sum::<usize>()
            + self.children.iter().map(Entry::weight).sum::<usize>()
    }
}

impl Section {
    pub fn weight(&self) -> usize {
        self.entries.iter().map(Entry::weight).sum()
    }
}

/// Emits a page, in parts if need be.
pub fn emit_page(mut page: Page, emit: &mut Emit<'_>) {
    let mut emit = |mut part: Page| {
        if part.links_once {
            repeats::shorten(&mut part);
        }
        emit(File::Page(Box::new(part)));
    };
    if page.sections.iter().map(Section::weight).sum::<usize>() <= PAGE_BUDGET {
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

fn part_label(part: usize, sections: &[Section]) -> String {
    let first =
        sections.iter().flat_map(|section| &section.entries).find(|entry| !entry.name.is_empty());
    match first.filter(|_| part > 0) {
        Some(entry) => {
            format!("{}: from {}", part + 1, entry.name.chars().take(32).collect::<String>())
        }
        None => (part + 1).to_string(),
    }
}

fn distribute(sections: Vec<Section>, file: &impl Fn(usize) -> String) -> Vec<Vec<Section>> {
    let stays = |section: &Section| section.pinned && section.weight() <= PIECE_BUDGET / 2;
    let mut used: usize =
        sections.iter().filter(|section| stays(section)).map(Section::weight).sum();
    let mut parts = vec![Vec::new()];
    for mut section in sections {
        if stays(&section) {
            parts[0].push(section);
            continue;
        }
        let entries = take(&mut section.entries);
        parts[0].push(section.clone());
        let mut holder = 0;
        let is_tree = section.style == FIELDS;
        for entry in entries.into_iter().flat_map(|entry| cut(entry, is_tree)) {
            let weight = entry.weight();
            if used + weight > PART_BUDGET && used > 0 {
                parts.push(Vec::new());
                used = 0;
            }
            let last = parts.len() - 1;
            if holder != last {
                parts[holder]
                    .last_mut()
                    .into_iter()
                    .for_each(|before| before.continued = file(last));
                parts[last].push(section.clone());
                holder = last;
            }
            used += weight;
            parts[last]
                .last_mut()
                .into_iter()
                .zip([entry])
                .for_each(|(section, entry)| section.entries.push(entry));
        }
    }
    parts
}

/// An entry that is too heavy, as its head and then one entry for each piece of its content.
fn cut(mut entry: Entry, is_tree: bool) -> Vec<Entry> {
    if entry.weight() <= PIECE_BUDGET {
        return vec![entry];
    }
    let blank = Entry::default;
    let code = take(&mut entry.code)
        .into_iter()
        .flat_map(cut_block)
        .map(|block| Entry { code: vec![block], ..blank() });
    let deprecation = take(&mut entry.deprecation)
        .into_iter()
        .map(|html| Entry { deprecation: vec![html], ..blank() });
    let prose =
        take(&mut entry.prose).into_iter().map(|html| Entry { prose: vec![html], ..blank() });
    let facts =
        take(&mut entry.facts).into_iter().map(|fact| Entry { facts: vec![fact], ..blank() });
    // Without its parent around it, a field goes by its whole path.
    let alone = |child: Entry| match is_tree && !child.id.is_empty() {
        true => Entry { name: child.id.clone(), ..child },
        false => child,
    };
    let children =
        take(&mut entry.children).into_iter().flat_map(move |child| cut(alone(child), is_tree));
    std::iter::once(entry)
        .chain(code)
        .chain(deprecation)
        .chain(prose)
        .chain(facts)
        .chain(children)
        .collect()
}

/// A block in pieces that end at line breaks, each with the anchors that lie in it.
fn cut_block(block: Block) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut current = Block { id: block.id, ..Block::default() };
    let (mut inner_ids, mut read) = (block.inner_ids.into_iter().peekable(), 0);
    for line in block.html.split_inclusive('\n') {
        if !current.html.is_empty() && current.html.len() + line.len() > PIECE_BUDGET {
            blocks.push(take(&mut current));
        }
        read += line.len();
        while let Some((_, id)) = inner_ids.next_if(|(offset, _)| *offset < read) {
            current.inner_ids.push((current.html.len(), id));
        }
        current.html.push_str(line);
    }
    blocks.push(current);
    blocks
}

fn moved_anchors(parts: &[Vec<Section>], file: &impl Fn(usize) -> String) -> Vec<Link> {
    let (mut named, mut inner, mut fields) = (Vec::new(), Vec::new(), Vec::new());
    for (part, sections) in parts.iter().enumerate().skip(1) {
        let link = |id: &str| Link {
            label: id.to_owned(),
            href: with_anchor(file(part), id),
            id: id.to_owned(),
        };
        let (trees, others): (Vec<_>, Vec<_>) = sections.iter().partition(|it| it.style == FIELDS);
        let mut waiting: VecDeque<_> = trees.iter().flat_map(|tree| &tree.entries).collect();
        while let Some(entry) = waiting.pop_front() {
            let ids = entry.aliases.iter().chain([&entry.id]);
            fields.extend(ids.filter(|id| !id.is_empty()).map(|id| link(id)));
            waiting.extend(&entry.children);
        }
        for entry in others.iter().flat_map(|section| &section.entries) {
            named.extend((!entry.id.is_empty()).then(|| link(&entry.id)));
            named.extend(entry.prose_ids.iter().map(|id| link(id)));
            for block in &entry.code {
                // Fields are marked inside the block, and other views link to them.
                named.extend(block.inner_ids.iter().map(|(_, id)| link(id)));
                inner.extend((!block.id.is_empty()).then(|| link(&block.id)));
            }
        }
    }
    let mut used = 0;
    let fits = |link: &Link| {
        used += link.weight();
        used <= MOVED_BUDGET
    };
    fields.sort_by_key(|link: &Link| link.id.matches('.').count());
    named.into_iter().chain(fields).chain(inner).take_while(fits).collect()
}
