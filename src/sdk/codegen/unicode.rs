//! The classes of characters that the identifiers of most languages are made of.

use std::sync::LazyLock;

use regex::Regex;

pub fn is_letter(c: char) -> bool {
    static LETTER: LazyLock<Regex> = LazyLock::new(|| pattern(r"[\p{L}\p{Nl}]"));
    if c.is_ascii() { c.is_ascii_alphabetic() } else { matches(&LETTER, c) }
}

/// A letter, a digit, a combining mark, or a connector such as `_`.
pub fn is_word_part(c: char) -> bool {
    static PART: LazyLock<Regex> =
        LazyLock::new(|| pattern(r"[\p{L}\p{Nl}\p{Mn}\p{Mc}\p{Nd}\p{Pc}]"));
    if c.is_ascii() { c.is_ascii_alphanumeric() || c == '_' } else { matches(&PART, c) }
}

/// An invisible character that affects those around it, such as a joiner.
pub fn is_formatting(c: char) -> bool {
    static FORMATTING: LazyLock<Regex> = LazyLock::new(|| pattern(r"\p{Cf}"));
    !c.is_ascii() && matches(&FORMATTING, c)
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}

fn matches(class: &Regex, c: char) -> bool {
    class.is_match(c.encode_utf8(&mut [0; 4]))
}
