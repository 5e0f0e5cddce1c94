//! The `Patch` and `List` variants of a CRD's items, which only repeat them. Their differences
//! are those of the item that they repeat, and are reported once.

use crate::schema::{Item, ItemId, ItemKind, Package, Side};

/// The item that this one repeats: `X` for `XPatch` and `XList`, and the resource for its type.
pub fn principal(package: &Package, item: Item<'_>) -> Option<ItemId> {
    if !package.facts.from_crds {
        return None;
    }
    let crd = |token: &str| {
        let found = package.find(ItemKind::Resource, token)?;
        package.resources[found.index as usize].kind.is_some().then_some(found)
    };
    let (id, token) = (item.head().id, item.head().token.as_str());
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
        let fields = Item::Type(&package.types[id.index as usize]).properties(Side::Field);
        fields.iter().map(|field| &field.name)
    };
    names(original?).eq(names(patch?)).then(|| crd(base).or(original)).flatten()
}
