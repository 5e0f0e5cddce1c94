//! Java's words and format, its install line, and which changes its programs survive.

use super::{Java, packages};
use crate::sdk::install::{Manifest, Registry};
use crate::sdk::{Format, Heading, Kind, KindName, Language, Layout, Parameter};
use crate::sdk::{Row, Table, Words, calls, maven};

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
    built_in_outputs: [("id", "Output<String>"), ("urn", "Output<String>")],
    member_pages: false,
    file_name: |name| name.into(),
    registry: Registry {
        vouched_name: |package| {
            Some(format!("{}:{}", packages::maven_group(package)?, package.name))
        },
        manifests: &[
            Manifest { glob: "java/build.{gradle,gradle.kts}", name: maven::name_in_gradle },
            Manifest { glob: "java/pom.xml", name: maven::name_in_pom },
        ],
        ..maven::REGISTRY
    },
    is_compatible,
    open: |catalog, options| Box::new(Java::new(catalog, options.clone())),
};

/// A parameter may change its name, or come to take `null`.
fn is_compatible(old: &Row<'_>, new: &Row<'_>) -> bool {
    let (Some(before), Some(after)) = (&old.parameters, &new.parameters) else { return false };
    // `@Nullable` is all that ever stands before a parameter's type.
    let takes_null = |parameter: &Parameter<'_>| parameter.span.start < parameter.ty.start;
    calls::positional_calls_survive(old, new)
        && before.list.iter().zip(&after.list).all(|(old, new)| takes_null(new) || !takes_null(old))
}
