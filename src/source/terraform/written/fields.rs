//! What a page has said of each field so far.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use xxhash_rust::xxh3::Xxh3Default;

use super::holders::{Holders, TOP, Target};
use super::page::Description;

/// So many holders can be weighed for every list, however many lists there are.
pub const FEW: usize = 16;
/// For more, a page has so many steps, and some more for each field of its item.
const STEPS: usize = 50_000;
const STEPS_PER_FIELD: usize = 16;
/// Text that is repeated on a field costs as much as so many steps.
const STEPS_PER_REPEAT: usize = 10;

/// Gathers descriptions while a page is read, and remembers what helps to place later lists.
pub struct Fields<'a> {
    pub holders: Holders<'a>,
    /// For each holder, by the fields' names.
    descriptions: Vec<BTreeMap<String, Description>>,
    /// The fields that have an entry, and whether it is only borrowed from a block of the same name.
    entries: FxHashMap<(usize, &'a str), bool>,
    /// For each holder, how many entries came before its own. 0 if it has none yet.
    mentions: Vec<usize>,
    /// The holders whose entries link to an anchor.
    links: FxHashMap<String, IndexSet<usize, FxBuildHasher>>,
    /// By their names, the holders that have an entry of their own, in the order of those entries.
    mentioned: FxHashMap<&'a str, Vec<usize>>,
    steps_left: Cell<usize>,
}

impl<'a> Fields<'a> {
    pub fn new(holders: Holders<'a>) -> Self {
        Self {
            descriptions: vec![BTreeMap::new(); holders.all.len()],
            entries: FxHashMap::default(),
            mentions: vec![0; holders.all.len()],
            links: FxHashMap::default(),
            mentioned: FxHashMap::default(),
            steps_left: Cell::new(STEPS + STEPS_PER_FIELD * holders.field_count()),
            holders,
        }
    }

    /// Whether there are the steps for each of so many holders. Thousands of lists for as many
    /// blocks of one name would otherwise take millions.
    pub fn can_weigh(&self, holders: usize, steps_for_each: usize) -> bool {
        if holders <= FEW {
            return true;
        }
        let left = self.steps_left.get().checked_sub(holders * steps_for_each.max(1));
        left.inspect(|left| self.steps_left.set(*left)).is_some()
    }

    /// The same for giving a text to each of so many.
    pub fn can_repeat(&self, recipients: usize) -> bool {
        self.can_weigh(recipients, STEPS_PER_REPEAT)
    }

    pub fn path(&self, target: Target<'a>) -> String {
        self.holders.path(target.holder, &target.field.name)
    }

    pub fn description(&mut self, target: Target<'a>) -> &mut Description {
        self.descriptions[target.holder].entry(target.field.name.clone()).or_default()
    }

    pub fn has_entry(&self, target: Target<'a>) -> bool {
        self.entries.get(&(target.holder, &target.field.name)) == Some(&false)
    }

    /// Whether any of a holder's fields has an entry.
    pub fn has_entries(&self, holder: usize) -> bool {
        self.descriptions[holder]
            .keys()
            .any(|name| self.entries.get(&(holder, name)) == Some(&false))
    }

    /// Notes that a field gets an entry, unless that is borrowed and the field has one already.
    pub fn claim(&mut self, target: Target<'a>, is_borrowed: bool, links: &[String]) -> bool {
        let key = (target.holder, target.field.name.as_str());
        match self.entries.get(&key) {
            Some(_) if is_borrowed => return false,
            Some(true) => {
                let description = self.description(target);
                description.entry.clear();
                description.needs_schema = false;
                description.more.clear();
            }
            _ => {}
        }
        self.entries.insert(key, is_borrowed);
        if let Some(inner) = target.inner {
            self.mentions[inner] = if is_borrowed { 1 } else { 1 + self.entries.len() };
            if !is_borrowed {
                self.mentioned.entry(&target.field.name).or_default().push(inner);
            }
            for anchor in links.iter().filter_map(|link| link.strip_prefix('#')) {
                self.links.entry(anchor.to_owned()).or_default().insert(inner);
            }
        }
        true
    }

    pub fn mention(&self, holder: usize) -> usize {
        self.mentions[holder]
    }

    /// The holder of a name whose entry came last.
    pub fn last_mentioned(&self, name: &str) -> Option<usize> {
        self.mentioned.get(name)?.last().copied()
    }

    pub fn linking_to(&self, anchor: &str) -> Option<&IndexSet<usize, FxBuildHasher>> {
        self.links.get(anchor)
    }

    /// The item's own description, with all others inside it.
    pub fn finish(mut self) -> Description {
        let mut item = Description::default();
        // A holder comes after the one that it is in.
        for holder in (TOP..self.holders.all.len()).rev() {
            let inner = std::mem::take(&mut self.descriptions[holder]);
            if inner.is_empty() {
                continue;
            }
            let mut hasher = Xxh3Default::new();
            for (name, it) in &inner {
                (name, &it.entry, it.needs_schema, &it.group, &it.more, it.marks, it.inner_digest)
                    .hash(&mut hasher);
            }
            let outer = match self.holders.field_of(holder) {
                Some(target) => self.description(target),
                None => &mut item,
            };
            outer.inner = inner;
            outer.inner_digest = hasher.finish();
        }
        item
    }
}
