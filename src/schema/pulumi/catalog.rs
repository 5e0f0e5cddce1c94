//! All Pulumi schemas of one run, and look-ups by id.

use std::ops::Index;
use std::sync::Arc;

use super::bind::PackageIndex;
use super::{
    Function, Item, ItemId, ItemKind, NamedType, Origin, Package, PackageId, Resource, Side,
};
use crate::diagnostic::{Place, Position, pointer};

/// The schemas that SDKs are generated from, which is all that the languages see of a run.
#[derive(Debug, Clone)]
pub struct Catalog {
    /// By package id. A package that has no SDK has none.
    pub(super) schemas: Vec<Option<Arc<Package>>>,
    /// What references are resolved with.
    pub(super) indexes: Arc<[PackageIndex]>,
}

impl Index<PackageId> for Catalog {
    type Output = Package;

    fn index(&self, id: PackageId) -> &Package {
        self.get(id).expect("the package has a Pulumi schema")
    }
}

impl Catalog {
    pub fn get(&self, id: PackageId) -> Option<&Arc<Package>> {
        self.schemas[id.index()].as_ref()
    }

    /// The same catalog, with another schema for that one's id.
    pub fn with(&self, package: Arc<Package>) -> Self {
        let mut schemas = self.schemas.clone();
        let index = package.id.index();
        schemas[index] = Some(package);
        Self { schemas, indexes: self.indexes.clone() }
    }

    pub fn packages(&self) -> impl DoubleEndedIterator<Item = &Package> {
        self.schemas.iter().flatten().map(Arc::as_ref)
    }

    /// One more than the highest package id.
    pub fn id_count(&self) -> usize {
        self.schemas.len()
    }

    pub fn item(&self, id: ItemId) -> Item<'_> {
        self[id.package].item(id)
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
        _ => vec!["types", token],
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
