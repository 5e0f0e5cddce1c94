//! Tells the text of a page that only repeats a description in the schema.

use itertools::Itertools;

use super::entries::Described;
use super::holders::{letter, letters};
use crate::prose::guide::{Document, Excerpt};

/// How many letters from the last match the next one may start.
const REACH: usize = 4096;

/// The descriptions that stand for an entry. A generator pastes all their paragraphs after it.
pub struct Pasted {
    /// The letters of each, and where the last match in them ended. None if the entry says more.
    descriptions: Vec<(String, usize)>,
}

impl Pasted {
    pub fn new(described: &[Described<'_>]) -> Self {
        if !described.iter().all(|it| it.is_in_schema) {
            return Self { descriptions: Vec::new() };
        }
        let distinct = described.iter().map(|it| &it.target.field.description).unique();
        Self { descriptions: distinct.map(|description| (letters(description), 0)).collect() }
    }

    pub fn goes_on_with(&mut self, document: &Document<'_>, excerpt: &Excerpt) -> bool {
        if self.descriptions.is_empty() {
            return false;
        }
        let text: String = said(document, std::slice::from_ref(excerpt)).collect();
        self.descriptions.iter_mut().all(|(letters, read)| {
            let end = letters.len().min(*read + REACH + text.len());
            let find = |start: usize| {
                let at = memchr::memmem::find(&letters.as_bytes()[start..end], text.as_bytes())?;
                Some(start + at)
            };
            let Some(at) = find(*read).or_else(|| find(read.saturating_sub(REACH))) else {
                return false;
            };
            *read = at + text.len();
            true
        })
    }
}

/// The letters of some excerpts, as in [`letters`].
pub fn said<'e>(
    document: &'e Document<'_>,
    excerpts: &'e [Excerpt],
) -> impl Iterator<Item = char> + 'e {
    let lines = excerpts.iter().flat_map(|excerpt| document.source(excerpt).lines());
    // A callout's arrow has become a line such as `> [!NOTE]`.
    let lines = lines.filter(|line| !line.trim_start().starts_with("> [!"));
    lines.flat_map(str::chars).filter_map(letter)
}

/// Whether a description has all the letters that are `said`, and goes on in a new sentence.
pub fn only_adds_sentences(description: &str, mut said: impl Iterator<Item = char>) -> bool {
    if !description.contains('\n') && !description.contains(". ") {
        return said.next().is_none() && description.contains(char::is_alphanumeric);
    }
    let mut rest = description.chars();
    for wanted in said {
        if rest.find_map(letter) != Some(wanted) {
            return false;
        }
    }
    let rest = rest.as_str();
    let Some(next_word) = rest.find(char::is_alphanumeric) else { return false };
    rest.len() == description.len()
        || rest[..next_word].contains('\n')
        || rest[..next_word].contains(". ")
}
