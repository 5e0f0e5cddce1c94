//! A whole tree of fields in little room, for the search index. No path is ever written out.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Node;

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
    /// The branch of each node's identity, or 0 while the walk is inside it.
    numbers: FxHashMap<usize, usize>,
}

impl SharedTree {
    pub fn new<N: Node>(roots: &[N], written: &dyn Fn(&N) -> String) -> Self {
        let mut tree = Self::default();
        tree.root = tree.add_branch(roots, 0, written);
        tree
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
        branch
    }
}
