//! A page that was written by hand: Markdown as GitHub and the Registries read it.
//!
//! Unlike a description, it has anchors, images and relative links. `regions` takes out the
//! shortcodes and `parse` makes a [`Document`], of which come its `outline` and its `blocks`. All of
//! it, or any excerpts, can be written as `html` and as `markdown`.

mod admonitions;
mod blocks;
mod boxes;
mod html;
mod images;
mod markdown;
mod outline;
mod packed;
mod parse;
mod regions;
mod shortcode;

pub use blocks::{Block, BlockKind, Excerpt};
pub use html::{Ids, Piece};
pub use markdown::MarkdownWriter;
pub use outline::{Outline, Reference, Section};
pub use parse::{Document, Parsed};
pub use regions::Rewritten;

/// What a link or an image that names no web address stands for.
#[derive(Debug, Clone)]
pub struct Resolved {
    /// Relative to the page, or on the web.
    pub href: String,
    /// What to show if the link has no text of its own.
    pub name: String,
}

/// How a guide is shown on one page.
#[derive(Clone, Copy)]
pub struct Setting<'a> {
    pub reader: super::Reader<'a>,
    /// Follows a destination as it is written.
    pub resolve: &'a dyn Fn(&str) -> Option<Resolved>,
}
