//! Python's words, Black's format, and the line that installs an SDK.

use super::{Python, compatible, settings};
use crate::schema::Package;
use crate::sdk::codegen::settings::text;
use crate::sdk::install::Install;
use crate::sdk::{Format, Heading, Kind, KindName, Language, Layout, Table, Words, shell};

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
    default_for_crds: false,
    member_pages: false,
    file_name: |name| name.into(),
    install,
    is_compatible: compatible::is_compatible,
    open: |catalog, options| Box::new(Python::new(catalog, options)),
};

/// A package that has no settings for Python is unlikely to publish an SDK in it.
fn install(package: &Package) -> Option<Install> {
    let version = package.version.as_ref().and_then(pypi_version).map(|it| format!("=={it}"));
    let requirement = settings::import_name(package) + &version.unwrap_or_default();
    let line = format!("pip install {}", shell::word(&requirement));
    let is_stated = text(package, settings::KEY, "packageName").is_some();
    package
        .facts
        .language
        .contains_key(settings::KEY)
        .then(|| Install::new(package, line, is_stated))
}

/// `1.2.0-rc.1` is `1.2.0rc1` on PyPI. Other prereleases have no spelling that is sure.
fn pypi_version(version: &semver::Version) -> Option<String> {
    let release = format!("{}.{}.{}", version.major, version.minor, version.patch);
    if version.pre.is_empty() {
        return Some(release);
    }
    let stages = [("alpha", "a"), ("beta", "b"), ("rc", "rc"), ("dev", ".dev")];
    stages.iter().find_map(|(word, mark)| {
        let number = version.pre.strip_prefix(word)?.trim_start_matches('.');
        let number: u64 = if number.is_empty() { 0 } else { number.parse().ok()? };
        Some(format!("{release}{mark}{number}"))
    })
}
