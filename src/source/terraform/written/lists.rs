//! Reads a section that has lists of fields, and finds a place for all that stands between them.
//!
//! What follows an entry stays with it. What leads to a block's list goes to the block, unless it is
//! a mere formula. The rest stays in the section.

use std::sync::LazyLock;

use regex::Regex;

use super::choose::{Choice, is_alike};
use super::entries::{Described, Entries};
use super::entry::Entry;
use super::holders::TOP;
use super::lead::Lead;
use super::page::{Anchor, Fragment, Surroundings, Topic};
use crate::prose::guide::{Block, BlockKind, Excerpt};

/// A block that waits for the next list to tell where it belongs.
struct Waiting {
    block: Block,
    lead: Lead,
}

/// Reads one section.
pub struct Lists<'e, 'a> {
    entries: &'e mut Entries<'a>,
    topic: Topic,
    waiting: Vec<Waiting>,
    /// What the last list described. It is empty after a list that found no place.
    current: Vec<Choice>,
    /// The level of the heading over that list.
    level: usize,
    /// What the last lead said of its fields, beyond a formula.
    group: String,
    /// The fields of the last entry.
    last: Vec<Described<'a>>,
    has_placed: bool,
    rest: Surroundings,
}

impl<'e, 'a> Lists<'e, 'a> {
    /// What stays in the section, or `None` if all of it does.
    pub fn read(
        entries: &'e mut Entries<'a>,
        topic: Topic,
        blocks: &[Block],
    ) -> Option<Surroundings> {
        entries.lists_arguments = topic == Topic::Arguments;
        let mut lists = Self {
            entries,
            topic,
            waiting: Vec::new(),
            current: vec![Choice::of(TOP)],
            level: 0,
            group: String::new(),
            last: Vec::new(),
            has_placed: false,
            rest: Surroundings::default(),
        };
        for block in blocks {
            match block.kind {
                // It only parts lists.
                BlockKind::Rule => {}
                BlockKind::List => lists.read_list(block),
                _ => lists.wait(block.clone()),
            }
        }
        let waiting = std::mem::take(&mut lists.waiting);
        lists.settle(waiting, true);
        lists.has_placed.then_some(lists.rest)
    }

    fn wait(&mut self, block: Block) {
        let lead = self.entries.lead(&block);
        let is_heading = matches!(block.kind, BlockKind::Heading(_));
        // A generator pastes a description as it is, so its later paragraphs follow the list.
        if self.waiting.is_empty()
            && !is_heading
            && !lead.is_formula
            && self.repeats_schema(&block.excerpt)
        {
            return;
        }
        self.waiting.push(Waiting { block, lead });
    }

    fn repeats_schema(&mut self, excerpt: &Excerpt) -> bool {
        let repeats = self.entries.is_in_schema(&self.last, excerpt);
        if repeats {
            let path = self.entries.fields.path(self.last[0].target);
            self.entries.move_anchors(excerpt, &Anchor::Field(path));
        }
        repeats
    }

    /// A lead that is indented, or has no blank line above it, has become part of an item.
    fn read_list(&mut self, list: &Block) {
        static LEAD: LazyLock<Regex> = LazyLock::new(|| {
            let sentence = r"The `[\w.]+` (?:\w+ ){0,2}(?:supports|contains)[\w ]*:?\s*$";
            Regex::new(&format!(r"(?:^|\n) *(\x02?(?:<a [^<>]*></a> ?)?{sentence})"))
                .expect("the pattern is valid")
        });
        let mut run =
            Block { children: Vec::new(), excerpt: list.excerpt.clone(), kind: list.kind };
        let mut is_whole = true;
        for item in &list.children {
            let mut item = item.clone();
            let last = item.children.last_mut().filter(|last| last.kind == BlockKind::Paragraph);
            let source =
                last.as_ref().map_or("", |last| self.entries.document.source(&last.excerpt));
            let sentence = LEAD.captures(source).and_then(|lead| lead.get(1));
            let (Some(last), Some(sentence)) = (last, sentence) else {
                run.children.push(item);
                continue;
            };
            let mut lead = last.clone();
            lead.excerpt.bytes.start += sentence.start();
            last.excerpt.bytes.end = lead.excerpt.bytes.start;
            item.excerpt.bytes.end = lead.excerpt.bytes.start;
            item.children.retain(|child| !child.excerpt.bytes.is_empty());
            run.children.push(item);
            is_whole = false;
            self.read_items(&run, false);
            run.children.clear();
            self.wait(lead);
        }
        self.read_items(&run, is_whole);
    }

    fn read_items(&mut self, list: &Block, is_whole: bool) {
        let entries = self.entries.of_list(list);
        let lead_start = self.lead_start();
        let (choices, is_named) = self.choose(&self.waiting[lead_start..], &entries);
        if !is_named && self.read_common_items(list, &entries, lead_start) {
            return;
        }
        if choices.is_empty() {
            let blocks = if is_whole { std::slice::from_ref(list) } else { &list.children };
            blocks.iter().for_each(|block| self.wait(block.clone()));
            let leads = &self.waiting[lead_start..];
            if leads.iter().any(starts_anew) && entries.iter().any(Option::is_some) {
                let waiting = std::mem::take(&mut self.waiting);
                self.settle(waiting, true);
            }
            return;
        }
        let leads = self.waiting.split_off(lead_start);
        let goes_on = choices == self.current;
        let before = std::mem::take(&mut self.waiting);
        self.settle(before, !goes_on);
        let holder = choices[0].holder;
        if is_named && !goes_on || holder == TOP {
            // In "### `rule`" and "#### Arguments", the first is the block's.
            let naming = leads.iter().rev().filter(|it| !it.lead.names.is_empty());
            self.level =
                naming.chain(leads.iter().rev()).find_map(heading_level).unwrap_or(self.level);
        }
        let is_new_block = is_named && !goes_on && !self.entries.fields.has_entries(holder);
        if !goes_on || leads.iter().any(starts_anew) {
            self.group.clear();
        }
        self.current = choices;
        let is_group = self.place_leads(leads, is_new_block);

        // The line of links takes the list's place, before any entry that has to stay.
        if is_group {
            self.link_to_fields(&entries);
        }
        self.place_items(list, &entries);
    }

    /// Places a list under "Common arguments" or the like, and returns whether it is one.
    fn read_common_items(
        &mut self,
        list: &Block,
        entries: &[Option<Entry<'a>>],
        lead_start: usize,
    ) -> bool {
        let mut texts = self.waiting[lead_start..].iter().map(|it| self.text(it));
        let says_common = |text: &String| {
            text.to_lowercase().split(' ').any(|word| ["common", "shared"].contains(&word))
        };
        let Some(text) = texts.rfind(says_common) else { return false };
        let choices = self.entries.chooser(entries).in_common();
        if choices.is_empty() {
            return false;
        }
        let leads = self.waiting.split_off(lead_start);
        let before = std::mem::take(&mut self.waiting);
        self.settle(before, true);
        // No one block has a claim to the leads, so they stay, with links to them all.
        for it in leads {
            if it.lead.is_formula && !it.lead.opens_block() {
                self.entries.move_anchors(&it.block.excerpt, &Anchor::Generated(self.topic));
            } else {
                self.give_to_section(Fragment::Excerpt(it.block.excerpt));
            }
        }
        let holders = &self.entries.fields.holders.all;
        let blocks = choices.iter().filter(|choice| choice.holder != TOP);
        self.give_to_section(Fragment::Fields(
            blocks.map(|it| holders[it.holder].path.clone()).collect(),
        ));
        self.group = group_name(&text);
        self.current = choices;
        self.place_items(list, entries);
        true
    }

    fn place_items(&mut self, list: &Block, entries: &[Option<Entry<'a>>]) {
        self.has_placed = true;
        let mut open_blocks = Vec::new();
        for (item, entry) in list.children.iter().zip(entries) {
            self.place_item(item, entry.as_ref(), &mut open_blocks);
        }
    }

    fn link_to_fields(&mut self, entries: &[Option<Entry<'a>>]) {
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

    /// Where the blocks start that lead to the next list.
    fn lead_start(&self) -> usize {
        let is_heading = |it: &Waiting| matches!(it.block.kind, BlockKind::Heading(_));
        let Some(mut start) = self.waiting.iter().rposition(starts_anew).or_else(|| {
            let last = self.waiting.last().filter(|it| it.block.kind == BlockKind::Paragraph)?;
            let is_lead = last.lead.is_formula || self.text(last).ends_with(':');
            is_lead.then_some(self.waiting.len() - 1)
        }) else {
            return self.waiting.len();
        };
        // "### Rules", a paragraph about them, and then "The `rule` block supports:".
        if !is_heading(&self.waiting[start])
            && let Some(heading) = self.waiting[..start].iter().rposition(is_heading)
            && !self.waiting[heading..start].iter().any(|it| it.block.kind == BlockKind::List)
        {
            start = heading;
        }
        while start > 0
            && (self.waiting[start - 1].lead.is_formula || is_heading(&self.waiting[start - 1]))
            && self.waiting[start - 1].lead.unknown.is_empty()
        {
            start -= 1;
        }
        start
    }

    /// The holders of a list, and whether its leads name them.
    fn choose(&self, leads: &[Waiting], entries: &[Option<Entry<'a>>]) -> (Vec<Choice>, bool) {
        let chooser = self.entries.chooser(entries);
        let mut anchors = Vec::new();
        let mut wordings = Vec::new();
        for (position, it) in leads.iter().enumerate() {
            anchors.extend(self.entries.document.ids(&it.block.excerpt));
            if starts_anew(it) || position + 1 == leads.len() {
                wordings.push(&it.lead);
            }
        }
        // A formula is surer than a sentence that may follow it.
        wordings.sort_by_key(|lead| lead.is_formula);
        let named = chooser.by_name(&wordings, &anchors);
        if !named.is_empty() {
            return (named, true);
        }
        if let Some(name) =
            wordings.iter().filter(|it| it.is_formula).find_map(|it| it.unknown.last())
        {
            return (chooser.by_likeness(name), true);
        }

        let level = leads.iter().find_map(heading_level);
        let top = vec![Choice::of(TOP)];
        let mut candidates = [&self.current, &top];
        if level.is_some_and(|level| level <= self.level) {
            // A new heading ends the block, so only the entries could lead back to it.
            candidates = [&top, &top];
        }
        let names_block = wordings.iter().any(|lead| lead.opens_block());
        let is_first = !self.has_placed && !names_block;
        let best = candidates.into_iter().filter(|choices| !choices.is_empty()).find(|choices| {
            let holder = choices[0].holder;
            let is_lost = self.current.is_empty() && leads.is_empty() || names_block;
            let is_sure = !is_lost || chooser.new_count(holder) == chooser.entries.len();
            is_sure && chooser.fits_anew(holder) || is_first && chooser.fits(holder)
        });
        if let Some(choices) = best {
            return (choices.clone(), false);
        }
        // A list may go back to fields that it has only named so far.
        if leads.is_empty() && self.current.first().is_some_and(|it| chooser.is_only_in(it.holder))
        {
            return (self.current.clone(), false);
        }
        let is_of_fields =
            chooser.entries.len() > 1 || chooser.entries.iter().any(|it| it.states_presence());
        let by_entries = if is_of_fields { chooser.by_entries() } else { Vec::new() };
        if by_entries.is_empty() && is_first && chooser.count(TOP) > 0 {
            return (top, false);
        }
        (by_entries, false)
    }

    /// Returns whether the leads say something of just these fields.
    fn place_leads(&mut self, leads: Vec<Waiting>, is_new_block: bool) -> bool {
        let holder = self.current[0].holder;
        let place = match holder {
            TOP => Anchor::Generated(self.topic),
            _ => Anchor::Field(self.entries.fields.holders.all[holder].path.clone()),
        };
        let mut group = String::new();
        let count = leads.len();
        for (position, it) in leads.into_iter().enumerate() {
            let text = self.text(&it);
            let level = heading_level(&it);
            if it.lead.is_formula {
                self.note_presence(&text);
            }
            if self.is_mere_formula(&it) {
                self.entries.move_anchors(&it.block.excerpt, &place);
                continue;
            }
            let is_last_sentence = position + 1 == count && text.ends_with(':') && group.is_empty();
            if !is_new_block && (level.is_some() || is_last_sentence) {
                group = group_name(&text);
            }
            self.give_to_holders(Fragment::Excerpt(it.block.excerpt));
        }
        if group.is_empty() {
            return false;
        }
        self.group = group;
        true
    }

    /// tfplugindocs parts its lists with "Required", "Optional" and "Read-Only".
    fn note_presence(&mut self, formula: &str) {
        match formula.trim_end_matches(':').to_lowercase().as_str() {
            "required" | "optional" => self.entries.lists_arguments = true,
            "read-only" => self.entries.lists_arguments = false,
            _ => {}
        }
    }

    /// Whether it says only what the tree of fields will show.
    fn is_mere_formula(&self, it: &Waiting) -> bool {
        let holders = &self.entries.fields.holders;
        let is_shown = |named: &usize| {
            self.current
                .iter()
                .any(|it| it.holder == *named || holders.is_inside(it.holder, *named))
        };
        let is_misspelt = |name: &String| is_alike(name, holders.all[self.current[0].holder].name);
        let links = self.entries.document.links(&it.block.excerpt);
        it.lead.is_formula
            && it.lead.names.iter().all(|name| name.iter().any(is_shown))
            && it.lead.unknown.iter().all(is_misspelt)
            && links.iter().all(|link| link.starts_with('#'))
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
    fn settle(&mut self, blocks: Vec<Waiting>, ends_block: bool) {
        for it in blocks {
            if starts_anew(&it) {
                self.current.clear();
                self.last.clear();
            } else if ends_block && self.is_about_more(&it) {
                self.last.clear();
            }
            self.give_to_last(Fragment::Excerpt(it.block.excerpt));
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
        let source = self.entries.document.source(&it.block.excerpt);
        let words: Vec<_> = source.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let holders = &self.entries.fields.holders;
        let block_name = holders.all[target.holder].name;
        let is_about_block = !block_name.is_empty() && words.contains(&block_name);
        if it.block.kind == BlockKind::Code && is_about_block {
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
        for it in &self.last {
            self.entries.append(it.target, part.clone());
        }
    }

    fn give_to_holders(&mut self, part: Fragment) {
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

    fn give_to_section(&mut self, part: Fragment) {
        let rest = if self.has_placed { &mut self.rest.below } else { &mut self.rest.above };
        rest.push(part);
    }

    fn text(&self, it: &Waiting) -> String {
        self.entries.document.text(&it.block.excerpt)
    }
}

fn group_name(lead: &str) -> String {
    lead.replace('`', "").trim_end_matches(':').to_owned()
}

fn heading_level(it: &Waiting) -> Option<usize> {
    let BlockKind::Heading(level) = it.block.kind else { return None };
    Some(level)
}

/// Whether what follows it has nothing to do with the entry above.
fn starts_anew(it: &Waiting) -> bool {
    heading_level(it).is_some() || it.lead.opens_block()
}
