//! Writes a site through a staging folder and a manifest, so that nothing is ever lost.
//!
//! 1. `state` locks the output folder, and `previous` finds what earlier builds left in it.
//! 2. Each new file is written to the staging folder, unless it is already in place.
//! 3. `conflicts` refuses the build if something of the user's is in the way.
//! 4. The new `manifest` is saved as a journal, `install` changes the site, and the journal
//!    becomes the manifest.
//!
//! The site is untouched before the last step. If that is cut short, the journal tells the next
//! build which files are provdoc's. A docs site's folder keeps neither, since its files are `marked`.

mod checked;
mod comparison;
mod conflicts;
mod finished;
mod install;
mod limits;
mod list;
mod manifest;
mod marked;
mod previous;
mod signals;
mod state;
#[cfg(test)]
mod tests;
mod tree;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::mem::take;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use itertools::{EitherOrBoth, Itertools};

pub use self::comparison::Comparison;
pub use self::conflicts::list_others;
pub use self::finished::FinishedSite;
pub use self::limits::{PAGES_LIMIT, over_pages_limit};
use self::list::{Collector, FileList, ListedFile, Status};
use self::previous::Previous;
use self::signals::HeldSignals;
use self::state::State;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Asset, copy_hashed};

/// What is in the output folder after a build, and what the build changed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Summary {
    pub files: u64,
    /// Files that end in `.html`, or in a docs site in `.md`.
    pub pages: u64,
    pub bytes: u64,
    pub written: u64,
    pub removed: u64,
}

impl Summary {
    fn of(entries: &FileList) -> Self {
        entries.files().fold(Self::default(), |sum, entry| Self {
            files: sum.files + 1,
            pages: sum.pages + u64::from(entry.path.ends_with(".html")),
            bytes: sum.bytes + entry.size,
            written: sum.written + u64::from(entry.status != Status::Intact),
            removed: 0,
        })
    }
}

/// How provdoc tells its own files in an output folder from the author's.
#[derive(Clone, Copy, PartialEq)]
pub enum Ownership {
    Manifest,
    /// A line at the top of each.
    Marks,
}

/// An output folder, locked for one build. Dropping it without [`Output::commit`] changes nothing.
pub struct Output {
    state: State,
    previous: Previous,
    /// The new site. An entry that is not intact has its file in the staging folder.
    entries: Mutex<Collector>,
    /// Last, so that it is dropped when `state` has cleared up.
    signals: HeldSignals,
}

impl Output {
    /// Waits for any other build into the folder, then checks the files of the last one.
    pub fn open(root: &Path, ownership: Ownership) -> Result<Self> {
        let state = State::lock(root)?;
        let signals = HeldSignals::hold();
        let mut output =
            Self { state, previous: Previous::default(), entries: Mutex::default(), signals };
        output.state.empty_staging()?;
        output.previous = Previous::find(&output.state)?;
        if ownership == Ownership::Marks {
            output.previous.add(marked::files(&output.state.root)?);
        }
        output.signals.check()?;
        Ok(output)
    }

    /// If the last build had this fingerprint and all its files are intact, its summary.
    pub fn current(&self, fingerprint: u128) -> Option<Summary> {
        if self.previous.fingerprint != Some(fingerprint) {
            return None;
        }
        let summary = Summary::of(&self.previous.entries);
        if summary.written > 0 {
            return None;
        }
        if self.previous.checked.is_none() {
            // Every file was read, which the next build need not repeat.
            checked::record(&self.state);
        }
        Some(summary)
    }

    /// How much more the folder's disk can take, where that is known.
    pub fn free_bytes(&self) -> Option<u64> {
        #[cfg(unix)]
        if let Ok(disk) = rustix::fs::statvfs(&self.state.root) {
            // Some network file systems report no blocks at all.
            return (disk.f_blocks > 0).then(|| disk.f_bavail.saturating_mul(disk.f_frsize));
        }
        None
    }

    /// Takes one file of the new site. `path` is relative, with forward slashes.
    pub fn write(&self, path: &str, bytes: &[u8]) -> Result<()> {
        self.add(ListedFile::new(path, bytes), |mut file, _| file.write_all(bytes))
    }

    /// The same for a file that is not in memory.
    pub fn copy(&self, path: &str, asset: &Asset) -> Result<()> {
        let source = asset.open()?;
        self.add(ListedFile::of_asset(path, asset), |file, entry| {
            // The manifest must be true even of a file that has just changed.
            (entry.size, entry.hash) = copy_hashed(source, file)?;
            Ok(())
        })
    }

    fn add(
        &self,
        mut entry: ListedFile,
        fill: impl FnOnce(File, &mut ListedFile) -> io::Result<()>,
    ) -> Result<()> {
        self.signals.check()?;
        if !manifest::is_site_path(&entry.path) {
            let message = format!("a site cannot have a file at {:?}", entry.path);
            return Err(Diagnostic::error("output-path", message));
        }
        if self.previous.has_in_place(&entry) {
            entry.status = Status::Intact;
        } else {
            let file = create_file(&self.state.staging.join(&*entry.path));
            file.and_then(|file| fill(file, &mut entry)).map_err(|error| match error.kind() {
                ErrorKind::AlreadyExists | ErrorKind::NotADirectory => given_twice(&entry.path),
                _ => Diagnostic::io("write", &self.state.root.join(&*entry.path), &error),
            })?;
        }
        self.entries.lock().unwrap_or_else(PoisonError::into_inner).push(entry);
        Ok(())
    }

    /// Moves the new site in and removes stale files.
    pub fn commit(mut self, fingerprint: u128) -> Result<Summary> {
        let Self { state, previous, entries, signals } = &mut self;
        let entries = take(entries.get_mut().unwrap_or_else(PoisonError::into_inner)).sorted();
        let (stale, replaced) = compare(&previous.entries, &entries)?;
        conflicts::check(&state.root, &entries, &stale, previous)?;
        // From here on, finishing leaves less of a mess than stopping.
        signals.check()?;

        if previous.interrupted {
            // The journal is about to be replaced, and nothing else lists some of these files.
            state.save(&state.manifest, None, &previous.entries)?;
        }
        state.save(&state.journal, Some(fingerprint), &entries)?;
        let removed = install::apply(state, &entries, &stale, replaced)?;
        state.finish()?;
        checked::record(state);
        Ok(Summary { removed, ..Summary::of(&entries) })
    }

    /// The same for files that have marks. It leaves no state behind, not even an earlier site's.
    pub fn commit_marked(mut self) -> Result<Summary> {
        let Self { state, previous, entries, signals } = &mut self;
        let entries = take(entries.get_mut().unwrap_or_else(PoisonError::into_inner)).sorted();
        let (stale, replaced) = compare(&previous.entries, &entries)?;
        conflicts::check(&state.root, &entries, &stale, previous)?;
        signals.check()?;
        let removed = install::apply(state, &entries, &stale, replaced)?;
        state.forget()?;
        let pages = entries.files().filter(|entry| entry.path.ends_with(".md")).count() as u64;
        Ok(Summary { removed, pages, ..Summary::of(&entries) })
    }
}

/// The old files that the new site lacks, and the number of those that it replaces.
fn compare(old: &FileList, new: &FileList) -> Result<(FileList, usize)> {
    let mut stale = Collector::default();
    let mut replaced = 0;
    let mut last = None;
    for pair in old.files().merge_join_by(new.files(), |old, new| old.path.cmp(&new.path)) {
        match pair {
            EitherOrBoth::Left(old) => stale.push(old),
            EitherOrBoth::Right(new) if last.as_ref() == Some(&new.path) => {
                return Err(given_twice(&new.path));
            }
            EitherOrBoth::Right(new) => last = Some(new.path),
            EitherOrBoth::Both(old, new) => {
                replaced +=
                    usize::from(old.status != Status::Missing && new.status != Status::Intact);
                last = Some(new.path);
            }
        }
    }
    Ok((stale.sorted(), replaced))
}

/// Tries the file before its folder, so that only the first file of a folder pays for making it.
fn create_file(path: &Path) -> io::Result<File> {
    match (File::create_new(path), path.parent()) {
        (Err(error), Some(folder)) if error.kind() == ErrorKind::NotFound => {
            fs::create_dir_all(folder)?;
            File::create_new(path)
        }
        (opened, _) => opened,
    }
}

fn given_twice(path: &str) -> Diagnostic {
    Diagnostic::error("output-path", format!("two files of the site claim the path {path}"))
}
