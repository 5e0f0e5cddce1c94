//! What a source decides about its packages' pages. Each does so in its folder under `reference`.

use std::borrow::Cow;
use std::cmp::Ordering;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{InstallLine, Module, Site};
use crate::pages::content::{Emit, MarkdownPage, Section};
use crate::pages::routes::{FieldFilter, PathAnchors, SharedTree};
use crate::prose::guide;
use crate::schema::{Contents, Item, ItemId, Package};

/// The one place where pages tell the sources apart.
pub fn source_of(package: &Package) -> &dyn SourcePages {
    match &package.contents {
        Contents::Pulumi(schema) => &**schema,
        Contents::Kubernetes(crds) => crds,
        Contents::Terraform(provider) => provider,
    }
}

/// What addresses depend on. None of it may ask the site, which is made from it.
pub trait SourceRoutes {
    fn listing(&self, _item: Item<'_>) -> Listing {
        Listing::Listed
    }

    /// Modules that this leaves equal are in the order of their names.
    fn compare_modules(&self, _a: &str, _b: &str) -> Ordering {
        Ordering::Equal
    }

    /// Whether it has named types, which can get pages of their own.
    fn has_types(&self) -> bool {
        false
    }

    /// The item that the author names to leave this one out, which is mostly itself.
    fn owner(&self, item: ItemId) -> ItemId {
        item
    }

    /// Where the items without a page are shown, among the pages of the items `with_pages`.
    fn hosts(&self, _with_pages: &[ItemId], _filter: &FieldFilter) -> Hosts {
        Hosts::default()
    }

    /// The anchors of an item whose page is one tree of fields.
    fn field_anchors(&self, item: ItemId, filter: &FieldFilter) -> Option<PathAnchors>;
}

/// What Reference shows of one package, and what front pages and search say of it.
pub trait SourcePages: SourceRoutes {
    /// Makes an item's page, and the files beside it.
    fn item_page(&self, site: &Site, item: ItemId, emit: &mut Emit<'_>);

    /// For an item with a written page, the anchors that provdoc adds and that its text may move to.
    fn generated_anchors(&self, _site: &Site, _item: ItemId) -> FxHashSet<String> {
        FxHashSet::default()
    }

    /// The lists of items on a module's page.
    fn module_lists(&self, site: &Site, module: &Module) -> Vec<Section>;

    /// In a docs site, adds what a module's page has besides its lists.
    fn add_to_index(&self, _site: &Site, _module: usize, _page: &mut MarkdownPage) {}

    /// A module's items in the sidebar's order, each with the label that it stands under.
    fn sidebar<'s>(&self, site: &'s Site, module: &Module) -> Vec<(ItemId, &'s str)> {
        let labelled = |id: &ItemId| (*id, site.catalog.item(*id).words.group.1);
        let mut items: Vec<_> = module.items.iter().map(labelled).collect();
        items.sort_by_key(|(id, _)| id.kind);
        items
    }

    /// The sections of the package's overview, between how to install it and the root module's items.
    fn overview(&self, _site: &Site) -> Vec<Section> {
        Vec::new()
    }

    /// Every way to get the package.
    fn install_lines(&self, site: &Site) -> Vec<InstallLine>;

    /// What a language's pages say where it has no published SDK.
    fn generate_line(&self, _site: &Site) -> Option<InstallLine> {
        None
    }

    /// Labels and plain values that stand under the package's name, after its version.
    fn facts(&self) -> Vec<(&'static str, Cow<'_, str>)> {
        Vec::new()
    }

    /// Such as `3 resources, 1 function`.
    fn contents(&self, site: &Site) -> String;

    /// The description that an item's summary is the first sentence of.
    fn summary<'s>(&self, site: &'s Site, item: ItemId) -> &'s str {
        site.catalog.item(item).description
    }

    fn search_terms<'s>(&'s self, _site: &Site, _item: ItemId) -> SearchTerms<'s> {
        SearchTerms::default()
    }
}

/// What search finds an item by, besides its name, its description and its SDKs' symbols.
#[derive(Default)]
pub struct SearchTerms<'a> {
    /// Its name without the prefix that all of the package's items have, or nothing.
    pub short_name: &'a str,
    /// What else its readers call it.
    pub other_names: Vec<String>,
    /// Its fields, if its page is one tree of them.
    pub fields: Option<SharedTree>,
    /// What its author wrote in the place of its description.
    pub sections: Vec<guide::Section>,
}

/// How Reference treats an item.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    Listed,
    /// Only an SDK has it. No list shows it, and links to it lead to its host.
    OnlyInSdks,
    Hidden,
}

/// The place of an item that is shown inside the page of another.
pub struct Host {
    /// The item whose page it is.
    pub item: ItemId,
    /// The path of the field that stands for the guest; empty for the whole page.
    pub path: String,
}

pub type Hosts = FxHashMap<ItemId, Host>;
