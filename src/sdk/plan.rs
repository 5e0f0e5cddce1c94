//! The plan of one package's SDK: which symbols exist and where, without signatures or prose.

use std::borrow::Cow;
use std::sync::OnceLock;

use hashbrown::HashTable;
use ustr::Ustr;
use xxhash_rust::xxh3::xxh3_64;

use super::Kind;
use super::by_item::ByItem;
use crate::diagnostic::Diagnostic;
use crate::schema::pulumi::{ItemId, PackageId};

/// The namespaces and symbols of one package's SDK.
#[derive(Debug, Default)]
pub struct Api {
    /// What the SDK as a whole is called, such as a Go module's path.
    pub title: String,
    /// Sorted by name.
    pub namespaces: Vec<Namespace>,
    /// Where the real generator would fail or lose something.
    pub warnings: Vec<Diagnostic>,
    /// Made when all namespaces are there.
    pub(super) by_item: OnceLock<ByItem>,
    /// By namespace and symbol.
    pub(super) digests: OnceLock<Vec<Vec<OnceLock<u64>>>>,
}

impl Api {
    /// Where the hash of a symbol's declaration is kept.
    pub(super) fn digest(&self, id: SymbolId) -> &OnceLock<u64> {
        let blank = |namespace: &Namespace| vec![OnceLock::new(); namespace.symbols.len()];
        let digests = self.digests.get_or_init(|| self.namespaces.iter().map(blank).collect());
        &digests[id.namespace as usize][id.index as usize]
    }

    pub fn namespace(&self, name: &str) -> Option<u32> {
        let position =
            self.namespaces.binary_search_by(|namespace| namespace.name.as_str().cmp(name));
        position.ok().map(|index| index as u32)
    }

    /// The symbol of this name in that namespace, given the package that this is the plan of.
    pub fn find(&self, package: PackageId, namespace: &str, name: &str) -> Option<SymbolId> {
        let namespace = self.namespace(namespace)?;
        let index = self.namespaces[namespace as usize].find(name)?;
        Some(SymbolId { package, namespace, index })
    }

    pub fn symbol(&self, id: SymbolId) -> &Symbol {
        &self.namespaces[id.namespace as usize].symbols[id.index as usize]
    }

    /// The symbols that stem from an item, in order, given the package that this is the plan of.
    pub fn symbols_of(&self, package: PackageId, item: ItemId) -> &[SymbolId] {
        self.by_item.get_or_init(|| ByItem::new(self, package)).get(self, item)
    }

    /// The ids of all symbols, given the package that this is the plan of.
    pub fn symbol_ids(&self, package: PackageId) -> impl Iterator<Item = SymbolId> {
        (0..).zip(&self.namespaces).flat_map(move |(namespace, listed)| {
            (0..listed.symbols.len() as u32).map(move |index| SymbolId {
                package,
                namespace,
                index,
            })
        })
    }
}

/// A package, module or namespace of an SDK.
#[derive(Debug, Default)]
pub struct Namespace {
    /// As in listings. The package layout takes it as a path, which is `.` for the root.
    pub name: String,
    /// As pages show it. The class layout also names its folder so.
    pub title: String,
    /// What a program imports.
    pub import_path: String,
    /// Its description, as Markdown.
    pub doc: String,
    /// In the order in which the language's documentation tool shows them.
    pub symbols: Vec<Symbol>,
    /// Positions in `symbols`.
    by_name: HashTable<u32>,
}

impl Namespace {
    pub fn new(name: String, mut symbols: Vec<Symbol>) -> Self {
        symbols.shrink_to_fit();
        // Links name types, so a type wins over a function of its name, and the first over a repeat.
        let mut by_name = HashTable::with_capacity(symbols.len());
        let name_of = |index: &u32| symbols[*index as usize].name;
        let hash = |index: &u32| xxh3_64(name_of(index).as_bytes());
        for types in [true, false] {
            for (index, symbol) in
                (0..).zip(&symbols).filter(|(_, symbol)| symbol.is_type() == types)
            {
                by_name.entry(hash(&index), |it| name_of(it) == symbol.name, hash).or_insert(index);
            }
        }
        Self {
            title: name.clone(),
            import_path: name.clone(),
            name,
            doc: String::new(),
            symbols,
            by_name,
        }
    }

    pub fn find(&self, name: &str) -> Option<u32> {
        let is_it = |index: &u32| self.symbols[*index as usize].name == name;
        self.by_name.find(xxh3_64(name.as_bytes()), is_it).copied()
    }
}

/// A top-level declaration, or a type nested in one.
#[derive(Debug, Clone)]
pub struct Symbol {
    /// A nested type has its whole path, `FooArgs.Builder`. A group of constants is named after
    /// its first member. Two symbols may share a name. It is interned, as languages and versions
    /// repeat most names.
    pub name: Ustr,
    pub kind: Kind,
    pub origin: Option<ItemId>,
    pub role: Role,
    pub deprecated: bool,
    /// The index of the earlier or later type that this is shown under: the type around a nested
    /// one, the result of a Go constructor, or the constant beside TypeScript's type of its name.
    pub under: Option<u32>,
}

impl Symbol {
    pub fn is_type(&self) -> bool {
        self.kind.is_type()
    }
}

/// Whether readers look for a symbol, or it only serves another.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// What a program names: a resource, its arguments, a type, a function.
    Main,
    /// What only serves another symbol: `XPtrInput`, `XArrayOutput`, a mapper.
    Support,
}

/// The position of a symbol in a package's [`Api`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct SymbolId {
    pub package: PackageId,
    pub namespace: u32,
    pub index: u32,
}

/// A symbol, one of its members, or a parameter of either.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Target {
    pub symbol: SymbolId,
    pub member: Option<String>,
    /// One that [stands for a property](super::Parameter::property).
    pub parameter: Option<String>,
}

impl Target {
    pub fn new(symbol: SymbolId, member: Option<String>) -> Self {
        Self { symbol, member, parameter: None }
    }

    /// The way from the symbol: `member`, `member.parameter`, `parameter` or nothing.
    pub fn path(&self) -> Cow<'_, str> {
        match (&self.member, &self.parameter) {
            (Some(member), Some(parameter)) => format!("{member}.{parameter}").into(),
            (Some(name), None) | (None, Some(name)) => name.into(),
            (None, None) => "".into(),
        }
    }
}
