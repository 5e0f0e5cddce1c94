//! The sorted keys that lead from a query to records.

use std::fmt::Write as _;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde_json::Value;

use super::records::Record;
use super::shards::Write;
use super::sorted_shards::SortedShards;
use super::words::{have_same_key, key, push_letters};

/// Nobody types more than this of the end of a name.
const MAX_ENDING_BYTES: usize = 48;
/// A key's postings are written in runs of this many, so that a common one can span shards.
const RUN: usize = 256;
/// Many wide fields of one wide type would have a square number of pairs. Those beyond this are
/// found by their own names, and by paths from their item.
const MAX_PAIRS: usize = 20_000;

/// A posting's class is its record's rank, plus these.
const ENDING: u8 = 4;
const HAS_DOT: u8 = 8;

/// Several lists, so that thousands of properties called `name` never crowd out a resource.
#[derive(Default)]
pub struct Keys {
    names: List,
    spellings: List,
    members: List,
    /// A field's name after its parent's.
    pairs: List,
    /// The names of packages and modules. They lead to runs of records, not to single ones.
    modules: List,
    /// The first record of each such run.
    starts: Vec<u32>,
    /// The package and the module of the last run.
    current: (String, String),
}

impl Keys {
    pub fn add(&mut self, record: &Record<'_>, number: u32) {
        if (record.package, record.module) != (&*self.current.0, &*self.current.1) {
            self.current = (record.package.into(), record.module.into());
            for name in [record.package, record.module] {
                self.modules.add_with_endings(name, 0, self.starts.len() as u32);
            }
            self.starts.push(number);
        }
        let class = record.rank;
        if !record.sdk_only {
            self.names.add_with_endings(&record.name, class, number);
            self.names.add(&[record.short_name], class, number);
        }
        for other in record.symbols.own_names.iter().chain(&record.other_names) {
            if record.sdk_only || !have_same_key(other, &record.name) {
                self.spellings.add(&[other], class, number);
            }
        }
        if let Some(tree) = &record.tree {
            tree.names().for_each(|name| self.members.add_with_endings(name, class, number));
            for (parent, name) in tree.pairs().take(MAX_PAIRS) {
                self.pairs.add(&[parent, name], class, number);
            }
        } else if !record.sdk_only {
            self.add_members(record, class, number);
        }
    }

    fn add_members(&mut self, record: &Record<'_>, class: u8, number: u32) {
        for member in &record.members {
            self.members.add_with_endings(&member.name, class, number);
        }
        for spelled in &record.symbols.respelled {
            self.members.add_with_endings(spelled, class, number);
        }
        let pairs = record.members.iter().flat_map(|member| {
            let inner = member.types.iter().flat_map(|(_, fields)| fields.iter());
            inner.map(|field| [&*member.name, &field.name])
        });
        pairs.take(MAX_PAIRS).for_each(|pair| self.pairs.add(&pair, class, number));
    }

    pub fn module_starts(&self) -> Vec<u32> {
        differences(self.starts.iter().copied()).collect()
    }

    /// Returns the directory of each list.
    pub fn write(self, write: &mut Write<'_>) -> Value {
        let lists = [
            ("names", self.names),
            ("spellings", self.spellings),
            ("members", self.members),
            ("pairs", self.pairs),
            ("modules", self.modules),
        ];
        lists.into_iter().map(|(name, list)| (name, list.write(name, write))).collect()
    }
}

/// The index of a key, its class, and the number of a record.
type Posting = (u32, u8, u32);

#[derive(Default)]
struct List {
    keys: IndexSet<Box<str>, FxBuildHasher>,
    postings: Vec<Posting>,
}

impl List {
    fn post(&mut self, key: &str, class: u8, number: u32) {
        if !key.is_empty() {
            let known = self.keys.get_index_of(key);
            let index = known.unwrap_or_else(|| self.keys.insert_full(key.into()).0);
            self.postings.push((index as u32, class, number));
        }
    }

    fn add(&mut self, names: &[&str], class: u8, number: u32) {
        let has_dot = names.len() > 1 || names[0].contains('.');
        let mut key = String::with_capacity(64);
        for name in names {
            push_letters(&mut key, name);
        }
        self.post(&key, class + if has_dot { HAS_DOT } else { 0 }, number);
    }

    fn add_with_endings(&mut self, name: &str, class: u8, number: u32) {
        let (key, starts) = key(name);
        let class = class + if name.contains('.') { HAS_DOT } else { 0 };
        self.post(&key, class, number);
        let is_title = name.contains(' ');
        for (word, &start) in starts.iter().enumerate().skip(1) {
            let end = starts.get(word + 1).copied().unwrap_or(key.len());
            if key.len() - start <= MAX_ENDING_BYTES {
                self.post(&key[start..], class + ENDING, number);
            } else if is_title {
                self.post(&key[start..end], class + ENDING, number);
            }
        }
    }

    /// A row is a key, a class and numbers, each less the one before.
    fn write(self, name: &str, write: &mut Write<'_>) -> Value {
        let (keys, postings) = self.sorted();
        let mut shards = SortedShards::new(name, 14 * keys.len() + 3 * postings.len());
        for same in postings.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            let (key, class, _) = same[0];
            for run in same.chunks(RUN) {
                let mut row = format!(",{class}");
                for step in differences(run.iter().map(|posting| posting.2)) {
                    let _ = write!(row, ",{step}");
                }
                shards.push(&keys[key as usize], &row, write);
            }
        }
        shards.finish(write)
    }

    fn sorted(self) -> (Vec<Box<str>>, Vec<Posting>) {
        let mut keys: Vec<_> = self.keys.into_iter().zip(0..).collect();
        keys.sort_unstable();
        let mut positions = vec![0; keys.len()];
        for (position, (_, index)) in (0..).zip(&keys) {
            positions[*index] = position;
        }
        let mut postings = self.postings;
        postings.iter_mut().for_each(|posting| posting.0 = positions[posting.0 as usize]);
        postings.sort_unstable();
        postings.dedup();
        (keys.into_iter().map(|(key, _)| key).collect(), postings)
    }
}

fn differences(rising: impl Iterator<Item = u32>) -> impl Iterator<Item = u32> {
    rising.scan(0, |before, number| Some(number - std::mem::replace(before, number)))
}
