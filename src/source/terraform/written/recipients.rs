//! Gives the items of a list to their fields, and the text after them to whatever it is about.

use std::sync::LazyLock;

use regex::Regex;

use super::choose::Choice;
use super::entries::{Described, Entries};
use super::entry::Entry;
use super::holders::TOP;
use super::page::{Anchor, Fragment, Surroundings};
use super::pasted::Pasted;
use super::waiting::Waiting;
use crate::prose::guide::{Block, BlockKind, Excerpt};

/// Who gets the next part of a section: the last entry's fields, their blocks, or the section.
pub struct Recipients<'e, 'a> {
    pub entries: &'e mut Entries<'a>,
    /// What the last list described. It is empty after a list that found no place.
    pub current: Vec<Choice>,
    /// What the last lead said of its fields, beyond a formula.
    pub group: String,
    pub has_placed: bool,
    pub rest: Surroundings,
    /// The fields of the last entry.
    last: Vec<Described<'a>>,
    /// Their descriptions, once those have been needed.
    pasted: Option<Pasted>,
}

impl<'e, 'a> Recipients<'e, 'a> {
    pub fn new(entries: &'e mut Entries<'a>) -> Self {
        Self {
            entries,
            current: vec![Choice::of(TOP)],
            group: String::new(),
            has_placed: false,
            rest: Surroundings::default(),
            last: Vec::new(),
            pasted: None,
        }
    }

    /// Whether the schema's description, which is shown for the last entry, has this text.
    pub fn repeats_schema(&mut self, excerpt: &Excerpt) -> bool {
        let Some(first) = self.last.first() else { return false };
        let pasted = self.pasted.get_or_insert_with(|| Pasted::new(&self.last));
        let repeats = pasted.goes_on_with(self.entries.document, excerpt);
        if repeats {
            let path = self.entries.fields.path(first.target);
            self.entries.move_anchors(excerpt, &Anchor::Field(path));
        }
        repeats
    }

    pub fn place_items(&mut self, items: &[Block], entries: &[Option<Entry<'a>>]) {
        self.has_placed = true;
        let mut open_blocks = Vec::new();
        for (item, entry) in items.iter().zip(entries) {
            self.place_item(item, entry.as_ref(), &mut open_blocks);
        }
    }

    pub fn link_to_fields(&mut self, entries: &[Option<Entry<'a>>]) {
        for choice in self.current.clone().into_iter().filter(|choice| !choice.is_borrowed) {
            let fields = &self.entries.fields;
            let paths = entries.iter().flatten().flat_map(|entry| &entry.paths);
            let targets = paths.filter_map(|path| fields.holders.find(choice.holder, path));
            let links = Fragment::Fields(targets.map(|target| fields.path(target)).collect());
            match fields.holders.field_of(choice.holder) {
                Some(block) => self.entries.append(block, links),
                None => self.give_to_section(links),
            }
        }
    }

    /// `open_blocks` are those of the entry above, whose own entries may follow without indentation.
    fn place_item(
        &mut self,
        item: &Block,
        entry: Option<&Entry<'a>>,
        open_blocks: &mut Vec<Choice>,
    ) {
        let mut described = Vec::new();
        if let Some(entry) = entry {
            let holders = &self.entries.fields.holders;
            let has_it = |choice: &Choice| holders.find(choice.holder, &entry.paths[0]).is_some();
            if !self.current.iter().any(has_it) && open_blocks.iter().any(has_it) {
                described = self.entries.place(item, entry, open_blocks);
            } else {
                described = self.entries.place(item, entry, &self.current);
                *open_blocks = described
                    .iter()
                    .take(1)
                    .filter_map(|it| it.target.inner)
                    .map(Choice::of)
                    .collect();
            }
        }
        if !described.is_empty() {
            for it in &described {
                self.entries.fields.description(it.target).group.clone_from(&self.group);
            }
            self.pasted = None;
            self.last = described;
        } else if !self.repeats_schema(&item.excerpt) {
            // A value such as `ENABLED` belongs to the entry above. Another name has an entry of its own.
            let is_name = |entry: &Entry<'_>| entry.paths[0][0].starts_with(char::is_lowercase);
            if entry.is_some_and(|entry| entry.states_presence() || is_name(entry)) {
                self.last.clear();
            }
            self.give_to_last(Fragment::Excerpt(item.excerpt.clone()));
        }
    }

    /// Places what stands after a list and leads to no other.
    pub fn settle(&mut self, blocks: Vec<Waiting>, ends_block: bool) {
        for it in blocks {
            if it.starts_anew() {
                self.current.clear();
                self.last.clear();
            } else if ends_block && self.is_about_more(&it) {
                self.last.clear();
            }
            self.give_to_last(Fragment::Excerpt(it.excerpt));
        }
        if ends_block {
            self.last.clear();
        }
    }

    /// Whether a text after a block's last entry is about other fields than that entry's.
    fn is_about_more(&self, it: &Waiting) -> bool {
        static PLURAL: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?i)\b(?:arguments|attributes|blocks|fields|parameters|above|(?:this|the) (?:resource|block|data source))\b")
                .expect("the pattern is valid")
        });
        let Some(Described { target, .. }) = self.last.first() else { return false };
        let source = self.entries.document.source(&it.excerpt);
        let words: Vec<_> = source.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let holders = &self.entries.fields.holders;
        let block_name = holders.all[target.holder].name;
        let is_about_block = !block_name.is_empty() && words.contains(&block_name);
        if it.kind == BlockKind::Code && is_about_block {
            return true;
        }
        let mut code = source.split('`').skip(1).step_by(2);
        let names_another =
            code.any(|name| name == block_name || holders.find(target.holder, &[name]).is_some());
        !words.contains(&target.field.name.as_str()) && (names_another || PLURAL.is_match(source))
    }

    fn give_to_last(&mut self, part: Fragment) {
        if self.last.is_empty() {
            return self.give_to_holders(part);
        }
        if !self.entries.fields.can_repeat(self.last.len()) {
            self.last.truncate(1);
        }
        for it in &self.last {
            self.entries.append(it.target, part.clone());
        }
    }

    pub fn give_to_holders(&mut self, part: Fragment) {
        if !self.entries.fields.can_repeat(self.current.len()) {
            self.current.truncate(1);
        }
        let holders = &self.entries.fields.holders;
        let meant = self.current.iter().filter(|choice| !choice.is_borrowed);
        let blocks: Vec<_> = meant.filter_map(|choice| holders.field_of(choice.holder)).collect();
        for block in &blocks {
            self.entries.append(*block, part.clone());
        }
        if blocks.is_empty() {
            self.give_to_section(part);
        }
    }

    pub fn give_to_section(&mut self, part: Fragment) {
        let rest = if self.has_placed { &mut self.rest.below } else { &mut self.rest.above };
        rest.push(part);
    }
}
