//! How a schema's names become Java identifiers.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use crate::schema::pulumi::{EnumValue, Primitive, Property, Token};
use crate::sdk::codegen::{case, literals};

#[rustfmt::skip]
fn is_keyword(name: &str) -> bool {
    matches!(name,
        "_" | "abstract" | "assert" | "boolean" | "break" | "byte" | "case" | "catch" | "char"
        | "class" | "const" | "continue" | "default" | "do" | "double" | "else" | "enum" | "extends"
        | "false" | "final" | "finally" | "float" | "for" | "goto" | "if" | "implements" | "import"
        | "instanceof" | "int" | "interface" | "long" | "native" | "new" | "null" | "package"
        | "private" | "protected" | "public" | "return" | "short" | "static" | "strictfp" | "super"
        | "switch" | "synchronized" | "this" | "throw" | "throws" | "transient" | "true" | "try"
        | "var" | "void" | "volatile" | "while")
}

/// The methods of `Object`, and the one that starts a builder.
#[rustfmt::skip]
fn is_taken_in_any_class(name: &str) -> bool {
    matches!(name,
        "builder" | "clone" | "equals" | "finalize" | "getClass" | "hashCode" | "notify"
        | "notifyAll" | "toString" | "wait")
}

/// The methods that `Resource` has, or once had.
#[rustfmt::skip]
fn is_taken_in_a_resource(name: &str) -> bool {
    matches!(name,
        "getChildResources" | "getId" | "getResourceName" | "getResourceType" | "getUrn" | "id"
        | "pulumiChildResources" | "pulumiResourceName" | "pulumiResourceType" | "urn")
}

fn continues_identifier(c: char) -> bool {
    static LETTER_OR_DIGIT: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"[\p{L}\p{Nd}]").expect("a valid pattern"));
    if c.is_ascii() {
        c.is_ascii_alphanumeric() || c == '_' || c == '$'
    } else {
        LETTER_OR_DIGIT.is_match(c.encode_utf8(&mut [0; 4]))
    }
}

fn starts_identifier(c: char) -> bool {
    continues_identifier(c) && !c.is_numeric()
}

/// Whether a compiler takes a name. The generator does not make every one so: `-1` becomes `1`.
pub fn compiles(name: &str) -> bool {
    name.starts_with(starts_identifier) && !is_keyword(name)
}

/// Hyphens vanish, other odd characters become `_`, and a keyword gains one.
pub fn identifier(name: &str) -> Cow<'_, str> {
    if compiles(name) && name.chars().all(continues_identifier) {
        return name.into();
    }
    let mut valid = String::with_capacity(name.len() + 1);
    if name.starts_with(|c| continues_identifier(c) && !starts_identifier(c)) {
        valid.push('_');
    }
    let kept = name.chars().filter(|c| *c != '-');
    valid.extend(kept.map(|c| if continues_identifier(c) { c } else { '_' }));
    // The generator would write nothing for an empty name, but a page needs something to link.
    if valid.is_empty() || is_keyword(&valid) {
        valid.push('_');
    }
    valid.into()
}

pub fn package(dotted: &str) -> String {
    dotted.split('.').map(identifier).collect::<Vec<_>>().join(".")
}

pub fn class(token: &Token) -> String {
    identifier(&case::upper_first(token.name())).into_owned()
}

/// The method of a function that returns an `Output`.
pub fn function(token: &Token) -> String {
    case::lower_first(&class(token))
}

/// A getter or a setter.
pub fn accessor(property: &str) -> Cow<'_, str> {
    let name = identifier(property);
    if is_taken_in_any_class(&name) { name + "_" } else { name }
}

pub fn resource_getter(property: &str) -> Cow<'_, str> {
    let name = accessor(property);
    if is_taken_in_a_resource(&name) { name + "_" } else { name }
}

/// The name under a property's `language.java`, or else its own. Only some members follow it.
pub fn chosen(property: &Property) -> &str {
    let name = property.language.get("java", "name").and_then(|name| name.as_str());
    name.filter(|name| !name.is_empty()).unwrap_or(&property.name)
}

pub fn enum_constant(value: &EnumValue, primitive: Primitive) -> String {
    let label = literals::label(value, primitive);
    let mut name = String::with_capacity(label.len() + 1);
    for c in identifier(literals::spelled_out(&label)).chars() {
        match name.chars().next_back() {
            None | Some('$') => name.push(case::upper(c)),
            Some('_') if c == '_' => {}
            Some(_) => name.push(c),
        }
    }
    name
}

/// Whether the generator gives up on an enum value: one sign that it cannot spell out.
pub fn is_unnameable(value: &EnumValue, primitive: Primitive) -> bool {
    literals::is_unnameable(&literals::label(value, primitive), starts_identifier)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_identifier_loses_hyphens_without_gaining_capitals() {
        let names = ["dns-name", "net/v1", "class", "2fa", "$ref", "élan", "a²", "_", "-1", ""];
        let valid = ["dnsname", "net_v1", "class_", "_2fa", "$ref", "élan", "a_", "__", "1", "_"];
        assert_eq!(names.map(identifier), valid);
        assert_eq!(
            valid.into_iter().filter(|name| !compiles(name)).collect::<Vec<_>>(),
            ["1", "_"]
        );
    }

    #[test]
    fn accessors_avoid_inherited_methods() {
        let names = ["wait", "builder", "id", "default", "build"];
        assert_eq!(names.map(accessor), ["wait_", "builder_", "id", "default_", "build"]);
        assert_eq!(names.map(resource_getter), ["wait_", "builder_", "id_", "default_", "build"]);
    }

    #[test]
    fn each_segment_of_a_package_is_an_identifier() {
        assert_eq!(package("com.my-firm.native.apps/v1"), "com.myfirm.native_.apps_v1");
    }
}
