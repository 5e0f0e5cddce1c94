//! Which version follows which, and since when an item or property has been there.

use std::hash::{Hash, Hasher};

use itertools::{EitherOrBoth, Itertools};
use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3Default;

use super::{
    Catalog, Contents, ItemKind, Origin, Package, PackageId, Side, kubernetes, pulumi, terraform,
};
use crate::source::{Document, Model};

/// Hears of an item by its token, and then of each of its properties or paths.
pub(super) type Visit<'a> = dyn FnMut(ItemKind, &str, Option<(Side, &str)>) + 'a;

/// Sorted hashes of all that a package has. They tell what is new without the package in memory.
pub fn content_hashes(document: &Document) -> Vec<u64> {
    let mut hashes = Vec::new();
    let visit: &mut Visit<'_> = &mut |kind, token, member| hashes.push(hash(kind, token, member));
    match &document.model {
        Model::Pulumi(spec) => pulumi::visit_contents(&document.name, spec, visit),
        Model::Kubernetes(set) => kubernetes::visit_contents(set, visit),
        Model::Terraform(_, definitions) => terraform::visit_contents(definitions, visit),
    }
    hashes.sort_unstable();
    hashes.dedup();
    hashes
}

/// The hashes that just one of two sorted lists has. With either list, they give the other.
pub fn toggled(a: &[u64], b: &[u64]) -> Vec<u64> {
    let merged = a.iter().merge_join_by(b, Ord::cmp);
    merged.filter(|pair| !pair.is_both()).map(|pair| *pair.into_left()).collect()
}

/// What one of a package's several versions has, as sorted [`content_hashes`].
#[derive(Debug, Default)]
pub(super) struct Inventory {
    /// Nothing for an outline.
    all: Vec<u64>,
    /// What the next lower version lacks.
    added: Vec<u64>,
}

impl Inventory {
    /// `versions` are all those of one package, in rising order.
    pub fn of_versions(versions: &[&Document]) -> Vec<Self> {
        let whole: Vec<_> = versions.par_iter().map(|document| content_hashes(document)).collect();
        let mut inventories = Vec::new();
        let mut in_release = Vec::new();
        let mut before = Vec::new();
        for (document, all) in versions.iter().zip(whole) {
            if let Some(difference) = &document.toggled {
                in_release = toggled(&in_release, difference);
            }
            let now = if document.is_outline { in_release.clone() } else { all.clone() };
            let merged = now.iter().merge_join_by(&before, Ord::cmp);
            let added = merged.filter_map(EitherOrBoth::just_left).copied().collect();
            inventories.push(Self { all, added });
            before = now;
        }
        inventories
    }
}

impl Package {
    /// Whether it has an item, or a property, path or value of one. Only one of several versions knows.
    pub fn has(&self, kind: ItemKind, token: &str, member: Option<(Side, &str)>) -> bool {
        self.inventory.all.binary_search(&hash(kind, token, member)).is_ok()
    }

    pub fn has_setting(&self, name: &str) -> bool {
        self.inventory.all.binary_search(&setting_hash(name)).is_ok()
    }
}

fn setting_hash(name: &str) -> u64 {
    hash(ItemKind::Resource, "", Some((Side::Field, name)))
}

fn hash(kind: ItemKind, token: &str, member: Option<(Side, &str)>) -> u64 {
    let mut hasher = Xxh3Default::new();
    (kind, token, member).hash(&mut hasher);
    hasher.finish()
}

impl Catalog {
    /// Whether a package has several versions, or one that was released at a tag.
    pub fn has_history(&self, package: &Package) -> bool {
        package.tag().is_some() || self.versions(&package.name).len() > 1
    }

    /// The highest lower version that was not tagged later, as a backport to an older line is.
    pub fn previous(&self, package: PackageId) -> Option<PackageId> {
        let time = |package: &Package| Some(package.tag()?.time);
        let package = &self[package];
        let is_earlier = |other: &&Package| {
            other.id < package.id && time(other).zip(time(package)).is_none_or(|(a, b)| a <= b)
        };
        let versions = if package.imported { &[] } else { self.versions(&package.name) };
        versions.iter().rfind(is_earlier).map(|previous| previous.id)
    }

    /// The lowest version from which all up to its own have this, unless it is as old as the first
    /// version or as its own item.
    pub fn added_in(&self, origin: Origin<'_>) -> Option<&Package> {
        let package = origin.item.package;
        if self[package].inventory.all.is_empty() {
            return None;
        }
        let added = self.first_with(origin)?;
        let baseline = match origin.property {
            Some(_) => self.first_with(Origin::item(origin.item))?,
            None => &self.versions(&self[package].name)[0],
        };
        (added.id != baseline.id).then_some(added)
    }

    /// The version that added a setting, unless it is as old as the first version.
    pub fn setting_added_in(&self, package: PackageId, name: &str) -> Option<&Package> {
        let added = self.first_with_hash(package, setting_hash(name))?;
        (added.id != self.versions(&added.name)[0].id).then_some(added)
    }

    fn first_with(&self, origin: Origin<'_>) -> Option<&Package> {
        let package = &self[origin.item.package];
        // What an SDK makes of a field is as old as the field.
        if let Contents::Kubernetes(crds) = &package.contents
            && let Some((kind, path)) = crds.field_behind(origin)
        {
            let property = (!path.is_empty()).then_some((Side::Field, path.as_str()));
            return self.first_with(Origin { item: kind, property });
        }
        let token = package.item(origin.item).token;
        self.first_with_hash(package.id, hash(origin.item.kind, token, origin.property))
    }

    fn first_with_hash(&self, package: PackageId, key: u64) -> Option<&Package> {
        let versions = self.versions(&self[package].name).iter();
        let mut until_this = versions.filter(|version| version.id <= package);
        until_this.rfind(|version| version.inventory.added.binary_search(&key).is_ok())
    }
}
