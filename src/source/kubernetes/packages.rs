//! Sorts files of CRDs into packages and their versions.

use std::collections::BTreeMap;
use std::sync::Arc;

use globset::{Glob, GlobMatcher};
use indexmap::IndexMap;
use indexmap::map::Entry;
use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::Xxh3;

use super::limits;
use super::model::{CrdSet, Definition};
use crate::diagnostic::{Diagnostic, Result, SourceFile};
use crate::source::find::file_name::FileName;
use crate::source::{Document, Model, Options};

/// In the place of a package's name, it gives each API group a package.
pub const EACH_GROUP: &str = "{group}";

/// The CRDs of one file.
#[derive(Clone)]
pub struct CrdFile {
    pub file: Arc<SourceFile>,
    pub digest: u128,
    /// The package that it belongs to, and that package's version.
    pub package: String,
    pub version: Option<String>,
    pub definitions: Vec<Arc<Definition>>,
}

/// A document for each package and version among the files.
pub fn packages(
    files: Vec<CrdFile>,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Document>> {
    let mut by_package: BTreeMap<_, Vec<CrdFile>> = BTreeMap::new();
    let claims = group_claims(options);
    for file in files.into_iter().flat_map(|file| by_group(file, &claims, options)) {
        by_package.entry(file.package.clone()).or_default().push(file);
    }
    let mut documents = Vec::new();
    for mut files in by_package.into_values() {
        take_versions_from_names(&mut files);
        let mut versions: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for file in &files {
            versions.entry(file.version.as_deref()).or_default().push(file);
        }
        for files in versions.values() {
            documents.push(package(files, options, warnings)?);
        }
    }
    Ok(documents)
}

/// The longest pattern comes first, as it says the most.
fn group_claims(options: &Options) -> Vec<(GlobMatcher, &str)> {
    let mut claims = Vec::new();
    for (pattern, package) in &options.group_packages {
        // The configuration has checked the patterns.
        claims.extend(Glob::new(pattern).map(|glob| (glob.compile_matcher(), package.as_str())));
    }
    claims.sort_by_key(|(matcher, _)| std::cmp::Reverse(matcher.glob().glob().len()));
    claims
}

/// A file's CRDs by their packages, unless its source names a package of its own.
fn by_group(mut file: CrdFile, claims: &[(GlobMatcher, &str)], options: &Options) -> Vec<CrdFile> {
    let is_named = file.package != options.crd_package && file.package != EACH_GROUP;
    if is_named || file.definitions.is_empty() {
        return vec![file];
    }
    let mut by_package: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for crd in std::mem::take(&mut file.definitions) {
        let package = match claims.iter().find(|(matcher, _)| matcher.is_match(&crd.group)) {
            Some((_, package)) => package.to_string(),
            None if file.package == EACH_GROUP => package_of_group(&crd.group),
            None => file.package.clone(),
        };
        by_package.entry(package).or_default().push(crd);
    }
    let part = |(package, definitions)| CrdFile { package, definitions, ..file.clone() };
    by_package.into_iter().map(part).collect()
}

/// A name that SDKs can have too, such as `cert-manager-io`.
fn package_of_group(group: &str) -> String {
    let name = group.replace(|c: char| !c.is_ascii_alphanumeric(), "-");
    if name.starts_with(|c: char| c.is_ascii_alphabetic()) { name } else { format!("crds-{name}") }
}

/// The files are of one package and version.
fn package(
    files: &[&CrdFile],
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Document> {
    let CrdFile { file, package: name, version, .. } = files[0];
    let crds = distinct(files, warnings);
    limits::check(&crds, files.iter().map(|file| file.file.text.len()).sum())?;
    // Unless it is told otherwise, crd2pulumi writes into this folder of the user's module.
    let go_import_base = options.go_import_bases.get(name).cloned().unwrap_or(format!("{name}/go"));
    let mut digest = Xxh3::new();
    digest.update(go_import_base.as_bytes());
    files.iter().for_each(|file| digest.update(&file.digest.to_le_bytes()));
    // One file may hold the CRDs of several packages.
    crds.iter().for_each(|crd| digest.update(crd.group.as_bytes()));
    let model = Model::Kubernetes(CrdSet { crds, go_import_base });
    Ok(Document {
        version: version.clone(),
        file_names: files.iter().map(|file| file.file.name.clone()).collect(),
        ..Document::new(name.clone(), model, file, digest.digest128())
    })
}

/// Two versions with no kind in common are likelier to be releases of two projects.
pub fn unrelated_versions(documents: &[Document]) -> Vec<Diagnostic> {
    let mut by_package: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for document in documents.iter().filter(|document| !document.imported) {
        let Model::Kubernetes(set) = &document.model else { continue };
        let served = set.crds.iter().filter(|crd| !crd.versions.is_empty());
        let crds: Vec<_> = served.map(Arc::as_ref).collect();
        if !crds.is_empty() {
            by_package.entry(&document.name).or_default().push((document.version.as_deref(), crds));
        }
    }
    by_package.into_iter().filter_map(|(name, versions)| first_unrelated(name, versions)).collect()
}

fn first_unrelated(
    name: &str,
    mut versions: Vec<(Option<&str>, Vec<&Definition>)>,
) -> Option<Diagnostic> {
    versions.sort_by_key(|(version, _)| *version);
    let mut earlier: Vec<(&str, FxHashSet<_>)> = Vec::new();
    for (version, crds) in versions {
        let label = version.unwrap_or("the one without a version");
        let kinds = crds.iter().map(|crd| (&crd.group, &crd.kind)).collect();
        if let Some((other, _)) = earlier.iter().find(|(_, theirs)| theirs.is_disjoint(&kinds)) {
            let message = format!("two versions of `{name}` share no kind: {other} and {label}");
            let warning = Diagnostic::warning("unrelated-versions", message)
                .hint("if they are two projects, give each source its own `package`");
            return Some(warning.at(crds[0].root.place("/spec/names/kind")));
        }
        earlier.push((label, kinds));
    }
    None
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
fn distinct(files: &[&CrdFile], warnings: &mut Vec<Diagnostic>) -> Vec<Arc<Definition>> {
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
    kept.into_values().cloned().collect()
}
