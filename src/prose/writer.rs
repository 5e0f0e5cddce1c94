//! Writes HTML that is balanced and well nested in whatever order it is asked for, in bounded pieces.

use super::elements::{self, Element, Kind};
use super::sentence::Words;
use super::{MAX_PIECE_BYTES, spans};

/// A piece ends once it is this long, which leaves room for one more write and the closing tags.
const FULL_BYTES: usize = MAX_PIECE_BYTES / 2;
/// Escaping makes a write at most five times longer than this.
const WRITE_BYTES: usize = 8 * 1024;
const MAX_DEPTH: usize = 32;

/// Names an element that was opened, which something else may have closed since.
#[derive(Clone, Copy, PartialEq)]
pub struct Handle(usize);

struct Open {
    element: &'static Element,
    /// The opening markup, where it has attributes.
    markup: Option<String>,
    /// Absent for an element that raw HTML opened or that was implied, which raw HTML may close.
    handle: Option<Handle>,
    start: usize,
    marks_before: usize,
}

/// HTML being written, and the elements that are still open.
#[derive(Default)]
pub struct Writer {
    pieces: Vec<String>,
    html: String,
    open: Vec<Open>,
    handles: usize,
    /// Counts visible writes, to tell which elements stayed empty.
    marks: usize,
    is_inline: bool,
    /// What an inline writer has written, without its markup.
    pub words: Words,
}

impl Writer {
    /// A writer that leaves out all blocks, though not their content.
    pub fn inline() -> Self {
        Self { is_inline: true, ..Self::default() }
    }

    pub fn finish(mut self) -> Vec<String> {
        self.close_from(0);
        self.end_piece();
        self.pieces
    }

    pub fn finished_pieces(&self) -> usize {
        self.pieces.len()
    }

    pub fn marks(&self) -> usize {
        self.marks
    }

    pub fn is_in(&self, element: &Element) -> bool {
        self.open.iter().any(|open| open.element.name == element.name)
    }

    pub fn is_in_code(&self) -> bool {
        self.is_in(&elements::CODE) || self.is_in(&elements::CODE_BLOCK)
    }

    pub fn is_between_rows(&self) -> bool {
        matches!(self.innermost(), Some(Kind::Rows(_)))
    }

    /// Opens an element, unless it cannot stand here.
    pub fn open(&mut self, element: &'static Element, markup: Option<String>) -> Option<Handle> {
        self.handles += 1;
        let handle = Some(Handle(self.handles));
        self.make_room(element)?;
        self.push(element, markup, handle);
        handle
    }

    pub fn open_raw(&mut self, element: &'static Element, markup: Option<String>) {
        if self.make_room(element).is_some() {
            self.push(element, markup, None);
        }
    }

    pub fn close(&mut self, handle: Option<Handle>) {
        if let Some(depth) =
            self.open.iter().rposition(|it| handle.is_some() && it.handle == handle)
        {
            self.close_from(depth);
        }
    }

    pub fn close_raw(&mut self, element: &Element) {
        if self.is_inline && !matches!(element.kind, Kind::Inline) {
            self.space();
        } else if let Some(depth) = self.reachable(|open| open.name == element.name)
            && self.open[depth].handle.is_none()
        {
            self.close_from(depth);
        }
    }

    /// Closes the paragraph or heading that is open, with all that is in it.
    pub fn close_text(&mut self) {
        let blocks = self.open.iter().take_while(|open| !open.element.holds_only_text());
        self.close_from(blocks.count());
    }

    pub fn text(&mut self, mut text: &str) {
        if self.is_at_start_of_text() {
            text =
                text.trim_start_matches(|c: char| c.is_ascii_whitespace() || c.is_ascii_control());
        }
        if self.is_inline {
            let is_code = self.is_in_code();
            self.words.push(text, is_code);
        }
        while !text.is_empty() {
            let end = (0..=WRITE_BYTES.min(text.len())).rfind(|&at| text.is_char_boundary(at));
            let (chunk, rest) = text.split_at(end.unwrap_or(text.len()));
            self.enter_text();
            escape(&mut self.html, chunk);
            self.marks += usize::from(chunk.chars().any(is_visible));
            text = rest;
        }
    }

    /// Adds a short run of balanced inline HTML that has something to show.
    pub fn markup(&mut self, html: &str) {
        self.enter_text();
        self.html.push_str(html);
        self.marks += 1;
    }

    pub fn line_break(&mut self) {
        if !self.is_at_start_of_text() {
            self.enter_text();
            self.html.push_str("<br>");
            self.words.push(" ", false);
        }
    }

    pub fn rule(&mut self) {
        if self.make_room(&elements::PARAGRAPH).is_some() && self.marks > 0 {
            self.html.push_str("<hr>");
            self.marks += 1;
        }
    }

    fn space(&mut self) {
        if !self.html.ends_with(' ') {
            self.text(" ");
        }
    }

    fn innermost(&self) -> Option<Kind> {
        self.open.last().map(|open| open.element.kind)
    }

    fn is_at_start_of_text(&self) -> bool {
        let Some(open) = self.open.last() else { return !self.is_inline || self.html.is_empty() };
        match open.element.kind {
            Kind::Inline => false,
            Kind::Rows(_) => true,
            Kind::Text | Kind::Flow => {
                open.marks_before == self.marks && open.element.name != "pre"
            }
        }
    }

    /// The depth of the nearest wanted element that lies inside Markdown's innermost container.
    fn reachable(&self, is_wanted: impl Fn(&Element) -> bool) -> Option<usize> {
        let is_barrier = |open: &Open| open.handle.is_some() && !open.element.holds_only_text();
        let depth =
            self.open.iter().rposition(|open| is_wanted(open.element) || is_barrier(open))?;
        is_wanted(self.open[depth].element).then_some(depth)
    }

    /// Closes and opens what a browser would before this element, so that both see the same tree.
    fn make_room(&mut self, element: &'static Element) -> Option<()> {
        if matches!(element.kind, Kind::Inline) {
            if self.is_in(element) || (element.name == "code" && self.is_in_code()) {
                return None;
            }
            self.enter_text();
            return Some(());
        }
        if self.is_inline {
            self.space();
            return None;
        }
        if element.parents.is_empty() {
            self.close_text();
            if self.open.len() >= MAX_DEPTH && !element.holds_only_text() {
                return None;
            }
            self.open_implied();
        } else {
            let parent = self.reachable(|open| element.parents.contains(&open.name))?;
            self.close_from(parent + 1);
        }
        self.split_if_full();
        Some(())
    }

    fn open_implied(&mut self) {
        while let Some(Kind::Rows(child)) = self.innermost() {
            self.push(child, None, None);
        }
    }

    fn enter_text(&mut self) {
        self.split_if_full();
        self.open_implied();
        if self.open.is_empty() && !self.is_inline {
            self.push(&elements::PARAGRAPH, None, None);
        }
    }

    fn push(&mut self, element: &'static Element, markup: Option<String>, handle: Option<Handle>) {
        let start = self.html.len();
        self.html.push_str(markup.as_deref().unwrap_or(element.open));
        self.open.push(Open { element, markup, handle, start, marks_before: self.marks });
    }

    fn close_from(&mut self, depth: usize) {
        while self.open.len() > depth
            && let Some(open) = self.open.pop()
        {
            self.write_close(&open);
        }
    }

    /// An element that stayed empty is taken back, unless it holds a place among its siblings.
    fn write_close(&mut self, open: &Open) {
        let Element { name, kind, close, .. } = *open.element;
        if open.marks_before == self.marks && !matches!(name, "li" | "td" | "th") {
            let parts_words = matches!(kind, Kind::Inline) && self.html.ends_with([' ', '\n']);
            self.html.truncate(open.start);
            self.html.extend(parts_words.then_some(' '));
        } else {
            if !matches!(kind, Kind::Inline) {
                self.html.truncate(self.html.trim_ascii_end().len());
            }
            self.html.push_str(close);
        }
    }

    fn split_if_full(&mut self) {
        if self.html.len() < FULL_BYTES {
            return;
        }
        let open = std::mem::take(&mut self.open);
        open.iter().rev().for_each(|open| self.write_close(open));
        self.end_piece();
        open.into_iter().for_each(|open| self.push(open.element, open.markup, open.handle));
    }

    fn end_piece(&mut self) {
        let mut html = std::mem::take(&mut self.html);
        // A rule with nothing after it parts nothing.
        html.truncate(html.trim_ascii_end().trim_end_matches("<hr>").len());
        if !html.is_empty() {
            self.pieces.push(html);
        }
    }
}

fn is_visible(c: char) -> bool {
    !c.is_whitespace() && !c.is_control() && !matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}')
}

/// Appends text for use between tags, without control characters.
pub fn escape(html: &mut String, text: &str) {
    let is_special = |byte| matches!(byte, b'<' | b'>' | b'&') | spans::is_control(byte);
    let mut written = 0;
    // Without an early exit, the first loop is vectorised.
    if text.bytes().fold(false, |any, byte| any | is_special(byte)) {
        for (at, byte) in text.bytes().enumerate().filter(|&(_, byte)| is_special(byte)) {
            html.push_str(&text[written..at]);
            html.push_str(match byte {
                b'<' => "&lt;",
                b'>' => "&gt;",
                b'&' => "&amp;",
                _ => "",
            });
            written = at + 1;
        }
    }
    html.push_str(&text[written..]);
}
