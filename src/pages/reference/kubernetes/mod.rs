//! The pages of a package of CRDs, for people who write manifests.

mod about;
mod channels;
mod field;
mod fields;
mod manifests;
mod notes;
mod overview;
mod page;

use std::cmp::Ordering;

use crate::pages::content::{Emit, Section};
use crate::pages::reference::lists::item_row;
use crate::pages::routes::{FieldFilter, PathAnchors, SharedTree};
use crate::pages::scope::Scope;
use crate::pages::site::{
    Host, Hosts, InstallLine, Listing, Module, SearchTerms, Site, SourcePages, SourceRoutes,
};
use crate::schema::kubernetes::fields::root_fields;
use crate::schema::kubernetes::{Package, version_priority};
use crate::schema::{Item, ItemId, ItemKind};

impl SourceRoutes for Package {
    fn listing(&self, item: Item<'_>) -> Listing {
        match item.id.kind {
            ItemKind::Kind => Listing::Listed,
            // These SDKs have no provider, and a kind stands for its own resource.
            ItemKind::Resource if item.id.index == 0 || self.find(item.token).is_some() => {
                Listing::Hidden
            }
            _ => Listing::OnlyInSdks,
        }
    }

    /// By group, and then in Kubernetes' order of priority.
    fn compare_modules(&self, a: &str, b: &str) -> Ordering {
        let [a, b] = [a, b].map(|module| {
            module.rsplit_once('/').map(|(group, version)| (group, version_priority(version)))
        });
        a.cmp(&b)
    }

    fn owner(&self, item: ItemId) -> ItemId {
        self.source_fields().get(&item).map_or(item, |(kind, _)| *kind)
    }

    fn hosts(&self, _: &[ItemId], _: &FieldFilter) -> Hosts {
        let mut hosts = Hosts::default();
        for (item, (kind, path)) in self.source_fields() {
            hosts.insert(*item, Host { item: *kind, path: path.clone() });
        }
        hosts
    }

    fn field_anchors(&self, item: ItemId, filter: &FieldFilter) -> Option<PathAnchors> {
        Some(PathAnchors::new(&fields::kind_outline(self.kind(item), filter)))
    }
}

impl SourcePages for Package {
    fn item_page(&self, site: &Site, id: ItemId, emit: &mut Emit<'_>) {
        let Some((module, _)) = site.reference(self.id).page(id) else { return };
        page::page(&Scope::new(site, self.id, &module.folder), self, id, emit);
    }

    fn module_lists(&self, site: &Site, module: &Module) -> Vec<Section> {
        let scope = Scope::new(site, self.id, &module.folder);
        let rows = module.items.iter().map(|id| item_row(&scope, *id)).collect();
        vec![Section::table("section-kinds", "Kinds", rows)]
    }

    fn overview(&self, site: &Site) -> Vec<Section> {
        let folder = &site.reference(self.id).modules[0].folder;
        vec![overview::api_versions(&Scope::new(site, self.id, folder))]
    }

    fn install_lines(&self, site: &Site) -> Vec<InstallLine> {
        overview::install_lines(site, &site.catalog[self.id])
    }

    fn contents(&self, site: &Site) -> String {
        overview::contents(self, &site.reference(self.id).modules)
    }

    fn search_terms<'s>(&'s self, site: &Site, item: ItemId) -> SearchTerms<'s> {
        if item.kind != ItemKind::Kind {
            return SearchTerms::default();
        }
        let kind = self.kind(item);
        let filter = &site.version(self.id).fields;
        let fields = if filter.excludes_any() {
            SharedTree::of_outline(&fields::kind_outline(kind, filter), &|_| String::new())
        } else {
            SharedTree::new(&root_fields(kind), &|_| String::new())
        };
        SearchTerms {
            other_names: about::other_names(kind),
            fields: Some(fields),
            ..SearchTerms::default()
        }
    }
}
