//! Which structs have a `Defaults` method: those that hold a default, directly or in a nested struct.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::schema::{Catalog, ItemId, Package, Property, Side};
use crate::sdk::go::shapes::{Form, PropertyList};

fn has_default(property: &Property) -> bool {
    property.default.is_some() || !property.environment.is_empty()
}

pub fn any_in(catalog: &Catalog, list: PropertyList, objects: &FxHashSet<ItemId>) -> bool {
    list.properties(catalog).iter().any(|property| {
        has_default(property)
            || matches!(Form::of(catalog, &property.ty), Form::Object(item) if objects.contains(&item))
    })
}

/// Among the package's object types and those of others that its structs hold.
pub fn objects_with_defaults(catalog: &Catalog, package: &Package) -> FxHashSet<ItemId> {
    let mut pending: Vec<_> =
        package.types.iter().map(|ty| PropertyList::fields_of(ty.head.id)).collect();
    for function in &package.functions {
        pending.push(PropertyList { item: function.head.id, side: Side::Input });
        pending.extend(PropertyList::result_of(catalog, function));
    }
    let mut foreign = FxHashSet::default();
    let mut holders: FxHashMap<ItemId, Vec<ItemId>> = FxHashMap::default();
    let mut found = Vec::new();
    while let Some(list) = pending.pop() {
        let holder = (list.side == Side::Field).then_some(list.item);
        for property in list.properties(catalog) {
            found.extend(holder.filter(|_| has_default(property)));
            if let Form::Object(held) = Form::of(catalog, &property.ty) {
                holders.entry(held).or_default().extend(holder);
                if held.package != package.id && foreign.insert(held) {
                    pending.push(PropertyList::fields_of(held));
                }
            }
        }
    }
    let mut objects = FxHashSet::default();
    while let Some(item) = found.pop() {
        objects.insert(item);
        found.extend(holders.remove(&item).unwrap_or_default());
    }
    objects
}
