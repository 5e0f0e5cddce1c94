//! The versions of packages: which get pages, and in which folder.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use globset::{Glob, GlobSet};

use super::ViewRoutes;
use super::history::UNRELEASED;
use crate::pages::options::{Level, Options};
use crate::pages::routes::{Names, ReferenceRoutes, url_part};
use crate::schema::{Catalog, Head, Package, PackageId};

/// Where a package version's pages are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Home {
    Newest,
    /// Any other version with pages here, which may be a prerelease or a preview.
    Older,
    OtherSite,
    Nowhere,
}

/// One version of one package.
pub struct PackageVersion {
    pub package: PackageId,
    pub home: Home,
    /// For a package on another site, a URL.
    pub folder: String,
    /// `<package>@<version>/`, which stays valid when a newer version comes.
    pub permanent_folder: Option<String>,
    include: GlobSet,
    exclude: GlobSet,
    pub reference: OnceLock<ReferenceRoutes>,
    pub views: Vec<OnceLock<ViewRoutes>>,
    pub level: OnceLock<Level>,
    /// The size of each of its types as Markdown.
    pub markdown_sizes: OnceLock<Vec<OnceLock<usize>>>,
    /// The paths and contents of its search index, if it is the one that holds an index.
    pub search: OnceLock<Vec<(String, Vec<u8>)>>,
}

impl PackageVersion {
    pub fn is_here(&self) -> bool {
        matches!(self.home, Home::Newest | Home::Older)
    }

    pub fn shows(&self, head: &Head) -> bool {
        let module = if head.module.is_empty() { "index" } else { &head.module };
        (self.include.is_empty() || self.include.is_match(module))
            && (self.exclude.is_empty() || !self.exclude.is_match(module))
    }
}

pub fn of(catalog: &Catalog, options: &Options) -> Vec<PackageVersion> {
    let mut names = Names::reserving(&["_assets", "_search", "cname"]);
    let mut claimed = BTreeMap::new();
    let mut permanent_names = Names::default();
    let place = |package: &Package| {
        let settings = options.packages.get(&package.name).cloned().unwrap_or_default();
        let home = home(catalog, package, options.max_versions, settings.site.is_some());
        let latest = match home {
            Home::Newest | Home::Older => claimed
                .entry(package.name.clone())
                .or_insert_with(|| names.claim(&package.name, 200))
                .clone(),
            _ => Names::default().claim(&package.name, 200),
        };
        let preview = (home == Home::Older).then(|| UNRELEASED.to_owned());
        let label = package.version.as_ref().map(ToString::to_string).or(preview);
        let permanent_folder = label.map(|version| {
            format!("{latest}@{}/", permanent_names.claim_in(&latest, &version, &version, 36))
        });
        let folder = match (home, &permanent_folder, &settings.site) {
            (Home::Older, Some(folder), _) => folder.clone(),
            (Home::OtherSite, _, Some(site)) => format!("{}{latest}/", inert_url(site)),
            _ => format!("{latest}/"),
        };
        PackageVersion {
            package: package.id,
            home,
            folder,
            permanent_folder,
            include: globs(&settings.include_modules),
            exclude: globs(&settings.exclude_modules),
            reference: OnceLock::new(),
            views: options.languages.all().iter().map(|_| OnceLock::new()).collect(),
            level: OnceLock::new(),
            markdown_sizes: OnceLock::new(),
            search: OnceLock::new(),
        }
    };
    catalog.packages.iter().map(place).collect()
}

/// Whether a site needs a version's items: it has pages, or the next version's changes do.
/// Names and versions alone decide this.
pub fn needs_items(catalog: &Catalog, package: &Package, options: &Options) -> bool {
    let mut this_and_next =
        catalog.versions(&package.name).filter(|it| it.id >= package.id).take(2);
    this_and_next.any(|it| home(catalog, it, options.max_versions, false) != Home::Nowhere)
}

fn home(catalog: &Catalog, package: &Package, max_versions: Option<usize>, has_site: bool) -> Home {
    let Some(newest) = catalog.newest(&package.name).filter(|_| !package.imported) else {
        return if has_site { Home::OtherSite } else { Home::Nowhere };
    };
    let ahead = catalog
        .versions(&package.name)
        .filter(|other| other.id > package.id || other.id == newest.id);
    if newest.id == package.id {
        Home::Newest
    } else if max_versions.is_none_or(|limit| ahead.count() < limit) {
        Home::Older
    } else {
        Home::Nowhere
    }
}

/// The configuration has checked the patterns.
fn globs(patterns: &[String]) -> GlobSet {
    GlobSet::new(patterns.iter().filter_map(|pattern| Glob::new(pattern).ok())).unwrap_or_default()
}

/// Addresses go into HTML without escaping, so a URL from the configuration must need none.
fn inert_url(url: &str) -> String {
    let piece = |c: char| {
        if ":/%@[]".contains(c) { c.to_string() } else { url_part(&c.to_string()).into_owned() }
    };
    url.chars().map(piece).collect()
}
