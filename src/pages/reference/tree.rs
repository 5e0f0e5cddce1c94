//! An outline of fields as nested entries, whatever source it is of.

use crate::pages::content::{
    Anchors, Entry, Label, ParentField, PropertyRow, escaped, split_within,
};
use crate::pages::routes::{Branch, Node, Outline, with_anchor};

/// A tree of at most this many fields starts unfolded.
const MAX_UNFOLDED: usize = 40;
/// A folded branch names its fields until the line is this long.
const PREVIEW_BYTES: usize = 90;

pub struct Tree<'a, N> {
    /// The name of the page's file.
    file: &'a str,
    describe: &'a dyn Fn(&Branch<N>) -> PropertyRow,
    is_small: bool,
    linkable: bool,
}

impl<'a, N: Node> Tree<'a, N> {
    /// `describe` says all about one field but its name and what is under it.
    pub fn new(
        outline: &Outline<N>,
        file: &'a str,
        describe: &'a dyn Fn(&Branch<N>) -> PropertyRow,
    ) -> Self {
        let is_small = outline.branches().nth(MAX_UNFOLDED).is_none();
        Self { file, describe, is_small, linkable: outline.linkable }
    }

    pub fn entry(&self, branch: &Branch<N>, unfolded: bool, anchors: &mut Anchors) -> Entry {
        self.entry_under("", branch, unfolded, anchors)
    }

    fn entry_under(
        &self,
        parent_added: &str,
        branch: &Branch<N>,
        unfolded: bool,
        anchors: &mut Anchors,
    ) -> Entry {
        let mut field = (self.describe)(branch);
        field.id = anchors.claim(branch.path.clone());
        field.label.name = branch.node.name().into_owned();
        let mut children = Vec::new();
        for child in &branch.children {
            children.push(self.entry_under(&field.label.added, child, false, anchors));
        }
        if let Some(first) = &branch.same_as {
            let href = self.linkable.then(|| with_anchor(self.file.to_owned(), first));
            children.push(Entry::SameAs(Label::link(first, href.unwrap_or_default())));
        }
        // What came with its parent is not news.
        if field.label.added == parent_added {
            field.label.added.clear();
        }
        if children.is_empty() {
            return Entry::Property(field);
        }
        Entry::Parent(ParentField {
            field,
            is_unfolded: (unfolded || self.is_small) && branch.same_as.is_none(),
            preview: preview(&branch.node.children()),
            children,
        })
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
