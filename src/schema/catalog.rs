//! All packages of one run, and look-ups by id and by name.

use std::ops::Index;
use std::sync::Arc;

use semver::Version;

use super::{Item, ItemId, Options, Package, PackageId, pulumi};

/// Every version of every package that is documented or imported.
#[derive(Debug)]
pub struct Catalog {
    /// Sorted by name; within a name documented packages come first, the oldest version first.
    pub packages: Vec<Package>,
    /// The schemas that the packages' SDKs are generated from.
    pub schemas: Arc<pulumi::Catalog>,
    pub(super) options: Options,
}

impl Index<PackageId> for Catalog {
    type Output = Package;

    fn index(&self, id: PackageId) -> &Package {
        &self.packages[id.index()]
    }
}

impl Catalog {
    /// The packages that get pages.
    pub fn documented(&self) -> impl Iterator<Item = &Package> {
        self.packages.iter().filter(|package| !package.imported)
    }

    /// The documented versions of a package, oldest first.
    pub fn versions(&self, name: &str) -> &[Package] {
        let start = self.packages.partition_point(|package| package.name.as_str() < name);
        let rest = &self.packages[start..];
        &rest[..rest.partition_point(|package| package.name == name && !package.imported)]
    }

    /// The version of a package that a reader gets without asking for one.
    pub fn newest(&self, name: &str) -> Option<&Package> {
        let packages = self.versions(name);
        let versions = packages.iter().map(|package| package.version.as_ref());
        Some(&packages[newest_position(versions, self.options.prefers_releases)?])
    }

    pub fn item(&self, id: ItemId) -> Item<'_> {
        self[id.package].item(id)
    }
}

/// Among versions in rising order, the last stable one, or else the last. `None` is the working copy.
pub fn newest_position<'a>(
    versions: impl Iterator<Item = Option<&'a Version>>,
    prefers_releases: bool,
) -> Option<usize> {
    let rank = |&(position, version): &(usize, Option<&Version>)| {
        let is_preview = prefers_releases && version.is_none();
        let is_stable = version.is_none_or(|version| version.pre.is_empty());
        (!is_preview, is_stable, position)
    };
    Some(versions.enumerate().max_by_key(rank)?.0)
}
