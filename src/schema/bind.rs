//! Turns documents into a [`Catalog`]: settles each package's identity, then binds its items.

use std::sync::Arc;

use semver::Version;

use super::history::Inventory;
use super::kubernetes::crd2pulumi;
use super::pulumi::Unbound;
use super::{About, Catalog, Contents, Package, PackageId, kubernetes, pulumi, terraform};
use crate::diagnostic::{Diagnostic, Place, Position, Result};
use crate::source::{Document, Model, Release, parse_version};

/// The choices that a catalog depends on.
#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    /// A working copy is a preview, and is the newest version only if there is no other.
    pub prefers_releases: bool,
    /// Packages of CRDs get the schema that crd2pulumi generates SDKs from.
    pub crds_get_sdks: bool,
}

/// Binds all documents. Flaws that can be worked around become warnings, unless they are in an import.
pub fn bind(
    mut documents: Vec<Document>,
    options: Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Catalog> {
    if options.crds_get_sdks {
        documents.extend(crd2pulumi::kubernetes_stand_in(&documents));
    }
    let (mut documents, inventories): (Vec<_>, Vec<_>) =
        distinct(documents, warnings)?.into_iter().unzip();
    let mut unbound = Vec::new();
    for (id, (document, version)) in (0..).zip(&mut documents) {
        unbound.extend(take_schema(PackageId(id), document, version, options, warnings));
    }
    let schemas = Arc::new(pulumi::bind(unbound, documents.len(), warnings)?);
    let mut packages = Vec::new();
    for ((id, (document, version)), inventory) in (0..).zip(documents).zip(inventories) {
        packages.push(Package { inventory, ..package(PackageId(id), document, version, &schemas) });
    }
    Ok(Catalog { packages, schemas, options })
}

impl Catalog {
    /// An outline with its items, under the same id, and this catalog's schemas with its own among them.
    pub fn read_again(&self, id: PackageId) -> Result<(Package, Arc<pulumi::Catalog>)> {
        let outline = &self[id];
        let documents =
            outline.release.as_ref().map(Release::read).transpose()?.unwrap_or_default().0;
        let Some(mut document) = documents.into_iter().find(|it| it.name == outline.name) else {
            let message = format!("{} changed while it was being read", outline.file.name);
            return Err(Diagnostic::error("io", message));
        };
        let version = outline.version.clone();
        let schemas = match take_schema(id, &mut document, &version, self.options, &mut Vec::new())
        {
            Some(schema) => Arc::new(pulumi::bind_into(&self.schemas, schema)?),
            None => self.schemas.clone(),
        };
        Ok((package(id, document, version, &schemas), schemas))
    }
}

/// The schema that a package's SDKs are generated from, if it gets any.
fn take_schema(
    id: PackageId,
    document: &mut Document,
    version: &Option<Version>,
    options: Options,
    warnings: &mut Vec<Diagnostic>,
) -> Option<Unbound> {
    let Document { imported, released, .. } = *document;
    let mut spec = match &mut document.model {
        Model::Pulumi(spec) => std::mem::take(&mut **spec),
        Model::Kubernetes(set) if options.crds_get_sdks => {
            let (spec, flaws) = crd2pulumi::schema(&document.name, set);
            warnings.extend(flaws.into_iter().filter(|_| !imported && !released));
            spec
        }
        Model::Kubernetes(_) | Model::Terraform(..) => return None,
    };
    spec.name.clone_from(&document.name);
    spec.version.clone_from(&document.version);
    let file = document.file.clone();
    Some(Unbound { id, spec, version: version.clone(), file, imported, released })
}

fn package(
    id: PackageId,
    document: Document,
    version: Option<Version>,
    schemas: &pulumi::Catalog,
) -> Package {
    let schema = schemas.get(id).cloned();
    let (words, about, contents) = match document.model {
        Model::Pulumi(_) => {
            let schema = schema.expect("every Pulumi schema is bound");
            (&pulumi::WORDS, pulumi::about(&schema), Contents::Pulumi(schema))
        }
        Model::Kubernetes(set) => {
            let crds = kubernetes::Package::new(id, &set, schema);
            (&kubernetes::WORDS, About::default(), Contents::Kubernetes(crds))
        }
        Model::Terraform(provider, definitions) => {
            let provider = terraform::Package::new(id, provider, definitions);
            (&terraform::WORDS, provider.about(), Contents::Terraform(provider))
        }
    };
    Package {
        id,
        name: document.name,
        version,
        contents,
        words,
        about,
        file: document.file,
        file_names: document.file_names,
        digest: document.digest,
        imported: document.imported,
        released: document.released,
        release: document.release,
        is_outline: document.is_outline,
        inventory: Inventory::default(),
    }
}

type Versioned = (Document, Option<Version>);

/// The documents in the catalog's order, each package once.
fn distinct(
    documents: Vec<Document>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<(Versioned, Inventory)>> {
    let mut versioned: Vec<_> = documents
        .into_iter()
        .map(|document| {
            let version = version_of(&document, warnings);
            (document, version)
        })
        .collect();
    // A schema without a version is a provider's working copy, so it is newer than any release.
    versioned.sort_by_cached_key(|(document, version)| {
        (document.name.clone(), document.imported, version.is_none(), version.clone())
    });

    let mut inventories = Vec::new();
    for versions in versioned.chunk_by(|(a, _), (b, _)| a.name == b.name && !b.imported) {
        let documents: Vec<_> = versions.iter().map(|(document, _)| document).collect();
        match documents[..] {
            [_] => inventories.push(Inventory::default()),
            _ => inventories.extend(Inventory::of_versions(&documents)),
        }
    }

    let mut kept: Vec<(Versioned, Inventory)> = Vec::new();
    for ((document, version), inventory) in versioned.into_iter().zip(inventories) {
        let others = kept.iter_mut().rev().map(|(versioned, _)| versioned);
        let mut same_name = others.take_while(|(other, _)| other.name == document.name);
        match same_name.find(|(_, other)| *other == version) {
            None => kept.push(((document, version), inventory)),
            Some(_) if document.imported => {}
            // A working copy that equals its release is that release, with its date and its pages.
            Some((first, _)) if first.digest == document.digest => {
                first.release = first.release.take().or(document.release);
            }
            Some((first, _)) => return Err(conflict(first, &document, version.as_ref())),
        }
    }
    Ok(kept)
}

fn conflict(first: &Document, second: &Document, version: Option<&Version>) -> Diagnostic {
    let version = version.map_or("with no version".into(), |version| format!("version {version}"));
    let message = format!(
        "{} and {} differ, but both are the package `{}`, {version}",
        first.file.name, second.file.name, first.name
    );
    Diagnostic::error("duplicate-package", message)
        .at(Place { file: second.file.clone(), position: Position::Pointer("/name".into()) })
        .hint("leave one out, or give them different versions")
}

fn version_of(document: &Document, warnings: &mut Vec<Diagnostic>) -> Option<Version> {
    let text = document.version.as_deref().filter(|text| !text.is_empty())?;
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
