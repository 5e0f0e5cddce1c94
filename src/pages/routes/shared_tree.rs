//! A whole tree of fields in little room, for the search index. No path is ever written out.

use std::borrow::Cow;
use std::collections::BTreeSet;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{Branch, Node, Outline};

/// A name, the index of its description, and the number of its branch counted from 1, or else 0.
pub type SharedField = (String, usize, usize);

/// A tree of fields in which equal branches, and equal descriptions, are stored once.
#[derive(Default)]
pub struct SharedTree {
    /// Each comes after those inside it.
    pub branches: IndexSet<Vec<SharedField>, FxBuildHasher>,
    /// The number of the branch at the top.
    pub root: usize,
    /// The schema's, and the plain text of what the author's page adds.
    pub descriptions: IndexSet<(String, String), FxBuildHasher>,
    /// The numbers of the branches that are well-known types.
    pub embedded: BTreeSet<usize>,
    /// The branch of each node's identity, or 0 while the walk is inside it.
    numbers: FxHashMap<usize, usize>,
}

impl SharedTree {
    pub fn new<N: Node>(roots: &[N], written: &dyn Fn(&N) -> String) -> Self {
        let mut tree = Self::default();
        tree.root = tree.add_branch(roots, 0, written);
        tree
    }

    /// Only what an outline shows. Walking every path costs more than walking every distinct branch.
    pub fn of_outline<N: Node>(outline: &Outline<N>, written: &dyn Fn(&N) -> String) -> Self {
        let originals = &outline.originals();
        let roots: Vec<_> =
            outline.roots.iter().map(|branch| Shown { branch, originals }).collect();
        Self::new(&roots, &|shown| written(&shown.branch.node))
    }

    fn add_branch<N: Node>(
        &mut self,
        nodes: &[N],
        depth: usize,
        written: &dyn Fn(&N) -> String,
    ) -> usize {
        let mut fields = Vec::new();
        for node in nodes {
            let (text, _) =
                self.descriptions.insert_full((node.description().into(), written(node)));
            fields.push((node.name().into(), text, self.add_children(node, depth, written)));
        }
        self.branches.insert_full(fields).0 + 1
    }

    fn add_children<N: Node>(
        &mut self,
        node: &N,
        depth: usize,
        written: &dyn Fn(&N) -> String,
    ) -> usize {
        let Some(identity) = node.identity().filter(|_| depth < N::MAX_DEPTH) else { return 0 };
        if let Some(known) = self.numbers.get(&identity) {
            return *known;
        }
        self.numbers.insert(identity, 0);
        let branch = self.add_branch(&node.children(), depth + 1, written);
        self.numbers.insert(identity, branch);
        self.embedded.extend(node.is_embedded().then_some(branch));
        branch
    }
}

/// A branch of an outline, whose children are those that a reader finds under it.
#[derive(Clone, Copy)]
struct Shown<'a, N> {
    branch: &'a Branch<N>,
    originals: &'a FxHashMap<&'a str, &'a Branch<N>>,
}

impl<'a, N> Shown<'a, N> {
    fn original(&self) -> &'a Branch<N> {
        let original = self.branch.same_as.as_deref().and_then(|path| self.originals.get(path));
        original.copied().unwrap_or(self.branch)
    }
}

impl<N: Node> Node for Shown<'_, N> {
    const MAX_DEPTH: usize = N::MAX_DEPTH;

    fn name(&self) -> Cow<'_, str> {
        self.branch.node.name()
    }

    fn description(&self) -> &str {
        self.branch.node.description()
    }

    fn identity(&self) -> Option<usize> {
        let original = self.original();
        (!original.children.is_empty()).then(|| std::ptr::from_ref(original).addr())
    }

    fn children(&self) -> Vec<Self> {
        self.original().children.iter().map(|branch| Self { branch, ..*self }).collect()
    }

    fn weight(&self) -> usize {
        self.branch.node.weight()
    }

    fn is_embedded(&self) -> bool {
        self.branch.node.is_embedded()
    }
}
