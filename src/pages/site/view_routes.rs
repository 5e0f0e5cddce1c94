//! What one language's view of one package shows, and where. Its layout chooses the names.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::{Layout, SymbolFile};
use crate::pages::routes::Names;
use crate::schema::ItemId;
use crate::sdk::{Api, Namespace, SymbolId};

/// The folder of each namespace and the file of each symbol in one language's view.
pub struct ViewRoutes {
    /// The view's own folder.
    pub root: String,
    /// For each namespace, unless the module filters hide it.
    namespaces: Vec<Option<NamespaceRoutes>>,
    /// For each module of Reference.
    pub(super) main_namespaces: OnceLock<Vec<Option<u32>>>,
}

/// What is lazy here is so because a preview needs few namespaces.
struct NamespaceRoutes {
    folder: String,
    shown: Vec<bool>,
    files: OnceLock<Vec<Option<SymbolFile>>>,
    children: OnceLock<FxHashMap<u32, Vec<u32>>>,
    function_files: OnceLock<FunctionFiles>,
}

/// The pages of the functions that are members, by their symbol's index and their name.
pub(super) type FunctionFiles = FxHashMap<(u32, String), String>;

impl ViewRoutes {
    pub fn new(
        api: &Api,
        layout: &dyn Layout,
        root: String,
        shown: impl Fn(ItemId) -> bool,
    ) -> Self {
        // The name of a companion file.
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
            Some(NamespaceRoutes {
                folder: format!("{root}{}", layout.folder(namespace, &mut folders)),
                shown,
                files: OnceLock::new(),
                children: OnceLock::new(),
                function_files: OnceLock::new(),
            })
        };
        let namespaces = api.namespaces.iter().map(routes).collect();
        Self { root, namespaces, main_namespaces: OnceLock::new() }
    }

    pub fn folder(&self, namespace: u32) -> Option<&str> {
        Some(&self.namespaces[namespace as usize].as_ref()?.folder)
    }

    /// Each namespace that is shown, with its folder.
    pub fn folders(&self) -> impl Iterator<Item = (u32, &str)> {
        (0..self.namespaces.len() as u32)
            .filter_map(|namespace| Some((namespace, self.folder(namespace)?)))
    }

    pub(super) fn shown(&self, namespace: u32) -> impl Iterator<Item = u32> {
        let shown = self.namespaces[namespace as usize].iter().flat_map(|routes| &routes.shown);
        (0..).zip(shown).filter(|(_, shown)| **shown).map(|(index, _)| index)
    }

    /// `files` names those of the symbol's whole namespace, when they are first needed.
    pub(super) fn file(
        &self,
        id: SymbolId,
        files: impl FnOnce() -> Vec<Option<SymbolFile>>,
    ) -> Option<SymbolFile> {
        let routes = self.namespaces[id.namespace as usize].as_ref()?;
        let index = id.index as usize;
        routes.files.get_or_init(files)[index].filter(|_| routes.shown[index])
    }

    pub(super) fn children(&self, namespace: &Namespace, id: SymbolId) -> &[u32] {
        let Some(routes) = &self.namespaces[id.namespace as usize] else { return &[] };
        let children = routes.children.get_or_init(|| {
            let mut children: FxHashMap<u32, Vec<u32>> = FxHashMap::default();
            for child in self.shown(id.namespace) {
                if let Some(parent) = namespace.symbols[child as usize].under {
                    children.entry(parent).or_default().push(child);
                }
            }
            children
        });
        children.get(&id.index).map_or(&[], Vec::as_slice)
    }

    pub(super) fn function_files(
        &self,
        namespace: u32,
        files: impl FnOnce() -> FunctionFiles,
    ) -> Option<&FunctionFiles> {
        Some(self.namespaces[namespace as usize].as_ref()?.function_files.get_or_init(files))
    }

    pub(super) fn shows(&self, id: SymbolId) -> bool {
        let routes = self.namespaces[id.namespace as usize].as_ref();
        routes.is_some_and(|routes| routes.shown[id.index as usize])
    }
}
