//! The `Patch` and `List` variants of a CRD's items, which only repeat them. Their differences
//! are those of the item that they repeat, and are reported once.

use rustc_hash::FxHashMap;

use crate::schema::kubernetes::Package;
use crate::schema::pulumi::{self, Item, ItemId, ItemKind, Side};

/// Each variant in a package's SDKs, with the item that it repeats.
pub fn principals(crds: &Package) -> FxHashMap<ItemId, ItemId> {
    let Some(schema) = crds.sdk_schema() else { return FxHashMap::default() };
    let pair = |item: Item<'_>| Some((item.head().id, principal(crds, schema, item)?));
    schema.items().filter_map(pair).collect()
}

/// The item that this one repeats: `X` for `XPatch` and `XList`, and the resource for its type.
fn principal(crds: &Package, package: &pulumi::Package, item: Item<'_>) -> Option<ItemId> {
    let crd = |token: &str| crds.sdk_resource(crds.find(token)?);
    let id = item.head().id;
    let token = item.head().token.as_str();
    if let Some(resource) = crd(token) {
        return Some(resource).filter(|resource| *resource != id);
    }
    if let Some(resource) = token.strip_suffix("List").and_then(crd) {
        return Some(resource).filter(|_| package.find(ItemKind::Resource, token).is_some());
    }
    // A field called `patch` gives a type of such a name too, but with fields of its own.
    let base = token.strip_suffix("Patch")?;
    let [original, patch] = [base, token].map(|token| package.find(ItemKind::Type, token));
    let names = |id: ItemId| {
        let fields = package.item(id).properties(Side::Field);
        fields.iter().map(|field| &field.name)
    };
    names(original?).eq(names(patch?)).then(|| crd(base).or(original)).flatten()
}
