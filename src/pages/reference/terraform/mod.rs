//! A Terraform provider's pages, for people who write HCL.

mod field;
mod fields;
mod hcl;
mod overview;
mod page;
mod search;
mod written;

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use crate::pages::content::{Emit, Section};
use crate::pages::routes::{FieldFilter, PathAnchors};
use crate::pages::scope::Scope;
use crate::pages::site::{InstallLine, Module, SearchTerms, Site, SourcePages, SourceRoutes};
use crate::schema::ItemId;
use crate::schema::terraform::Package;
use fields::definition_outline;

impl SourceRoutes for Package {
    fn field_anchors(&self, item: ItemId, filter: &FieldFilter) -> Option<PathAnchors> {
        Some(PathAnchors::new(&definition_outline(self.definition(item), None, filter)))
    }
}

impl SourcePages for Package {
    fn item_page(&self, site: &Site, id: ItemId, emit: &mut Emit<'_>) {
        let Some((module, _)) = site.reference(self.id).page(id) else { return };
        page::page(&Scope::new(site, self.id, &module.folder), self, id, emit);
    }

    fn generated_anchors(&self, site: &Site, item: ItemId) -> FxHashSet<String> {
        page::generated_anchors(site, self, item)
    }

    fn module_lists(&self, site: &Site, module: &Module) -> Vec<Section> {
        overview::item_sections(&Scope::new(site, self.id, &module.folder), self, module)
    }

    fn sidebar<'s>(&self, site: &'s Site, module: &Module) -> Vec<(ItemId, &'s str)> {
        overview::in_sidebar_order(site, self, module)
    }

    fn facts(&self) -> Vec<(&'static str, Cow<'_, str>)> {
        vec![("Source", self.provider.source.as_deref().unwrap_or_default().into())]
    }

    fn install_lines(&self, site: &Site) -> Vec<InstallLine> {
        let text = hcl::required_providers(&self.provider, site.catalog[self.id].version.as_ref());
        vec![InstallLine {
            id: "terraform",
            label: "Terraform",
            text,
            import: None,
            syntax: Some("hcl"),
        }]
    }

    fn contents(&self, _: &Site) -> String {
        overview::contents(self)
    }

    fn summary<'s>(&self, site: &'s Site, item: ItemId) -> &'s str {
        let in_schema = site.catalog.item(item).description;
        if in_schema.is_empty() { &written::written(site, item).page.summary } else { in_schema }
    }

    fn search_terms<'s>(&'s self, site: &Site, item: ItemId) -> SearchTerms<'s> {
        let filter = &site.version(self.id).fields;
        search::search_terms(self.definition(item), written::written(site, item), filter)
    }
}
