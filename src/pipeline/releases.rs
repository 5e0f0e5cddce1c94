//! Reads the releases at git tags apart from the other sources, so that only those that a site
//! shows are in memory, and a preview reads each once.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::Xxh3Default;

use super::tagged;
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
    beside_schemas: tagged::Memory,
}

impl Releases {
    pub fn kept() -> Self {
        Self { is_kept: true, ..Self::default() }
    }

    /// If there will be another load, what the tags have beside their schemas.
    pub(super) fn memory(&mut self) -> Option<&mut tagged::Memory> {
        self.is_kept.then_some(&mut self.beside_schemas)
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
        let (sources, mut releases) = Release::split(&settings.sources, false, options);
        let (imports, imported) = Release::split(&settings.imports, true, options);
        releases.extend(imported);
        self.files.forget_changed();
        let kept = self.is_kept.then(|| self.files.clone());
        let on_disk = source::Options { kept, ..options.clone() };
        let mut documents = source::load(&sources, &imports, &on_disk, warnings)?;
        self.forget_if_stale(&releases, settings);

        let mut needed: Vec<_> = (0..releases.len()).collect();
        if settings.site.max_versions.is_none() {
            self.read_whole(&releases, &needed)?;
        } else if self.outlines.is_none() {
            self.outlines = Some(outlines(&releases)?);
        }
        // A docs site shows the working copy, whatever version its schema states.
        if settings.site.latest == Latest::Release || settings.site.dialect.is_some() {
            let released = self.outlines.iter().flatten().chain(self.whole.values()).flatten();
            unversion_working_copies(&mut documents, &sources, released);
        }
        if let Some(outlines) =
            self.outlines.as_ref().filter(|_| settings.site.max_versions.is_some())
        {
            needed = with_pages(&documents, outlines, settings);
            needed.extend((0..releases.len()).filter(|index| releases[*index].imported));
            self.read_whole(&releases, &needed)?;
        }

        let mut whole =
            if self.is_kept { self.whole.clone() } else { std::mem::take(&mut self.whole) };
        for (index, outlines) in self.outlines.iter().flatten().enumerate() {
            let Some(packages) = whole.get_mut(&index) else {
                documents.extend(outlines.iter().cloned());
                continue;
            };
            for (package, outline) in packages.iter_mut().zip(outlines) {
                package.toggled.clone_from(&outline.toggled);
            }
        }
        documents.extend(whole.into_values().flatten());
        Ok(documents)
    }

    /// Leaves just the releases at these positions in memory.
    fn read_whole(&mut self, releases: &[Arc<Release>], needed: &[usize]) -> Result<()> {
        self.whole.retain(|index, _| needed.contains(index));
        self.skipped.retain(|index, _| needed.contains(index));
        let lacking = needed.par_iter().filter(|index| !self.whole.contains_key(index));
        let read: Vec<_> = lacking.map(|index| (*index, releases[*index].read())).collect();
        for (index, outcome) in read {
            let (packages, skipped) = outcome?;
            self.whole.insert(index, packages);
            self.skipped.insert(index, skipped);
        }
        Ok(())
    }

    fn forget_if_stale(&mut self, releases: &[Arc<Release>], settings: &Settings) {
        let mut hasher = Xxh3Default::new();
        format!("{:?}", settings.source_options).hash(&mut hasher);
        for release in releases {
            (&release.version, &release.tag, release.digest()).hash(&mut hasher);
        }
        let key = hasher.digest128();
        if key != self.key {
            *self =
                Self { is_kept: self.is_kept, files: self.files.clone(), key, ..Self::default() };
        }
    }
}

/// A schema on disk may state its last release's version or a placeholder, yet it is not released.
fn unversion_working_copies<'a>(
    documents: &mut [Document],
    sources: &[Request],
    released: impl Iterator<Item = &'a Document>,
) {
    let mut paths: FxHashMap<&str, FxHashSet<_>> = FxHashMap::default();
    for document in released {
        let copies = document.release.iter().flat_map(|release| release.working_copies(sources));
        paths.entry(&document.name).or_default().extend(copies);
    }
    let mut by_name: BTreeMap<String, Vec<&mut Document>> = BTreeMap::new();
    for document in documents.iter_mut().filter(|document| !document.imported) {
        let mut paths = paths.get(document.name.as_str()).into_iter().flatten();
        if paths.any(|path| Path::new(&document.file.name).starts_with(path)) {
            by_name.entry(document.name.clone()).or_default().push(document);
        }
    }
    for versions in by_name.values_mut() {
        if let [only] = versions.as_mut_slice() {
            only.version = None;
        }
    }
}

/// The positions of the releases that have a package with pages.
fn with_pages(others: &[Document], outlines: &[Vec<Document>], settings: &Settings) -> Vec<usize> {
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
        let have_pages = pages::have_pages(&versions, &settings.site);
        for (version, has_pages) in versions.into_iter().zip(have_pages) {
            needed.extend(has_pages.then_some((name, version)));
        }
    }
    let is_needed =
        |document: &Document| needed.contains(&(document.name.as_str(), version_of(document)));
    (0..outlines.len()).filter(|index| outlines[*index].iter().any(is_needed)).collect()
}

/// Reads as many releases at a time as there are threads, and keeps what came or went with each.
fn outlines(releases: &[Arc<Release>]) -> Result<Vec<Vec<Document>>> {
    let documented: Vec<_> = releases.iter().filter(|release| !release.imported).collect();
    // Most releases leave the schema as it was.
    let runs: Vec<_> = documented.chunk_by(|a, b| a.digest() == b.digest()).collect();
    let mut last_hashes: FxHashMap<String, Vec<u64>> = FxHashMap::default();
    let mut outlines = Vec::new();
    for batch in runs.chunks(rayon::current_num_threads()) {
        let read: Vec<_> = batch.par_iter().map(|run| contents(run[0])).collect();
        for (run, packages) in batch.iter().zip(read) {
            let packages = packages?;
            for release in *run {
                let outline = |(document, hashes): &(Document, Vec<u64>)| {
                    let before = last_hashes.insert(document.name.clone(), hashes.clone());
                    Document {
                        version: Some(release.version.to_string()),
                        release: Some(Arc::clone(release)),
                        toggled: Some(schema::toggled(&before.unwrap_or_default(), hashes).into()),
                        ..document.clone()
                    }
                };
                outlines.push(packages.iter().map(outline).collect());
            }
        }
    }
    Ok(outlines)
}

/// Each package of a release without its items, and hashes of those.
fn contents(release: &Arc<Release>) -> Result<Vec<(Document, Vec<u64>)>> {
    let mut read = Vec::new();
    for document in release.read()?.0 {
        let file = SourceFile::new(document.file.name.clone(), "");
        let outline = Document { file, is_outline: true, ..document.without_items() };
        read.push((outline, schema::content_hashes(&document)));
    }
    Ok(read)
}
