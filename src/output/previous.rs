//! Finds out which files of earlier builds are in the output folder, and which are still intact.

use std::fs::{self, DirEntry, Metadata};
use std::path::Path;
use std::time::SystemTime;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::checked;
use super::list::{self, FileList, ListedFile, Status};
use super::manifest;
use super::state::State;
use super::tree::Node;
use crate::diagnostic::Result;

/// What earlier builds left in the output folder.
#[derive(Default)]
pub struct Previous {
    /// Each one that is not missing is provdoc's to replace or remove.
    pub entries: FileList,
    /// Present only if the last build finished and its manifest is sound.
    pub fingerprint: Option<u128>,
    /// When the files were last known to match the manifest.
    pub checked: Option<SystemTime>,
    pub interrupted: bool,
    pub damaged: bool,
}

impl Previous {
    pub fn find(state: &State) -> Result<Self> {
        let mut previous = Self::default();
        if let Some(manifest) = manifest::read(&state.manifest)? {
            previous.damaged = manifest.damaged;
            if manifest.damaged {
                previous.entries = proven(&state.root, manifest.entries);
            } else {
                // Without a fingerprint it was saved by a recovery, which checked nothing.
                previous.checked = checked::time(state).filter(|_| manifest.fingerprint.is_some());
                let entries = inspect(&state.root, manifest.entries, previous.checked);
                previous.entries = FileList::from_sorted(entries);
                previous.fingerprint = manifest.fingerprint;
            }
        }
        if let Some(journal) = manifest::read(&state.journal)? {
            let journal = proven(&state.root, journal.entries);
            previous.entries = FileList::merged(vec![previous.entries, journal]);
            previous.interrupted = true;
            previous.fingerprint = None;
        }
        if previous.interrupted || previous.damaged {
            let distinct = previous.entries.into_files().dedup_by(|a, b| a.path == b.path);
            previous.entries = FileList::from_sorted(distinct);
        }
        Ok(previous)
    }

    /// Takes more files for provdoc's.
    pub fn add(&mut self, files: FileList) {
        let all = FileList::merged(vec![std::mem::take(&mut self.entries), files]);
        self.entries = FileList::from_sorted(all.into_files().dedup_by(|a, b| a.path == b.path));
    }

    pub fn has_in_place(&self, new: &ListedFile) -> bool {
        self.entries.find(&new.path).is_some_and(|old| {
            old.status == Status::Intact && (old.size, old.hash) == (new.size, new.hash)
        })
    }

    pub fn owns(&self, path: &str) -> bool {
        self.entries.find(path).is_some_and(|old| old.status != Status::Missing)
    }
}

/// A journal lists files that may never have arrived, and a damaged manifest may list anything.
/// So only its content proves that a file is provdoc's.
fn proven(root: &Path, entries: FileList) -> FileList {
    FileList::from_sorted(inspect(root, entries, None).filter(|it| it.status == Status::Intact))
}

/// The entries with their statuses. A file of the right size that is older than `checked` is not read.
fn inspect(
    root: &Path,
    entries: FileList,
    checked: Option<SystemTime>,
) -> impl Iterator<Item = ListedFile> {
    list::chunks(entries.into_files()).flat_map(move |chunk| {
        let statuses = inspect_folder(root, &Node::top_level(&chunk), checked);
        chunk.into_iter().zip(statuses).map(|(entry, status)| ListedFile { status, ..entry })
    })
}

/// Works from the folder's listing, which spells names exactly and spares a path lookup per file.
fn inspect_folder(folder: &Path, nodes: &[Node], checked: Option<SystemTime>) -> Vec<Status> {
    let listing = fs::read_dir(folder).into_iter().flatten().flatten();
    let on_disk: FxHashMap<_, _> = listing.map(|item| (item.file_name(), item)).collect();
    let inspect_node = |node: &Node| {
        let item = on_disk.get(std::ffi::OsStr::new(node.name()));
        match (item, node.file()) {
            (Some(item), Some(entry)) => vec![inspect_file(item, entry, checked)],
            (Some(item), None) if item.file_type().is_ok_and(|kind| kind.is_dir()) => {
                // Files keep their times when their folder is moved here from elsewhere.
                let stayed =
                    item.metadata().is_ok_and(|metadata| checked::is_untouched(&metadata, checked));
                inspect_folder(&item.path(), &node.children(), checked.filter(|_| stayed))
            }
            _ => vec![Status::Missing; node.entries.len()],
        }
    };
    nodes.par_iter().flat_map_iter(inspect_node).collect()
}

fn inspect_file(item: &DirEntry, entry: &ListedFile, checked: Option<SystemTime>) -> Status {
    let Some(metadata) = item.metadata().ok().filter(Metadata::is_file) else {
        return Status::Missing;
    };
    let is_untouched = checked::is_untouched(&metadata, checked);
    if metadata.len() == entry.size && (is_untouched || entry.matches(&item.path())) {
        Status::Intact
    } else {
        Status::Changed
    }
}
