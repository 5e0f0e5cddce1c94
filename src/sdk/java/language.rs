//! Java's words and format, its install line, and which changes its programs survive.

use super::{Java, packages};
use crate::schema::Package;
use crate::sdk::codegen::settings::text;
use crate::sdk::install::Install;
use crate::sdk::{Format, Heading, Kind, KindName, Language, Layout, Parameter};
use crate::sdk::{Row, Table, Words, calls};

pub static LANGUAGE: Language = Language {
    id: "java",
    title: "Java",
    prose_language: "java",
    sdk_folder: "java",
    layout: Layout::Class,
    words: Words {
        namespace: "package",
        namespaces: Heading { id: "section-packages", title: "Packages" },
        namespace_heading: None,
        kinds: &[
            KindName::new(Kind::Class, "class"),
            KindName::new(Kind::Enum, "enum"),
            KindName::new(Kind::Entry, "enum constant").listed_as("entry"),
            KindName::new(Kind::Constructor, "constructor"),
            KindName::new(Kind::Field, "field"),
            KindName::new(Kind::Method, "method"),
            KindName::new(Kind::StaticMethod, "static method").listed_as("method"),
        ],
        symbols: &[
            Table::new("section-classes", "Classes", &[Kind::Class]),
            Table::new("section-enums", "Enum classes", &[Kind::Enum]),
        ],
        members: &[
            Table::new("section-nested-classes", "Nested classes", &[Kind::Class]),
            Table::new("section-constants", "Enum constants", &[Kind::Entry]),
            Table::new("section-fields", "Fields", &[Kind::Field]),
            Table::new("section-constructors", "Constructors", &[Kind::Constructor]),
            Table::new("section-static-methods", "Static methods", &[Kind::StaticMethod]),
            Table::new("section-methods", "Methods", &[Kind::Method]),
        ],
        notice: "",
    },
    format: Format {
        comment: "//",
        indent: "    ",
        width: 100,
        fewest_to_wrap: 1,
        shared_line: false,
        trailing_comma: false,
        closing_line: false,
    },
    default_for_crds: false,
    member_pages: false,
    file_name: |name| name.into(),
    install,
    is_compatible,
    open: |catalog, options| Box::new(Java::new(catalog, options.clone())),
};

/// A line for Gradle, which reads the same in Groovy and in Kotlin.
fn install(package: &Package) -> Option<Install> {
    let group = packages::maven_group(package);
    let version = package.version.as_ref().map_or("<version>".into(), ToString::to_string);
    let coordinates = serde_json::Value::from(format!("{group}:{}:{version}", package.name));
    let line = format!("implementation({})", coordinates.to_string().replace('$', "\\$"));
    Some(Install::new(package, line, text(package, LANGUAGE.id, "basePackage").is_some()))
}

/// A parameter may change its name, or come to take `null`.
fn is_compatible(old: &Row<'_>, new: &Row<'_>) -> bool {
    let (Some(before), Some(after)) = (&old.parameters, &new.parameters) else { return false };
    // `@Nullable` is all that ever stands before a parameter's type.
    let takes_null = |parameter: &Parameter<'_>| parameter.span.start < parameter.ty.start;
    calls::positional_calls_survive(old, new)
        && before.list.iter().zip(&after.list).all(|(old, new)| takes_null(new) || !takes_null(old))
}
