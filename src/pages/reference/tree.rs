//! An outline of fields as nested entries, whatever source it is of.

use crate::pages::content::{Anchors, Entry, escaped, split_within};
use crate::pages::routes::{Branch, Node, Outline, with_anchor};

/// A tree of at most this many fields starts unfolded.
const MAX_UNFOLDED: usize = 40;
/// A folded branch names its fields until the line is this long.
const PREVIEW_BYTES: usize = 90;

pub struct Tree<'a, N> {
    /// The name of the page's file.
    file: &'a str,
    describe: &'a dyn Fn(&Branch<N>) -> Entry,
    is_small: bool,
    linkable: bool,
}

impl<'a, N: Node> Tree<'a, N> {
    /// `describe` says all about one field but its name and what is under it.
    pub fn new(
        outline: &Outline<N>,
        file: &'a str,
        describe: &'a dyn Fn(&Branch<N>) -> Entry,
    ) -> Self {
        let is_small = outline.branches().nth(MAX_UNFOLDED).is_none();
        Self { file, describe, is_small, linkable: outline.linkable }
    }

    pub fn entry(&self, branch: &Branch<N>, unfolded: bool, anchors: &mut Anchors) -> Entry {
        let mut entry = Entry {
            id: anchors.claim(branch.path.clone()),
            name: branch.node.name().into_owned(),
            ..(self.describe)(branch)
        };
        for child in &branch.children {
            let mut child = self.entry(child, false, anchors);
            // What came with its parent is not news.
            if child.added == entry.added {
                child.added.clear();
            }
            entry.children.push(child);
        }
        if let Some(first) = &branch.same_as {
            let href = self.linkable.then(|| with_anchor(self.file.to_owned(), first));
            let href = href.unwrap_or_default();
            entry.children.push(Entry {
                kind: "same",
                name: first.clone(),
                href,
                ..Entry::default()
            });
        }
        if !entry.children.is_empty() {
            let is_open = (unfolded || self.is_small) && branch.same_as.is_none();
            entry.kind = if is_open { "unfolded" } else { "folded" };
            entry.summary = preview(&branch.node.children());
        }
        entry
    }
}

/// `name, port and 3 more`.
fn preview(children: &[impl Node]) -> String {
    let mut line = String::new();
    for (shown, child) in children.iter().enumerate() {
        let name = child.name();
        if shown > 0 && line.len() + name.len() > PREVIEW_BYTES {
            line += &format!(" and {} more", children.len() - shown);
            break;
        }
        line.extend([if shown == 0 { "" } else { ", " }, split_within(&name, PREVIEW_BYTES).0]);
    }
    escaped(&line)
}
