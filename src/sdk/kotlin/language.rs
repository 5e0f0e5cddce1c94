//! Kotlin's words and format, and Dokka's spelling of addresses.

use std::borrow::Cow;
use std::fmt::Write;

use super::Kotlin;
use crate::sdk::install::{Manifest, Registry};
use crate::sdk::{
    Format, Heading, Kind, KindName, Language, Layout, Row, Table, Words, calls, maven,
};

const TYPES: Table = Table::new("section-types", "Types", &[Kind::Class, Kind::Object, Kind::Enum]);

pub static LANGUAGE: Language = Language {
    id: "kotlin",
    title: "Kotlin",
    prose_language: "java",
    sdk_folder: "kotlin",
    layout: Layout::Class,
    words: Words {
        namespace: "package",
        namespaces: Heading { id: "section-packages", title: "Packages" },
        namespace_heading: Some("Package-level declarations"),
        kinds: &[
            KindName::new(Kind::Class, "class"),
            KindName::new(Kind::Object, "object"),
            KindName::new(Kind::Enum, "enum"),
            KindName::new(Kind::Entry, "entry"),
            KindName::new(Kind::Constructor, "constructor"),
            KindName::new(Kind::Property, "property"),
            KindName::new(Kind::Function, "function"),
            KindName::new(Kind::Overloads, "function"),
        ],
        symbols: &[TYPES, Table::new("section-functions", "Functions", &[Kind::Overloads])],
        members: &[
            Table::new("section-constructors", "Constructors", &[Kind::Constructor]),
            TYPES,
            Table::new("section-properties", "Properties", &[Kind::Property]),
            Table::new("section-functions", "Functions", &[Kind::Function]),
            Table::new("section-entries", "Entries", &[Kind::Entry]),
        ],
        notice: "This is the API that [pulumi-kotlin](https://github.com/VirtuslabRnD/pulumi-kotlin) \
                 generates from the package's schema. Not every provider publishes it as a library.",
    },
    format: Format {
        comment: "//",
        indent: "    ",
        width: 88,
        fewest_to_wrap: 2,
        shared_line: false,
        trailing_comma: false,
        closing_line: true,
    },
    built_in_outputs: [("id", "Output<String>"), ("urn", "Output<String>")],
    member_pages: true,
    file_name,
    // The schema does not tell whether, or where, a Kotlin SDK is published.
    registry: Registry {
        manifests: &[
            Manifest { glob: "kotlin/build.{gradle,gradle.kts}", name: maven::name_in_gradle },
            Manifest { glob: "kotlin/pom.xml", name: maven::name_in_pom },
        ],
        ..maven::REGISTRY
    },
    is_compatible,
    open: |catalog, _| Box::new(Kotlin::new(catalog)),
};

/// A name as Dokka spells it in a path.
pub fn file_name(name: &str) -> Cow<'_, str> {
    let mut escaped = String::with_capacity(name.len() + 8);
    for c in name.chars() {
        match c {
            'A'..='Z' => escaped.extend(['-', c.to_ascii_lowercase()]),
            '|' | '>' | '<' | '*' | ':' | '"' | '?' | '%' => {
                let _ = write!(escaped, "[{}]", u32::from(c));
            }
            _ => escaped.push(c),
        }
    }
    match escaped.as_str() {
        "index" | "con" | "aux" | "lst" | "prn" | "nul" | "eof" | "inp" | "out" | "all-types" => {
            format!("--{escaped}--").into()
        }
        _ => escaped.into(),
    }
}

/// A class and its constructor only repeat its properties, which have rows of their own.
fn is_compatible(old: &Row<'_>, new: &Row<'_>) -> bool {
    match old.kind {
        Kind::Class | Kind::Constructor => true,
        Kind::Function => calls::named_calls_survive(old, new),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::file_name;

    #[test]
    fn dokka_spells_capitals_and_reserved_names_its_own_way() {
        assert_eq!(file_name("ServiceCIDR"), "-service-c-i-d-r");
        assert_eq!(file_name("index"), "--index--");
        assert_eq!(file_name("a*b"), "a[42]b");
    }
}
