//! Go's words, format and install line.

use std::borrow::Cow;

use super::Go;
use super::settings::Settings;
use crate::schema::Package;
use crate::sdk::codegen::settings::text;
use crate::sdk::install::Install;
use crate::sdk::{Format, Heading, Kind, KindName, Language, Layout, Options, Table, Words};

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
    default_for_crds: true,
    member_pages: true,
    file_name,
    install,
    // A function is a value too, so even a new variadic parameter can break a program.
    is_compatible: |_, _| false,
    open: |catalog, options| Box::new(Go::new(catalog, options)),
};

/// The dot is kept free for `Type.Method`.
fn file_name(name: &str) -> Cow<'_, str> {
    if name.contains('.') { name.replace('.', " ").into() } else { name.into() }
}

/// There is nothing to fetch for an SDK whose home is unknown.
fn install(package: &Package) -> Option<Install> {
    let path = Settings::new(package, &Options::default()).base_path;
    let host = path.split('/').next().unwrap_or_default();
    let safe = path.chars().all(|c| c.is_ascii_alphanumeric() || "-._~/".contains(c));
    let version = package.version.as_ref().map(|version| format!("@v{version}"));
    let published = host.contains('.') && host != "example.com" && !host.starts_with('-');
    let line = format!("go get {path}{}", version.unwrap_or_default());
    let is_stated = text(package, LANGUAGE.id, "importBasePath").is_some();
    (safe && published).then(|| Install::new(package, line, is_stated))
}
