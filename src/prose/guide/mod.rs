//! A page that was written by hand: Markdown as GitHub and the Registries read it.
//!
//! Unlike a description, it has anchors, images and relative links, and nothing in it is moved.
//! `regions` takes out the shortcodes and `parse` gives the events, of which come its `outline`,
//! its `html` and its `markdown`.

mod boxes;
mod html;
mod markdown;
mod nesting;
mod outline;
mod parse;
mod regions;
mod shortcode;

pub use html::{Piece, render, render_part};
pub use markdown::render as markdown;
pub use nesting::nested_past;
pub use outline::{Outline, Reference};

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
    /// The page's heading says what the guide's opening one does, which is then left out.
    pub has_title: bool,
}
