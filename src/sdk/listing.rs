//! An SDK's declarations as flat rows, for `provdoc api` and for comparing versions.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3Default;

use super::{Decl, Kind, Language, Parameters, Provenance, Sdk, SymbolId};
use crate::schema::pulumi::{Origin, PackageId};

/// One declaration or member, as a line of a listing.
#[derive(Debug)]
pub struct Row<'a> {
    pub namespace: &'a str,
    /// `Type`, `Type.member` or `Type.Companion.member`.
    pub symbol: String,
    pub kind: Kind,
    pub signature: String,
    pub parameters: Option<Parameters<'a>>,
    pub synopsis: Option<String>,
    pub origin: Option<Origin<'a>>,
}

impl Row<'_> {
    /// The row as a line of a listing, without its line break.
    pub fn line(&self, language: &Language) -> String {
        let kind = language.words.listed(self.kind);
        let columns = [self.namespace, &self.symbol, kind, &self.signature];
        let columns = columns.into_iter().chain(self.synopsis.as_deref());
        let columns: Vec<_> =
            columns.map(|column| column.replace(['\t', '\n', '\r'], " ")).collect();
        columns.join("\t")
    }

    /// A part of the signature.
    pub fn text(&self, range: &Range<usize>) -> &str {
        &self.signature[range.clone()]
    }
}

/// Every generated declaration of a package, in the plan's order.
pub fn rows(sdk: &dyn Sdk, package: PackageId) -> Vec<Row<'_>> {
    let symbols: Vec<_> = sdk.api(package).symbol_ids(package).collect();
    let synopsis = |decl: &Decl<'_>| sdk.synopsis(decl);
    symbols
        .into_par_iter()
        .flat_map_iter(|id| symbol_rows(sdk, id, sdk.declare(id), &synopsis))
        .collect()
}

/// A hash of a symbol's rows. The plan keeps it, as one version is compared with many.
pub fn symbol_digest(sdk: &dyn Sdk, id: SymbolId) -> u64 {
    *sdk.api(id.package).digest(id).get_or_init(|| {
        let mut hasher = Xxh3Default::new();
        hash(&sdk.declare(id), &mut hasher);
        hasher.finish()
    })
}

fn hash(decl: &Decl<'_>, hasher: &mut Xxh3Default) {
    let is_listed = decl.provenance == Provenance::Generated;
    (decl.kind, &decl.name, &decl.signature.text, is_listed, decl.members.len()).hash(hasher);
    for member in &decl.members {
        hash(member, hasher);
    }
}

type Synopsis<'s> = dyn Fn(&Decl<'_>) -> Option<String> + 's;

/// The rows of one symbol. Synopses are costly, so the caller says how they are made.
pub fn symbol_rows<'a>(
    sdk: &'a dyn Sdk,
    id: SymbolId,
    decl: Decl<'a>,
    synopsis: &Synopsis<'_>,
) -> Vec<Row<'a>> {
    let mut rows = Vec::new();
    flatten(
        synopsis,
        &sdk.api(id.package).namespaces[id.namespace as usize].name,
        "",
        decl,
        &mut rows,
    );
    rows
}

fn flatten<'a>(
    synopsis: &Synopsis<'_>,
    namespace: &'a str,
    owner: &str,
    decl: Decl<'a>,
    rows: &mut Vec<Row<'a>>,
) {
    if decl.provenance != Provenance::Generated {
        return;
    }
    let mut prefix = owner.to_owned();
    if !decl.kind.is_group() {
        let symbol = format!("{owner}{}", decl.name);
        prefix = format!("{symbol}.");
        let synopsis = synopsis(&decl);
        let Decl { kind, parameters, origin, .. } = decl;
        let signature = decl.signature.text;
        rows.push(Row { namespace, symbol, kind, signature, parameters, synopsis, origin });
    }
    for mut member in decl.members {
        member.origin = member.origin.or(decl.origin);
        flatten(synopsis, namespace, &prefix, member, rows);
    }
}
