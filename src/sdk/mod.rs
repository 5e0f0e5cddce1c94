//! What each SDK generator would declare for a schema, as typed spans and without any HTML.
//!
//! A language is a folder with a [`Language`] and a line in [`LANGUAGES`]. Its [`Sdk`] first makes
//! a text-free plan of a package ([`Api`]), then declares one symbol at a time ([`Decl`]).

mod csharp;
mod go;
mod java;
mod kotlin;
mod python;
mod typescript;

mod by_item;
mod calls;
mod code;
mod codegen;
mod decl;
#[cfg(test)]
mod fixture;
pub mod install;
mod kind;
mod language;
mod listing;
mod maven;
mod options;
mod parameters;
mod per_package;
mod plan;
mod releases;
mod selection;
pub mod shell;
pub mod skeleton;
mod words;

pub use code::{Code, Link, Mark, Style};
pub use decl::{Decl, Line, Provenance, Subject, Text};
pub use kind::Kind;
pub use language::{Addresser, Format, Language, Layout, Sdk};
pub use listing::{Row, rows, symbol_digest, symbol_rows};
pub use options::Options;
pub use parameters::{Parameter, Parameters};
pub use plan::{Api, Namespace, Role, Symbol, SymbolId, Target};
pub use releases::stated_pulumi_version;
pub use selection::Selection;
pub use words::{Heading, KindName, Table, Words};

/// Every language, in the order in which a site offers them.
pub static LANGUAGES: &[&Language] = &[
    &typescript::LANGUAGE,
    &python::LANGUAGE,
    &go::LANGUAGE,
    &csharp::LANGUAGE,
    &java::LANGUAGE,
    &kotlin::LANGUAGE,
];

impl Language {
    pub fn named(id: &str) -> Option<&'static Self> {
        LANGUAGES.iter().copied().find(|language| language.id == id)
    }
}
