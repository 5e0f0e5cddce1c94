//! C#'s words and format, and the changes that its programs survive.

use std::borrow::Cow;

use super::{CSharp, KEY};
use crate::sdk::{Format, Heading, Kind, KindName, Language, Layout, Row, Table, Words, calls};

const CLASSES: Table = Table::new("section-classes", "Classes", &[Kind::Class]);

pub static LANGUAGE: Language = Language {
    id: "csharp",
    title: "C#",
    prose_language: KEY,
    sdk_folder: "dotnet",
    layout: Layout::Class,
    words: Words {
        namespace: "namespace",
        namespaces: Heading { id: "section-namespaces", title: "Namespaces" },
        namespace_heading: None,
        kinds: &[
            KindName::new(Kind::Class, "class"),
            KindName::new(Kind::Struct, "struct"),
            KindName::new(Kind::Enum, "enum"),
            KindName::new(Kind::Entry, "field").listed_as("entry"),
            KindName::new(Kind::Constructor, "constructor"),
            KindName::new(Kind::Field, "field"),
            KindName::new(Kind::Property, "property"),
            KindName::new(Kind::Const, "property"),
            KindName::new(Kind::Method, "method"),
            KindName::new(Kind::Operator, "operator"),
        ],
        symbols: &[
            CLASSES,
            Table::new("section-structs", "Structs", &[Kind::Struct]),
            Table::new("section-enums", "Enums", &[Kind::Enum]),
        ],
        members: &[
            Table::new("section-constructors", "Constructors", &[Kind::Constructor]),
            Table::new("section-fields", "Fields", &[Kind::Field, Kind::Entry]),
            Table::new("section-properties", "Properties", &[Kind::Property, Kind::Const]),
            Table::new("section-methods", "Methods", &[Kind::Method]),
            Table::new("section-operators", "Operators", &[Kind::Operator]),
            CLASSES,
        ],
        notice: "",
    },
    format: Format {
        comment: "//",
        indent: "    ",
        width: 100,
        fewest_to_wrap: 2,
        shared_line: false,
        trailing_comma: false,
        closing_line: false,
    },
    built_in_outputs: [("Id", "Output<string>"), ("Urn", "Output<string>")],
    member_pages: false,
    file_name: |name| Cow::Borrowed(name),
    registry: super::registry::REGISTRY,
    is_compatible,
    open: |catalog, _| Box::new(CSharp::new(catalog)),
};

fn is_compatible(old: &Row<'_>, new: &Row<'_>) -> bool {
    match old.kind {
        // A program may give any argument by position or by name.
        Kind::Constructor | Kind::Method => {
            calls::positional_calls_survive(old, new) && calls::named_calls_survive(old, new)
        }
        // An input gains or loses its `?` with its secrecy, and takes the same values.
        Kind::Property => {
            let is_input = old.signature.ends_with("set; }");
            is_input && old.signature.replace("? ", " ") == new.signature.replace("? ", " ")
        }
        _ => false,
    }
}
