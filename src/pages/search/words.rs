//! Names as keys, and text as words. `themes/scripts/search/words.js` cuts both in the same way.

/// Words that are in too many passages to tell any apart. Sorted.
pub const FILLERS: [&str; 30] = [
    "an", "and", "are", "as", "at", "be", "by", "can", "do", "for", "from", "how", "if", "in",
    "into", "is", "it", "my", "of", "on", "or", "that", "the", "this", "to", "what", "when",
    "which", "will", "with",
];
/// Anything longer is a key, a hash or the like.
const MAX_WORD_BYTES: usize = 40;

/// Hands over each word of a text in lower case. After one in camel case come its parts.
pub fn for_each_word(text: &str, take: &mut dyn FnMut(&str)) {
    let mut take = |word: &str| {
        if (2..=MAX_WORD_BYTES).contains(&word.len()) && FILLERS.binary_search(&word).is_err() {
            take(word);
        }
    };
    for written in text.split(|c: char| !c.is_alphanumeric() || is_unspaced(c)) {
        if written.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit()) {
            take(written);
            continue;
        }
        let (word, starts) = key(written);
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
    let mut key = String::with_capacity(name.len());
    let mut starts = Vec::new();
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
            key.extend(c.to_lowercase());
        }
        previous = c;
    }
    (key, starts)
}

/// The characters of a name's key.
pub fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_have_the_words_that_scripts_find_in_them() {
        assert!(FILLERS.is_sorted());
        let vectors = include_str!("../../../tests/vectors/text-words.json");
        for (text, expected) in serde_json::from_str::<Vec<(String, Vec<String>)>>(vectors).unwrap()
        {
            let mut words = Vec::new();
            for_each_word(&text, &mut |word| words.push(word.to_owned()));
            assert_eq!(words, expected);
        }
    }

    #[test]
    fn names_have_the_words_that_scripts_find_in_them() {
        let vectors = include_str!("../../../tests/vectors/words.json");
        for (name, words) in serde_json::from_str::<Vec<(String, Vec<String>)>>(vectors).unwrap() {
            let starts = (0..words.len()).map(|count| words[..count].concat().len()).collect();
            assert_eq!(key(&name), (words.concat(), starts), "{name}");
            assert_eq!(letters(&name).collect::<String>(), words.concat());
        }
    }
}
