//! Reads the releases at git tags apart from the other sources, so that only those that a site
//! shows are in memory, and a preview reads each once.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::Xxh3Default;

use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result, SourceFile};
use crate::pages::{self, Latest};
use crate::schema;
use crate::source::{self, Document, Release, Request, parse_version};

/// What has been read from tags.
#[derive(Default)]
pub struct Releases {
    /// Whether there will be another load.
    is_kept: bool,
    /// For that load, the files on disk.
    files: Arc<source::Kept>,
    /// A hash of the tags and options that the rest was read with.
    key: u128,
    /// By the release's position.
    whole: BTreeMap<usize, Vec<Document>>,
    /// For each release, its packages without their items.
    outlines: Option<Vec<Vec<Document>>>,
    skipped: BTreeMap<usize, Vec<Diagnostic>>,
}

impl Releases {
    pub fn kept() -> Self {
        Self { is_kept: true, ..Self::default() }
    }

    /// What was left out of the releases that were read whole.
    pub fn skipped(&self) -> impl Iterator<Item = &Diagnostic> {
        self.skipped.values().flatten()
    }

    /// The packages of all sources and imports.
    pub fn documents(
        &mut self,
        settings: &Settings,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<Document>> {
        let options = &settings.source_options;
        let (sources, mut releases) = Release::split(&settings.sources, false);
        let (imports, imported) = Release::split(&settings.imports, true);
        releases.extend(imported);
        self.files.forget_changed();
        let kept = self.is_kept.then(|| self.files.clone());
        let on_disk = source::Options { kept, ..options.clone() };
        let mut documents = source::load(&sources, &imports, &on_disk, warnings)?;
        if settings.site.latest == Latest::Release {
            unversion_working_copies(&mut documents, &sources, &releases);
        }
        self.forget_if_stale(&releases, settings);

        let mut needed: Vec<_> = (0..releases.len()).collect();
        if settings.site.max_versions.is_some() && !releases.is_empty() {
            let outlines = match &mut self.outlines {
                Some(outlines) => outlines,
                none => none.insert(outlines(&releases, options)?),
            };
            needed = with_items(&documents, outlines, settings);
            needed.extend((0..releases.len()).filter(|index| releases[*index].imported));
            for (index, packages) in outlines.iter().enumerate() {
                documents.extend(packages.iter().filter(|_| !needed.contains(&index)).cloned());
            }
        }

        self.whole.retain(|index, _| needed.contains(index));
        self.skipped.retain(|index, _| needed.contains(index));
        needed.retain(|index| !self.whole.contains_key(index));
        let read = |index: &usize| releases[*index].read(options);
        for (index, outcome) in needed.iter().zip(needed.par_iter().map(read).collect::<Vec<_>>()) {
            let (packages, skipped) = outcome?;
            self.whole.insert(*index, packages);
            self.skipped.insert(*index, skipped);
        }
        let whole = if self.is_kept { self.whole.clone() } else { std::mem::take(&mut self.whole) };
        documents.extend(whole.into_values().flatten());
        Ok(documents)
    }

    fn forget_if_stale(&mut self, releases: &[Release], settings: &Settings) {
        let mut hasher = Xxh3Default::new();
        format!("{:?}", settings.source_options).hash(&mut hasher);
        for release in releases {
            (&release.version, release.digest()).hash(&mut hasher);
        }
        let key = hasher.digest128();
        if key != self.key {
            *self =
                Self { is_kept: self.is_kept, files: self.files.clone(), key, ..Self::default() };
        }
    }
}

/// A schema on disk may state its last release's version or a placeholder, yet it is not released.
fn unversion_working_copies(documents: &mut [Document], sources: &[Request], releases: &[Release]) {
    let paths = releases.iter().flat_map(|release| release.working_copies(sources));
    let paths: FxHashSet<_> = paths.collect();
    let mut by_name: BTreeMap<String, Vec<&mut Document>> = BTreeMap::new();
    for document in documents.iter_mut().filter(|document| !document.imported) {
        if paths.iter().any(|path| Path::new(&document.file.name).starts_with(path)) {
            by_name.entry(document.name.clone()).or_default().push(document);
        }
    }
    for versions in by_name.values_mut() {
        if let [only] = versions.as_mut_slice() {
            only.version = None;
        }
    }
}

/// The positions of the releases whose items the site needs.
fn with_items(others: &[Document], outlines: &[Vec<Document>], settings: &Settings) -> Vec<usize> {
    let version_of = |document: &Document| document.version.as_deref().and_then(parse_version);
    let mut by_name: BTreeMap<&str, Vec<_>> = BTreeMap::new();
    for document in
        others.iter().chain(outlines.iter().flatten()).filter(|document| !document.imported)
    {
        by_name.entry(&document.name).or_default().push(version_of(document));
    }
    let mut needed = FxHashSet::default();
    for (name, mut versions) in by_name {
        // A working copy is newer than any release.
        versions.sort_by_key(|version| (version.is_none(), version.clone()));
        versions.dedup();
        let needs_items = pages::needs_items(&versions, &settings.site);
        for (version, _) in
            versions.into_iter().zip(needs_items).filter(|(_, is_needed)| *is_needed)
        {
            needed.insert((name, version));
        }
    }
    let is_needed =
        |document: &Document| needed.contains(&(document.name.as_str(), version_of(document)));
    (0..outlines.len()).filter(|index| outlines[*index].iter().any(is_needed)).collect()
}

/// Reads as many releases at a time as there are threads, and keeps what each was the first to have.
fn outlines(releases: &[Release], options: &source::Options) -> Result<Vec<Vec<Document>>> {
    let documented: Vec<_> = releases.iter().filter(|release| !release.imported).collect();
    // Most releases leave the schema as it was.
    let runs: Vec<_> = documented.chunk_by(|a, b| a.digest() == b.digest()).collect();
    let mut seen: FxHashMap<String, FxHashSet<u64>> = FxHashMap::default();
    let mut outlines = Vec::new();
    for batch in runs.chunks(rayon::current_num_threads()) {
        let read: Vec<_> = batch.par_iter().map(|run| contents(run[0], options)).collect();
        for (run, packages) in batch.iter().zip(read) {
            let packages = packages?;
            for release in *run {
                let outline = |(document, keys): &(Document, Vec<u64>)| {
                    let seen = seen.entry(document.name.clone()).or_default();
                    let added: Vec<_> =
                        keys.iter().copied().filter(|key| seen.insert(*key)).collect();
                    let mut document = document.clone();
                    document.version = Some(release.version.to_string());
                    document.added = Some(added.into());
                    document
                };
                outlines.push(packages.iter().map(outline).collect());
            }
        }
    }
    Ok(outlines)
}

/// Each package of a release without its items, and hashes of those.
fn contents(release: &Release, options: &source::Options) -> Result<Vec<(Document, Vec<u64>)>> {
    let mut read = Vec::new();
    for document in release.read(options)?.0 {
        let mut bare = document.without_items();
        bare.file = SourceFile::new(bare.file.name.clone(), "");
        read.push((bare, schema::content_hashes(&document)));
    }
    Ok(read)
}
