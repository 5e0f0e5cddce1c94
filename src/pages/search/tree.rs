//! An item's tree of fields, with the number of a passage in the place of each description.

use std::collections::VecDeque;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use serde::Serialize;

use super::passages::Passage;
use super::records::plain_text;
use crate::pages::routes::{SharedField, SharedTree, with_anchor};
use crate::pages::scope::Scope;

/// The fields of a record.
#[derive(Serialize, Default)]
pub struct Tree {
    /// Each comes after those inside it. A field's description is one of the record's passages of
    /// fields, counted from 1, or else 0.
    #[serde(rename = "b")]
    branches: Vec<Vec<SharedField>>,
    /// The number of the branch at the top.
    #[serde(rename = "r")]
    root: usize,
    /// The tier of its passages, and the number of the first.
    #[serde(rename = "f")]
    pub first_passage: (usize, u32),
}

impl Tree {
    /// Each description becomes a passage once, under the shortest path that has it.
    pub fn new(scope: &Scope<'_>, fields: SharedTree, passages: &mut Vec<Passage>) -> Self {
        let mut numbers = FxHashMap::default();
        let mut seen = FxHashSet::default();
        let mut waiting = VecDeque::from([(fields.root, Vec::new())]);
        while let Some((branch, mut path)) = waiting.pop_front() {
            for (name, description, inner) in &fields.branches[branch - 1] {
                path.push(name.as_str());
                numbers.entry(*description).or_insert_with(|| {
                    let (in_schema, written) = &fields.descriptions[*description];
                    let mut text = plain_text(scope, in_schema);
                    text.extend([
                        if text.is_empty() || written.is_empty() { "" } else { " " },
                        written,
                    ]);
                    if text.is_empty() {
                        return 0;
                    }
                    let number = passages.len() + 1;
                    let anchor = with_anchor(String::new(), &path.join("."));
                    passages.extend(Passage::cut(&path, &anchor, &text));
                    number
                });
                if *inner > 0 && seen.insert(*inner) {
                    waiting.push_back((*inner, path.clone()));
                }
                path.pop();
            }
        }
        let mut branches: Vec<_> = fields.branches.into_iter().collect();
        for (_, description, _) in branches.iter_mut().flatten() {
            *description = numbers.get(description).copied().unwrap_or_default();
        }
        Self { branches, root: fields.root, first_passage: (0, 0) }
    }

    /// Each name once.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        let all = self.branches.iter().flatten().map(|(name, ..)| name.as_str());
        all.collect::<IndexSet<_, FxBuildHasher>>().into_iter()
    }

    /// The name of each field that has a branch, with that of each field there. The top comes first.
    pub fn pairs(&self) -> impl Iterator<Item = (&str, &str)> {
        let parents = self.branches.iter().rev().flatten().filter(|(.., branch)| *branch > 0);
        let parents: IndexSet<_, FxBuildHasher> =
            parents.map(|(name, _, branch)| (name.as_str(), *branch)).collect();
        parents.into_iter().flat_map(|(parent, branch)| {
            self.branches[branch - 1].iter().map(move |(name, ..)| (parent, name.as_str()))
        })
    }
}
