//! The weight of page data: at least the bytes that the default theme makes of it.

use super::{
    Block, Declaration, Details, Entry, Fact, IndexLine, Label, Link, PropertyRow, Section,
};

/// The markup around an entry.
const ENTRY: usize = 60;
/// The further markup of one that has code or a summary.
const SECOND_LINE: usize = 90;

/// Text may grow when a template escapes it.
fn of_text(text: &str) -> usize {
    text.len() + 5 * text.bytes().filter(|byte| matches!(byte, b'"'..=b'\'' | b'<'..=b'>')).count()
}

fn of_html(pieces: &[String]) -> usize {
    pieces.iter().map(|html| 30 + html.len()).sum()
}

fn of_facts(facts: &[Fact]) -> usize {
    facts.iter().map(|fact| 45 + of_text(&fact.label) + fact.html.len()).sum()
}

fn of_links(links: &[Link]) -> usize {
    links.iter().map(Link::weight).sum()
}

fn of_entries(entries: &[Entry]) -> usize {
    entries.iter().map(Entry::weight).sum()
}

fn of_code_and_summary(code: &[Block], summary: &str) -> usize {
    if code.is_empty() && summary.is_empty() {
        return 0;
    }
    let blocks = code.iter().map(|block| 45 + of_text(&block.id) + block.html.len());
    SECOND_LINE + summary.len() + blocks.sum::<usize>()
}

fn of_details(details: &Details, summary: &str) -> usize {
    of_code_and_summary(&details.code, summary)
        + of_html(&details.deprecation)
        + of_html(&details.prose)
        + of_facts(&details.facts)
}

fn of_head(id: &str, label: &Label) -> usize {
    let tags = label.badges.len()
        + 3 * usize::from(label.deprecated)
        + usize::from(!label.added.is_empty());
    let name = of_text(&label.name) + label.breakable.len();
    ENTRY + of_text(id) + name + label.href.len() + 45 * tags + label.added.len()
}

fn of_property(row: &PropertyRow, summary: &str) -> usize {
    of_head(&row.id, &row.label) + of_details(&row.details, summary) + of_links(&row.views)
}

impl Link {
    pub(super) fn weight(&self) -> usize {
        40 + of_text(&self.label) + self.href.len() + of_text(&self.id)
    }
}

impl Declaration {
    pub fn weight(&self) -> usize {
        of_head(&self.id, &self.label)
            + of_text(&self.prefix)
            + of_details(&self.details, "")
            + of_entries(&self.children)
    }
}

impl IndexLine {
    pub fn weight(&self) -> usize {
        of_head("", &self.label) + of_entries(&self.children)
    }
}

impl Entry {
    pub(super) fn weight(&self) -> usize {
        match self {
            Self::Passage(passage) => ENTRY + of_html(&passage.html),
            Self::Declaration(declaration) => declaration.weight(),
            Self::Member(row) => {
                of_head(&row.id, &row.label) + of_details(&row.details, &row.summary)
            }
            Self::Property(row) => of_property(row, ""),
            Self::Parent(parent) => {
                of_property(&parent.field, &parent.preview) + of_entries(&parent.children)
            }
            Self::SameAs(label) => of_head("", label),
            Self::Row(row) => {
                of_head("", &row.label) + of_code_and_summary(&row.signatures, &row.summary)
            }
            Self::Line(line) => line.weight(),
            Self::Card(card) => {
                of_head("", &card.label)
                    + of_text(&card.note)
                    + of_code_and_summary(&[], &card.summary)
                    + of_facts(&card.facts)
                    + of_links(&card.views)
            }
        }
    }
}

impl Section {
    pub fn weight(&self) -> usize {
        of_text(&self.id) + of_text(&self.title) + self.fold.len() + of_entries(&self.entries)
    }
}
