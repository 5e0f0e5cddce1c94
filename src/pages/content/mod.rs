//! A page as data: what it holds, how text gets into it, and how a large one is split.

mod cut;
mod entry;
mod escape;
mod markdown_page;
mod page;
mod paginate;
mod section;
mod weight;

use rustc_hash::FxHashSet;

pub use entry::{
    Card, Declaration, Details, Entry, IndexLine, Label, MemberRow, ParentField, Passage,
    PropertyRow, TableRow,
};
pub use escape::{code_span, escaped, linked, push_escaped};
pub use markdown_page::{MarkdownPage, generated_mark};
pub use page::{Block, Emit, Fact, File, Link, Page};
pub use paginate::{PAGE_BUDGET, emit_page};
pub use section::{Section, Style};

/// The longest start of `text` within `bytes`, and the rest.
pub fn split_within(text: &str, bytes: usize) -> (&str, &str) {
    (0..=bytes).rev().find_map(|at| text.split_at_checked(at.min(text.len()))).unwrap_or((text, ""))
}

/// Longer values are shown in several pieces, so that a page can always be split.
pub const PIECE_BYTES: usize = 16 * 1024;

/// `text` in pieces of at most [`PIECE_BYTES`].
pub fn pieces(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (piece, rest) = split_within(text, PIECE_BYTES);
        text = rest;
        Some(piece).filter(|piece| !piece.is_empty())
    })
}

/// The ids in use on one page. A generator may declare a name twice, but a page may not.
#[derive(Default)]
pub struct Anchors(FxHashSet<u64>);

impl Anchors {
    /// `id`, or nothing if it is taken.
    pub fn claim(&mut self, id: String) -> String {
        let free = self.0.insert(xxhash_rust::xxh3::xxh3_64(id.as_bytes()));
        if free { id } else { String::new() }
    }

    /// Takes its id from any section that an entry is named like, since links lead to the entry.
    pub fn settle(mut self, sections: &mut [Section]) {
        for section in sections {
            if self.claim(section.id.to_string()).is_empty() {
                section.id = "".into();
            }
        }
    }
}
