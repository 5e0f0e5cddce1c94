//! What each SDK generator would declare for a schema, as typed spans and without any HTML.
//!
//! A language is a folder that implements [`Sdk`] and has a line in [`LANGUAGES`]. It first makes
//! a text-free plan of a package ([`Api`]), then declares one symbol at a time ([`Decl`]).

mod code;
mod decl;
mod go;
mod kotlin;
mod listing;
mod plan;

use std::sync::Arc;

pub use code::{Code, Link, Mark, Style};
pub use decl::{Decl, Doc, Kind, Line, Provenance, Text};
pub use listing::{Row, rows, symbol_rows};
pub use plan::{Api, Namespace, Role, Spot, Symbol, SymbolId};

use crate::schema::{Catalog, ItemId, Origin, PackageId};

/// Every language, in the order in which a site offers them.
pub static LANGUAGES: &[&Language] = &[&go::LANGUAGE, &kotlin::LANGUAGE];

#[derive(Debug)]
pub struct Language {
    /// Its name in `--lang`, in addresses and as a folder of templates.
    pub id: &'static str,
    pub title: &'static str,
    /// The Pulumi language whose examples and spellings in descriptions apply.
    pub prose_language: &'static str,
    pub layout: Layout,
    pub open: fn(Arc<Catalog>) -> Box<dyn Sdk>,
}

impl Language {
    pub fn named(id: &str) -> Option<&'static Self> {
        LANGUAGES.iter().copied().find(|language| language.id == id)
    }
}

/// How a language's own documentation tool arranges pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// One long page per namespace, as on pkg.go.dev.
    Package,
    /// A folder per class with tables of members, as in Dokka.
    Class,
}

/// One language's SDKs for all packages of a catalog.
pub trait Sdk: Send + Sync {
    /// The plan of a package, made on first use.
    fn api(&self, package: PackageId) -> &Api;

    /// A symbol's declaration with all its members.
    fn declare(&self, symbol: SymbolId) -> Decl<'_>;

    /// Where a reader of this language finds an item or property, if the SDK has it.
    fn locate(&self, origin: Origin<'_>) -> Option<Spot>;

    /// Code that creates a resource with just its mandatory inputs.
    fn skeleton(&self, resource: ItemId) -> Option<String>;

    /// The summary that the language's tools give a declaration, for listings that have one.
    fn synopsis(&self, _decl: &Decl<'_>) -> Option<String> {
        None
    }

    /// The public documentation of a namespace or of a symbol in it, for a package with no pages here.
    fn public_address(&self, _namespace: &Namespace, _symbol: Option<&str>) -> Option<String> {
        None
    }

    /// Files that the language's tools expect beside the pages, as a path in the view and its text.
    /// `address` gives the page of a namespace, symbol or member, relative to the view.
    fn companion_files(
        &self,
        _package: PackageId,
        _address: &Addresser<'_>,
    ) -> Vec<(String, String)> {
        Vec::new()
    }
}

/// Gives the address of a namespace, or of a symbol in it with a path of member names, if it has pages.
pub type Addresser<'a> = dyn Fn(u32, Option<(u32, &[&str])>) -> Option<String> + 'a;
