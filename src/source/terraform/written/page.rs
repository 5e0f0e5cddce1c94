//! An item's page, with each part of it in its place.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::OnceLock;

use super::claims::Contradiction;
use super::entry::Marks;
use crate::prose::guide::Excerpt;

/// A piece of what is shown in one place.
#[derive(Debug, Clone, PartialEq, Hash)]
pub enum Fragment {
    Excerpt(Excerpt),
    /// Stands where a list stood, and has the paths of the fields that its entries went to.
    Fields(Vec<String>),
}

/// What a section is about, by its heading.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Topic {
    Examples,
    Arguments,
    Attributes,
    Signature,
    Import,
    Other,
}

/// What stays under one of the author's headings.
#[derive(Debug, Clone)]
pub struct Section {
    /// Both are empty if the heading is among the parts, or has given way to a field.
    pub id: String,
    pub title: String,
    pub topic: Topic,
    pub parts: Vec<Fragment>,
}

/// The text that stays around a tree of fields.
#[derive(Debug, Clone, Default)]
pub struct Surroundings {
    pub above: Vec<Fragment>,
    pub below: Vec<Fragment>,
}

/// What a page says of one field, and of those in it.
#[derive(Debug, Clone, Default)]
pub struct Description {
    /// Its entry in a list. Without one, the schema's description is shown.
    pub entry: Vec<Excerpt>,
    /// The schema's description stands for an entry, so it is shown even beside another.
    pub needs_schema: bool,
    /// What follows either: notes, and for a block the text around its own list.
    pub more: Vec<Fragment>,
    pub marks: Marks,
    /// The heading or sentence that its list stood under, if that says something.
    pub group: String,
    /// The page lists it among what can be set.
    pub is_argument: bool,
    pub inner: BTreeMap<String, Description>,
    /// Equal for blocks whose fields are described by the same text, and 0 if by none.
    pub inner_digest: u64,
}

/// Where an anchor of the author's page leads in the site's.
#[derive(Debug, Clone, PartialEq)]
pub enum Anchor {
    Top,
    /// By its path.
    Field(String),
    /// The section that the site makes from the schema.
    Generated(Topic),
    Id(String),
}

/// The parts of a page, by where they are shown.
#[derive(Debug, Clone, Default)]
pub struct Page {
    pub introduction: Vec<Fragment>,
    /// The Markdown of that, for a summary.
    pub summary: String,
    pub before_fields: Vec<Section>,
    pub arguments: Surroundings,
    pub attributes: Surroundings,
    pub after_fields: Vec<Section>,
    /// The item itself, with its fields inside.
    pub fields: Description,
    /// The anchors whose text has moved or is left out.
    pub(super) moved_anchors: BTreeMap<String, Anchor>,
    /// The anchors that a field or the site needs for itself.
    pub(super) taken_anchors: BTreeSet<String>,
    pub(super) contradictions: Vec<Contradiction>,
    pub(super) paths_by_name: OnceLock<BTreeMap<String, String>>,
}

impl Page {
    /// What one of the author's anchors that stays is called.
    pub fn id(&self, anchor: &str) -> String {
        let prefix = if self.taken_anchors.contains(anchor) { "about-" } else { "" };
        [prefix, anchor].concat()
    }
}

impl Description {
    pub fn has_text(&self) -> bool {
        !self.entry.is_empty() || self.needs_schema || !self.more.is_empty()
    }

    /// For each name inside it, the path that is nearest the top.
    pub(super) fn paths_by_name(&self) -> BTreeMap<String, String> {
        let mut paths = BTreeMap::new();
        let mut waiting = VecDeque::from([(String::new(), self)]);
        while let Some((prefix, outer)) = waiting.pop_front() {
            for (name, description) in &outer.inner {
                paths.entry(name.clone()).or_insert_with(|| format!("{prefix}{name}"));
                waiting.push_back((format!("{prefix}{name}."), description));
            }
        }
        paths
    }
}
