//! Which structs have a `Defaults` method: those that hold a default, directly or in a nested struct.

use crate::schema::pulumi::{Catalog, ItemId, Package, Side};
use crate::sdk::codegen::reach::{self, Reached, has_default};
use crate::sdk::go::shapes::{Form, PropertyList};

pub fn any_in(catalog: &Catalog, list: PropertyList, objects: &Reached<ItemId>) -> bool {
    list.properties(catalog).iter().any(|property| {
        has_default(property)
            || matches!(Form::of(catalog, &property.ty), Form::Object(item) if objects.contains(&item))
    })
}

/// Among the package's object types and those of others that its structs hold.
pub fn objects_with_defaults(catalog: &Catalog, package: &Package) -> Reached<ItemId> {
    let mut objects = Reached::new(package.types.iter().map(|named| named.head.id));
    for function in &package.functions {
        let inputs = PropertyList { item: function.head.id, side: Side::Input };
        for list in std::iter::once(inputs).chain(PropertyList::result_of(catalog, function)) {
            if list.side == Side::Field {
                objects.insert(list.item);
            }
            for property in list.properties(catalog) {
                if let Form::Object(held) = Form::of(catalog, &property.ty) {
                    objects.insert(held);
                }
            }
        }
    }
    reach::objects_with_defaults(catalog, objects)
}
