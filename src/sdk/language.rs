//! All that the rest of provdoc knows of a language.

use std::borrow::Cow;
use std::sync::Arc;

use super::install::Registry;
use super::skeleton::Example;
use super::{Api, Decl, Namespace, Options, Row, SymbolId, Target, Words};
use crate::schema::pulumi::{Catalog, ItemId, Origin, PackageId};

/// One SDK language: its names, its habits, and the way to its declarations.
#[derive(Debug)]
pub struct Language {
    /// Its name in `--lang`, in addresses and as a folder of templates.
    pub id: &'static str,
    pub title: &'static str,
    /// The Pulumi language whose examples and spellings in descriptions apply.
    pub prose_language: &'static str,
    /// Where a provider's repository keeps this SDK, under `sdk`.
    pub sdk_folder: &'static str,
    pub layout: Layout,
    pub words: Words,
    pub format: Format,
    /// Whether `--pages auto` gives its members pages of their own, unless the package is very large.
    pub member_pages: bool,
    /// The names and types of `id` and `urn`, which resources inherit from the core SDK.
    pub built_in_outputs: [(&'static str, &'static str); 2],
    /// A declaration's name as it stands in an address. Pages make the result safe for any disk.
    pub file_name: fn(&str) -> Cow<'_, str>,
    pub registry: Registry,
    /// Whether programs written against the first row still work with the second, of the same name.
    pub is_compatible: fn(&Row<'_>, &Row<'_>) -> bool,
    pub open: fn(Arc<Catalog>, &Options) -> Box<dyn Sdk>,
}

/// How a language's own documentation tool arranges pages.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// One long page per namespace, as on pkg.go.dev.
    Package,
    /// A folder per class with tables of members, as in Dokka.
    Class,
}

/// How a language's formatter writes code.
#[derive(Debug)]
pub struct Format {
    /// What starts a comment that runs to the end of its line.
    pub comment: &'static str,
    pub indent: &'static str,
    /// A longer signature gets a line for each parameter.
    pub width: usize,
    /// The fewest parameters that are wrapped at all: 2 leaves a lone one on the first line.
    pub fewest_to_wrap: usize,
    /// Whether the parameters first try to share one line of their own, as Black has it.
    pub shared_line: bool,
    /// Whether a comma follows the last of the parameters that have a line each.
    pub trailing_comma: bool,
    /// Whether the closing parenthesis then starts a line.
    pub closing_line: bool,
}

/// One language's SDKs for all packages of a catalog.
pub trait Sdk: Send + Sync {
    /// The plan of a package, made on first use.
    fn api(&self, package: PackageId) -> &Api;

    /// A symbol's declaration with all its members.
    fn declare(&self, symbol: SymbolId) -> Decl<'_>;

    /// Where a reader of this language finds an item or property, if the SDK has it.
    /// Every link between views asks this, so it declares nothing.
    fn locate(&self, origin: Origin<'_>) -> Option<Target>;

    /// Code that uses a resource or calls a function, if the SDK can. See [`super::skeleton`].
    fn example(&self, item: ItemId, example: Example<'_>) -> Option<String>;

    /// The example with just the mandatory inputs.
    fn skeleton(&self, item: ItemId) -> Option<String> {
        self.example(item, Example::Minimal)
    }

    /// What a program writes to reach a namespace, or with an index one of its symbols.
    fn import_line(
        &self,
        _package: PackageId,
        _namespace: u32,
        _symbol: Option<u32>,
    ) -> Option<String> {
        None
    }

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
