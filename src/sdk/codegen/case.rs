//! Changes of case, as Go makes them: one character for one, so that `ß` stays.

pub fn upper(c: char) -> char {
    let mut upper = c.to_uppercase();
    if upper.len() == 1 { upper.next().unwrap_or(c) } else { c }
}

pub fn lower(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

pub fn push_upper_first(text: &mut String, word: &str) {
    let mut rest = word.chars();
    text.extend(rest.next().map(upper));
    text.push_str(rest.as_str());
}

pub fn upper_first(word: &str) -> String {
    let mut text = String::with_capacity(word.len());
    push_upper_first(&mut text, word);
    text
}

pub fn lower_first(word: &str) -> String {
    let mut rest = word.chars();
    rest.next().map(lower).into_iter().chain(rest).collect()
}

/// `dns-name` is `DnsName`. Underscores stay.
pub fn pascal(name: &str) -> String {
    let mut text = String::with_capacity(name.len());
    name.split('-').for_each(|word| push_upper_first(&mut text, word));
    text
}
