//! Runs a template once for all pages, or entries, of one shape.
//!
//! Most pages differ only in their texts, and interpreting a template costs as much as writing a
//! file. So the template runs with a marker in place of each text, and its output is kept as a
//! stencil that later pages fill in. That is sound only for templates that do nothing with a text
//! but print it and ask whether it is there, as the default theme's do.

use std::ops::Range;
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;
use tera::Value;

use super::variables::{Token, Variables};
use crate::diagnostic::Result;

/// Stands before and after the position of a text. No template may print it otherwise.
pub const MARK: char = '\0';

/// What is longer rarely has the shape of another.
const MAX_TOKENS: usize = 600;
const MAX_STENCILS: usize = 2000;

/// All of a page that a template may decide by.
type Shape = Vec<usize>;

/// The stencil of each shape that was met so far.
#[derive(Default)]
pub struct Stencils(RwLock<FxHashMap<Shape, Arc<Stencil>>>);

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
        let shape = shape(template, variables);
        let known = self.0.read().unwrap_or_else(PoisonError::into_inner).get(&shape).cloned();
        let stencil = match known {
            Some(stencil) => stencil,
            None => {
                let mut text = Vec::new();
                render(
                    variables.value(|position| Some(format!("{MARK}{position}{MARK}"))),
                    &mut text,
                )?;
                let stencil = Arc::new(Stencil::cut(text));
                let mut stencils = self.0.write().unwrap_or_else(PoisonError::into_inner);
                if stencils.len() == MAX_STENCILS {
                    stencils.clear();
                }
                stencils.insert(shape, stencil.clone());
                stencil
            }
        };
        stencil.fill(variables, out);
        Ok(())
    }
}

fn shape(template: [&'static str; 2], variables: &Variables<'_>) -> Shape {
    // A constant is known by its place and length. One with two places only costs a second stencil.
    let constant = |word: &'static str| [word.as_ptr() as usize, word.len()];
    let mut shape = Vec::with_capacity(4 * variables.0.len());
    shape.extend(template.into_iter().flat_map(constant));
    for &(key, token) in &variables.0 {
        shape.extend(constant(key));
        match token {
            Token::Text(_) | Token::Html(_) => shape.push(0),
            Token::Word(word) => shape.extend([1].into_iter().chain(constant(word))),
            Token::Number(number) => shape.extend([2, number]),
            Token::True => shape.push(3),
            Token::Object => shape.push(4),
            Token::List => shape.push(5),
            Token::End => shape.push(6),
        }
    }
    shape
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
                Some((_, Token::Text(text))) => _ = tera::escape_html(text, out),
                Some((_, Token::Html(html))) => out.extend_from_slice(html.as_bytes()),
                _ => {}
            }
        }
    }
}
