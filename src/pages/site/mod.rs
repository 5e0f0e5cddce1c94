//! A site: its package versions, their views, and where everything is.

mod guides;
mod install;
mod layout;
mod level;
mod reference_routes;
mod source;
mod versions;
mod view;
mod view_routes;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

pub use guides::{Find, GUIDES, GuideRoutes, IMAGES, Presence};
pub use install::InstallLine;
pub use layout::{Layout, SymbolFile};
pub use reference_routes::{Module, ReferenceRoutes};
pub use source::{Host, Hosts, Listing, SearchTerms, SourcePages, SourceRoutes, source_of};
pub use versions::{Home, PackageVersion, have_pages, version_label, with_pages};
pub use view::View;

use super::options::{Level, Options, PackageOptions};
use super::routes::MAX_LINKED_PROPERTIES;
use crate::diagnostic::Diagnostic;
use crate::files::Asset;
use crate::schema::pulumi::{Item, Usage};
use crate::schema::{Catalog, ItemId, Origin, Package, PackageId};
use crate::sdk::{self, Language, Sdk};
use view_routes::ViewRoutes;

type SdkWithLayout = (Box<dyn Sdk>, &'static dyn Layout);

/// The packages that get pages, with the address of everything in them.
pub struct Site {
    pub catalog: Arc<Catalog>,
    pub options: Options,
    /// One for each language of the options.
    sdks: Arc<[SdkWithLayout]>,
    /// One for each package of the catalog.
    versions: Vec<PackageVersion>,
    guide_routes: BTreeMap<PackageId, GuideRoutes>,
    /// What there is of each address and anchor that guides name.
    pub(super) linked_pages: BTreeMap<(String, String), Presence>,
    usage: OnceLock<Usage>,
}

impl Site {
    pub(super) fn new(
        catalog: Arc<Catalog>,
        options: Options,
        layout: fn(sdk::Layout) -> &'static dyn Layout,
    ) -> Self {
        let open = |language: &&'static Language| {
            ((language.open)(catalog.schemas.clone(), &options.generators), layout(language.layout))
        };
        Self {
            sdks: options.languages.all().iter().map(open).collect(),
            versions: versions::of(&catalog, &options),
            guide_routes: GuideRoutes::by_version(&catalog, &options),
            linked_pages: BTreeMap::new(),
            usage: OnceLock::new(),
            catalog,
            options,
        }
    }

    /// The same site at another level. It shares the plans, which are most of a site's memory.
    pub fn at_level(&self, level: Level) -> Self {
        let options = Options { level: Some(level), ..self.options.clone() };
        Self {
            catalog: self.catalog.clone(),
            sdks: self.sdks.clone(),
            versions: versions::of(&self.catalog, &options),
            guide_routes: GuideRoutes::by_version(&self.catalog, &options),
            linked_pages: self.linked_pages.clone(),
            usage: OnceLock::new(),
            options,
        }
    }

    /// Plans every SDK in parallel, and returns what the plans warn of.
    pub fn plan(&self) -> Vec<Diagnostic> {
        let mut views = Vec::new();
        for PackageVersion { package, .. } in self.versions() {
            views.extend(self.languages(*package).map(|(slot, _)| (*package, slot)));
        }
        let warnings = |&(package, slot): &_| {
            let flaws = &self.view(package, slot).api.warnings;
            if self.catalog[package].released { Vec::new() } else { flaws.clone() }
        };
        let (warnings, ()) = rayon::join(
            || views.par_iter().with_max_len(1).flat_map_iter(warnings).collect(),
            || {
                for version in self.versions() {
                    // Only a type's own page lists what uses it.
                    if !self.reference(version.package).inlines_types {
                        self.usage();
                    }
                }
            },
        );
        warnings
    }

    /// The front page of the first working copy that is shown as a preview.
    pub fn preview_address(&self) -> Option<String> {
        let is_preview = |version: &&PackageVersion| {
            version.home == Home::Older && self.catalog[version.package].version.is_none()
        };
        Some(format!("{}index.html", self.versions().find(is_preview)?.folder))
    }

    /// The versions that have pages in this site.
    pub(super) fn versions(&self) -> impl Iterator<Item = &PackageVersion> {
        self.versions.iter().filter(|version| version.is_here())
    }

    pub(super) fn newest_versions(&self) -> impl Iterator<Item = &PackageVersion> {
        self.versions.iter().filter(|version| version.home == Home::Newest)
    }

    pub(super) fn version(&self, package: PackageId) -> &PackageVersion {
        &self.versions[package.index()]
    }

    pub(super) fn package_options(&self, package: PackageId) -> Option<&PackageOptions> {
        self.options.of_version(&self.catalog[package])
    }

    pub(super) fn logo(&self, package: PackageId) -> Option<&Asset> {
        self.package_options(package)?.logo.as_ref()
    }

    pub(super) fn source(&self, package: PackageId) -> &dyn SourcePages {
        source_of(&self.catalog[package])
    }

    /// The description that an item's summary is the first sentence of.
    pub(super) fn summary(&self, item: ItemId) -> &str {
        self.source(item.package).summary(self, item)
    }

    pub(super) fn usage(&self) -> &Usage {
        self.usage
            .get_or_init(|| Usage::new(self.catalog.documented().filter_map(Package::sdk_schema)))
    }

    pub(super) fn reference(&self, package: PackageId) -> &ReferenceRoutes {
        let version = self.version(package);
        version.reference.get_or_init(|| {
            // Another site's level is not known, so it is taken to be the default.
            let inlines_types = version.is_here() && self.options.level == Some(Level::Item);
            let dialect = self.options.dialect.filter(|_| version.is_here());
            ReferenceRoutes::new(&self.catalog[package], version, dialect, inlines_types)
        })
    }

    /// The languages in which a package has a view, each with its position in the site's list.
    pub(super) fn languages(
        &self,
        package: PackageId,
    ) -> impl Iterator<Item = (usize, &'static Language)> {
        self.options.languages.of(&self.catalog[package]).iter().copied().enumerate()
    }

    /// Whether a package has pages in the languages, in this site or in another.
    pub(super) fn has_sdk_pages(&self, package: PackageId) -> bool {
        self.version(package).home != Home::Nowhere && self.catalog[package].sdk_schema().is_some()
    }

    pub(super) fn view(&self, package: PackageId, slot: usize) -> View<'_> {
        let language = self.options.languages.all()[slot];
        let (sdk, layout) = &self.sdks[slot];
        let version = self.version(package);
        let api = sdk.api(package);
        let routes = version.views[slot].get_or_init(|| {
            let root = format!("{}{}/", version.folder, language.id);
            let shown = |item: ItemId| version.shows(&self.catalog[item.package], item);
            ViewRoutes::new(api, *layout, root, shown)
        });
        View { slot, language, layout: *layout, sdk: &**sdk, api, routes, package }
    }

    pub(super) fn views(&self, package: PackageId) -> impl Iterator<Item = View<'_>> {
        self.languages(package).map(move |(slot, _)| self.view(package, slot))
    }

    /// The address of an item or property in a language's view, or with `None` in Reference.
    pub(super) fn address(&self, slot: Option<usize>, origin: Origin<'_>) -> Option<String> {
        let package = origin.item.package;
        let Some(slot) = slot else {
            if self.version(package).home == Home::Nowhere {
                return None;
            }
            return self.reference(package).address(&self.catalog, origin);
        };
        if !self.has_sdk_pages(package) {
            return None;
        }
        let item = self.catalog[package].sdk_item(origin.item)?;
        let mut target = self.sdks[slot].0.locate(Origin { item, ..origin })?;
        let view = self.view(target.symbol.package, slot);
        if origin.property.is_none()
            && let Some(page) = view.function_page(&target)
        {
            return Some(page);
        }
        if self.catalog.schemas.item(item).property_count() > MAX_LINKED_PROPERTIES {
            target = sdk::Target::new(target.symbol, None);
        }
        view.address(&target)
    }

    /// The page on which a language has the trees of an item's inputs and outputs. A method has
    /// none, and neither has what crd2pulumi makes of a kind, whose tree is in Reference.
    pub(super) fn tree_page(&self, slot: usize, item: ItemId) -> Option<String> {
        let schemas = &self.catalog.schemas;
        let has_trees = match schemas.item(item) {
            Item::Resource(_) => !schemas[item.package].is_by_crd2pulumi(),
            Item::Function(function) => function.receiver.is_none(),
            Item::Type(_) => false,
        };
        has_trees.then(|| self.address(Some(slot), Origin::item(item)))?
    }
}
