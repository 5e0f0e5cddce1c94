//! The rows of `provdoc api` that may differ between two versions, found without listing the rest.

use rayon::prelude::*;

use crate::schema::pulumi::PackageId;
use crate::sdk::{Api, Decl, Row, Sdk, SymbolId, symbol_rows};

/// The rows of each version's symbols that the other version does not declare identically.
pub fn of_differing_symbols(sdk: &dyn Sdk, old: PackageId, new: PackageId) -> [Vec<Row<'_>>; 2] {
    let (before, after) = (sdk.api(old), sdk.api(new));
    let rows_of = |id, decl| symbol_rows(sdk, id, decl, &|_| None);
    let mut pairs: Vec<_> =
        before.symbol_ids(old).map(|id| [Some(id), namesake(before, id, after, new)]).collect();
    let added = after.symbol_ids(new).filter(|id| namesake(after, *id, before, old).is_none());
    pairs.extend(added.map(|id| [None, Some(id)]));

    let differing =
        |pair: [Option<SymbolId>; 2]| match pair.map(|id| id.map(|id| (id, sdk.declare(id)))) {
            [Some((_, old)), Some((_, new))] if same(&old, &new) => None,
            declared => {
                Some(declared.map(|found| found.map_or(Vec::new(), |(id, decl)| rows_of(id, decl))))
            }
        };
    let (old, new): (Vec<_>, Vec<_>) =
        pairs.into_par_iter().filter_map(differing).map(|[old, new]| (old, new)).unzip();
    [old, new].map(|rows| rows.into_iter().flatten().collect())
}

/// The symbol of the same name in the other version. Of several with one name, only one has any.
fn namesake(api: &Api, id: SymbolId, other: &Api, package: PackageId) -> Option<SymbolId> {
    let (own, name) = (&api.namespaces[id.namespace as usize], &api.symbol(id).name);
    let namespace = other.namespace(&own.name).filter(|_| own.find(name) == Some(id.index))?;
    Some(SymbolId { package, namespace, index: other.namespaces[namespace as usize].find(name)? })
}

fn same(a: &Decl<'_>, b: &Decl<'_>) -> bool {
    (a.kind, &a.name, &a.signature.text, &a.provenance, a.members.len())
        == (b.kind, &b.name, &b.signature.text, &b.provenance, b.members.len())
        && a.members.iter().zip(&b.members).all(|(a, b)| same(a, b))
}
