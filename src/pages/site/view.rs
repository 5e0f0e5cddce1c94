//! A language's declarations for one package, together with their addresses.

use std::borrow::Cow;

use super::view_routes::FunctionFiles;
use super::{Layout, Module, Site, SymbolFile, ViewRoutes};
use crate::pages::routes::with_anchor;
use crate::schema::{ItemId, Origin, PackageId};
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

    pub fn page(&self, id: SymbolId) -> Option<SymbolFile> {
        let files = || self.layout.files(self.language, self.namespace(id.namespace));
        self.routes.file(id, files)
    }

    pub fn stem(&self, id: SymbolId) -> Option<&'a str> {
        Some(self.page(id)?.stem.as_str())
    }

    /// A symbol's page, from its namespace's folder.
    pub fn file(&self, id: SymbolId) -> Option<String> {
        self.page(id).map(|page| [&page.stem, page.ending()].concat())
    }

    /// The page that shows a symbol: its own, or else that of the symbol that it is under.
    pub fn page_showing(&self, id: SymbolId) -> Option<SymbolFile> {
        self.page(id).or_else(|| self.page(self.id(id.namespace, self.api.symbol(id).under?)))
    }

    /// The symbols that are shown under this one.
    pub fn children(self, id: SymbolId) -> impl Iterator<Item = SymbolId> {
        let children = self.routes.children(self.namespace(id.namespace), id);
        children.iter().map(move |&index| self.id(id.namespace, index))
    }

    /// The shown symbols that stem from an item.
    pub fn symbols_of(&self, item: ItemId) -> &'a [SymbolId] {
        // Filters go by item, so they show all of its symbols or none.
        let all = self.api.symbols_of(self.package, item);
        if all.first().is_some_and(|id| self.routes.shows(*id)) { all } else { &[] }
    }

    pub fn address(&self, target: &Target) -> Option<String> {
        let folder = self.routes.folder(target.symbol.namespace)?;
        let page = self.page_showing(target.symbol)?;
        Some(with_anchor([folder, &page.stem, page.ending()].concat(), &self.anchor(target)))
    }

    /// The page of a function that is a member of the type that holds its module's functions.
    pub fn function_page(&self, target: &Target) -> Option<String> {
        let name = target.member.as_ref()?;
        if self.api.symbol(target.symbol).origin.is_some() {
            return None;
        }
        let namespace = target.symbol.namespace;
        let files = self.routes.function_files(namespace, || {
            let mut files = FunctionFiles::default();
            for id in self.shown(namespace).filter(|id| self.api.symbol(*id).origin.is_none()) {
                for (name, file) in self.layout.function_files(*self, id) {
                    files.insert((id.index, name), file);
                }
            }
            files
        })?;
        let file = files.get(&(target.symbol.index, name.clone()))?;
        Some([self.routes.folder(namespace)?, file].concat())
    }

    /// What the SDK calls an item or property.
    pub fn name_of(&self, origin: Origin<'_>) -> Option<String> {
        let Target { symbol, member, parameter } = self.sdk.locate(origin)?;
        let of_symbol = || self.sdk.api(symbol.package).symbol(symbol).name.to_string();
        Some(parameter.or(member).unwrap_or_else(of_symbol))
    }

    /// The anchor of a member or parameter on its symbol's page.
    pub fn anchor<'t>(&self, target: &'t Target) -> Cow<'t, str> {
        let path = target.path();
        if self.layout.qualifies_anchors() && !path.is_empty() {
            return [&self.api.symbol(target.symbol).name, ".", &path].concat().into();
        }
        path
    }

    /// The folder of the namespace that stands for a module of Reference, or the view's own.
    pub fn module_folder(&self, site: &Site, module: usize) -> &'a str {
        let namespace = self.main_namespaces(site)[module];
        namespace.and_then(|namespace| self.routes.folder(namespace)).unwrap_or(&self.routes.root)
    }

    /// The module of Reference that a namespace stands for or serves.
    pub fn module(&self, site: &Site, namespace: u32) -> Option<usize> {
        let of_symbol = |id| {
            let item = self.api.symbol(id).origin.filter(|item| item.package == self.package)?;
            site.reference(self.package).module_of(item)
        };
        let as_main = self.main_namespaces(site).iter().position(|main| *main == Some(namespace));
        as_main.or_else(|| self.shown(namespace).find_map(of_symbol))
    }

    /// For each module, where its resources are; failing those, its functions or types.
    fn main_namespaces(&self, site: &Site) -> &'a [Option<u32>] {
        let main = |module: &Module| {
            let mut items = module.items.clone();
            items.sort_by_key(|item| item.kind);
            let in_sdks =
                items.into_iter().filter_map(|id| site.catalog[self.package].sdk_item(id));
            let mut targets = in_sdks.filter_map(|item| self.sdk.locate(Origin::item(item)));
            Some(targets.find(|target| target.symbol.package == self.package)?.symbol.namespace)
        };
        let modules = &site.reference(self.package).modules;
        self.routes.main_namespaces.get_or_init(|| modules.iter().map(main).collect())
    }
}
