//! Turns schemas as they are written into a [`Catalog`].

mod items;
mod lint;
mod long_names;
mod resolve;
mod type_refs;

use std::collections::BTreeSet;
use std::sync::Arc;

use rayon::prelude::*;
use semver::Version;

use super::{Catalog, PackageId};
use crate::diagnostic::{Diagnostic, Result, SourceFile};
use crate::source::pulumi::spec::PackageSpec;
pub use resolve::{PackageIndex, provider_token};

/// A schema as it is written, with its settled identity.
pub struct Unbound {
    pub id: PackageId,
    pub spec: PackageSpec,
    pub version: Option<Version>,
    pub file: Arc<SourceFile>,
    pub imported: bool,
    pub released: bool,
}

/// Binds schemas whose ids are below `id_count`. Flaws that can be worked around become warnings,
/// unless they are in an import.
pub fn bind(
    schemas: Vec<Unbound>,
    id_count: usize,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Catalog> {
    let indexes: Vec<_> = schemas.iter().map(PackageIndex::new).collect();
    let bound: Vec<_> = schemas
        .into_par_iter()
        .zip(&indexes)
        .map(|(schema, index)| items::bind_package(schema, index, &indexes))
        .collect();

    let mut missing = BTreeSet::new();
    let mut catalog = Catalog { schemas: vec![None; id_count], indexes: indexes.clone().into() };
    for (position, (package, flaws)) in bound.into_iter().enumerate() {
        let index = &indexes[position];
        let next = indexes.get(position + 1);
        let is_last = next.is_none_or(|next| next.name != index.name || next.imported);
        // A release cannot be mended, but what it lacks can be imported.
        let is_of_use = |warning: &Diagnostic| match warning.code {
            _ if index.imported => false,
            resolve::MISSING_PACKAGE => {
                (is_last || !index.released) && missing.insert(warning.message.clone())
            }
            _ => !index.released,
        };
        warnings.extend(flaws.into_iter().filter(is_of_use));
        catalog.schemas[index.id.index()] = Some(Arc::new(package));
    }
    long_names::check(&catalog)?;
    Ok(catalog)
}

/// A catalog in which a schema takes the place of the one with its id. It shares all the others.
pub fn bind_into(catalog: &Catalog, schema: Unbound) -> Result<Catalog> {
    let index = PackageIndex::new(&schema);
    let mut indexes = catalog.indexes.to_vec();
    for outline in indexes.iter_mut().filter(|other| other.id == index.id) {
        outline.clone_from(&index);
    }
    let package = Arc::new(items::bind_package(schema, &index, &indexes).0);
    let mut alone = Catalog { schemas: vec![None; catalog.id_count()], indexes: Arc::default() };
    alone.schemas[index.id.index()] = Some(package.clone());
    long_names::check(&alone)?;
    Ok(catalog.with(package))
}
