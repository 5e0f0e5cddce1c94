//! An SDK's declarations as flat rows, for `provdoc api` and for comparing versions.

use rayon::prelude::*;

use super::{Decl, Provenance, Sdk};
use crate::schema::{Origin, PackageId};

#[derive(Debug)]
pub struct Row<'a> {
    pub namespace: &'a str,
    /// `Type`, `Type.member` or `Type.Companion.member`.
    pub symbol: String,
    pub kind: &'static str,
    pub signature: String,
    pub synopsis: Option<String>,
    pub origin: Option<Origin<'a>>,
}

impl Row<'_> {
    /// The row as a line of a listing, without its line break.
    pub fn line(&self) -> String {
        let columns = [self.namespace, &self.symbol, self.kind, &self.signature];
        let columns = columns.into_iter().chain(self.synopsis.as_deref());
        let columns: Vec<_> =
            columns.map(|column| column.replace(['\t', '\n', '\r'], " ")).collect();
        columns.join("\t")
    }
}

/// Every generated declaration of a package, in the plan's order.
pub fn rows(sdk: &dyn Sdk, package: PackageId) -> Vec<Row<'_>> {
    let api = sdk.api(package);
    let symbols: Vec<_> = api.symbol_ids(package).collect();
    let rows_of = |id: super::SymbolId| {
        let mut rows = Vec::new();
        flatten(sdk, &api.namespaces[id.namespace as usize].name, "", sdk.declare(id), &mut rows);
        rows
    };
    symbols.into_par_iter().flat_map_iter(rows_of).collect()
}

fn flatten<'a>(
    sdk: &dyn Sdk,
    namespace: &'a str,
    owner: &str,
    decl: Decl<'a>,
    rows: &mut Vec<Row<'a>>,
) {
    if decl.provenance != Provenance::Generated {
        return;
    }
    let mut prefix = owner.to_owned();
    if let Some(kind) = decl.kind.word() {
        let symbol = format!("{owner}{}", decl.name);
        prefix = format!("{symbol}.");
        let synopsis = sdk.synopsis(&decl);
        let (signature, origin) = (decl.signature.text, decl.origin);
        rows.push(Row { namespace, symbol, kind, signature, synopsis, origin });
    }
    for member in decl.members {
        flatten(sdk, namespace, &prefix, member, rows);
    }
}
