//! Names as keys. `themes/scripts/search/words.js` cuts names into words in the same way.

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
    fn names_have_the_words_that_scripts_find_in_them() {
        let vectors = include_str!("../../../tests/vectors/words.json");
        for (name, words) in serde_json::from_str::<Vec<(String, Vec<String>)>>(vectors).unwrap() {
            let starts = (0..words.len()).map(|count| words[..count].concat().len()).collect();
            assert_eq!(key(&name), (words.concat(), starts), "{name}");
            assert_eq!(letters(&name).collect::<String>(), words.concat());
        }
    }
}
