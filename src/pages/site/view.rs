//! A language's declarations for one package, together with their addresses.

use super::{Layout, SymbolFile, ViewRoutes};
use crate::pages::routes::with_anchor;
use crate::schema::{ItemId, PackageId};
use crate::sdk::{Api, Language, Namespace, Sdk, SymbolId, Target};

/// One language's view of one package version.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The language's position in the site's list.
    pub slot: usize,
    pub language: &'static Language,
    pub layout: &'static dyn Layout,
    pub sdk: &'a dyn Sdk,
    pub api: &'a Api,
    pub routes: &'a ViewRoutes,
    pub package: PackageId,
}

impl<'a> View<'a> {
    pub fn namespace(&self, namespace: u32) -> &'a Namespace {
        &self.api.namespaces[namespace as usize]
    }

    pub fn id(&self, namespace: u32, index: u32) -> SymbolId {
        SymbolId { package: self.package, namespace, index }
    }

    /// A namespace's symbols that the module filters let through.
    pub fn shown(self, namespace: u32) -> impl Iterator<Item = SymbolId> {
        self.routes.shown(namespace).map(move |index| self.id(namespace, index))
    }

    pub fn all_shown(self) -> impl Iterator<Item = SymbolId> {
        self.routes.folders().flat_map(move |(namespace, _)| self.shown(namespace))
    }

    /// Every symbol that has a page.
    pub fn pages(self) -> impl Iterator<Item = SymbolId> {
        self.all_shown().filter(move |id| self.page(*id).is_some())
    }

    pub fn page(&self, id: SymbolId) -> Option<&'a SymbolFile> {
        let files = || self.layout.files(self.language, self.namespace(id.namespace));
        self.routes.file(id, files)
    }

    pub fn stem(&self, id: SymbolId) -> Option<&'a str> {
        Some(&self.page(id)?.stem)
    }

    /// A symbol's page, from its namespace's folder.
    pub fn file(&self, id: SymbolId) -> Option<String> {
        self.page(id).map(|page| [&page.stem, page.ending].concat())
    }

    /// The page that shows a symbol: its own, or else that of the symbol that it is under.
    pub fn page_showing(&self, id: SymbolId) -> Option<&'a SymbolFile> {
        self.page(id).or_else(|| self.page(self.id(id.namespace, self.api.symbol(id).under?)))
    }

    /// The symbols that are shown under this one.
    pub fn children(self, id: SymbolId) -> impl Iterator<Item = SymbolId> {
        let children = self.routes.children(self.namespace(id.namespace), id);
        children.iter().map(move |&index| self.id(id.namespace, index))
    }

    /// The shown symbols that stem from an item.
    pub fn symbols_of(&self, item: ItemId) -> &'a [SymbolId] {
        self.routes.symbols_of(self.api, item)
    }

    pub fn address(&self, target: &Target) -> Option<String> {
        let (folder, page) =
            (self.routes.folder(target.symbol.namespace)?, self.page_showing(target.symbol)?);
        let mut anchor = target.path();
        if self.layout.qualifies_anchors() && !anchor.is_empty() {
            anchor = [&self.api.symbol(target.symbol).name, ".", &anchor].concat().into();
        }
        Some(with_anchor([folder, &page.stem, page.ending].concat(), &anchor))
    }
}
