//! Which fields of a tree a page shows, and their paths, which are their anchors.
//!
//! A tree is written out in full if it fits on a page. Otherwise, and wherever it contains itself,
//! a repeated branch is shown once, nearest the top, and elsewhere refers to that place.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

/// Roughly what leaves a page in one piece.
const MAX_PAGE_BYTES: usize = 1600 * 1024;
/// The first part of a split page can forward this much of anchors.
const MAX_LINK_BYTES: usize = 650 * 1024;
/// So few plain fields are easier to read again than to look up.
const FEW: usize = 4;

/// A field, in the model of its source.
pub trait Node: Copy {
    const MAX_DEPTH: usize;
    /// A larger tree is not written out in full.
    const MAX_UNSHARED_BYTES: usize = MAX_PAGE_BYTES;

    fn name(&self) -> std::borrow::Cow<'_, str>;

    /// What is shown of the schema's description, as its source writes those.
    fn description(&self) -> &str;

    /// The same for nodes that have the same children, and `None` for one that has none.
    fn identity(&self) -> Option<usize>;

    fn children(&self) -> Vec<Self>;

    /// About how many bytes of text it has.
    fn weight(&self) -> usize;

    /// Whether all that is under it is a well-known type, which is documented elsewhere.
    fn is_embedded(&self) -> bool {
        false
    }
}

/// Whether to leave out a field. It is told the field's parent, the field, and its path.
pub type Hides<'a, N> = dyn Fn(Option<&N>, &N, &str) -> bool + 'a;

/// A field at one place in a tree.
pub struct Branch<N> {
    pub node: N,
    pub path: String,
    pub children: Vec<Branch<N>>,
    /// The path under which its children are shown instead.
    pub same_as: Option<String>,
}

/// The fields that a page shows.
pub struct Outline<N> {
    pub roots: Vec<Branch<N>>,
    /// Whether every path is an anchor on the page's first part, however the page is split.
    pub linkable: bool,
}

impl<N: Node> Outline<N> {
    /// `roots` come with their paths.
    pub fn new(roots: Vec<(String, N)>, hides: &Hides<'_, N>) -> Self {
        Self::within(usize::MAX, roots, hides)
    }

    /// The same, but a tree of more than `fields` is not written out in full even if it would fit.
    pub fn within(fields: usize, mut roots: Vec<(String, N)>, hides: &Hides<'_, N>) -> Self {
        roots.retain(|(path, node)| !hides(None, node, path));
        let attempt = |shares| {
            let shown = if shares { nearest_paths(&roots, hides) } else { FxHashMap::default() };
            let mut walk =
                Walk { hides, shares, shown, fields_left: fields, bytes: 0, link_bytes: 0 };
            let roots = roots.iter().map(|(path, node)| walk.branch(*node, path.clone(), 0));
            let roots = roots.collect::<Option<_>>()?;
            Some(Self { roots, linkable: walk.link_bytes <= MAX_LINK_BYTES })
        };
        attempt(false).or_else(|| attempt(true)).expect("a walk that shares never gives up")
    }

    /// The branches that others are the same as, by their paths.
    pub fn originals(&self) -> FxHashMap<&str, &Branch<N>> {
        let paths: FxHashSet<_> = self.branches().filter_map(|it| it.same_as.as_deref()).collect();
        let originals = self.branches().filter(|branch| paths.contains(branch.path.as_str()));
        originals.map(|branch| (branch.path.as_str(), branch)).collect()
    }

    /// Every branch, each before its children.
    pub fn branches(&self) -> impl Iterator<Item = &Branch<N>> {
        let mut waiting: Vec<_> = self.roots.iter().rev().collect();
        std::iter::from_fn(move || {
            let branch = waiting.pop()?;
            waiting.extend(branch.children.iter().rev());
            Some(branch)
        })
    }
}

/// Each with its path.
fn shown_children<N: Node>(node: &N, path: &str, hides: &Hides<'_, N>) -> Vec<(String, N)> {
    let with_path = |child: N| ([path, ".", &child.name()].concat(), child);
    let children = node.children().into_iter().map(with_path);
    children.filter(|(path, child)| !hides(Some(node), child, path)).collect()
}

fn is_worth_sharing(children: &[(String, impl Node)]) -> bool {
    children.len() > FEW || children.iter().any(|(_, child)| child.identity().is_some())
}

/// For each distinct branch, the first of its shortest paths.
fn nearest_paths<N: Node>(roots: &[(String, N)], hides: &Hides<'_, N>) -> FxHashMap<usize, String> {
    let mut paths = FxHashMap::default();
    let mut waiting: VecDeque<_> =
        roots.iter().map(|(path, node)| (path.clone(), *node, 0)).collect();
    while let Some((path, node, depth)) = waiting.pop_front() {
        let is_new = |identity: &usize| depth < N::MAX_DEPTH && !paths.contains_key(identity);
        let Some(identity) = node.identity().filter(is_new) else { continue };
        let children = shown_children(&node, &path, hides);
        if is_worth_sharing(&children) {
            let branches = children.into_iter().filter(|(_, child)| child.identity().is_some());
            waiting.extend(branches.map(|(path, child)| (path, child, depth + 1)));
            paths.insert(identity, path);
        }
    }
    paths
}

struct Walk<'a, N> {
    hides: &'a Hides<'a, N>,
    /// Whether `shown` has all branches, and not just those around the current one.
    shares: bool,
    shown: FxHashMap<usize, String>,
    fields_left: usize,
    bytes: usize,
    link_bytes: usize,
}

impl<N: Node> Walk<'_, N> {
    /// `None` if the tree is too large to be written out in full.
    fn branch(&mut self, node: N, path: String, depth: usize) -> Option<Branch<N>> {
        let escaped = path.bytes().filter(|b| !b.is_ascii_alphanumeric() && !b"._-".contains(b));
        self.link_bytes += 120 + 3 * path.len() + 12 * escaped.count();
        self.bytes += 320 + path.len() + node.weight() * 5 / 4;
        let is_too_large = self.bytes > N::MAX_UNSHARED_BYTES || self.link_bytes > MAX_LINK_BYTES;
        if !self.shares && (is_too_large || self.fields_left == 0) {
            return None;
        }
        self.fields_left = self.fields_left.saturating_sub(1);
        let mut branch = Branch { node, path, children: Vec::new(), same_as: None };
        let Some(identity) = node.identity().filter(|_| depth < N::MAX_DEPTH) else {
            return Some(branch);
        };
        if let Some(first) = self.shown.get(&identity).filter(|first| **first != branch.path) {
            branch.same_as = Some(first.clone());
            return Some(branch);
        }
        let children = shown_children(&node, &branch.path, self.hides);
        if !self.shares && is_worth_sharing(&children) {
            self.shown.insert(identity, branch.path.clone());
        }
        for (path, child) in children {
            branch.children.push(self.branch(child, path, depth + 1)?);
        }
        if !self.shares {
            self.shown.remove(&identity);
        }
        Some(branch)
    }
}
