//! How a schema's names and values are spelt in Python.

use crate::schema::pulumi::{Head, Resource};
use crate::sdk::codegen::{case, literals, unicode};

/// Names that shipped before an acronym kept its plural `s`.
const LEGACY_NAMES: [&str; 3] = ["openXJsonSerDe", "GetPublicIPs", "GetUptimeCheckIPs"];

/// A path from the settings with `_` for whatever would end an `import`, so that it stays a name.
pub fn dotted(path: &str) -> String {
    path.replace(|c: char| c != '.' && !unicode::is_word_part(c), "_")
}

/// Those of Python 2 and 3 together.
#[rustfmt::skip]
pub fn is_keyword(name: &str) -> bool {
    matches!(
        name,
        "False" | "None" | "True" | "and" | "as" | "assert" | "async" | "await" | "break" | "class"
            | "continue" | "def" | "del" | "elif" | "else" | "except" | "exec" | "finally" | "for"
            | "from" | "global" | "if" | "import" | "in" | "is" | "lambda" | "nonlocal" | "not"
            | "or" | "pass" | "print" | "raise" | "return" | "try" | "while" | "with" | "yield"
    )
}

/// Pulumi's loader refuses an empty name, but a page needs some name to show.
fn usable(mut name: String) -> String {
    if name.is_empty() || is_keyword(&name) {
        name.push('_');
    }
    name
}

fn starts_identifier(c: char) -> bool {
    c == '_' || unicode::is_letter(c)
}

pub fn is_identifier(name: &str) -> bool {
    name.starts_with(starts_identifier)
        && name.chars().all(unicode::is_word_part)
        && !is_keyword(name)
}

/// The name of a property, parameter or method: `SHA256Hash` is `sha256_hash`, and `$ref` is `_ref`.
pub fn snake(name: &str) -> String {
    let mut text = String::with_capacity(name.len() + 4);
    // The length of the run of capitals just before this character.
    let mut capitals = 0;
    for c in name.chars().map(|c| if unicode::is_word_part(c) { c } else { '_' }) {
        if c.is_uppercase() {
            if capitals == 0 && !text.is_empty() {
                text.push('_');
            }
            text.push(case::lower(c));
            capitals += 1;
            continue;
        }
        if text.is_empty() && !starts_identifier(c) {
            text.push('_');
        }
        // The last capital of an acronym starts the next word, unless a digit or a plural follows.
        if capitals > 1 && !c.is_numeric() && (c != 's' || LEGACY_NAMES.contains(&name)) {
            let last = text.pop();
            text.push('_');
            text.extend(last);
        }
        text.push(c);
        capitals = 0;
    }
    usable(text)
}

/// An input as a parameter of a resource's constructor, `get` or `exists`.
pub fn resource_parameter(property: &str) -> String {
    let name = snake(property);
    if matches!(name.as_str(), "resource_name" | "opts") { name + "_" } else { name }
}

/// An item's name as a class, before any suffix.
pub fn class(head: &Head) -> String {
    let name = case::pascal(head.token.name());
    if name.is_empty() { usable(name) } else { name }
}

pub fn resource(resource: &Resource) -> String {
    if resource.is_provider { "Provider".into() } else { usable(class(&resource.head)) }
}

pub fn function(head: &Head) -> String {
    snake(&class(head))
}

/// The class beside a function that returns this named type.
pub fn returned_class(returned: &Head) -> String {
    usable(class(returned))
}

/// The class inside a resource that holds a method's result.
pub fn method_result(method: &str) -> String {
    usable(case::upper_first(method)) + "Result"
}

/// The member of the enum `owner` for the value called `label`.
pub fn member(owner: &str, label: &str) -> String {
    // The generator leaves an empty label without a name, which does not compile.
    let label = if label.is_empty() { "_empty" } else { literals::spelled_out(label) };
    let mut name = snake(label);
    if name.starts_with('_') {
        name.insert_str(0, &snake(owner));
    }
    let mut letters: Vec<char> = name.chars().map(case::upper).collect();
    letters.dedup_by(|next, last| (*next, *last) == ('_', '_'));
    letters.into_iter().collect()
}

pub fn is_unnameable(label: &str) -> bool {
    literals::is_unnameable(label, starts_identifier)
}

/// The dotted path of a module that has no override.
pub fn module(module: &str) -> String {
    let lowered: String = module.chars().map(case::lower).collect();
    let parts: Vec<_> = lowered.split('/').filter(|part| !part.is_empty()).map(snake).collect();
    parts.join(".")
}

/// What other SDKs call a package, whatever its `packageName`.
pub fn distribution(namespace: Option<&str>, package: &str) -> String {
    let namespace = namespace.filter(|namespace| !namespace.is_empty()).unwrap_or("pulumi");
    format!("{namespace}_{package}").replace('-', "_")
}

pub fn boolean(value: bool) -> &'static str {
    if value { "True" } else { "False" }
}

/// A string as Python's `repr` writes it.
pub fn repr(text: &str) -> String {
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    let mut literal = String::from(quote);
    for c in text.chars() {
        match c {
            '"' | '\'' if c != quote => literal.push(c),
            '\'' => literal.push_str("\\'"),
            // Python reads all of Go's escapes.
            _ => {
                let quoted = literals::quoted(c.encode_utf8(&mut [0; 4]));
                literal.push_str(&quoted[1..quoted.len() - 1]);
            }
        }
    }
    literal.push(quote);
    literal
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_become_snake_case() {
        for (name, expected) in [
            ("bucketName", "bucket_name"),
            ("SHA256Hash", "sha256_hash"),
            ("ipv4Address", "ipv4_address"),
            ("DNSZone", "dns_zone"),
            ("allowedIPs", "allowed_ips"),
            ("podCIDRset", "pod_cidrset"),
            ("GetPublicIPs", "get_public_i_ps"),
            ("openXJsonSerDe", "open_x_json_ser_de"),
            ("Route_Table", "route__table"),
            ("ID_x", "i_d_x"),
            ("$ref", "_ref"),
            ("2fa", "_2fa"),
            ("lambda", "lambda_"),
            ("Print", "print_"),
            ("ÉlanVital", "élan_vital"),
            ("", "_"),
        ] {
            assert_eq!(snake(name), expected, "{name}");
        }
    }

    #[test]
    fn enum_members_are_capitals_that_start_with_a_letter() {
        for (label, expected) in [
            ("t2.micro", "T2_MICRO"),
            ("twoWords", "TWO_WORDS"),
            ("a--b", "A_B"),
            ("*", "ASTERISK"),
            ("7", "SEVEN"),
            ("10", "DISK_SIZE_10"),
            ("-1.25", "DISK_SIZE_1_25"),
            ("import", "IMPORT_"),
            ("", "DISK_SIZE_EMPTY"),
        ] {
            assert_eq!(member("DiskSize", label), expected, "{label}");
        }
    }

    #[test]
    fn strings_stay_inside_their_quotes() {
        assert_eq!(repr("a\"b"), r#"'a"b'"#);
        assert_eq!(repr("it's"), r#""it's""#);
        assert_eq!(repr("'\"\\\n"), r#"'\'"\\\n'"#);
    }
}
