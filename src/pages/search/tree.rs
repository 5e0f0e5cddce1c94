//! An item's tree of fields, in which equal branches are stored once. No path is ever written out.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::Serialize;

use super::records::summary;
use super::shards::{Series, Write};
use crate::pages::routes::{KindField, Node, TerraformField};
use crate::pages::scope::Scope;

const SUMMARY_CHARS: usize = 80;
/// A record holds this many summaries. The rest are loaded, as many at a time, for hits that need them.
const TEXTS_TOGETHER: usize = 48;

pub trait Described {
    fn description(&self) -> &str;
}

impl Described for KindField<'_> {
    fn description(&self) -> &str {
        &self.schema.description
    }
}

impl Described for TerraformField<'_> {
    fn description(&self) -> &str {
        &self.field.description
    }
}

/// A name, the index of its summary, and the number of its branch counted from 1, or else 0.
type Field = (String, usize, usize);

#[derive(Serialize, Default)]
pub struct Tree {
    /// Each comes after those inside it.
    #[serde(rename = "b")]
    branches: IndexSet<Vec<Field>, FxBuildHasher>,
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
    pub fn new<N: Node + Described>(scope: &Scope<'_>, roots: &[N]) -> Self {
        let mut walk = Walk::default();
        let root = walk.branch(roots, 0);
        let text = |description: &String| summary(scope, description, SUMMARY_CHARS);
        let texts = walk.descriptions.iter().map(text).collect();
        Self { branches: walk.branches, root, texts, further_texts: 0 }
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

#[derive(Default)]
struct Walk {
    branches: IndexSet<Vec<Field>, FxBuildHasher>,
    descriptions: IndexSet<String, FxBuildHasher>,
    /// The branch of each identity, or 0 while the walk is inside it.
    seen: FxHashMap<usize, usize>,
}

impl Walk {
    fn branch<N: Node + Described>(&mut self, nodes: &[N], depth: usize) -> usize {
        // Texts first, so that those of the upper fields are the ones in the record.
        let texts: Vec<_> = nodes.iter().map(|node| self.text(node.description())).collect();
        let field = |(node, text): (&N, _)| (node.name().into(), text, self.inside(node, depth));
        let fields = nodes.iter().zip(texts).map(field).collect();
        self.branches.insert_full(fields).0 + 1
    }

    fn inside<N: Node + Described>(&mut self, node: &N, depth: usize) -> usize {
        let Some(identity) = node.identity().filter(|_| depth < N::MAX_DEPTH) else { return 0 };
        if let Some(known) = self.seen.get(&identity) {
            return *known;
        }
        self.seen.insert(identity, 0);
        let branch = self.branch(&node.children(), depth + 1);
        self.seen.insert(identity, branch);
        branch
    }

    fn text(&mut self, description: &str) -> usize {
        let known = self.descriptions.get_index_of(description);
        known.unwrap_or_else(|| self.descriptions.insert_full(description.to_owned()).0)
    }
}
