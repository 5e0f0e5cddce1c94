//! A paragraph's first sentence, as text that remembers which of its parts are code.

use std::ops::Range;

use super::{spans, writer};

const MAX_CHARS: usize = 200;
/// Text past this cannot be in the sentence, however wide its characters are.
const MAX_BYTES: usize = 4 * (MAX_CHARS + 2);
const ABBREVIATIONS: [&str; 8] = ["e.g", "i.e", "eg", "ie", "vs", "ex", "approx", "cf"];
/// Google's APIs open descriptions with these, as sentences of their own.
const LABELS: [&str; 6] =
    ["Optional", "Required", "Output only", "Input only", "Immutable", "Deprecated"];

/// The start of a paragraph, with each run of white space made one space.
#[derive(Clone, Default)]
pub struct Words {
    text: String,
    code: Vec<Range<usize>>,
}

impl Words {
    pub fn of(text: &str) -> Self {
        let mut words = Self::default();
        // Without an early exit, this loop is vectorised.
        let has_breaks = text.bytes().fold(false, |any, byte| any | (byte < b' ') | (byte == 0x7f));
        if text.len() <= MAX_BYTES && !has_breaks && !text.starts_with(' ') && !text.contains("  ")
        {
            words.text.push_str(text);
            return words;
        }
        words.push(text, false);
        words
    }

    pub fn push(&mut self, text: &str, is_code: bool) {
        let start = self.text.len();
        for c in text.chars() {
            if self.text.len() > MAX_BYTES {
                break;
            } else if c.is_ascii_whitespace() {
                let follows_word = !self.text.is_empty() && !self.text.ends_with(' ');
                self.text.extend(follows_word.then_some(' '));
            } else if !u8::try_from(c).is_ok_and(spans::is_control) {
                self.text.push(c);
            }
        }
        if is_code && start < self.text.len() {
            self.code.push(start..self.text.len());
        }
    }

    /// Keeps only the first sentence, of at most about 200 characters.
    pub fn first_sentence(mut self) -> Self {
        let mut end = 0;
        let mut room = MAX_CHARS;
        let mut ellipsis = "";
        for word in self.text.split_terminator(' ') {
            let length = word.chars().count();
            if length > room {
                if end == 0 {
                    end = word.chars().take(room).map(char::len_utf8).sum();
                }
                ellipsis = "…";
                break;
            }
            end += usize::from(end > 0) + word.len();
            room = room.saturating_sub(length + 1);
            if ends_sentence(word) && !is_only_labels(&self.text[..end]) {
                break;
            }
        }
        self.text.replace_range(end.., ellipsis);
        self.code.retain(|code| code.start < end);
        self.code.iter_mut().for_each(|code| code.end = code.end.min(end));
        self
    }

    pub fn into_text(self) -> String {
        self.text
    }

    pub fn html(&self) -> String {
        let mut html = String::with_capacity(self.text.len());
        let mut written = 0;
        for code in &self.code {
            writer::escape(&mut html, &self.text[written..code.start]);
            html.push_str("<code>");
            writer::escape(&mut html, &self.text[code.clone()]);
            html.push_str("</code>");
            written = code.end;
        }
        writer::escape(&mut html, &self.text[written..]);
        html
    }
}

fn is_only_labels(sentence: &str) -> bool {
    sentence.split_terminator('.').all(|part| LABELS.contains(&part.trim_ascii_start()))
}

fn ends_sentence(word: &str) -> bool {
    let Some(stem) = word.strip_suffix(['.', '!', '?', '。']) else { return false };
    let stem = stem.trim_start_matches('(');
    let is_initials = stem.len() > 1
        && stem
            .split('.')
            .all(|part| part.len() == 1 && part.bytes().all(|byte| byte.is_ascii_alphabetic()));
    let is_abbreviation = ABBREVIATIONS.iter().any(|known| known.eq_ignore_ascii_case(stem));
    !stem.is_empty() && !stem.ends_with('.') && !is_initials && !is_abbreviation
}
