//! How names are spelled, quoted and ordered.

use std::borrow::Cow;
use std::cmp::Ordering;

const KEYWORDS: &[&str] = &[
    "as",
    "break",
    "class",
    "continue",
    "do",
    "else",
    "false",
    "for",
    "fun",
    "if",
    "in",
    "interface",
    "is",
    "null",
    "object",
    "package",
    "return",
    "super",
    "this",
    "throw",
    "true",
    "try",
    "typealias",
    "typeof",
    "val",
    "var",
    "when",
    "while",
];

pub fn capitalize(name: &str) -> String {
    let mut rest = name.chars();
    let mut text = String::with_capacity(name.len());
    text.extend(rest.next().into_iter().flat_map(char::to_uppercase));
    text + rest.as_str()
}

/// A property's name in a class or builder.
pub fn property(name: &str) -> Cow<'_, str> {
    if name.contains('$') { name.replace('$', "").into() } else { name.into() }
}

/// The function that creates a resource: `vpc`, `ipAddress`, `s3Bucket`.
pub fn factory(class: &str) -> String {
    let capitals = class.chars().take_while(|c| c.is_uppercase() || c.is_numeric()).count();
    let lowered = if capitals == class.chars().count() { capitals } else { capitals.max(2) - 1 };
    let end = class.char_indices().nth(lowered).map_or(class.len(), |(index, _)| index);
    class[..end].to_lowercase() + &class[end..]
}

/// A name as source code must write it, in backticks if need be.
pub fn quoted(name: &str) -> Cow<'_, str> {
    let plain = name.starts_with(|c: char| !c.is_numeric())
        && name.chars().all(|c| c.is_alphanumeric() || c == '_')
        && !KEYWORDS.contains(&name);
    if plain { name.into() } else { format!("`{name}`").into() }
}

pub fn import(package: &str, name: &str) -> String {
    let path: Vec<_> = package.split('.').chain([name]).map(quoted).collect();
    format!("import {}", path.join("."))
}

/// Dokka's order: ignoring case, and then by the exact text.
pub fn order(a: &str, b: &str) -> Ordering {
    let same = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    let folded = |text: &[u8], index: usize| text.get(index).map(u8::to_ascii_lowercase);
    (same..a.len().max(b.len()))
        .map(|index| folded(a.as_bytes(), index).cmp(&folded(b.as_bytes(), index)))
        .find(|order| order.is_ne())
        .unwrap_or_else(|| a.cmp(b))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_factory_lowers_the_leading_capitals() {
        let classes = ["VPC", "IPAddress", "S3Bucket", "Ec2Fleet", "EC2fleet", "_x", "Éa", ""];
        let expected = ["vpc", "ipAddress", "s3Bucket", "ec2Fleet", "ec2fleet", "_x", "éa", ""];
        assert_eq!(classes.map(factory), expected);
    }

    #[test]
    fn keywords_and_odd_names_are_quoted() {
        let names = ["in", "with-dash", "1st", "value", "a_1"];
        assert_eq!(names.map(quoted), ["`in`", "`with-dash`", "`1st`", "value", "a_1"]);
    }

    #[test]
    fn names_sort_ignoring_case() {
        let mut names = ["b", "aB", "Ab", "a", "C", "a_"];
        names.sort_by(|a, b| order(a, b));
        assert_eq!(names, ["a", "a_", "Ab", "aB", "b", "C"]);
    }
}
