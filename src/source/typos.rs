//! Misspelt words that would make a part of an input, or all of it, vanish without a message.

use crate::diagnostic::Diagnostic;

pub const CODE: &str = "misspelt";
pub fn unknown_key(key: &str, meant: &str) -> Diagnostic {
    Diagnostic::warning(CODE, format!("the key `{key}` is unknown, so what it holds is left out"))
        .hint(format!("did you mean `{meant}`?"))
}

/// The known word that an unknown one is a slip of.
pub fn meant<'a>(word: &str, mut known: impl Iterator<Item = &'a str> + Clone) -> Option<&'a str> {
    if known.clone().any(|name| name == word) {
        return None;
    }
    known.find(|name| is_near(word, name))
}

/// Whether they differ by a slip or, if they are long, by two.
pub fn is_near(word: &str, known: &str) -> bool {
    let slips = if known.len() < 9 { 1 } else { 2 };
    word.len().abs_diff(known.len()) <= slips
        && strsim::osa_distance(&word.to_lowercase(), &known.to_lowercase()) <= slips
}
