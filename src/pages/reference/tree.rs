//! An outline as a tree of fields, whatever source it is of.

use rustc_hash::FxHashMap;

use super::article::{Field, InnerFields};
use crate::pages::content::{Label, split_within};
use crate::pages::routes::{Branch, Node, Outline, with_anchor};

/// A tree of at most this many fields starts unfolded.
pub const MAX_UNFOLDED: usize = 40;
/// A folded branch names its fields until the line is this long.
const PREVIEW_BYTES: usize = 90;

/// Makes the fields of one outline.
pub struct Tree<'a, N> {
    /// The name of the page's file, without its extension.
    stem: &'a str,
    describe: &'a dyn Fn(&Branch<N>) -> Field,
    originals: FxHashMap<&'a str, &'a Branch<N>>,
    is_small: bool,
    linkable: bool,
}

impl<'a, N: Node> Tree<'a, N> {
    /// `describe` says all about one field but its name and what is under it.
    pub fn new(
        outline: &'a Outline<N>,
        stem: &'a str,
        describe: &'a dyn Fn(&Branch<N>) -> Field,
    ) -> Self {
        let is_small = outline.branches().nth(MAX_UNFOLDED).is_none();
        Self {
            stem,
            describe,
            originals: outline.originals(),
            is_small,
            linkable: outline.linkable,
        }
    }

    pub fn field(&self, branch: &Branch<N>, is_unfolded: bool) -> Field {
        let mut field = (self.describe)(branch);
        field.anchor.clone_from(&branch.path);
        field.label.name = branch.node.name().into_owned();
        if branch.children.is_empty() && branch.same_as.is_none() {
            return field;
        }
        let fields = branch.children.iter().map(|child| self.field(child, false)).collect();
        let link = |path: &String| {
            let href = self.linkable.then(|| with_anchor(format!("{}.html", self.stem), path));
            Label::link(path, href.unwrap_or_default())
        };
        let original = branch.same_as.as_deref().and_then(|path| self.originals.get(path));
        let children = &original.copied().unwrap_or(branch).children;
        let is_embedded = branch.node.is_embedded();
        field.set_inner(InnerFields {
            fields,
            same_as: branch.same_as.as_ref().map(link),
            preview: preview(children.iter().map(|child| child.node.name())),
            is_unfolded: (is_unfolded || self.is_small) && branch.same_as.is_none() && !is_embedded,
            is_embedded,
        });
        field
    }
}

/// `name, port and 3 more`.
pub fn preview(names: impl ExactSizeIterator<Item = impl AsRef<str>>) -> String {
    let count = names.len();
    let mut line = String::new();
    for (shown, name) in names.enumerate() {
        let name = name.as_ref();
        if shown > 0 && line.len() + name.len() > PREVIEW_BYTES {
            line += &format!(" and {} more", count - shown);
            break;
        }
        line.extend([if shown == 0 { "" } else { ", " }, split_within(name, PREVIEW_BYTES).0]);
    }
    line
}
