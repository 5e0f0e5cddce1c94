//! How a schema's names become Go identifiers.

use super::exceptions::{
    RESERVED_ACCESSORS, RESERVED_FIELDS, RESERVED_PARAMETERS, RESERVED_WORDS, SPELLED_OUT,
};

/// The name of a type, field or function: `dns-name` is `DnsName`, and `$ref` is `Ref`.
pub fn title(name: &str) -> String {
    let mut titled = String::with_capacity(name.len() + 1);
    name.trim_start_matches('$').split('-').for_each(|word| push_capitalised(&mut titled, word));
    // The generator looks at the first byte, not at the first character.
    if titled.bytes().next().is_some_and(|byte| !starts_identifier(byte.into())) {
        titled.insert(0, '_');
    }
    titled
}

fn push_capitalised(text: &mut String, word: &str) {
    let mut rest = word.chars();
    if let Some(first) = rest.next() {
        // Go maps one character to one, so `ß` stays.
        let mut upper = first.to_uppercase();
        text.push(if upper.len() == 1 { upper.next().unwrap_or(first) } else { first });
        text.push_str(rest.as_str());
    }
}

/// The unexported form of a name: all before its first small letter is lowered.
pub fn camel(name: &str) -> String {
    let (head, tail) = name.split_at(name.find(char::is_lowercase).unwrap_or(name.len()));
    head.to_lowercase() + tail
}

pub fn is_exported(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

fn starts_identifier(c: char) -> bool {
    c == '_' || c.is_alphabetic()
}

fn continues_identifier(c: char) -> bool {
    starts_identifier(c) || c.is_ascii_digit() || (c > 'ÿ' && c.is_numeric())
}

pub fn is_identifier(name: &str) -> bool {
    name.starts_with(starts_identifier)
        && (name.bytes().all(|byte| byte.is_ascii_alphanumeric())
            || name.chars().all(continues_identifier))
}

/// A struct's field. `resource` is the name of the resource that it belongs to, if any.
pub fn field(property: &str, resource: Option<&str>) -> String {
    let mut name = title(property);
    let after_resource =
        resource.and_then(|resource| name.strip_prefix("To")?.strip_prefix(resource));
    if RESERVED_FIELDS.contains(&name.as_str())
        || matches!(after_resource, Some("Output" | "OutputWithContext"))
    {
        name.push('_');
    }
    name
}

/// The method of an output that selects a property.
pub fn accessor(property: &str, resource: Option<&str>) -> String {
    let mut name = field(property, resource);
    if RESERVED_ACCESSORS.iter().any(|reserved| reserved.eq_ignore_ascii_case(property)) {
        name.insert_str(0, "Get");
    }
    name
}

/// The same on the output of a pointer.
pub fn pointer_accessor(property: &str) -> String {
    let name = title(property);
    if RESERVED_ACCESSORS.contains(&name.as_str()) { name + "Prop" } else { name }
}

/// A positional parameter.
pub fn parameter(property: &str) -> String {
    if RESERVED_PARAMETERS.contains(&property) {
        format!("{property}Arg")
    } else if RESERVED_WORDS.split(' ').any(|word| word == property) {
        format!("_{property}")
    } else {
        legal(property)
    }
}

fn legal(name: &str) -> String {
    let legal: String =
        name.chars().map(|c| if continues_identifier(c) { c } else { '_' }).collect();
    if legal.starts_with(|c| !starts_identifier(c)) { format!("_{legal}") } else { legal }
}

/// The constant for the value called `label` of the enum `owner`.
pub fn constant(owner: &str, label: &str, generic: bool) -> String {
    // The generic variant is written second, from the names that the first left behind.
    if generic {
        return constant(owner, &constant(owner, label, false), false);
    }
    let label = SPELLED_OUT.iter().find(|(short, _)| *short == label).map_or(label, |pair| pair.1);
    let mut words = String::new();
    if label.starts_with('$') {
        words = title(label);
    } else {
        for (index, word) in label.strip_suffix('-').unwrap_or(label).split('-').enumerate() {
            words.push_str(if index > 0 { "_" } else { "" });
            push_capitalised(&mut words, word);
        }
    }
    let mut letters: Vec<char> = legal(&words).chars().collect();
    letters.dedup_by(|next, last| (*next, *last) == ('_', '_'));
    let separator = if letters.contains(&'_') && letters[0] != '_' { "_" } else { "" };
    owner.chars().chain(separator.chars()).chain(letters).collect()
}

/// Whether the generator gives up on an enum value: one sign that it cannot spell out.
pub fn is_unnameable(label: &str) -> bool {
    label.len() == 1
        && !label.starts_with(starts_identifier)
        && SPELLED_OUT.iter().all(|(short, _)| *short != label)
}

/// The name in the `package` clause of a directory.
pub fn package(directory: &str) -> String {
    directory.trim_end_matches('/').rsplit('/').next().unwrap_or_default().replace('-', "")
}
