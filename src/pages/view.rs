//! A language's declarations for one package, together with their addresses.

use super::routes::{SdkRoutes, with_anchor};
use crate::schema::PackageId;
use crate::sdk::{Api, Language, Layout, Namespace, Sdk, SymbolId, Target};

/// One language's view of one package version.
#[derive(Clone, Copy)]
pub struct View<'a> {
    /// The language's position in the site's list.
    pub slot: usize,
    pub language: &'static Language,
    pub sdk: &'a dyn Sdk,
    pub api: &'a Api,
    pub routes: &'a SdkRoutes,
    pub package: PackageId,
}

impl<'a> View<'a> {
    pub fn namespace(&self, namespace: u32) -> &'a Namespace {
        &self.api.namespaces[namespace as usize]
    }

    pub fn id(&self, namespace: u32, index: u32) -> SymbolId {
        SymbolId { package: self.package, namespace, index }
    }

    pub fn stem(&self, id: SymbolId) -> Option<&'a str> {
        self.routes.stem(self.api, id.namespace, id.index)
    }

    /// A symbol's page, from its namespace's folder.
    pub fn file(&self, id: SymbolId) -> Option<String> {
        Some([self.stem(id)?, self.routes.ending(self.api.symbol(id))].concat())
    }

    /// Every symbol that has a page.
    pub fn pages(self) -> impl Iterator<Item = SymbolId> {
        let of = move |(namespace, _)| {
            self.routes.shown(namespace).map(move |index| self.id(namespace, index))
        };
        self.routes.folders().flat_map(of).filter(move |id| self.stem(*id).is_some())
    }

    pub fn spot_address(&self, spot: &Target) -> Option<String> {
        let page = [self.routes.folder(spot.symbol.namespace)?, &self.file(spot.symbol)?].concat();
        Some(match (&spot.member, self.language.layout) {
            (None, _) => page,
            (Some(member), Layout::Class) => with_anchor(page, member),
            (Some(member), Layout::Package) => {
                with_anchor(page, &[&self.api.symbol(spot.symbol).name, ".", member].concat())
            }
        })
    }
}
