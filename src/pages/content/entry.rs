//! What a section lists: a type for each style of section. Any text or list may be empty.

use super::{Block, Fact, Link};

/// One item of a section.
#[derive(Debug, Clone)]
pub enum Entry {
    Passage(Passage),
    Declaration(Declaration),
    Member(MemberRow),
    Property(PropertyRow),
    Parent(ParentField),
    /// Stands for a field's children where the tree already shows them. It links to that place.
    SameAs(Label),
    Row(TableRow),
    Line(IndexLine),
    Card(Card),
}

/// An entry's name, with the marks that stand beside it.
#[derive(Debug, Clone, Default)]
pub struct Label {
    pub name: String,
    /// A name that is a path, as HTML that says where it may wrap.
    pub breakable: String,
    /// The page that the name links to.
    pub href: String,
    pub badges: Vec<&'static str>,
    /// The version that added it.
    pub added: String,
    pub deprecated: bool,
}

/// The documentation below an entry's name. A page may be split between any two of its pieces.
#[derive(Debug, Clone, Default)]
pub struct Details {
    /// Signatures, or a type.
    pub code: Vec<Block>,
    /// HTML.
    pub deprecation: Vec<String>,
    /// HTML.
    pub prose: Vec<String>,
    pub facts: Vec<Fact>,
}

/// Running text.
#[derive(Debug, Clone, Default)]
pub struct Passage {
    pub html: Vec<String>,
    /// The anchors inside `html`.
    pub ids: Vec<String>,
}

/// Something documented in full, such as a type or the subject of the page.
#[derive(Debug, Clone, Default)]
pub struct Declaration {
    pub id: String,
    /// What stands before the name in a heading, such as `func (*Bucket)`.
    pub prefix: String,
    /// What its language calls it, such as `struct`.
    pub kind: &'static str,
    pub label: Label,
    pub details: Details,
    pub children: Vec<Entry>,
}

/// A row in a table of members, with the name on the left and signatures on the right.
#[derive(Debug, Clone, Default)]
pub struct MemberRow {
    pub id: String,
    /// Whether it is a parameter of the member above it.
    pub is_parameter: bool,
    /// Whether its signatures say its name, so that the name needs no column.
    pub is_signature: bool,
    pub label: Label,
    /// Inline HTML.
    pub summary: String,
    pub details: Details,
}

/// A property, a field or an enum's value, with its type and description.
#[derive(Debug, Clone, Default)]
pub struct PropertyRow {
    pub id: String,
    pub label: Label,
    pub details: Details,
    /// The same property in the other views.
    pub views: Vec<Link>,
}

/// A field in a tree, with the fields under it in a branch that folds.
#[derive(Debug, Clone)]
pub struct ParentField {
    pub field: PropertyRow,
    pub is_unfolded: bool,
    /// The names of the children, as HTML.
    pub preview: String,
    pub children: Vec<Entry>,
}

/// A name with one line about it.
#[derive(Debug, Clone, Default)]
pub struct TableRow {
    pub label: Label,
    /// Inline HTML.
    pub summary: String,
    pub signatures: Vec<Block>,
}

/// A name in a nested list of links.
#[derive(Debug, Clone, Default)]
pub struct IndexLine {
    pub label: Label,
    pub children: Vec<Entry>,
}

/// A box that leads to a package, a view or a guide.
#[derive(Debug, Clone, Default)]
pub struct Card {
    pub label: Label,
    /// The address of a package's logo.
    pub logo: String,
    /// A remark beside the name, such as a version.
    pub note: String,
    /// The view that it leads to, if it leads to one.
    pub view: &'static str,
    /// Inline HTML.
    pub summary: String,
    pub facts: Vec<Fact>,
    pub views: Vec<Link>,
}

impl Entry {
    /// Its own anchor, which may be empty.
    pub fn id(&self) -> &str {
        match self {
            Self::Declaration(Declaration { id, .. })
            | Self::Member(MemberRow { id, .. })
            | Self::Property(PropertyRow { id, .. }) => id,
            Self::Parent(parent) => &parent.field.id,
            _ => "",
        }
    }

    pub fn label(&self) -> Option<&Label> {
        match self {
            Self::Passage(_) => None,
            Self::Declaration(Declaration { label, .. })
            | Self::Member(MemberRow { label, .. })
            | Self::Property(PropertyRow { label, .. })
            | Self::SameAs(label)
            | Self::Row(TableRow { label, .. })
            | Self::Line(IndexLine { label, .. })
            | Self::Card(Card { label, .. }) => Some(label),
            Self::Parent(parent) => Some(&parent.field.label),
        }
    }

    pub fn details(&self) -> Option<&Details> {
        match self {
            Self::Declaration(Declaration { details, .. })
            | Self::Member(MemberRow { details, .. })
            | Self::Property(PropertyRow { details, .. }) => Some(details),
            Self::Parent(parent) => Some(&parent.field.details),
            _ => None,
        }
    }

    pub fn children(&self) -> &[Entry] {
        match self {
            Self::Declaration(Declaration { children, .. })
            | Self::Parent(ParentField { children, .. })
            | Self::Line(IndexLine { children, .. }) => children,
            _ => &[],
        }
    }

    pub(super) fn visit_anchors(&self, visit: &mut dyn FnMut(&str)) {
        if let Self::Passage(passage) = self {
            return passage.ids.iter().for_each(|id| visit(id));
        }
        visit(self.id());
        for block in self.details().into_iter().flat_map(|details| &details.code) {
            visit(&block.id);
            block.inner_ids.iter().for_each(|(_, id)| visit(id));
        }
        self.children().iter().for_each(|child| child.visit_anchors(visit));
    }
}

impl Label {
    pub fn new(name: impl Into<String>) -> Self {
        Self { name: name.into(), ..Self::default() }
    }

    pub fn link(name: impl Into<String>, href: String) -> Self {
        Self { href, ..Self::new(name) }
    }
}

impl Details {
    pub fn is_empty(&self) -> bool {
        self.code.is_empty()
            && self.deprecation.is_empty()
            && self.prose.is_empty()
            && self.facts.is_empty()
    }
}

impl From<Details> for Declaration {
    fn from(details: Details) -> Self {
        Self { details, ..Self::default() }
    }
}

impl From<Label> for IndexLine {
    fn from(label: Label) -> Self {
        Self { label, children: Vec::new() }
    }
}

impl TableRow {
    pub fn new(label: Label, summary: String) -> Self {
        Self { label, summary, signatures: Vec::new() }
    }
}
