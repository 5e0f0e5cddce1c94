//! A part of a page under one heading.

use std::borrow::Cow;

use super::{Card, Declaration, Details, Entry, Fact, IndexLine, MemberRow, Passage};
use super::{PropertyRow, TableRow};

/// How a section is drawn. Each style has a template in `entries/`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Prose,
    /// What the page itself is about, with no heading.
    Declaration,
    /// Declarations, each under a heading.
    Declarations,
    Members,
    Properties,
    /// A tree of fields, whose ids are their paths.
    Fields,
    Table,
    Index,
    Cards,
    /// Resources, each with its changes as children.
    Changes,
}

impl Style {
    /// What templates call it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Prose => "prose",
            Self::Declaration => "declaration",
            Self::Declarations => "declarations",
            Self::Members => "members",
            Self::Properties => "properties",
            Self::Fields => "fields",
            Self::Table => "table",
            Self::Index => "index",
            Self::Cards => "cards",
            Self::Changes => "changes",
        }
    }
}

/// A list of entries that are drawn alike. Each style has a constructor that takes its entries.
#[derive(Debug, Clone)]
pub struct Section {
    /// Both are borrowed if they are the site's own words, and not an author's.
    pub id: Cow<'static, str>,
    pub title: Cow<'static, str>,
    pub style: Style,
    pub entries: Vec<Entry>,
    /// The part of the page on which the section goes on.
    pub continued: String,
    /// If its entries start folded away, the words that unfold them.
    pub fold: String,
    /// It stays on the first part even when earlier sections overflow.
    pub pinned: bool,
}

impl Section {
    fn new(
        id: &'static str,
        title: &'static str,
        style: Style,
        entries: impl IntoIterator<Item = Entry>,
    ) -> Self {
        let entries = entries.into_iter().collect();
        Self {
            id: id.into(),
            title: title.into(),
            style,
            entries,
            continued: String::new(),
            fold: String::new(),
            pinned: false,
        }
    }

    pub fn prose(id: &'static str, title: &'static str, html: Vec<String>) -> Self {
        let passage = (!html.is_empty()).then(|| Passage { html, ids: Vec::new() });
        Self::new(id, title, Style::Prose, passage.map(Entry::Passage))
    }

    pub fn passages(passages: Vec<Passage>) -> Self {
        Self::new("", "", Style::Prose, passages.into_iter().map(Entry::Passage))
    }

    /// What the page is about. A function has an entry for each overload.
    pub fn subject(entries: Vec<Declaration>) -> Self {
        Self::new("", "", Style::Declaration, entries.into_iter().map(Entry::Declaration))
    }

    pub fn facts(id: &'static str, title: &'static str, facts: Vec<Fact>) -> Self {
        let details = (!facts.is_empty()).then(|| Details { facts, ..Details::default() });
        let entry = details.map(|details| Entry::Declaration(details.into()));
        Self::new(id, title, Style::Declaration, entry)
    }

    pub fn declarations(id: &'static str, title: &'static str, entries: Vec<Declaration>) -> Self {
        Self::new(id, title, Style::Declarations, entries.into_iter().map(Entry::Declaration))
    }

    pub fn changes(id: &'static str, title: &'static str, groups: Vec<Declaration>) -> Self {
        Self::new(id, title, Style::Changes, groups.into_iter().map(Entry::Declaration))
    }

    pub fn members(id: &'static str, title: &'static str, rows: Vec<MemberRow>) -> Self {
        Self::new(id, title, Style::Members, rows.into_iter().map(Entry::Member))
    }

    pub fn properties(id: &'static str, title: &'static str, rows: Vec<PropertyRow>) -> Self {
        Self::new(id, title, Style::Properties, rows.into_iter().map(Entry::Property))
    }

    /// Each root is an [`Entry::Parent`], or an [`Entry::Property`] if nothing is under it.
    pub fn fields(id: &'static str, title: &'static str, roots: Vec<Entry>) -> Self {
        Self::new(id, title, Style::Fields, roots)
    }

    pub fn table(id: &'static str, title: &'static str, rows: Vec<TableRow>) -> Self {
        Self::new(id, title, Style::Table, rows.into_iter().map(Entry::Row))
    }

    pub fn index(id: &'static str, title: &'static str, lines: Vec<IndexLine>) -> Self {
        Self::new(id, title, Style::Index, lines.into_iter().map(Entry::Line))
    }

    pub fn cards(id: &'static str, cards: Vec<Card>) -> Self {
        Self::new(id, "", Style::Cards, cards.into_iter().map(Entry::Card))
    }
}
