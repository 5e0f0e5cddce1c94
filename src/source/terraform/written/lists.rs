//! Reads a section that has lists of fields, and finds a place for all that stands between them.
//!
//! What follows an entry stays with it. What leads to a block's list goes to the block, unless it is
//! a mere formula. The rest stays in the section.

use std::sync::LazyLock;

use regex::Regex;

use super::choose::is_alike;
use super::entries::Entries;
use super::entry::Entry;
use super::holders::{Namesakes, TOP};
use super::page::{Anchor, Fragment, Surroundings, Topic};
use super::recipients::Recipients;
use super::subject;
use super::waiting::{Waiting, lead_start};
use crate::prose::guide::{Block, BlockKind};

/// Reads one section.
pub struct Lists<'e, 'a> {
    recipients: Recipients<'e, 'a>,
    topic: Topic,
    waiting: Vec<Waiting>,
    /// The level of the heading over the last list.
    level: usize,
}

impl<'e, 'a> Lists<'e, 'a> {
    /// What stays in the section, or `None` if all of it does.
    pub fn read(
        entries: &'e mut Entries<'a>,
        topic: Topic,
        blocks: &[Block],
    ) -> Option<Surroundings> {
        entries.lists_arguments = topic == Topic::Arguments;
        let recipients = Recipients::new(entries);
        let mut lists = Self { recipients, topic, waiting: Vec::new(), level: 0 };
        for block in blocks {
            match block.kind {
                // It only parts lists.
                BlockKind::Rule => {}
                BlockKind::List => lists.read_list(block),
                _ => lists.wait(block),
            }
        }
        let Self { mut recipients, waiting, .. } = lists;
        recipients.settle(waiting, true);
        recipients.has_placed.then_some(recipients.rest)
    }

    fn wait(&mut self, block: &Block) {
        let it = Waiting::new(self.recipients.entries, block);
        // A generator pastes a description as it is, so its later paragraphs follow the list.
        let is_pasted = self.waiting.is_empty()
            && !it.is_heading()
            && !it.lead.is_formula
            && self.recipients.repeats_schema(&it.excerpt);
        if !is_pasted {
            self.waiting.push(it);
        }
    }

    /// A lead that is indented, or has no blank line above it, has become part of an item.
    fn read_list(&mut self, list: &Block) {
        let mut start = 0;
        for (position, item) in list.children.iter().enumerate() {
            let Some(lead) = self.lead_at_end(item) else { continue };
            let mut children = list.children[start..=position].to_vec();
            let item = &mut children[position - start];
            item.excerpt.bytes.end = lead.excerpt.bytes.start;
            if let Some(last) = item.children.last_mut() {
                last.excerpt.bytes.end = lead.excerpt.bytes.start;
            }
            item.children.retain(|child| !child.excerpt.bytes.is_empty());
            self.read_items(&children, None);
            self.wait(&lead);
            start = position + 1;
        }
        self.read_items(&list.children[start..], Some(list).filter(|_| start == 0));
    }

    fn lead_at_end(&self, item: &Block) -> Option<Block> {
        static LEAD: LazyLock<Regex> = LazyLock::new(|| {
            let sentence = r"The `[\w.]+` (?:\w+ ){0,2}(?:supports|contains)[\w ]*:?\s*$";
            Regex::new(&format!(r"(?:^|\n) *(\x02?(?:<a [^<>]*></a> ?)?{sentence})"))
                .expect("the pattern is valid")
        });
        let last = item.children.last().filter(|last| last.kind == BlockKind::Paragraph)?;
        let source = self.recipients.entries.document.source(&last.excerpt);
        let sentence = source.contains("The `").then(|| LEAD.captures(source))??.get(1)?;
        let mut lead = last.clone();
        lead.excerpt.bytes.start += sentence.start();
        Some(lead)
    }

    /// `whole` is the list, if these are all its items.
    fn read_items(&mut self, items: &[Block], whole: Option<&Block>) {
        let entries = self.recipients.entries.of_items(items);
        let lead_start = lead_start(&self.waiting);
        let (choices, is_named) =
            subject::holders(&self.recipients, self.level, &self.waiting[lead_start..], &entries);
        if !is_named && self.read_common_items(items, &entries, lead_start) {
            return;
        }
        if choices.is_empty() {
            whole.map_or(items, std::slice::from_ref).iter().for_each(|block| self.wait(block));
            let leads = &self.waiting[lead_start..];
            if leads.iter().any(Waiting::starts_anew) && entries.iter().any(Option::is_some) {
                let waiting = std::mem::take(&mut self.waiting);
                self.recipients.settle(waiting, true);
            }
            return;
        }
        let leads = self.waiting.split_off(lead_start);
        let goes_on = choices == self.recipients.current;
        let before = std::mem::take(&mut self.waiting);
        self.recipients.settle(before, !goes_on);
        let holder = choices[0].holder;
        if is_named && !goes_on || holder == TOP {
            // In "### `rule`" and "#### Arguments", the first is the block's.
            let naming = leads.iter().rev().filter(|it| !it.lead.names.is_empty());
            self.level = naming
                .chain(leads.iter().rev())
                .find_map(Waiting::heading_level)
                .unwrap_or(self.level);
        }
        let is_new_block =
            is_named && !goes_on && !self.recipients.entries.fields.has_entries(holder);
        if !goes_on || leads.iter().any(Waiting::starts_anew) {
            self.recipients.group.clear();
        }
        self.recipients.current = choices;
        let is_group = self.place_leads(leads, is_new_block);

        // The line of links takes the list's place, before any entry that has to stay.
        if is_group {
            self.recipients.link_to_fields(&entries);
        }
        self.recipients.place_items(items, &entries);
    }

    /// Places a list under "Common arguments" or the like, and returns whether it is one.
    fn read_common_items(
        &mut self,
        items: &[Block],
        entries: &[Option<Entry<'a>>],
        lead_start: usize,
    ) -> bool {
        let says_common = |it: &&Waiting| {
            it.text.to_lowercase().split(' ').any(|word| ["common", "shared"].contains(&word))
        };
        let Some(lead) = self.waiting[lead_start..].iter().rfind(says_common) else { return false };
        let group = lead.group_name();
        let choices = self.recipients.entries.chooser(entries).in_common();
        if choices.is_empty() {
            return false;
        }
        let leads = self.waiting.split_off(lead_start);
        let before = std::mem::take(&mut self.waiting);
        self.recipients.settle(before, true);
        // No one block has a claim to the leads, so they stay, with links to them all.
        for it in leads {
            if it.lead.is_formula && !it.lead.opens_block() {
                self.recipients.entries.move_anchors(&it.excerpt, &Anchor::Generated(self.topic));
            } else {
                self.recipients.give_to_section(Fragment::Excerpt(it.excerpt));
            }
        }
        let holders = &self.recipients.entries.fields.holders.all;
        let blocks = choices.iter().filter(|choice| choice.holder != TOP);
        self.recipients.give_to_section(Fragment::Fields(
            blocks.map(|it| holders[it.holder].path.clone()).collect(),
        ));
        self.recipients.group = group;
        self.recipients.current = choices;
        self.recipients.place_items(items, entries);
        true
    }

    /// Returns whether the leads say something of just these fields.
    fn place_leads(&mut self, leads: Vec<Waiting>, is_new_block: bool) -> bool {
        let holder = self.recipients.current[0].holder;
        let place = match holder {
            TOP => Anchor::Generated(self.topic),
            _ => Anchor::Field(self.recipients.entries.fields.holders.all[holder].path.clone()),
        };
        let mut group = String::new();
        let count = leads.len();
        for (position, it) in leads.into_iter().enumerate() {
            let level = it.heading_level();
            if it.lead.is_formula {
                self.note_presence(&it.text);
            }
            if self.is_mere_formula(&it) {
                self.recipients.entries.move_anchors(&it.excerpt, &place);
                continue;
            }
            let is_last_sentence =
                position + 1 == count && it.text.ends_with(':') && group.is_empty();
            if !is_new_block && (level.is_some() || is_last_sentence) {
                group = it.group_name();
            }
            self.recipients.give_to_holders(Fragment::Excerpt(it.excerpt));
        }
        if group.is_empty() {
            return false;
        }
        self.recipients.group = group;
        true
    }

    /// tfplugindocs parts its lists with "Required", "Optional" and "Read-Only".
    fn note_presence(&mut self, formula: &str) {
        match formula.trim_end_matches(':').to_lowercase().as_str() {
            "required" | "optional" => self.recipients.entries.lists_arguments = true,
            "read-only" => self.recipients.entries.lists_arguments = false,
            _ => {}
        }
    }

    /// Whether it says only what the tree of fields will show.
    fn is_mere_formula(&self, it: &Waiting) -> bool {
        let holders = &self.recipients.entries.fields.holders;
        let current = &self.recipients.current;
        let is_shown = |name: &Namesakes| {
            let is_named = |holder| name.binary_search(&holder).is_ok();
            current.iter().any(|it| is_named(it.holder) || holders.around(it.holder).any(is_named))
        };
        let is_misspelt = |name: &String| is_alike(name, holders.all[current[0].holder].name);
        let links = || self.recipients.entries.document.links(&it.excerpt);
        it.lead.is_formula
            && it.lead.names.iter().all(is_shown)
            && it.lead.unknown.iter().all(is_misspelt)
            && links().iter().all(|link| link.starts_with('#'))
    }
}
