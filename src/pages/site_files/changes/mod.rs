//! What a version changed since the one before it, and what changes from it to the latest.
//!
//! A `side` is a version with its items in memory, `list` groups a comparison's changes, and `links`
//! finds a version with pages that has the subject of each.

mod docs_site;
mod links;
mod list;
mod news;
mod side;

pub use docs_site::page as changes_for_docs_site;
pub use list::path_label;
pub use news::news;

use crate::diagnostic::Result;
use crate::pages::content::{Emit, Fact, File, Link, Page, Section, emit_page, escaped, linked};
use crate::pages::routes::{CHANGES, UPGRADE};
use crate::pages::scope::Scope;
use crate::pages::site::{Home, Site, version_label};
use crate::schema::{Package, PackageId};
use side::Side;

/// Both pages of one version.
pub fn changes(site: &Site, package: PackageId, emit: &mut Emit<'_>) {
    if let Err(error) = pages(site, package, None, emit) {
        emit(File::Failure(Box::new(error)));
    }
}

/// Those of all releases without other pages. Each is mostly the old side of the next.
pub fn history(site: &Site, newest: PackageId, emit: &mut Emit<'_>) {
    let mut last = None;
    let versions = site.catalog.versions(&site.catalog[newest].name);
    for package in versions.iter().filter(|package| !site.version(package.id).is_here()) {
        match pages(site, package.id, last, emit) {
            Ok(side) => last = side,
            Err(error) => return emit(File::Failure(Box::new(error))),
        }
    }
}

/// Returns the version as a side, which is `at_hand` for the next.
fn pages<'s>(
    site: &'s Site,
    id: PackageId,
    at_hand: Option<Side<'s>>,
    emit: &mut Emit<'_>,
) -> Result<Option<Side<'s>>> {
    let package = &site.catalog[id];
    let version = site.version(id);
    let has_history = site.catalog.has_history(package);
    let Some(folder) = version.changes_folder().filter(|_| has_history) else { return Ok(None) };
    let previous = site.catalog.previous(id);
    let at_hand = at_hand.filter(|side| Some(side.id) == previous);
    let mut side = Side::new(site, id)?;

    let previous = at_hand.map(Ok).or_else(|| Some(Side::new(site, previous?))).transpose()?;
    emit_page(changes_page(&Scope::new(site, id, folder), previous, &mut side), emit);
    if let Some(folder) = version.permanent_folder.as_ref().filter(|_| package.version.is_some()) {
        let scope = Scope::new(site, id, folder);
        emit_page(upgrade_page(&scope, &mut side)?, emit);
        if version.home == Home::Newest {
            emit_page(scope.forward(CHANGES), emit);
        }
    }
    Ok(Some(side))
}

fn changes_page<'s>(scope: &Scope<'s>, previous: Option<Side<'s>>, side: &mut Side<'s>) -> Page {
    let package = &scope.site.catalog[side.id];
    let label = version_label(package);
    let mut page = match previous {
        Some(mut previous) => {
            let since = version_label(&scope.site.catalog[previous.id]);
            let mut page = blank(scope, CHANGES, &format!("Changes from {since} to {label}"));
            page.description = format!("What changed in {} since {since}.", package.label());
            list::add(&mut page, scope, &side::compare_with_sdks(&mut previous, side));
            let earlier = changes_link(scope, previous.id, &since);
            page.facts.extend(earlier.map(|link| Fact::new("Before it", link)));
            page
        }
        None => {
            let mut page = blank(scope, CHANGES, &format!("Changes in {label}"));
            page.description = format!("No version of {} came before {label}.", package.name);
            page.add(paragraph(&page.description));
            page
        }
    };
    let latest = version_label(latest(scope));
    let upgrade = upgrade_link(scope, package, &format!("to {latest}"));
    page.facts.extend(upgrade.map(|link| Fact::new("Upgrading", link)));
    page
}

fn upgrade_page<'s>(scope: &Scope<'s>, side: &mut Side<'s>) -> Result<Page> {
    let package = &scope.site.catalog[side.id];
    let latest = latest(scope);
    let from = version_label(package);
    let to = version_label(latest);
    if package.id == latest.id {
        let mut page = blank(scope, UPGRADE, &format!("Upgrading from {from}"));
        page.description = format!("{from} is the latest version of {}.", package.name);
        page.add(paragraph(&page.description));
        return Ok(page);
    }
    let verb = if package.id < latest.id { "Upgrading" } else { "Going back" };
    let mut page = blank(scope, UPGRADE, &format!("{verb} from {from} to {to}"));
    page.description = format!("What changes in {} from {from} to {to}.", package.name);
    // The heading says all that the banner would.
    page.latest = None;
    let mut latest = Side::new(scope.site, latest.id)?;
    list::add(&mut page, scope, &side::compare_with_sdks(side, &mut latest));
    let changes = changes_link(scope, package.id, &format!("in {from}"));
    page.facts.extend(changes.map(|link| Fact::new("What was new", link)));
    Ok(page)
}

fn latest<'s>(scope: &Scope<'s>) -> &'s Package {
    let package = &scope.site.catalog[scope.version.package];
    scope.site.catalog.newest(&package.name).unwrap_or(package)
}

fn blank(scope: &Scope<'_>, file: &str, heading: &str) -> Page {
    let package = &scope.site.catalog[scope.version.package];
    let front = scope.index_link(&package.name, &scope.version.folder);
    let versions = scope.index_link("versions", &scope.version.folder);
    let versions = Link { href: versions.href + "#section-versions", ..versions };
    let label = format!("{} released", version_label(package));
    Page {
        template: ("", "changes"),
        view: "",
        crumbs: vec![front, versions],
        facts: Vec::from_iter(date(package).map(|date| Fact::new(label, date))),
        ..scope.page("", file, heading, "")
    }
}

fn paragraph(text: &str) -> Section {
    Section::prose("", "", vec![format!("<p>{}</p>", escaped(text))])
}

/// When a release was tagged, as HTML.
pub fn date(package: &Package) -> Option<String> {
    Some(format!("<time>{}</time>", escaped(&package.tag()?.date)))
}

pub fn changes_link(scope: &Scope<'_>, package: PackageId, label: &str) -> Option<String> {
    let href = scope.href(scope.site.version(package).changes_folder()?) + CHANGES;
    Some(linked(&escaped(label), Some(&href)))
}

/// Only a version below the latest has anything to upgrade to.
pub fn upgrade_link(scope: &Scope<'_>, package: &Package, label: &str) -> Option<String> {
    let folder = scope.site.version(package.id).permanent_folder.as_ref()?;
    let href = scope.href(folder) + UPGRADE;
    (package.id < latest(scope).id).then(|| linked(&escaped(label), Some(&href)))
}
