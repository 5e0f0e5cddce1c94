//! The rows of `provdoc api` that may differ between two versions, found without listing the rest.

use rayon::prelude::*;

use crate::schema::pulumi::PackageId;
use crate::sdk::{Api, Row, Sdk, SymbolId, symbol_digest, symbol_rows};

/// The rows of each version's symbols that the other version does not declare identically.
pub fn of_differing_symbols(
    [old_sdk, new_sdk]: [&dyn Sdk; 2],
    old: PackageId,
    new: PackageId,
) -> [Vec<Row<'_>>; 2] {
    let before = old_sdk.api(old);
    let after = new_sdk.api(new);
    let mut pairs: Vec<_> =
        before.symbol_ids(old).map(|id| (Some(id), namesake(before, id, after, new))).collect();
    let added = after.symbol_ids(new).filter(|id| namesake(after, *id, before, old).is_none());
    pairs.extend(added.map(|id| (None, Some(id))));

    let differs = |pair: &(Option<SymbolId>, Option<SymbolId>)| match *pair {
        (Some(old), Some(new)) => symbol_digest(old_sdk, old) != symbol_digest(new_sdk, new),
        _ => true,
    };
    let (old_rows, new_rows): (Vec<_>, Vec<_>) = pairs
        .into_par_iter()
        .filter(differs)
        .map(|(old, new)| (rows_of(old_sdk, old), rows_of(new_sdk, new)))
        .unzip();
    [old_rows, new_rows].map(|rows| rows.into_iter().flatten().collect())
}

fn rows_of(sdk: &dyn Sdk, symbol: Option<SymbolId>) -> Vec<Row<'_>> {
    symbol.map_or(Vec::new(), |id| symbol_rows(sdk, id, sdk.declare(id), &|_| None))
}

/// The symbol of the same name in the other version. Of several with one name, only one has any.
fn namesake(api: &Api, id: SymbolId, other: &Api, package: PackageId) -> Option<SymbolId> {
    let namespace = &api.namespaces[id.namespace as usize];
    let name = &api.symbol(id).name;
    other.find(package, &namespace.name, name).filter(|_| namespace.find(name) == Some(id.index))
}
