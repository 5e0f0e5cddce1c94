//! Names as keys, and text as words. `themes/scripts/search/words.js` cuts both in the same way.

/// Words that are in too many passages to tell any apart.
pub const FILLERS: [&str; 30] = [
    "an", "and", "are", "as", "at", "be", "by", "can", "do", "for", "from", "how", "if", "in",
    "into", "is", "it", "my", "of", "on", "or", "that", "the", "this", "to", "what", "when",
    "which", "will", "with",
];
/// Anything longer is a key, a hash or the like.
const MAX_WORD_BYTES: usize = 40;

/// Hands over each word of a text in lower case. After one in camel case come its parts.
pub fn for_each_word(text: &str, mut take: impl FnMut(&str)) {
    let mut take = |word: &str| {
        if (2..=MAX_WORD_BYTES).contains(&word.len()) {
            take(word);
        }
    };
    let mut word = String::new();
    let mut starts = Vec::new();
    for written in text.split(|c: char| !c.is_alphanumeric() || is_unspaced(c)) {
        if written.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
            take(written);
            continue;
        }
        write_key(written, &mut word, &mut starts);
        take(&word);
        for (index, &start) in starts.iter().enumerate().filter(|_| starts.len() > 1) {
            take(&word[start..starts.get(index + 1).copied().unwrap_or(word.len())]);
        }
    }
    if !text.is_ascii() {
        text.matches(|c: char| c.is_alphanumeric() && is_unspaced(c)).for_each(take);
    }
}

/// Chinese and Japanese have no spaces, so each of their characters counts as a word.
fn is_unspaced(c: char) -> bool {
    ('\u{3040}'..='\u{9fff}').contains(&c)
}

/// A name in lower case without separators, and the offsets in that at which its words start.
pub fn key(name: &str) -> (String, Vec<usize>) {
    let mut key = String::new();
    let mut starts = Vec::new();
    write_key(name, &mut key, &mut starts);
    (key, starts)
}

fn write_key(name: &str, key: &mut String, starts: &mut Vec<usize>) {
    key.clear();
    starts.clear();
    key.reserve(name.len());
    let mut chars = name.chars().peekable();
    let mut previous = ' ';
    while let Some(c) = chars.next() {
        if c.is_alphanumeric() {
            let ends_acronym =
                previous.is_uppercase() && chars.peek().is_some_and(|next| next.is_lowercase());
            if !previous.is_alphanumeric()
                || (c.is_uppercase() && (!previous.is_uppercase() || ends_acronym))
            {
                starts.push(key.len());
            }
            push_lower_case(key, c);
        }
        previous = c;
    }
}

/// Appends the characters of a name's key.
pub fn push_letters(key: &mut String, name: &str) {
    for c in name.chars().filter(|c| c.is_alphanumeric()) {
        push_lower_case(key, c);
    }
}

fn push_lower_case(key: &mut String, c: char) {
    if c.is_ascii() {
        key.push(c.to_ascii_lowercase());
    } else {
        key.extend(c.to_lowercase());
    }
}

/// Whether two names have one key.
pub fn have_same_key(a: &str, b: &str) -> bool {
    let letters = |name: &str| {
        let mut key = String::with_capacity(name.len());
        push_letters(&mut key, name);
        key
    };
    a.eq_ignore_ascii_case(b) || letters(a) == letters(b)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_have_the_words_that_scripts_find_in_them() {
        let vectors = include_str!("../../../tests/vectors/text-words.json");
        for (text, expected) in serde_json::from_str::<Vec<(String, Vec<String>)>>(vectors).unwrap()
        {
            let mut words = Vec::new();
            for_each_word(&text, |word| words.push(word.to_owned()));
            words.retain(|word| !FILLERS.contains(&word.as_str()));
            assert_eq!(words, expected);
        }
    }

    #[test]
    fn names_have_the_words_that_scripts_find_in_them() {
        let vectors = include_str!("../../../tests/vectors/words.json");
        for (name, words) in serde_json::from_str::<Vec<(String, Vec<String>)>>(vectors).unwrap() {
            let starts = (0..words.len()).map(|count| words[..count].concat().len()).collect();
            assert_eq!(key(&name), (words.concat(), starts), "{name}");
            let mut letters = String::new();
            push_letters(&mut letters, &name);
            assert_eq!(letters, words.concat());
            assert!(have_same_key(&name, &format!("_{name}")) && !have_same_key(&name, "other"));
        }
    }
}
