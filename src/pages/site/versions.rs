//! The versions of packages: which get pages, and in which folder.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use globset::{Glob, GlobSet};
use semver::Version;

use super::{ReferenceRoutes, ViewRoutes};
use crate::pages::options::{Latest, Level, Options};
use crate::pages::routes::{Names, url_part};
use crate::schema::{Catalog, Package, PackageId, newest_position};

const UNRELEASED: &str = "unreleased";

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

    /// Whether the module filters let a module through.
    pub fn shows(&self, module: &str) -> bool {
        let module = if module.is_empty() { "index" } else { module };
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

/// For each of a package's versions in rising order, whether a site needs its items: it has pages,
/// or the next version's changes do.
pub fn needs_items(versions: &[Option<Version>], options: &Options) -> Vec<bool> {
    let prefers_releases = options.latest == Latest::Release;
    let newest = newest_position(versions.iter().map(Option::as_ref), prefers_releases);
    let has_pages = |position| {
        position < versions.len()
            && gets_pages(position, newest.unwrap_or(0), versions.len(), options.max_versions)
    };
    (0..versions.len()).map(|position| has_pages(position) || has_pages(position + 1)).collect()
}

/// The newest of `count` versions does, and then the highest ones, up to the limit.
fn gets_pages(position: usize, newest: usize, count: usize, max_versions: Option<usize>) -> bool {
    let ahead = count - 1 - position + usize::from(newest < position);
    position == newest || max_versions.is_none_or(|limit| ahead < limit)
}

fn home(catalog: &Catalog, package: &Package, max_versions: Option<usize>, has_site: bool) -> Home {
    let Some(newest) = catalog.newest(&package.name).filter(|_| !package.imported) else {
        return if has_site { Home::OtherSite } else { Home::Nowhere };
    };
    let versions = catalog.versions(&package.name);
    let position = |package: &Package| package.id.index() - versions[0].id.index();
    if newest.id == package.id {
        Home::Newest
    } else if gets_pages(position(package), position(newest), versions.len(), max_versions) {
        Home::Older
    } else {
        Home::Nowhere
    }
}

/// `v1.2.0`. A schema without a version is a working copy.
pub fn version_label(package: &Package) -> String {
    package.version.as_ref().map_or(UNRELEASED.into(), |version| format!("v{version}"))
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
