//! Go's words and format.

use std::borrow::Cow;

use super::Go;
use crate::sdk::{Format, Heading, Kind, KindName, Language, Layout, Table, Words};

pub static LANGUAGE: Language = Language {
    id: "go",
    title: "Go",
    prose_language: "go",
    sdk_folder: "go",
    layout: Layout::Package,
    words: Words {
        namespace: "package",
        namespaces: Heading { id: "section-directories", title: "Directories" },
        namespace_heading: None,
        kinds: &[
            KindName::new(Kind::Struct, "struct").listed_as("type"),
            KindName::new(Kind::Interface, "interface").listed_as("type"),
            KindName::new(Kind::Type, "type"),
            KindName::new(Kind::Field, "field"),
            KindName::new(Kind::InterfaceMethod, "method"),
            KindName::new(Kind::Method, "method"),
            KindName::new(Kind::Function, "func"),
            KindName::new(Kind::ConstGroup, "const"),
            KindName::new(Kind::Const, "const"),
        ],
        symbols: &[
            Table::new("pkg-functions", "Functions", &[Kind::Function]),
            Table::new("pkg-structs", "Structs", &[Kind::Struct]),
            Table::new("pkg-interfaces", "Interfaces", &[Kind::Interface]),
            Table::new("pkg-types", "Other types", &[Kind::Type]),
        ],
        members: &[Table::new("pkg-methods", "Methods", &[Kind::Method])],
        notice: "",
    },
    // gofmt breaks no line for its length.
    format: Format {
        comment: "//",
        indent: "\t",
        width: usize::MAX,
        fewest_to_wrap: 2,
        shared_line: false,
        trailing_comma: true,
        closing_line: true,
    },
    built_in_outputs: [("ID()", "pulumi.IDOutput"), ("URN()", "pulumi.URNOutput")],
    member_pages: true,
    file_name,
    registry: super::registry::REGISTRY,
    // A function is a value too, so even a new variadic parameter can break a program.
    is_compatible: |_, _| false,
    open: |catalog, options| Box::new(Go::new(catalog, options)),
};

/// The dot is kept free for `Type.Method`.
fn file_name(name: &str) -> Cow<'_, str> {
    if name.contains('.') { name.replace('.', " ").into() } else { name.into() }
}
