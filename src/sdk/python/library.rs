//! Names from the standard library and from Pulumi's core SDK, linked to their documentation.

use crate::schema::pulumi::Primitive;
use crate::sdk::{Code, Link};

const CORE: &str = "https://www.pulumi.com/docs/reference/pkg/python/pulumi/#";
/// `Input` is an alias, for which the core SDK's reference has no entry.
const INPUTS: &str = "https://www.pulumi.com/docs/iac/concepts/inputs-outputs/";
const TYPING: &str = "https://docs.python.org/3/library/typing.html#typing.";
const ENUM: &str = "https://docs.python.org/3/library/enum.html#enum.";
const FUNCTIONS: &str = "https://docs.python.org/3/library/functions.html#";
const TYPES: &str = "https://docs.python.org/3/library/stdtypes.html#";

/// Writes an annotation that is made of such names alone, or the start of one: `Mapping[str, `.
pub fn write<'c, 'a>(code: &'c mut Code<'a>, annotation: &'static str) -> &'c mut Code<'a> {
    let is_punctuation = |c| matches!(c, '[' | ']' | ',' | ' ');
    for piece in annotation.split_inclusive(is_punctuation) {
        let name = piece.trim_end_matches(is_punctuation);
        match name {
            "" => {}
            "None" => _ = code.keyword(name),
            _ => _ = code.link(name, link(name)),
        }
        code.plain(&piece[name.len()..]);
    }
    code
}

fn link(name: &str) -> Link<'static> {
    match name {
        "bool" | "int" | "float" => Link::UrlPrefix(FUNCTIONS),
        "str" | "list" | "dict" => Link::UrlPrefix(TYPES),
        "Enum" => Link::UrlPrefix(ENUM),
        "pulumi.Input" | "pulumi.InputType" => Link::Url(INPUTS.into()),
        _ if name.starts_with("pulumi.") => Link::UrlPrefix(CORE),
        _ => Link::UrlPrefix(TYPING),
    }
}

pub fn primitive(primitive: Primitive) -> &'static str {
    match primitive {
        Primitive::Boolean => "bool",
        Primitive::Integer => "int",
        Primitive::Number => "float",
        Primitive::String => "str",
    }
}

/// An asset's place takes an archive too.
pub const ASSET: &str = "Union[pulumi.Asset, pulumi.Archive]";
pub const ARCHIVE: &str = "pulumi.Archive";
