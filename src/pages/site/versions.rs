//! The versions of packages: which get pages, and in which folder.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use globset::{Glob, GlobSet};
use itertools::Itertools;
use semver::Version;

use super::{ReferenceRoutes, ViewRoutes, source_of};
use crate::pages::options::{Latest, Options};
use crate::pages::routes::{FieldFilter, Names, url_part};
use crate::schema::{Catalog, ItemId, Package, PackageId, newest_position};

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
    exclude_items: GlobSet,
    pub fields: FieldFilter,
    pub reference: OnceLock<ReferenceRoutes>,
    pub views: Vec<OnceLock<ViewRoutes>>,
    /// How many properties its shown items have in the SDKs.
    pub properties: OnceLock<usize>,
    /// The size of each of its types as Markdown.
    pub markdown_sizes: OnceLock<Vec<OnceLock<usize>>>,
    /// The paths and contents of its search index, if it is the one that holds an index.
    pub search: OnceLock<Vec<(String, Vec<u8>)>>,
}

impl PackageVersion {
    pub fn is_here(&self) -> bool {
        matches!(self.home, Home::Newest | Home::Older)
    }

    /// The folder of its page of changes, which a release has even if it has no other pages.
    pub fn changes_folder(&self) -> Option<&str> {
        if self.is_here() { Some(&self.folder) } else { self.permanent_folder.as_deref() }
    }

    /// Whether the filters let an item through. `package` is the version that has it.
    pub fn shows(&self, package: &Package, item: ItemId) -> bool {
        if !self.shows_module(package.item(item).module) {
            return false;
        } else if self.exclude_items.is_empty() {
            return true;
        }
        let item = package.item(source_of(package).owner(item));
        let names = [
            item.name.to_owned(),
            format!("{}/{}", item.module, item.name),
            format!("{}.{}", item.words.keyword, item.name),
        ];
        !names.iter().any(|name| self.exclude_items.is_match(name))
    }

    fn shows_module(&self, module: &str) -> bool {
        let module = if module.is_empty() { "index" } else { module };
        (self.include.is_empty() || self.include.is_match(module))
            && (self.exclude.is_empty() || !self.exclude.is_match(module))
    }
}

pub fn of(catalog: &Catalog, options: &Options) -> Vec<PackageVersion> {
    let mut names = Names::reserving(&["_assets", "_search", "cname"]);
    let mut claimed = BTreeMap::new();
    let mut permanent_names = Names::default();
    let with_pages = with_pages(catalog, options);
    let is_docs_site = options.dialect.is_some();
    let has_one_package = catalog.documented().map(|package| &package.name).all_equal();
    let unconfigured = Default::default();
    let place = |package: &Package| {
        let settings = options.packages.get(&package.name).unwrap_or(&unconfigured);
        let home =
            home(catalog, package, with_pages.contains(&package.id), settings.site.is_some());
        let latest = if package.imported {
            Names::default().claim(&package.name, 200)
        } else {
            let claim = || names.claim(&package.name, 200);
            claimed.entry(package.name.clone()).or_insert_with(claim).clone()
        };
        let preview = (home == Home::Older).then(|| UNRELEASED.to_owned());
        let label = package.version.as_ref().map(ToString::to_string).or(preview);
        let permanent_folder = label.map(|version| {
            format!("{latest}@{}/", permanent_names.claim_in(&latest, &version, &version, 36))
        });
        let folder = match (home, &permanent_folder, &settings.site) {
            (Home::Older, Some(folder), _) => folder.clone(),
            (Home::OtherSite, _, Some(site)) => format!("{}{latest}/", inert_url(site)),
            (Home::Newest, ..) if is_docs_site && has_one_package => String::new(),
            _ => format!("{latest}/"),
        };
        PackageVersion {
            package: package.id,
            home,
            folder,
            permanent_folder,
            include: globs(&settings.include_modules),
            exclude: globs(&settings.exclude_modules),
            exclude_items: globs(&settings.exclude_items),
            fields: FieldFilter::new(&settings.exclude_fields, is_docs_site),
            reference: OnceLock::new(),
            views: options.languages.all().iter().map(|_| OnceLock::new()).collect(),
            properties: OnceLock::new(),
            markdown_sizes: OnceLock::new(),
            search: OnceLock::new(),
        }
    };
    catalog.packages.iter().map(place).collect()
}

/// For each of a package's versions in rising order, whether it gets pages: the latest, the
/// working copy, the last release of each major version, that of each minor one, and then the rest.
pub fn have_pages(versions: &[Option<Version>], options: &Options) -> Vec<bool> {
    let prefers_releases = options.latest == Latest::Release;
    let newest = newest_position(versions.iter().map(Option::as_ref), prefers_releases);
    // A prerelease stands for its line only until that has a release.
    let mut last_of_major = BTreeMap::new();
    let mut last_of_minor = BTreeMap::new();
    for is_stable in [false, true] {
        for version in versions.iter().flatten().filter(|it| it.pre.is_empty() == is_stable) {
            last_of_major.insert(version.major, version);
            last_of_minor.insert((version.major, version.minor), version);
        }
    }
    let rank = |position: usize| match &versions[position] {
        _ if Some(position) == newest => 0,
        None => 1,
        Some(version) if last_of_major[&version.major] == version => 2,
        Some(version) if last_of_minor[&(version.major, version.minor)] == version => 3,
        Some(_) => 4,
    };
    let mut ranked: Vec<_> = (0..versions.len()).rev().collect();
    ranked.sort_by_key(|position| rank(*position));
    let mut have_pages = vec![false; versions.len()];
    for position in ranked.into_iter().take(options.max_versions.unwrap_or(usize::MAX)) {
        have_pages[position] = true;
    }
    have_pages
}

/// The documented packages that get pages.
pub fn with_pages(catalog: &Catalog, options: &Options) -> BTreeSet<PackageId> {
    let mut ids = BTreeSet::new();
    for name in catalog.documented().map(|package| &package.name).dedup() {
        let packages = catalog.versions(name);
        let versions: Vec<_> = packages.iter().map(|package| package.version.clone()).collect();
        for (package, has_pages) in packages.iter().zip(have_pages(&versions, options)) {
            ids.extend(has_pages.then_some(package.id));
        }
    }
    ids
}

fn home(catalog: &Catalog, package: &Package, has_pages: bool, has_site: bool) -> Home {
    match catalog.newest(&package.name).filter(|_| !package.imported) {
        Some(newest) if newest.id == package.id => Home::Newest,
        Some(_) if has_pages => Home::Older,
        None if has_site => Home::OtherSite,
        _ => Home::Nowhere,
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
