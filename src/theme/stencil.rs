//! Runs a template once for all pages, or entries, of one shape.
//!
//! Most pages differ only in their texts, and interpreting a template costs as much as writing a
//! file. So the template runs with a marker in place of each text, and its output is kept as a
//! stencil that later pages fill in. That is sound only for templates that do nothing with a text
//! but print it and ask whether it is there, as the default theme's do.

use std::cell::RefCell;
use std::ops::Range;

use pulldown_cmark_escape::{IoWriter, escape_html};
use rustc_hash::FxHashMap;
use tera::Value;
use thread_local::ThreadLocal;

use super::variables::{Token, Variables};
use crate::diagnostic::Result;

/// Stands before and after the position of a text. No template may print it otherwise.
pub const MARK: char = '\0';

/// What is longer rarely has the shape of another.
const MAX_TOKENS: usize = 600;
const MAX_STENCILS: usize = 2000;

/// All of a page that a template may decide by.
type Shape = Vec<u64>;

/// The stencil of each shape that was met so far. Each thread has its own, as a lock for every
/// entry costs more than making them again.
#[derive(Default)]
pub struct Stencils(ThreadLocal<RefCell<OfThread>>);

#[derive(Default)]
struct OfThread {
    by_shape: FxHashMap<Shape, Stencil>,
    /// Kept only for its room.
    shape: Shape,
}

struct Stencil {
    text: Vec<u8>,
    /// Parts of `text`, each followed by the token at a position, but for the last.
    pieces: Vec<(Range<usize>, Option<usize>)>,
}

impl Stencils {
    /// Appends a page to `out`. `render` runs its template, which `template` must identify.
    pub fn render(
        &self,
        template: [&'static str; 2],
        variables: &Variables<'_>,
        out: &mut Vec<u8>,
        render: impl Fn(Value, &mut Vec<u8>) -> Result<()>,
    ) -> Result<()> {
        if variables.0.len() > MAX_TOKENS {
            return render(variables.value(|_| None), out);
        }
        let OfThread { by_shape, shape } = &mut *self.0.get_or_default().borrow_mut();
        write_shape(shape, template, variables);
        if let Some(stencil) = by_shape.get(shape) {
            stencil.fill(variables, out);
            return Ok(());
        }
        let mut text = Vec::new();
        render(variables.value(|position| Some(format!("{MARK}{position}{MARK}"))), &mut text)?;
        let stencil = Stencil::cut(text);
        stencil.fill(variables, out);
        if by_shape.len() == MAX_STENCILS {
            by_shape.clear();
        }
        by_shape.insert(shape.clone(), stencil);
        Ok(())
    }
}

fn write_shape(shape: &mut Shape, template: [&'static str; 2], variables: &Variables<'_>) {
    // A constant is known by its place and length. One with two places only costs a second stencil.
    let constant =
        |word: &'static str| (word.as_ptr().addr() as u64) << 16 | (word.len() as u64) << 3;
    shape.clear();
    shape.extend(template.map(constant));
    for &(key, token) in &variables.0 {
        let (kind, value) = match token {
            Token::Text(_) | Token::Html(_) => (0, None),
            Token::Word(word) => (1, Some(constant(word))),
            Token::Number(number) => (2, Some(number as u64)),
            Token::True => (3, None),
            Token::Object => (4, None),
            Token::List => (5, None),
            Token::End => (6, None),
        };
        shape.push(constant(key) | kind);
        shape.extend(value);
    }
}

impl Stencil {
    fn cut(text: Vec<u8>) -> Self {
        let marks: Vec<_> = memchr::memchr_iter(MARK as u8, &text).collect();
        let mut pieces = Vec::new();
        let mut start = 0;
        for pair in marks.chunks_exact(2) {
            let position = str::from_utf8(&text[pair[0] + 1..pair[1]])
                .ok()
                .and_then(|digits| digits.parse().ok());
            pieces.push((start..pair[0], position));
            start = pair[1] + 1;
        }
        pieces.push((start..text.len(), None));
        Self { text, pieces }
    }

    fn fill(&self, variables: &Variables<'_>, out: &mut Vec<u8>) {
        for (literal, position) in &self.pieces {
            out.extend_from_slice(&self.text[literal.clone()]);
            match position.and_then(|position| variables.0.get(position)) {
                // Writing to memory cannot fail.
                Some((_, Token::Text(text))) => _ = escape_html(IoWriter(&mut *out), text),
                Some((_, Token::Html(html))) => out.extend_from_slice(html.as_bytes()),
                _ => {}
            }
        }
    }
}
