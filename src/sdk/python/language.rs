//! Python's words and Black's format.

use super::{Python, compatible};
use crate::sdk::{Format, Heading, Kind, KindName, Language, Layout, Table, Words};

const CLASSES: Table = Table::new("section-classes", "Classes", &[Kind::Class]);

pub static LANGUAGE: Language = Language {
    id: "python",
    title: "Python",
    prose_language: "python",
    sdk_folder: "python",
    layout: Layout::Class,
    words: Words {
        namespace: "module",
        namespaces: Heading { id: "section-modules", title: "Modules" },
        namespace_heading: None,
        kinds: &[
            KindName::new(Kind::Class, "class"),
            KindName::new(Kind::Enum, "enum"),
            KindName::new(Kind::Entry, "member").listed_as("entry"),
            KindName::new(Kind::Constructor, "constructor"),
            KindName::new(Kind::Property, "property"),
            KindName::new(Kind::Field, "key").listed_as("field"),
            KindName::new(Kind::Method, "method"),
            KindName::new(Kind::StaticMethod, "static method").listed_as("staticmethod"),
            KindName::new(Kind::Function, "function"),
            KindName::new(Kind::Variable, "variable"),
        ],
        symbols: &[
            CLASSES,
            Table::new("section-enums", "Enums", &[Kind::Enum]),
            Table::new("section-functions", "Functions", &[Kind::Function]),
            Table::new("section-variables", "Variables", &[Kind::Variable]),
        ],
        members: &[
            Table::new("section-constructors", "Constructors", &[Kind::Constructor]),
            Table::new("section-properties", "Properties", &[Kind::Property]),
            Table::new("section-keys", "Keys", &[Kind::Field]),
            Table::new("section-members", "Members", &[Kind::Entry]),
            Table::new("section-methods", "Methods", &[Kind::Method]),
            Table::new("section-static-methods", "Static methods", &[Kind::StaticMethod]),
            CLASSES,
        ],
        notice: "",
    },
    format: Format {
        comment: "#",
        indent: "    ",
        width: 88,
        fewest_to_wrap: 1,
        shared_line: true,
        trailing_comma: true,
        closing_line: true,
    },
    built_in_outputs: [("id", "pulumi.Output[str]"), ("urn", "pulumi.Output[str]")],
    member_pages: false,
    file_name: |name| name.into(),
    registry: super::registry::REGISTRY,
    is_compatible: compatible::is_compatible,
    open: |catalog, options| Box::new(Python::new(catalog, options)),
};
