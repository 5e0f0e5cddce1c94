//! TypeScript's words, Prettier's format, and what a program survives.

use super::{TypeScript, settings};
use crate::sdk::{Format, Heading, Kind, KindName, Language, Layout, Row, Table, Words, calls};

const INTERFACES: Table = Table::new("section-interfaces", "Interfaces", &[Kind::Interface]);

pub static LANGUAGE: Language = Language {
    id: "typescript",
    title: "TypeScript",
    prose_language: settings::KEY,
    sdk_folder: "nodejs",
    layout: Layout::Class,
    words: Words {
        namespace: "module",
        namespaces: Heading { id: "section-modules", title: "Modules" },
        namespace_heading: None,
        kinds: &[
            KindName::new(Kind::Class, "class"),
            KindName::new(Kind::Interface, "interface"),
            KindName::new(Kind::Enum, "enum"),
            KindName::new(Kind::Type, "type"),
            KindName::new(Kind::Entry, "enum member").listed_as("entry"),
            KindName::new(Kind::Constructor, "constructor"),
            KindName::new(Kind::Property, "property"),
            KindName::new(Kind::Method, "method"),
            KindName::new(Kind::StaticMethod, "static method").listed_as("method"),
            KindName::new(Kind::Function, "function"),
            KindName::new(Kind::Variable, "variable"),
        ],
        symbols: &[
            Table::new("section-classes", "Classes", &[Kind::Class]),
            Table::new("section-functions", "Functions", &[Kind::Function]),
            INTERFACES,
            Table::new("section-enums", "Enums", &[Kind::Enum, Kind::Type]),
            Table::new("section-variables", "Variables", &[Kind::Variable]),
        ],
        members: &[
            Table::new("section-constructor", "Constructor", &[Kind::Constructor]),
            Table::new("section-properties", "Properties", &[Kind::Property]),
            Table::new("section-methods", "Methods", &[Kind::Method, Kind::StaticMethod]),
            Table::new("section-members", "Members", &[Kind::Entry]),
            INTERFACES,
        ],
        notice: "Signatures use the SDK's own short names: `inputs`, `outputs` and `enums` are its \
                 modules `types.input`, `types.output` and `types.enums`.",
    },
    format: Format {
        comment: "//",
        indent: "  ",
        width: 80,
        fewest_to_wrap: 1,
        shared_line: false,
        trailing_comma: true,
        closing_line: true,
    },
    built_in_outputs: [("id", "pulumi.Output<pulumi.ID>"), ("urn", "pulumi.Output<pulumi.URN>")],
    member_pages: false,
    file_name: |name| name.into(),
    registry: super::registry::REGISTRY,
    is_compatible,
    open: |catalog, options| Box::new(TypeScript::new(catalog, options)),
};

fn is_compatible(old: &Row<'_>, new: &Row<'_>) -> bool {
    match old.kind {
        // A setting that gains a default is no longer `undefined`.
        Kind::Variable => old.signature == format!("{} | undefined", new.signature),
        // An object's `requiredOutputs` and `requiredInputs` change nothing but this.
        Kind::Property if old.namespace.starts_with("types.output") => is_optional_form(old, new),
        Kind::Property if old.namespace.starts_with("types.input") => is_optional_form(new, old),
        _ => calls::positional_calls_survive(old, new),
    }
}

/// Whether two properties differ only in that the first may be absent.
fn is_optional_form(optional: &Row<'_>, required: &Row<'_>) -> bool {
    let without_mark = optional.signature.replacen("?: ", ": ", 1);
    without_mark.replace(" | undefined", "") == required.signature.replace(" | undefined", "")
        && without_mark != optional.signature
}
