//! Chooses a package's page level by counting the pages that each would give.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::{Home, Module, PackageVersion, Site, View};
use crate::pages::options::Level;
use crate::sdk::SymbolId;

/// With `--pages auto`, a package gets the finest level that stays within this.
const MAX_PAGES: usize = 200_000;

pub fn choose(site: &Site, version: &PackageVersion, in_parallel: bool) -> Level {
    if let Some(level) = site.options.level {
        return level;
    }
    // The other views stay at the level `type`, and have no say in that of these.
    let views: Vec<_> =
        site.views(version.package).filter(|view| view.language.member_pages).collect();
    let reference = site.reference(version.package);
    if reference.inlines_types && site.languages(version.package).next().is_none() {
        return Level::Item;
    }
    if version.home == Home::Older || views.is_empty() {
        return Level::Type;
    }
    // Counted as at the level `type`, so that Reference's own level has no say either.
    let pages = |module: &Module| 1 + module.items.len();
    let reference_pages = reference.modules.iter().map(pages).sum();
    finest_within(reference_pages, &views, in_parallel)
}

fn finest_within(mut pages: usize, views: &[View<'_>], in_parallel: bool) -> Level {
    let mut symbols = Vec::new();
    for view in views {
        pages += view.routes.folders().count();
        symbols.extend(view.pages().map(|id| (view, id)));
    }
    let pages = AtomicUsize::new(pages + symbols.len());
    let overloads = AtomicUsize::new(0);
    // The totals only grow, so stopping at the first excess gives the same answer in any order.
    let fits = |(view, id): &(&View<'_>, SymbolId)| {
        let more = view.layout.count(&view.sdk.declare(*id));
        overloads.fetch_add(more.overloads, Relaxed);
        pages.fetch_add(more.members, Relaxed) + more.members <= MAX_PAGES
    };
    if !(if in_parallel { symbols.par_iter().all(fits) } else { symbols.iter().all(fits) }) {
        Level::Type
    } else if pages.into_inner() + overloads.into_inner() > MAX_PAGES {
        Level::Member
    } else {
        Level::Overload
    }
}
