//! Turns documents into a [`Catalog`]: settles each package's identity, then binds its items.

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
use crate::diagnostic::{Diagnostic, Place, Position, Result};
use crate::source::{Document, parse_version};
use resolve::PackageIndex;

/// Binds all documents. Flaws that can be worked around become warnings, unless they are in an import.
pub fn bind(documents: Vec<Document>, warnings: &mut Vec<Diagnostic>) -> Result<Catalog> {
    let documents = distinct(documents, warnings)?;
    let indexes: Vec<PackageIndex> = (0..)
        .zip(&documents)
        .map(|(id, (document, version))| PackageIndex {
            id: PackageId(id),
            name: document.spec.name.clone(),
            version: version.clone(),
            imported: document.imported,
            from_crds: document.spec.from_crds,
            stand_in: document.spec.stand_in,
            primitives: document
                .spec
                .types
                .values()
                .map(|named| type_refs::primitive(named.kind.as_deref()))
                .collect(),
            tokens: Arc::new(resolve::index_tokens(&document.spec)),
        })
        .collect();
    let bound: Vec<_> = documents
        .into_par_iter()
        .zip(&indexes)
        .map(|((document, _), package)| items::bind_package(document, package, &indexes))
        .collect();

    let mut missing = BTreeSet::new();
    let mut packages = Vec::new();
    for (package, found) in bound {
        if !package.imported {
            let next = indexes.get(package.id.index() + 1);
            let is_last = next.is_none_or(|next| next.name != package.name || next.imported);
            // A release cannot be mended, but what it lacks can be imported.
            let is_of_use = |warning: &Diagnostic| match warning.code {
                resolve::MISSING_PACKAGE => {
                    (is_last || !package.facts.released) && missing.insert(warning.message.clone())
                }
                _ => !package.facts.released,
            };
            warnings.extend(found.into_iter().filter(is_of_use));
        }
        packages.push(package);
    }
    let catalog = Catalog { packages, prefers_releases: false };
    long_names::check(&catalog)?;
    Ok(catalog)
}

/// The documents in the catalog's order, each package once.
fn distinct(
    documents: Vec<Document>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<(Document, Option<Version>)>> {
    let mut versioned: Vec<_> = documents
        .into_iter()
        .map(|document| {
            let version = version_of(&document, warnings);
            (document, version)
        })
        .collect();
    // A schema without a version is a provider's working copy, so it is newer than any release.
    versioned.sort_by_cached_key(|(document, version)| {
        (document.spec.name.clone(), document.imported, version.is_none(), version.clone())
    });

    let mut kept: Vec<(Document, Option<Version>)> = Vec::new();
    for (document, version) in versioned {
        let same_name =
            kept.iter().rev().take_while(|(other, _)| other.spec.name == document.spec.name);
        match same_name.into_iter().find(|(_, other)| *other == version) {
            None => kept.push((document, version)),
            Some((first, _)) if document.imported || first.digest == document.digest => {}
            Some((first, _)) => return Err(conflict(first, &document, version.as_ref())),
        }
    }
    Ok(kept)
}

fn conflict(first: &Document, second: &Document, version: Option<&Version>) -> Diagnostic {
    let version = version.map_or("with no version".into(), |version| format!("version {version}"));
    let message = format!(
        "{} and {} differ, but both are the package `{}`, {version}",
        first.file.name, second.file.name, first.spec.name
    );
    Diagnostic::error("duplicate-package", message)
        .at(Place { file: second.file.clone(), position: Position::Pointer("/name".into()) })
        .hint("leave one out, or give them different versions")
}

fn version_of(document: &Document, warnings: &mut Vec<Diagnostic>) -> Option<Version> {
    let text = document.spec.version.as_deref().filter(|text| !text.is_empty())?;
    let version = parse_version(text);
    if version.is_none() && !document.imported {
        let place =
            Place { file: document.file.clone(), position: Position::Pointer("/version".into()) };
        let message =
            format!("`{text}` is not a semantic version, so the package is shown without one");
        warnings.push(Diagnostic::warning("invalid-version", message).at(place));
    }
    version
}
