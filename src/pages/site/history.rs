//! The version in which an item or property first appeared.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::Xxh3Default;

use crate::pages::routes::visit_paths;
use crate::schema::{
    Catalog, Item, ItemKind, NamedType, Origin, Package, PackageId, Resource, Side, TypeBody,
};

pub const UNRELEASED: &str = "unreleased";

pub struct History {
    /// For each package, its documented versions before it.
    earlier: Vec<Vec<PackageId>>,
    /// For each package, its [`outline`].
    contents: Vec<OnceLock<FxHashSet<u64>>>,
}

impl History {
    pub fn new(catalog: &Catalog) -> Self {
        let earlier = |package: &Package| {
            let versions = catalog.versions(&package.name).map(|version| version.id);
            versions.take_while(|&version| !package.imported && version < package.id).collect()
        };
        Self {
            earlier: catalog.packages.iter().map(earlier).collect(),
            contents: catalog.packages.iter().map(|_| OnceLock::new()).collect(),
        }
    }

    pub fn previous(&self, package: PackageId) -> Option<PackageId> {
        self.earlier[package.index()].last().copied()
    }

    /// The version that added this, unless it is as old as the first version or as its own item.
    pub fn added_in<'a>(&self, catalog: &'a Catalog, origin: Origin<'_>) -> Option<&'a Package> {
        let package = origin.item.package;
        let earlier = &self.earlier[package.index()];
        let oldest = *earlier.first()?;
        let token = catalog.item(origin.item).head().token.as_str();
        let first_with = |property| {
            let key = key(origin.item.kind, token, property);
            let has = |version: &PackageId| self.has(&catalog[*version], key);
            earlier.iter().copied().find(has).unwrap_or(package)
        };
        let added = first_with(origin.property);
        let baseline = if origin.property.is_some() { first_with(None) } else { oldest };
        (added != baseline).then(|| &catalog[added])
    }

    /// The version that added a setting, unless it is as old as the first version.
    pub fn setting_added_in<'a>(
        &self,
        catalog: &'a Catalog,
        package: PackageId,
        name: &str,
    ) -> Option<&'a Package> {
        let earlier = &self.earlier[package.index()];
        let has = |version: &PackageId| self.has(&catalog[*version], setting_key(name));
        let added = earlier.iter().copied().find(has).unwrap_or(package);
        (added != *earlier.first()?).then(|| &catalog[added])
    }

    fn has(&self, package: &Package, key: u64) -> bool {
        match &package.facts.outline {
            Some(outline) => outline.binary_search(&key).is_ok(),
            None => {
                self.contents[package.id.index()].get_or_init(|| outline(package)).contains(&key)
            }
        }
    }
}

/// Hashes of all a package's items and properties, and of the paths in its trees of fields.
/// An enum's value counts as a field that is named by its JSON. Settings have keys of their own.
pub fn outline(package: &Package) -> FxHashSet<u64> {
    let mut keys = FxHashSet::default();
    for item in package.items() {
        let (kind, token) = (item.head().id.kind, item.head().token.as_str());
        keys.insert(key(kind, token, None));
        let add_path = |path: &str| _ = keys.insert(key(kind, token, Some((Side::Field, path))));
        if let Item::Resource(Resource { kind: Some(crd), .. }) = item {
            visit_paths(crd, add_path);
        } else if let Some(definition) = &item.head().terraform {
            definition.visit_paths(add_path);
        }
        if let Item::Type(NamedType { body: TypeBody::Enum { values, .. }, .. }) = item {
            for value in values {
                keys.insert(key(kind, token, Some((Side::Field, &value.value.to_string()))));
            }
        }
        for (side, found) in item.all_properties() {
            keys.insert(key(kind, token, Some((side, &found.name))));
        }
    }
    keys.extend(package.config.iter().map(|setting| setting_key(&setting.name)));
    keys
}

fn key(kind: ItemKind, token: &str, property: Option<(Side, &str)>) -> u64 {
    let mut hasher = Xxh3Default::new();
    (kind, token, property).hash(&mut hasher);
    hasher.finish()
}

fn setting_key(name: &str) -> u64 {
    key(ItemKind::Resource, "", Some((Side::Field, name)))
}

/// `v1.2.0`. A schema without a version is a working copy.
pub fn version_label(package: &Package) -> String {
    package.version.as_ref().map_or(UNRELEASED.into(), |version| format!("v{version}"))
}
