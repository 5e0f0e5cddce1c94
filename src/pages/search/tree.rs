//! An item's tree of fields, with the number of a passage in the place of each description.

use std::collections::{BTreeSet, VecDeque};

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use serde::Serialize;

use super::passages::Passage;
use super::records::{Record, plain_text};
use crate::pages::routes::{SharedField, SharedTree, with_anchor};
use crate::pages::scope::Scope;

/// The fields of a record.
#[derive(Serialize, Default)]
pub struct Tree {
    /// Each comes after those inside it. A field's description is one of the record's passages of
    /// fields, counted from 1, or one of those of embedded types, counted down from -1, or else 0.
    #[serde(rename = "b")]
    branches: Vec<Vec<(String, isize, usize)>>,
    /// The number of the branch at the top.
    #[serde(rename = "r")]
    root: usize,
    /// The tier of its passages, and the number of the first.
    #[serde(rename = "f")]
    pub first_passage: (usize, u32),
    /// The number of its first passage of an embedded type, and the branches that are such types.
    #[serde(rename = "e", skip_serializing_if = "Option::is_none")]
    pub embedded: Option<(u32, BTreeSet<usize>)>,
}

impl Tree {
    /// Each description becomes a passage once, under the shortest path that has it.
    pub fn new(scope: &Scope<'_>, fields: SharedTree, record: &mut Record<'_>) -> Self {
        let mut numbers = FxHashMap::default();
        let mut seen = FxHashSet::default();
        let mut waiting = VecDeque::from([(fields.root, Vec::new(), false)]);
        // These come last, so that a description that the item's own field shares is that field's.
        let mut embedded = VecDeque::new();
        while let Some((branch, mut path, is_embedded)) =
            waiting.pop_front().or_else(|| embedded.pop_front())
        {
            let passages =
                if is_embedded { &mut record.embedded_fields } else { &mut record.fields };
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
                    let number = passages.len() as isize + 1;
                    let anchor = with_anchor(String::new(), &path.join("."));
                    passages.extend(Passage::cut(&path, &anchor, &text));
                    if is_embedded { -number } else { number }
                });
                if *inner > 0 && seen.insert(*inner) {
                    let is_embedded = is_embedded || fields.embedded.contains(inner);
                    let queue = if is_embedded { &mut embedded } else { &mut waiting };
                    queue.push_back((*inner, path.clone(), is_embedded));
                }
                path.pop();
            }
        }
        let numbered = |(name, description, inner): SharedField| {
            (name, numbers.get(&description).copied().unwrap_or_default(), inner)
        };
        let branches = fields.branches.into_iter();
        Self {
            branches: branches.map(|branch| branch.into_iter().map(numbered).collect()).collect(),
            root: fields.root,
            first_passage: (0, 0),
            embedded: (!fields.embedded.is_empty()).then_some((0, fields.embedded)),
        }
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
