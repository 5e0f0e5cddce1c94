//! All packages of one run, and look-ups by id.

use std::ops::Index;

use super::{
    Function, Item, ItemId, ItemKind, NamedType, Origin, Package, PackageId, Resource, Side,
};
use crate::diagnostic::{Place, Position, pointer};

/// Sorted by name; within a name documented packages come first, the oldest version first.
#[derive(Debug)]
pub struct Catalog {
    pub packages: Vec<Package>,
    /// A working copy is a preview, and is the newest version only if there is no other.
    pub prefers_releases: bool,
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
    pub fn versions<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a Package> {
        self.documented().filter(move |package| package.name == name)
    }

    /// The newest stable version of a package, or else its highest.
    pub fn newest<'a>(&'a self, name: &'a str) -> Option<&'a Package> {
        self.versions(name).max_by_key(|package| {
            let is_preview = self.prefers_releases && package.version.is_none();
            let is_stable = package.version.as_ref().is_none_or(|version| version.pre.is_empty());
            (!is_preview, is_stable, package.id)
        })
    }

    pub fn item(&self, id: ItemId) -> Item<'_> {
        match id.kind {
            ItemKind::Resource => Item::Resource(self.resource(id)),
            ItemKind::Function => Item::Function(self.function(id)),
            ItemKind::Type => Item::Type(self.named_type(id)),
        }
    }

    pub fn resource(&self, id: ItemId) -> &Resource {
        debug_assert_eq!(id.kind, ItemKind::Resource);
        &self[id.package].resources[id.index as usize]
    }

    pub fn function(&self, id: ItemId) -> &Function {
        debug_assert_eq!(id.kind, ItemKind::Function);
        &self[id.package].functions[id.index as usize]
    }

    pub fn named_type(&self, id: ItemId) -> &NamedType {
        debug_assert_eq!(id.kind, ItemKind::Type);
        &self[id.package].types[id.index as usize]
    }

    /// Where an item or property stands in its file.
    pub fn place(&self, origin: Origin<'_>) -> Place {
        let head = self.item(origin.item).head();
        if let Some(place) = &head.place {
            return (**place).clone();
        }
        let mut keys = item_keys(origin.item, head.token.as_str());
        if let Some((side, name)) = origin.property {
            keys.extend(side_keys(origin.item.kind, side));
            keys.push(name);
        }
        let file = self[origin.item.package].file.clone();
        Place { file, position: Position::Pointer(pointer(keys)) }
    }
}

/// The keys that lead to an item in a schema.
pub(super) fn item_keys(id: ItemId, token: &str) -> Vec<&str> {
    match id.kind {
        ItemKind::Resource if id.index == 0 => vec!["provider"],
        ItemKind::Resource => vec!["resources", token],
        ItemKind::Function => vec!["functions", token],
        ItemKind::Type => vec!["types", token],
    }
}

/// The keys that lead from an item to one of its lists of properties.
pub(super) fn side_keys(kind: ItemKind, side: Side) -> &'static [&'static str] {
    match (kind, side) {
        (ItemKind::Function, Side::Input) => &["inputs", "properties"],
        (ItemKind::Function, _) => &["outputs", "properties"],
        (_, Side::Input) => &["inputProperties"],
        (_, Side::State) => &["stateInputs", "properties"],
        (_, Side::List) => &["listInputs", "properties"],
        (_, Side::Output | Side::Field) => &["properties"],
    }
}
