//! Kubernetes CRDs: a faithful model, and the package that crd2pulumi makes of it.
//!
//! `definition` finds the CRDs in a file and reads them into `model` and `schema`. From those,
//! `types` names the objects nested in each version, and `resources` adds the resources and
//! `Patch` variants.

mod constraints;
mod definition;
mod layout;
mod model;
mod node;
mod read_schema;
mod read_versions;
mod resources;
mod schema;
mod stand_in;
mod types;

use std::collections::BTreeMap;
use std::sync::Arc;

use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::Xxh3;

pub use definition::find;
pub use model::*;
pub use schema::*;
pub use stand_in::kubernetes_stand_in;
pub use types::UNSUPPORTED;

use super::file_name::FileName;
use super::spec::PackageSpec;
use super::{Document, growth};
use crate::diagnostic::{Diagnostic, Result, SourceFile};

pub struct CrdFile {
    pub file: Arc<SourceFile>,
    pub digest: u128,
    /// The version of the package that it belongs to.
    pub version: Option<String>,
    pub definitions: Vec<Arc<Definition>>,
}

/// One package for each version among the files.
pub fn packages(
    mut files: Vec<CrdFile>,
    name: &str,
    imported: bool,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Document>> {
    take_versions_from_names(&mut files);
    let mut by_version: BTreeMap<_, Vec<&CrdFile>> = BTreeMap::new();
    for file in &files {
        by_version.entry(file.version.as_deref()).or_default().push(file);
    }
    let package = |(version, files): (Option<&str>, Vec<&CrdFile>)| {
        let definitions = distinct(&files, warnings);
        growth::check_crds(&definitions, files.iter().map(|file| file.file.text.len()).sum())?;
        let mut spec = PackageSpec {
            name: name.into(),
            version: version.map(str::to_owned),
            allowed_package_names: vec!["kubernetes".into()],
            language: layout::language_settings(name, &definitions, warnings),
            from_crds: true,
            files: files.iter().map(|file| file.file.name.clone()).collect(),
            ..PackageSpec::default()
        };
        resources::add_all(&definitions, &mut spec, warnings);
        let mut digest = Xxh3::new();
        files.iter().for_each(|file| digest.update(&file.digest.to_le_bytes()));
        Ok(Document { spec, file: files[0].file.clone(), digest: digest.digest128(), imported })
    };
    by_version.into_iter().map(package).collect()
}

/// Names such as `crds-1.2.0.yaml` give versions if they all agree, or if a CRD recurs under
/// several. Otherwise they are the releases of unrelated projects, which belong in one package.
fn take_versions_from_names(files: &mut [CrdFile]) {
    let from_name = |file: &CrdFile| FileName::of(&file.file.name).version().map(str::to_owned);
    let open = || files.iter().filter(|file| file.version.is_none());
    let first = open().next().and_then(from_name);
    let all_agree = open().all(|file| from_name(file) == first);
    let mut first_seen = FxHashMap::default();
    let recurs = open().any(|file| {
        let version = from_name(file);
        let mut kinds = file.definitions.iter().map(|crd| (&crd.group, &crd.kind));
        kinds.any(|kind| *first_seen.entry(kind).or_insert_with(|| version.clone()) != version)
    });
    if all_agree || recurs {
        for file in files {
            file.version = file.version.take().or_else(|| from_name(file));
        }
    }
}

/// Each CRD once, sorted by group and kind. Repositories often hold copies, in a chart or a bundle.
fn distinct<'a>(files: &[&'a CrdFile], warnings: &mut Vec<Diagnostic>) -> Vec<&'a Arc<Definition>> {
    let mut kept: IndexMap<_, &Arc<Definition>> = IndexMap::new();
    for crd in files.iter().flat_map(|file| &file.definitions) {
        match kept.entry((&crd.group, &crd.kind)) {
            Entry::Vacant(slot) => drop(slot.insert(crd)),
            Entry::Occupied(first) if first.get().has_same_versions(crd) => {}
            Entry::Occupied(first) => {
                let message = format!(
                    "`{}` of `{}` is defined differently in {}, which is the one that is documented",
                    crd.kind,
                    crd.group,
                    first.get().root.file.name
                );
                let warning = Diagnostic::warning("duplicate-crd", message)
                    .hint("leave one out, or give the files different versions");
                warnings.push(warning.at(crd.root.place("/spec/names/kind")));
            }
        }
    }
    kept.sort_keys();
    warnings.extend(kept.values().flat_map(|crd| crd.warnings.iter().cloned()));
    for crd in kept.values().filter(|crd| crd.versions.is_empty()) {
        let message = format!("`{}` is left out, as none of its versions is served", crd.kind);
        let warning = Diagnostic::warning("unserved-crd", message);
        warnings.push(warning.at(crd.root.place("/spec/versions")));
    }
    kept.into_values().collect()
}
