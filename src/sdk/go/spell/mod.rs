//! Writes types as they are spelled in one Go package, with a link for each name.

mod absent;
mod generics;
mod references;
mod types;

pub use types::primitive_names;

use super::Go;
use super::analysis::Analysis;
use super::shapes::{Collection, PropertyList, StructField};
use crate::schema::pulumi::{Catalog, PackageId, TypeRef};
use crate::sdk::{Code, Link};

const BUILTIN_DOCS: &str = "https://pkg.go.dev/builtin#";
const CONTEXT_DOCS: &str = "https://pkg.go.dev/context#";
const REFLECT_DOCS: &str = "https://pkg.go.dev/reflect#";
const PULUMIX_DOCS: &str = "https://pkg.go.dev/github.com/pulumi/pulumi/sdk/v3/go/pulumix#";

/// The ways to write one type of a schema, shown for an optional object `X`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Spelling {
    /// `*X`
    Value,
    /// `XPtrInput`, or `*XArgs` if it is plain.
    Argument,
    /// The same, but an input even if it is plain, unless it is also optional.
    State,
    /// `XPtrOutput`
    Output,
    /// `*X`
    GenericValue,
    /// `*XArgs`
    GenericArgument,
    /// `pulumix.Input[*XArgs]`
    GenericInput,
    /// `pulumix.Input[*X]`
    GenericInputOfValue,
    /// `pulumix.GPtrOutput[X, XOutput]`
    GenericOutput,
}

/// A Go package that code is written in.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    go: &'a Go,
    pub catalog: &'a Catalog,
    pub analysis: &'a Analysis,
    pub package: PackageId,
    /// `None` in a program, which must qualify every name.
    module: Option<u32>,
    namespace: &'a str,
    pub generic: bool,
}

impl<'a> Scope<'a> {
    pub fn new(go: &'a Go, package: PackageId, module: u32, generic: bool) -> Self {
        let analysis = go.analysis(package);
        let namespace = analysis.namespace(module, generic);
        Self {
            go,
            catalog: &go.catalog,
            analysis,
            package,
            module: Some(module),
            namespace,
            generic,
        }
    }

    pub fn of_program(go: &'a Go, package: PackageId, generic: bool) -> Self {
        Self { module: None, ..Self::new(go, package, 0, generic) }
    }

    pub fn spell(&self, code: &mut Code<'a>, spelling: Spelling, ty: &'a TypeRef, optional: bool) {
        match spelling {
            Spelling::Value => self.value(code, ty, optional, false),
            Spelling::Argument => self.argument(code, ty, optional),
            Spelling::State if optional => self.argument(code, ty, true),
            Spelling::State => self.wrapper(code, ty, false, true),
            Spelling::Output => self.wrapper(code, ty, optional, false),
            Spelling::GenericValue => self.generic_value(code, ty, optional, false),
            Spelling::GenericArgument => self.generic_value(code, ty, optional, true),
            Spelling::GenericInput => self.generic_input(code, ty, optional, true),
            Spelling::GenericInputOfValue => self.generic_input(code, ty, optional, false),
            Spelling::GenericOutput => self.generic_output(code, ty, optional),
        }
    }

    /// The properties of a list, as the SDK of their own package has them.
    pub fn fields(&self, list: PropertyList) -> Vec<StructField<'a>> {
        self.go.analysis(list.item.package).fields(self.catalog, list)
    }

    /// Whether an item of this package has the name.
    pub fn is_claimed(&self, name: &str) -> bool {
        self.module.is_some_and(|module| self.analysis.names.module(module).claimed.contains(name))
    }

    /// The spelling of outputs in this variant of the SDK.
    pub fn output(&self) -> Spelling {
        if self.generic { Spelling::GenericOutput } else { Spelling::Output }
    }

    /// Where a name of this package leads.
    pub fn local(&self) -> Link<'a> {
        Link::Symbol { package: self.package, namespace: self.namespace }
    }

    /// Where a name of the core SDK or the standard library leads. The predeclared have no qualifier.
    pub fn library(&self, qualifier: &str) -> Link<'a> {
        Link::UrlPrefix(match qualifier {
            "pulumi." => &self.analysis.settings.core_docs,
            "pulumix." => PULUMIX_DOCS,
            "context." => CONTEXT_DOCS,
            "reflect." => REFLECT_DOCS,
            _ => BUILTIN_DOCS,
        })
    }

    /// `[]` or `map[string]`.
    pub fn collection_prefix(&self, code: &mut Code<'a>, collection: Collection) {
        match collection {
            Collection::Array => code.plain("[]"),
            Collection::Map => code.plain("map[").link("string", self.library("")).plain("]"),
        };
    }

    fn known(&self, code: &mut Code<'a>, qualifier: &str, name: &str) {
        code.plain(qualifier).link(name, self.library(qualifier));
    }
}
