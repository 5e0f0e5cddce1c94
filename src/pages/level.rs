//! Chooses a package's page level by counting the pages that each would give.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::edition::{Edition, Home};
use super::view::View;
use super::{Level, Site};
use crate::sdk::{Decl, Kind, Provenance, SymbolId};

/// With `--pages auto`, a package gets the finest level that stays within this.
const MAX_PAGES: usize = 200_000;

pub fn choose(site: &Site, edition: &Edition, in_parallel: bool) -> Level {
    match site.options.level {
        Some(level) => level,
        None if edition.home == Home::Older => Level::Type,
        None => finest_within(site, edition, in_parallel),
    }
}

fn finest_within(site: &Site, edition: &Edition, in_parallel: bool) -> Level {
    let modules = &site.reference(edition.package).modules;
    let mut pages: usize = modules.iter().map(|module| 1 + module.items.len()).sum();
    let mut symbols = Vec::new();
    for view in site.views(edition.package) {
        pages += view.routes.folders().count();
        symbols.extend(view.pages().map(|id| (view, id)));
    }
    let (pages, overloads) = (AtomicUsize::new(pages + symbols.len()), AtomicUsize::new(0));
    // The totals only grow, so stopping at the first excess gives the same answer in any order.
    let fits = |(view, id): &(View<'_>, SymbolId)| {
        let (more_members, more_overloads) = count(&view.sdk.declare(*id));
        overloads.fetch_add(more_overloads, Relaxed);
        pages.fetch_add(more_members, Relaxed) + more_members <= MAX_PAGES
    };
    if !(if in_parallel { symbols.par_iter().all(fits) } else { symbols.iter().all(fits) }) {
        Level::Type
    } else if pages.into_inner() + overloads.into_inner() > MAX_PAGES {
        Level::Member
    } else {
        Level::Overload
    }
}

/// The pages that a symbol adds at the member level, and those that the overload level adds to them.
fn count(decl: &Decl<'_>) -> (usize, usize) {
    let (mut members, mut overloads) = (0, 0);
    for same_name in decl.members.chunk_by(|a, b| a.name == b.name) {
        let first = &same_name[0];
        if matches!(first.kind, Kind::Field | Kind::InterfaceMethod)
            || first.provenance == Provenance::Inherited
        {
            continue;
        }
        let nested = count(first);
        members += usize::from(decl.kind != Kind::Overloads) + nested.0;
        overloads += nested.1 + if same_name.len() > 1 { same_name.len() } else { 0 };
    }
    (members, overloads)
}
