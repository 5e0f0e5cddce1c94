//! Addresses in one language's view of one package.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{Names, dokka_escape};
use crate::schema::{ItemId, Origin, PackageId};
use crate::sdk::{Api, Kind, Layout, Namespace, Sdk, Symbol};

pub struct SdkRoutes {
    /// The view's own folder.
    pub root: String,
    layout: Layout,
    package: PackageId,
    /// For each namespace, unless the module filters hide it.
    namespaces: Vec<Option<NamespaceRoutes>>,
}

struct NamespaceRoutes {
    folder: String,
    shown: Vec<bool>,
    /// Made on first use, as a preview needs few of them.
    stems: OnceLock<Vec<String>>,
    children: OnceLock<FxHashMap<u32, Vec<u32>>>,
}

impl SdkRoutes {
    pub fn new(
        api: &Api,
        package: PackageId,
        layout: Layout,
        root: String,
        shown: impl Fn(ItemId) -> bool,
    ) -> Self {
        let mut folders = Names::reserving(&["package-list"]);
        let routes = |namespace: &Namespace| {
            let shown: Vec<_> =
                namespace.symbols.iter().map(|symbol| symbol.origin.is_none_or(&shown)).collect();
            let mut from_schema = namespace
                .symbols
                .iter()
                .zip(&shown)
                .filter(|(symbol, _)| symbol.origin.is_some())
                .peekable();
            if from_schema.peek().is_some() && !from_schema.any(|(_, shown)| *shown) {
                return None;
            }
            let folder = match (layout, namespace.name.as_str()) {
                (Layout::Package, ".") => String::new(),
                (Layout::Package, name) if !name.is_empty() => folders.folder(name),
                (_, name) => folders.claim(name, 240) + "/",
            };
            let folder = format!("{root}{folder}");
            Some(NamespaceRoutes {
                folder,
                shown,
                stems: OnceLock::new(),
                children: OnceLock::new(),
            })
        };
        let namespaces = api.namespaces.iter().map(routes).collect();
        Self { root, layout, package, namespaces }
    }

    pub fn folder(&self, namespace: u32) -> Option<&str> {
        Some(&self.namespaces[namespace as usize].as_ref()?.folder)
    }

    /// Each namespace that is shown, with its folder.
    pub fn folders(&self) -> impl Iterator<Item = (u32, &str)> {
        (0..self.namespaces.len() as u32)
            .filter_map(|namespace| Some((namespace, self.folder(namespace)?)))
    }

    /// The indices of a namespace's symbols that are shown.
    pub fn shown(&self, namespace: u32) -> impl Iterator<Item = u32> {
        let shown = self.namespaces[namespace as usize].iter().flat_map(|routes| &routes.shown);
        (0..).zip(shown).filter(|(_, shown)| **shown).map(|(index, _)| index)
    }

    /// The stem of a symbol's page or folder, if it has one.
    pub fn stem(&self, api: &Api, namespace: u32, index: u32) -> Option<&str> {
        let routes = self.namespaces[namespace as usize].as_ref()?;
        let stems = routes.stems.get_or_init(|| {
            let mut names = Names::reserving(
                &["index", "summary"][..1 + usize::from(self.layout == Layout::Package)],
            );
            let stem = |symbol: &Symbol| match (symbol.kind, self.layout) {
                (Kind::ConstGroup, _) => String::new(),
                // The dot is kept free for `Type.Method`.
                (_, Layout::Package) => names.claim(&symbol.name.replace('.', " "), 140),
                (_, Layout::Class) => names.claim(&dokka_escape(&symbol.name), 195),
            };
            api.namespaces[namespace as usize].symbols.iter().map(stem).collect()
        });
        Some(stems[index as usize].as_str())
            .filter(|stem| routes.shown[index as usize] && !stem.is_empty())
    }

    /// What follows a symbol's stem in the address of its page.
    pub fn ending(&self, symbol: &Symbol) -> &'static str {
        if self.layout == Layout::Class && symbol.is_type() { "/index.html" } else { ".html" }
    }

    /// The groups and functions on a type's page: those under it, and an enum's constants.
    pub fn children(&self, sdk: &dyn Sdk, namespace: u32, index: u32) -> &[u32] {
        let Some(routes) = &self.namespaces[namespace as usize] else { return &[] };
        let children = routes.children.get_or_init(|| {
            let symbols = &sdk.api(self.package).namespaces[namespace as usize].symbols;
            let mut children: FxHashMap<u32, Vec<u32>> = FxHashMap::default();
            for child in self.shown(namespace) {
                let symbol = &symbols[child as usize];
                let own_enum = || {
                    let item = symbol.origin.filter(|_| symbol.kind == Kind::ConstGroup)?;
                    let found = sdk.locate(Origin::item(item))?.symbol;
                    (found.namespace == namespace && found.index != child).then_some(found.index)
                };
                if let Some(parent) = symbol.under.or_else(own_enum) {
                    children.entry(parent).or_default().push(child);
                }
            }
            for children in children.values_mut() {
                children.sort_by_key(|&child| symbols[child as usize].kind == Kind::Function);
            }
            children
        });
        children.get(&index).map_or(&[], Vec::as_slice)
    }
}
