//! The version in which an item or property first appeared.

use std::hash::{Hash, Hasher};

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
    hashes
}

fn hash(kind: ItemKind, token: &str, member: Option<(Side, &str)>) -> u64 {
    let mut hasher = Xxh3Default::new();
    (kind, token, member).hash(&mut hasher);
    hasher.finish()
}

impl Catalog {
    /// The documented version before this one.
    pub fn previous(&self, package: PackageId) -> Option<PackageId> {
        let before = self.packages[..package.index()].last()?;
        let package = &self[package];
        (before.name == package.name && !package.imported).then_some(before.id)
    }

    /// The version that added this, unless it is as old as the first version or as its own item.
    pub fn added_in(&self, origin: Origin<'_>) -> Option<&Package> {
        let package = origin.item.package;
        self.previous(package)?;
        let added = self.first_with(origin)?;
        let baseline = match origin.property {
            Some(_) => self.first_with(Origin::item(origin.item))?,
            None => &self.versions(&self[package].name)[0],
        };
        (added.id != baseline.id).then_some(added)
    }

    /// The version that added a setting, unless it is as old as the first version.
    pub fn setting_added_in(&self, package: PackageId, name: &str) -> Option<&Package> {
        let key = hash(ItemKind::Resource, "", Some((Side::Field, name)));
        let added = self.first_with_hash(package, key)?;
        self.previous(added.id).map(|_| added)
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
        let mut until_this = versions.take_while(|version| version.id <= package);
        until_this.find(|version| version.hashes.binary_search(&key).is_ok())
    }
}
