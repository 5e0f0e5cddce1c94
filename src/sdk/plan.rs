//! The plan of one package's SDK: which symbols exist and where, without signatures or prose.

use rustc_hash::FxHashMap;

use super::Kind;
use crate::diagnostic::Diagnostic;
use crate::schema::{ItemId, PackageId};

#[derive(Debug, Default)]
pub struct Api {
    /// The Go module's path, or the Kotlin module's name.
    pub title: String,
    /// The command that adds the SDK to a project, if the schema tells.
    pub install: Option<String>,
    /// Sorted by name.
    pub namespaces: Vec<Namespace>,
    /// Where the real generator would fail or lose something.
    pub warnings: Vec<Diagnostic>,
}

impl Api {
    pub fn namespace(&self, name: &str) -> Option<u32> {
        let found = self.namespaces.binary_search_by(|namespace| namespace.name.as_str().cmp(name));
        found.ok().map(|index| index as u32)
    }

    pub fn symbol(&self, id: SymbolId) -> &Symbol {
        &self.namespaces[id.namespace as usize].symbols[id.index as usize]
    }

    /// The ids of all symbols, given the package that this is the plan of.
    pub fn symbol_ids(&self, package: PackageId) -> impl Iterator<Item = SymbolId> {
        (0..).zip(&self.namespaces).flat_map(move |(namespace, found)| {
            (0..found.symbols.len() as u32).map(move |index| SymbolId { package, namespace, index })
        })
    }
}

/// A Go or Kotlin package.
#[derive(Debug, Default)]
pub struct Namespace {
    /// As in listings: the directory under the Go SDK's root (`.` for the root), or the Kotlin package.
    pub name: String,
    /// The name in its `package` clause.
    pub short_name: String,
    /// What a program imports.
    pub import_path: String,
    /// The package comment, as Markdown.
    pub doc: String,
    /// In the order in which the language's documentation tool shows them.
    pub symbols: Vec<Symbol>,
    by_name: FxHashMap<Box<str>, u32>,
}

impl Namespace {
    pub fn new(name: String, symbols: Vec<Symbol>) -> Self {
        // Links name types, so a type wins over a function of its name, and the first over a repeat.
        let mut by_name = FxHashMap::default();
        by_name.reserve(symbols.len());
        for types in [true, false] {
            for (index, symbol) in
                (0..).zip(&symbols).filter(|(_, symbol)| symbol.is_type() == types)
            {
                by_name.entry(symbol.name.as_str().into()).or_insert(index);
            }
        }
        Self {
            short_name: name.clone(),
            import_path: name.clone(),
            name,
            doc: String::new(),
            symbols,
            by_name,
        }
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        self.by_name.get(name).copied()
    }
}

/// A top-level declaration.
#[derive(Debug, Clone)]
pub struct Symbol {
    /// A group of constants is named after its first member.
    pub name: String,
    pub kind: Kind,
    pub origin: Option<ItemId>,
    pub role: Role,
    pub deprecated: bool,
    /// The index of the type that this function or group is shown under, as a Go constructor is.
    pub under: Option<u32>,
}

impl Symbol {
    pub fn is_type(&self) -> bool {
        matches!(
            self.kind,
            Kind::Struct | Kind::Interface | Kind::Type | Kind::Class | Kind::Object | Kind::Enum
        )
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// What a program names: a resource, its arguments, a type, a function.
    Main,
    /// What only serves another symbol: `XPtrInput`, `XArrayOutput`, a mapper.
    Support,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SymbolId {
    pub package: PackageId,
    pub namespace: u32,
    pub index: u32,
}

/// A symbol, or one of its members.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Spot {
    pub symbol: SymbolId,
    pub member: Option<String>,
}
