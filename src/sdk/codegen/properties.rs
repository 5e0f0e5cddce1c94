//! The properties and items that Pulumi's loader hands to a generator, in its order.

use rustc_hash::FxHashMap;

use super::form::Form;
use crate::schema::pulumi::{
    Catalog, Function, Item, ItemId, Package, Primitive, Property, RECEIVER, Resource, Returns,
    Side,
};

/// Whether SDKs declare a property. A method's receiver is no argument, and of a provider's
/// outputs only the strings are kept, since the others travel as JSON.
pub fn is_declared(catalog: &Catalog, item: ItemId, side: Side, property: &Property) -> bool {
    match (catalog.item(item), side) {
        (Item::Resource(Resource { is_provider: true, .. }), Side::Output) => matches!(
            Form::of(catalog, &property.ty),
            Form::Primitive(Primitive::String) | Form::Enum(_, Primitive::String)
        ),
        (Item::Function(Function { receiver: Some(_), .. }), Side::Input) => {
            property.name != RECEIVER
        }
        _ => true,
    }
}

/// The property of this name, if it is declared.
pub fn find<'a>(
    catalog: &'a Catalog,
    item: ItemId,
    side: Side,
    name: &str,
) -> Option<&'a Property> {
    let named = catalog.item(item).property(side, name);
    named.filter(|one| is_declared(catalog, item, side, one))
}

/// The declared properties of one list: by name, or as `multiArgumentInputs` orders them.
pub fn sorted(catalog: &Catalog, item: ItemId, side: Side) -> Vec<&Property> {
    let all = catalog.item(item).properties(side).iter();
    let mut sorted: Vec<_> = all.filter(|one| is_declared(catalog, item, side, one)).collect();
    sorted.sort_unstable_by_key(|property| &property.name);
    if let (Item::Function(Function { positional: Some(order), .. }), Side::Input) =
        (catalog.item(item), side)
    {
        let positions: FxHashMap<_, usize> = order.iter().map(String::as_str).zip(0..).collect();
        sorted.sort_by_key(|property| positions.get(property.name.as_str()));
    }
    sorted
}

/// Where the properties of a function's result are listed, if that is an object.
pub fn returned_object(catalog: &Catalog, function: &Function) -> Option<(ItemId, Side)> {
    match &function.returns {
        Returns::Object(_) => Some((function.head.id, Side::Output)),
        Returns::Value { ty, .. } => match Form::of(catalog, ty) {
            Form::Object(item) => Some((item, Side::Field)),
            _ => None,
        },
        Returns::Nothing => None,
    }
}

/// The provider, then the other resources by token. CRDs have no provider, and an extension has
/// none unless it declares one.
pub fn resources(package: &Package) -> Vec<&Resource> {
    let borrows = package.is_by_crd2pulumi() || package.facts.extension_parameterization.is_some();
    let has_provider = package.declares_provider || !borrows;
    let mut sorted: Vec<_> = package.resources.iter().skip(usize::from(!has_provider)).collect();
    sorted.sort_by_key(|resource| (!resource.is_provider, &resource.head.token));
    sorted
}
