//! A site: its package versions, their views, and where everything is.

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;

use super::edition::{Edition, Home, editions};
use super::history::History;
use super::routes::{REFERENCE, ReferenceRoutes, SdkRoutes, with_anchor};
use super::view::View;
use super::{Level, Options, PackageOptions, level, reference};
use crate::diagnostic::Diagnostic;
use crate::schema::{Catalog, Origin, PackageId, Side, Usage};
use crate::sdk::{Language, Sdk};

/// Anchors of items with more properties than this may not all fit on their first page.
const MAX_LINKED_PROPERTIES: usize = 1500;

pub struct Site {
    pub(super) catalog: Arc<Catalog>,
    pub(super) options: Options,
    pub(super) sdks: Vec<(&'static Language, Box<dyn Sdk>)>,
    /// One for each package of the catalog.
    editions: Vec<Edition>,
    pub(super) history: History,
    usage: OnceLock<Usage>,
}

impl Site {
    pub fn new(catalog: Arc<Catalog>, options: Options) -> Self {
        let open = |language: &&'static Language| {
            (*language, (language.open)(catalog.clone(), &options.generators))
        };
        Self {
            sdks: options.languages.iter().map(open).collect(),
            editions: editions(&catalog, &options),
            history: History::new(&catalog),
            usage: OnceLock::new(),
            catalog,
            options,
        }
    }

    /// Plans every SDK in parallel, and returns what the plans warn of.
    pub fn plan(&self) -> Vec<Diagnostic> {
        let slots = |edition| (0..self.sdks.len()).map(move |slot| (edition, slot));
        let views: Vec<_> = self.editions().flat_map(slots).collect();
        let warnings = |&(edition, slot): &(&Edition, usize)| {
            self.view(edition.package, slot).api.warnings.clone()
        };
        let (warnings, ()) = rayon::join(
            || views.par_iter().flat_map_iter(warnings).collect(),
            || {
                self.usage();
                self.editions().for_each(|edition| _ = self.reference(edition.package));
            },
        );
        warnings
    }

    /// Each package version that has pages, with its page level.
    pub fn levels(&self) -> Vec<(String, Level)> {
        let editions: Vec<_> = self.editions().collect();
        let level = |edition: &&Edition| {
            // Chosen outside the lock, which a thread must not hold while it waits for rayon.
            let level = level::choose(self, edition, true);
            (self.catalog[edition.package].label(), *edition.level.get_or_init(|| level))
        };
        editions.par_iter().map(level).collect()
    }

    /// Like [`Self::levels`], from the names that an earlier build of this very site noted.
    pub fn levels_as_noted(&self, note: &str) -> Vec<(String, Level)> {
        let named = |name| {
            [Level::Member, Level::Overload]
                .into_iter()
                .find(|level| level.name() == name)
                .unwrap_or(Level::Type)
        };
        self.editions()
            .map(|edition| self.catalog[edition.package].label())
            .zip(note.split(' ').map(named))
            .collect()
    }

    pub(super) fn level(&self, edition: &Edition) -> Level {
        *edition.level.get_or_init(|| level::choose(self, edition, false))
    }

    /// The editions that have pages in this site.
    pub(super) fn editions(&self) -> impl Iterator<Item = &Edition> {
        self.editions.iter().filter(|edition| edition.is_here())
    }

    pub(super) fn newest_editions(&self) -> impl Iterator<Item = &Edition> {
        self.editions.iter().filter(|edition| edition.home == Home::Newest)
    }

    pub(super) fn edition(&self, package: PackageId) -> &Edition {
        &self.editions[package.index()]
    }

    pub(super) fn package_options(&self, package: PackageId) -> Option<&PackageOptions> {
        self.options.packages.get(&self.catalog[package].name)
    }

    pub(super) fn usage(&self) -> &Usage {
        self.usage.get_or_init(|| Usage::new(&self.catalog))
    }

    pub(super) fn reference(&self, package: PackageId) -> &ReferenceRoutes {
        let edition = self.edition(package);
        edition.reference.get_or_init(|| {
            let root = format!("{}{REFERENCE}/", edition.folder);
            ReferenceRoutes::new(&self.catalog, &self.catalog[package], &root, |head| {
                edition.shows(head)
            })
        })
    }

    pub(super) fn view(&self, package: PackageId, slot: usize) -> View<'_> {
        let (language, sdk) = &self.sdks[slot];
        let (edition, api) = (self.edition(package), sdk.api(package));
        let routes = edition.views[slot].get_or_init(|| {
            let root = format!("{}{}/", edition.folder, language.id);
            let shown = |item| edition.shows(self.catalog.item(item).head());
            SdkRoutes::new(api, package, language.layout, root, shown)
        });
        View { slot, language, sdk: &**sdk, api, routes, package }
    }

    pub(super) fn views(&self, package: PackageId) -> impl Iterator<Item = View<'_>> {
        (0..self.sdks.len()).map(move |slot| self.view(package, slot))
    }

    /// The address of an item or property in a language's view, or with `None` in the neutral one.
    pub(super) fn address(&self, slot: Option<usize>, origin: Origin<'_>) -> Option<String> {
        let package = origin.item.package;
        if self.edition(package).home == Home::Nowhere {
            return None;
        }
        let item = self.catalog.item(origin.item);
        let linkable = Side::ALL.iter().map(|side| item.properties(*side).len()).sum::<usize>()
            <= MAX_LINKED_PROPERTIES;
        let Some(slot) = slot else {
            let (module, stem) = self.reference(package).page(origin.item)?;
            let anchor = origin
                .property
                .filter(|_| linkable)
                .map(|(side, name)| reference::anchor(side, name));
            return Some(with_anchor(
                [&module.folder, stem, ".html"].concat(),
                &anchor.unwrap_or_default(),
            ));
        };
        let mut spot = self.sdks[slot].1.locate(origin)?;
        spot.member.take_if(|_| !linkable);
        self.view(spot.symbol.package, slot).spot_address(&spot)
    }
}
