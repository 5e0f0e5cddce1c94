//! Gives the entries of a list to their fields.

use std::collections::BTreeMap;

use super::choose::{Choice, Chooser};
use super::claims::{self, Contradiction};
use super::entry::Entry;
use super::fields::{FEW, Fields};
use super::holders::{TOP, Target};
use super::lead::Lead;
use super::page::{Anchor, Fragment};
use super::pasted::{only_adds_sentences, said};
use crate::prose::guide::{Block, BlockKind, Document, Excerpt};

/// A field that has just got an entry, and so gets what follows that.
#[derive(Clone, Copy)]
pub struct Described<'a> {
    pub target: Target<'a>,
    /// The schema's description only adds sentences to the entry, so it stands for that.
    pub is_in_schema: bool,
}

/// Puts the parts of one page on the fields of one item.
pub struct Entries<'a> {
    pub document: &'a Document<'a>,
    pub item_name: &'a str,
    pub fields: Fields<'a>,
    pub moved_anchors: BTreeMap<String, Anchor>,
    pub contradictions: Vec<Contradiction>,
    /// The list that is being read is one of things that can be set.
    pub lists_arguments: bool,
}

impl<'a> Entries<'a> {
    /// What a block would say as the lead to a list.
    pub fn lead(&self, block: &Block) -> Lead {
        self.text_and_lead(block).1
    }

    /// Only a heading or a paragraph has either.
    pub fn text_and_lead(&self, block: &Block) -> (String, Lead) {
        let is_heading = matches!(block.kind, BlockKind::Heading(_));
        if !is_heading && block.kind != BlockKind::Paragraph {
            return Default::default();
        }
        let text = self.document.text(&block.excerpt);
        let lead = Lead::of(&text, is_heading, self.item_name, &self.fields.holders);
        (text, lead)
    }

    pub fn of_items(&self, items: &[Block]) -> Vec<Option<Entry<'a>>> {
        items.iter().map(|item| Entry::of(self.document, item)).collect()
    }

    /// Values may stand among entries, so only those count that could be about a field.
    pub fn chooser<'c>(&'c self, entries: &'c [Option<Entry<'a>>]) -> Chooser<'c, 'a> {
        let is_field = |path: &Vec<&str>| !self.fields.holders.with_field(path[0]).is_empty();
        let mut entries: Vec<_> = entries.iter().flatten().collect();
        if entries.iter().any(|entry| entry.states_presence()) {
            entries.retain(|entry| entry.states_presence() || entry.paths.iter().any(is_field));
        }
        Chooser { fields: &self.fields, entries }
    }

    pub fn move_anchors(&mut self, excerpt: &Excerpt, place: &Anchor) {
        for id in self.document.ids(excerpt) {
            self.moved_anchors.entry(id.to_owned()).or_insert_with(|| place.clone());
        }
    }

    /// Adds text that follows a field's description.
    pub fn append(&mut self, target: Target<'a>, part: Fragment) {
        if let Fragment::Excerpt(excerpt) = &part {
            self.move_anchors(excerpt, &Anchor::Field(self.fields.path(target)));
        }
        self.fields.description(target).more.push(part);
    }

    /// The fields that the entry went to, which are none if the holders have no such field.
    pub fn place(
        &mut self,
        item: &Block,
        entry: &Entry<'a>,
        choices: &[Choice],
    ) -> Vec<Described<'a>> {
        let line = self.document.line(&item.excerpt);
        let targets = self.targets(entry, choices);
        let holders = &self.fields.holders;
        if targets.is_empty() {
            let holder = choices.first().map_or(TOP, |choice| choice.holder);
            self.contradictions.extend(claims::of_missing(entry, holders, holder, line));
            return Vec::new();
        }
        if self.lists_arguments {
            let all: Vec<_> = targets.iter().map(|(target, _)| *target).collect();
            self.contradictions.extend(claims::of_presence(entry, holders, &all, line));
        }
        let links = self.document.links(&item.children[0].excerpt);
        let mut claimed = Vec::new();
        let mut inner = Vec::new();
        for (target, is_borrowed) in targets {
            if self.fields.claim(target, is_borrowed, &links) {
                claimed.push(target);
                inner.extend(target.inner.map(|holder| Choice { holder, is_borrowed }));
            }
        }
        let mut excerpts = Vec::from_iter(entry.text.clone());
        excerpts.extend(self.place_inner_lists(&item.children[1..], &inner, choices));
        self.move_anchors(&item.excerpt, &Anchor::Field(self.fields.path(claimed[0])));

        let is_argument = entry.marks.required
            || entry.marks.optional
            || self.lists_arguments && !entry.marks.read_only;
        let document = self.document;
        let mut described = Vec::new();
        for target in claimed {
            let is_in_schema =
                only_adds_sentences(&target.field.description, said(document, &excerpts));
            let description = self.fields.description(target);
            description.is_argument |= is_argument;
            if !description.has_text() {
                description.marks = entry.marks;
            }
            // Many pages list an argument again among the attributes.
            let is_repeated = said(document, &description.entry).eq(said(document, &excerpts));
            if is_in_schema {
                description.needs_schema |= !excerpts.is_empty();
            } else if !is_repeated || description.entry.is_empty() {
                description.entry.extend_from_slice(&excerpts);
            }
            described.push(Described { target, is_in_schema });
        }
        described
    }

    /// Each with whether the entry is only borrowed. For each name, the first is not.
    fn targets(&self, entry: &Entry<'a>, choices: &[Choice]) -> Vec<(Target<'a>, bool)> {
        let holders = &self.fields.holders;
        let mut targets = Vec::new();
        for path in &entry.paths {
            let before = targets.len();
            for choice in choices {
                let is_borrowed = choice.is_borrowed && targets.len() > before;
                targets.extend(holders.find(choice.holder, path).map(|it| (it, is_borrowed)));
            }
            if let [outer @ .., name] = &path[..]
                && targets.len() == before
                && let Some(ending) = holders.ending_in(outer)
                && let [only] = ending[..]
            {
                targets.extend(holders.find(only, &[name]).map(|it| (it, false)));
            }
        }
        targets
    }

    /// Places the entries that stand within an entry, and returns the rest of its blocks.
    fn place_inner_lists(
        &mut self,
        blocks: &[Block],
        inner: &[Choice],
        outer: &[Choice],
    ) -> Vec<Excerpt> {
        let mut rest = Vec::new();
        for (position, block) in blocks.iter().enumerate() {
            if block.kind != BlockKind::List {
                rest.push(block.excerpt.clone());
                continue;
            }
            let entries = self.of_items(&block.children);
            let lead =
                position.checked_sub(1).map(|before| (&blocks[before], self.lead(&blocks[before])));
            let lead = lead.filter(|(_, lead)| lead.opens_block());
            let chooser = self.chooser(&entries);
            let mut choices = match &lead {
                Some((before, lead)) => {
                    chooser.by_name(&[lead], &self.document.ids(&before.excerpt))
                }
                None => Vec::new(),
            };
            let is_named = !choices.is_empty();
            // A stray space before a bullet puts an entry into its neighbour.
            let are_neighbours = chooser.entries.iter().all(|entry| entry.states_presence())
                && outer.iter().take(FEW).any(|choice| chooser.fits_anew(choice.holder));
            if !is_named && inner.iter().any(|choice| chooser.count(choice.holder) > 0) {
                choices = inner.to_vec();
            } else if !is_named && are_neighbours {
                choices = outer.to_vec();
            }
            if choices.is_empty() {
                rest.push(block.excerpt.clone());
                continue;
            }
            let mut unplaced = Vec::new();
            for (item, entry) in block.children.iter().zip(&entries) {
                if entry.as_ref().is_none_or(|entry| self.place(item, entry, &choices).is_empty()) {
                    unplaced.push(item.excerpt.clone());
                }
            }
            if is_named
                && unplaced.is_empty()
                && let Some(lead) = rest.pop()
            {
                let path = self.fields.holders.all[choices[0].holder].path.clone();
                self.move_anchors(&lead, &Anchor::Field(path));
            }
            rest.append(&mut unplaced);
        }
        rest
    }
}
