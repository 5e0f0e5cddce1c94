//! How the generator turns a schema's names into TypeScript's.

use std::borrow::Cow;

use crate::schema::pulumi::{EnumValue, Primitive};
use crate::sdk::codegen::{case, literals, unicode};

#[rustfmt::skip]
const RESERVED: &[&str] = &[
    "await", "break", "case", "catch", "class", "const", "continue", "debugger", "default", "delete",
    "do", "else", "enum", "export", "extends", "false", "finally", "for", "function", "if",
    "implements", "import", "in", "instanceof", "interface", "new", "null", "package", "private",
    "protected", "public", "return", "super", "switch", "this", "throw", "true", "try", "typeof",
    "var", "void", "while", "with", "yield",
];

pub fn can_start(c: char) -> bool {
    c == '$' || c == '_' || unicode::is_letter(c)
}

fn can_follow(c: char) -> bool {
    c == '$' || unicode::is_word_part(c)
}

/// Whether it may follow a dot, as reserved words may.
pub fn is_name(name: &str) -> bool {
    name.starts_with(can_start) && name.chars().all(can_follow)
}

pub fn is_identifier(name: &str) -> bool {
    is_name(name) && !RESERVED.contains(&name)
}

/// Makes an identifier with underscores: `my-app` is `my_app`, and `2fa` is `_2fa`.
pub fn valid(name: &str) -> String {
    let text: String = name.chars().map(|c| if can_follow(c) { c } else { '_' }).collect();
    if text.is_empty() || is_identifier(&text) { text } else { format!("_{text}") }
}

/// `DNS-zone` is `dnszone`: all before the first small letter is lowered.
pub fn camel(name: &str) -> String {
    let (first, rest) = name.split_once('-').unwrap_or((name, ""));
    let joined = first.to_owned() + &case::pascal(rest);
    let (start, rest) = joined.split_at(joined.find(char::is_lowercase).unwrap_or(joined.len()));
    start.chars().map(case::lower).chain(rest.chars()).collect()
}

/// A property's name as the SDK declares it.
pub fn property(name: &str) -> Cow<'_, str> {
    if is_name(name) { name.into() } else { literals::quoted(name).into() }
}

/// A name that pages can show and link to, even if the schema's is empty.
pub fn visible(name: &str) -> &str {
    if name.is_empty() { "\"\"" } else { name }
}

/// A string as a program writes it. The generator's own quoting has escapes that only Go knows.
pub fn string(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

/// The path under which a module is exported: `Apps/v1.0` is `apps.v1_0`.
pub fn exported(module: &str) -> String {
    let lowered: String = module.chars().map(case::lower).collect();
    dotted(lowered.split('/'))
}

/// A module's path under `types.input`, and in references: `Apps/v1.0` is `Apps.v1._0`.
pub fn namespace(module: &str) -> String {
    dotted(module.split(['/', '.']))
}

fn dotted<'a>(segments: impl Iterator<Item = &'a str>) -> String {
    segments.filter(|segment| !segment.is_empty()).map(valid).collect::<Vec<_>>().join(".")
}

/// Joins the parts of a path, of which any may be empty.
pub fn path(parts: &[&str]) -> String {
    parts.iter().copied().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(".")
}

/// What an SDK calls another package: `azure-native` is `pulumiAzureNative`.
pub fn foreign_package(name: &str) -> String {
    let mut text = String::from("pulumi");
    let words = name.split(|c| !can_follow(c) && c != '.');
    words.for_each(|word| case::push_upper_first(&mut text, word));
    text
}

/// The key of an enum's value. One that would start with an underscore starts with the enum's name.
pub fn enum_member(owner: &str, value: &EnumValue, primitive: Primitive) -> String {
    let label = literals::label(value, primitive);
    let mut name = String::new();
    for c in valid(&case::upper_first(literals::spelled_out(&label))).chars() {
        if c != '_' || !name.ends_with('_') {
            name.push(c);
        }
    }
    match name.chars().next() {
        Some('_') => format!("{owner}{name}"),
        Some(_) => name,
        None => format!("{owner}_"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn camel_case_lowers_all_before_the_first_small_letter() {
        let names = ["GetDNSZone", "DNSZone", "aBC", "scale-up", "V2-x", ""].map(camel);
        assert_eq!(names, ["getDNSZone", "dnszone", "aBC", "scaleUp", "v2x", ""]);
    }

    #[test]
    fn a_module_is_exported_in_lower_case_but_its_namespace_keeps_the_case() {
        let both = |module| [exported(module), namespace(module)];
        assert_eq!(both("Apps/v1.0"), ["apps.v1_0", "Apps.v1._0"]);
        assert_eq!(both("my-mod/default"), ["my_mod._default", "my_mod._default"]);
        assert_eq!(both(""), ["", ""]);
    }

    #[test]
    fn only_a_property_that_is_no_name_is_quoted() {
        let names = ["class", "$ref", "élan", "2fa", "a-b", ""].map(property);
        assert_eq!(names, ["class", "$ref", "élan", "\"2fa\"", "\"a-b\"", "\"\""]);
    }
}
