//! What a language's readers call things.

use super::Kind;

/// The words and headings of one language's pages.
#[derive(Debug)]
pub struct Words {
    /// `package`, `module` or `namespace`.
    pub namespace: &'static str,
    /// The heading of the list of namespaces, with its anchor.
    pub namespaces: Heading,
    /// The heading of a namespace's page, if that is not its title.
    pub namespace_heading: Option<&'static str>,
    /// Every kind that the language declares.
    pub kinds: &'static [KindName],
    /// The tables of a namespace's symbols, in order.
    pub symbols: &'static [Table],
    /// The tables of a type's members and nested types, in order.
    pub members: &'static [Table],
    /// What a reader should know about the SDK, as Markdown for the view's first page.
    pub notice: &'static str,
}

/// What a language calls one kind of declaration.
#[derive(Debug)]
pub struct KindName {
    pub kind: Kind,
    /// On pages and in search.
    pub label: &'static str,
    /// In the listings of `provdoc api`.
    pub listed: &'static str,
}

/// The title of a section, with its anchor.
#[derive(Debug, Clone, Copy)]
pub struct Heading {
    /// The anchor, which by custom starts with `section-`.
    pub id: &'static str,
    pub title: &'static str,
}

/// A section that lists the declarations of some kinds.
#[derive(Debug)]
pub struct Table {
    pub heading: Heading,
    pub kinds: &'static [Kind],
}

impl KindName {
    pub const fn new(kind: Kind, word: &'static str) -> Self {
        Self { kind, label: word, listed: word }
    }

    /// For a kind that listings have another word for.
    pub const fn listed_as(self, listed: &'static str) -> Self {
        Self { listed, ..self }
    }
}

impl Table {
    pub const fn new(id: &'static str, title: &'static str, kinds: &'static [Kind]) -> Self {
        Self { heading: Heading { id, title }, kinds }
    }
}

impl Words {
    pub fn label(&self, kind: Kind) -> &'static str {
        self.name_of(kind).map_or("", |name| name.label)
    }

    pub fn listed(&self, kind: Kind) -> &'static str {
        self.name_of(kind).map_or("", |name| name.listed)
    }

    fn name_of(&self, kind: Kind) -> Option<&KindName> {
        let name = self.kinds.iter().find(|name| name.kind == kind);
        debug_assert!(name.is_some(), "the language has no word for {kind:?}");
        name
    }
}
