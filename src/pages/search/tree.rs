//! An item's tree of fields, with a summary in the place of each description.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::records::summary;
use super::shards::{Series, Write};
use crate::pages::routes::{SharedField, SharedTree};
use crate::pages::scope::Scope;

const SUMMARY_CHARS: usize = 80;
/// A record holds this many summaries. The rest are loaded, as many at a time, for hits that need them.
const TEXTS_TOGETHER: usize = 48;

/// The fields of a record.
#[derive(Serialize, Default)]
pub struct Tree {
    /// Each comes after those inside it.
    #[serde(rename = "b")]
    branches: IndexSet<Vec<SharedField>, FxBuildHasher>,
    /// The number of the branch at the top.
    #[serde(rename = "r")]
    root: usize,
    #[serde(rename = "s")]
    texts: Vec<String>,
    /// Where its further summaries start in their series.
    #[serde(rename = "f")]
    further_texts: u32,
}

impl Tree {
    pub fn new(scope: &Scope<'_>, fields: SharedTree) -> Self {
        let text = |description: &String| summary(scope, description, SUMMARY_CHARS);
        let texts = fields.descriptions.iter().map(text).collect();
        Self { branches: fields.branches, root: fields.root, texts, further_texts: 0 }
    }

    pub fn move_later_texts(&mut self, series: &mut Series, write: &mut Write<'_>) {
        self.further_texts = series.len();
        self.texts.chunks(TEXTS_TOGETHER).skip(1).for_each(|texts| series.push(&texts, write));
        self.texts.truncate(TEXTS_TOGETHER);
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
