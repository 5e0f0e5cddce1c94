//! Compares an output folder with what a build would leave in it. It writes nothing, not even a lock.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use super::list::{Collector, FileList, ListedFile, Status};
use super::state::STATE_FOLDER;
use super::{Ownership, manifest, marked};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::Asset;

/// An output folder, and the files of a new site that have been held against it.
pub struct Comparison {
    root: PathBuf,
    marked: FileList,
    entries: Mutex<Collector>,
}

impl Comparison {
    pub fn new(root: &Path, ownership: Ownership) -> Result<Self> {
        let marked = match ownership {
            Ownership::Manifest => FileList::default(),
            Ownership::Marks => marked::files(root)?,
        };
        Ok(Self { root: root.to_owned(), marked, entries: Mutex::default() })
    }

    /// Takes one file of the new site.
    pub fn add(&self, path: &str, bytes: &[u8]) -> Result<()> {
        self.compare(ListedFile::new(path, bytes))
    }

    pub fn add_copy(&self, path: &str, asset: &Asset) -> Result<()> {
        self.compare(ListedFile::of_asset(path, asset))
    }

    fn compare(&self, mut entry: ListedFile) -> Result<()> {
        let file = self.root.join(&*entry.path);
        entry.status = match entry.compare(&file) {
            Ok(true) => Status::Intact,
            // Only its line ends differ.
            Ok(_) if self.marked.find(&entry.path).is_some_and(|old| old.hash == entry.hash) => {
                Status::Intact
            }
            Ok(_) => Status::Changed,
            Err(error) if error.kind() == ErrorKind::PermissionDenied => {
                return Err(Diagnostic::io("read", &file, &error));
            }
            Err(_) => Status::Missing,
        };
        self.entries.lock().unwrap_or_else(PoisonError::into_inner).push(entry);
        Ok(())
    }

    /// Each file that a build would touch, sorted, with a word for what is wrong with it.
    pub fn outdated(self) -> Result<Vec<(PathBuf, &'static str)>> {
        let entries = self.entries.into_inner().unwrap_or_else(PoisonError::into_inner).sorted();
        let mut outdated = Vec::new();
        for entry in entries.staged() {
            let word = if entry.status == Status::Missing { "missing" } else { "changed" };
            outdated.push((self.root.join(&*entry.path), word));
        }
        let manifest = manifest::read(&self.root.join(STATE_FOLDER).join("manifest"))?;
        let listed = manifest.map(|manifest| manifest.entries).unwrap_or_default();
        for old in listed.files().chain(self.marked.files()) {
            let file = self.root.join(&*old.path);
            if entries.find(&old.path).is_none() && file.is_file() {
                outdated.push((file, "stale"));
            }
        }
        outdated.sort();
        outdated.dedup();
        Ok(outdated)
    }
}
