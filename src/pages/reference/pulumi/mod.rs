//! A Pulumi package's pages, for readers of any language.

mod fields;
mod foreign;
mod hosts;
mod import;
mod in_language;
mod inlined;
mod install;
mod item;
mod nested_types;
mod overview;
mod programs;
mod properties;
mod skeleton;
mod type_names;

use std::borrow::Cow;

pub use in_language::add_usage;
pub use programs::program_pages;
pub use properties::{declared_badges, property_facts, property_lines};
pub use skeleton::skeleton;

use crate::pages::content::{Emit, MarkdownPage, Section};
use crate::pages::reference::docs_site::add_chapters;
use crate::pages::reference::text::Texts;
use crate::pages::routes::{FieldFilter, PathAnchors};
use crate::pages::scope::Scope;
use crate::pages::site::{Hosts, InstallLine, Listing, Module, Site, SourcePages, SourceRoutes};
use crate::schema::pulumi::Package;
use crate::schema::{Item, ItemId};

impl SourceRoutes for Package {
    /// An extension runs on its base's provider, unless it declares one.
    fn listing(&self, item: Item<'_>) -> Listing {
        let has_provider =
            self.declares_provider || self.facts.extension_parameterization.is_none();
        if has_provider || item.id != self.provider().head.id {
            Listing::Listed
        } else {
            Listing::Hidden
        }
    }

    fn has_types(&self) -> bool {
        true
    }

    fn hosts(&self, with_pages: &[ItemId], filter: &FieldFilter) -> Hosts {
        hosts::of_types(self, with_pages, filter)
    }

    fn field_anchors(&self, _: ItemId, _: &FieldFilter) -> Option<PathAnchors> {
        None
    }
}

impl SourcePages for Package {
    fn item_page(&self, site: &Site, id: ItemId, emit: &mut Emit<'_>) {
        let Some((module, _)) = site.reference(self.id).page(id) else { return };
        item::page(&Scope::new(site, self.id, &module.folder), self.item(id), emit);
    }

    fn module_lists(&self, site: &Site, module: &Module) -> Vec<Section> {
        overview::module_lists(&Scope::new(site, self.id, &module.folder), module)
    }

    fn add_to_index(&self, site: &Site, index: usize, page: &mut MarkdownPage) {
        let module = &site.reference(self.id).modules[index];
        let scope = Scope::new(site, self.id, &module.folder);
        if index == 0 {
            add_chapters(page, &scope, &[overview::settings(Texts::new(&scope), self)]);
        }
        add_chapters(page, &scope, &[inlined::loose_types(Texts::new(&scope), module)]);
    }

    fn overview(&self, site: &Site) -> Vec<Section> {
        let folder = &site.reference(self.id).modules[0].folder;
        overview::sections(&Scope::new(site, self.id, folder), self)
    }

    fn facts(&self) -> Vec<(&'static str, Cow<'_, str>)> {
        overview::facts(self)
    }

    fn install_lines(&self, site: &Site) -> Vec<InstallLine> {
        install::lines(site, self)
    }

    fn generate_line(&self, site: &Site) -> Option<InstallLine> {
        install::generate_line(site, self)
    }

    fn contents(&self, site: &Site) -> String {
        let items = site.reference(self.id).modules.iter().flat_map(|module| &module.items);
        overview::item_counts(items.filter(|item| **item != self.provider().head.id))
    }
}
