//! provdoc's own folder inside the output: the lock, the manifest, the journal and the staging area.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::list::FileList;
use super::manifest;
use super::tree::kind_of;
use crate::diagnostic::{self, Diagnostic, Result, slashed};

pub const STATE_FOLDER: &str = ".provdoc";

/// Holds the lock until it is dropped, which also clears away what an unfinished build made.
pub struct State {
    pub root: PathBuf,
    pub manifest: PathBuf,
    pub journal: PathBuf,
    pub staging: PathBuf,
    pub lock_path: PathBuf,
    lock: Option<File>,
    /// The folders made to hold the lock, outermost first.
    created: Vec<PathBuf>,
}

impl State {
    pub fn lock(root: &Path) -> Result<Self> {
        let root = if root.as_os_str().is_empty() { Path::new(".") } else { root };
        let folder = root.join(STATE_FOLDER);
        let mut state = Self {
            root: root.to_owned(),
            manifest: folder.join("manifest"),
            journal: folder.join("journal"),
            staging: folder.join("staging"),
            lock_path: folder.join("lock"),
            lock: None,
            created: Vec::new(),
        };
        while state.lock.is_none() {
            state.refuse_wrong_kinds(&folder)?;
            state
                .create_folders(&folder)
                .map_err(|error| Diagnostic::io("create", root, &error))?;
            let locked = state.wait_for_lock();
            state.lock =
                locked.map_err(|error| Diagnostic::io("lock", &state.lock_path, &error))?;
        }
        Ok(state)
    }

    /// A link in place of provdoc's own files would lead its writes out of the folder.
    fn refuse_wrong_kinds(&self, folder: &Path) -> Result<()> {
        let refuse = |path: &Path, wanted: &str| {
            let message = format!("{} is not {wanted}", slashed(path));
            Err(Diagnostic::error("output-conflict", message)
                .hint("move it away, or build into another folder"))
        };
        if kind_of(&self.root)?.is_some() && !self.root.is_dir() {
            return refuse(&self.root, "a folder");
        }
        if kind_of(folder)?.is_some_and(|kind| !kind.is_dir()) {
            return refuse(folder, "a folder that provdoc made");
        }
        for file in [&self.lock_path, &self.manifest, &self.journal] {
            if kind_of(file)?.is_some_and(|kind| !kind.is_file()) {
                return refuse(file, "a file that provdoc wrote");
            }
        }
        Ok(())
    }

    fn create_folders(&mut self, folder: &Path) -> io::Result<()> {
        let is_missing = |path: &&Path| !path.as_os_str().is_empty() && !path.exists();
        let missing: Vec<_> = folder.ancestors().take_while(is_missing).collect();
        for path in missing.into_iter().rev() {
            match fs::create_dir(path) {
                Ok(()) => self.created.push(path.to_owned()),
                Err(_) if path.is_dir() => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// `None` if a first build failed meanwhile, and took the lock file away with its folder.
    fn wait_for_lock(&self) -> io::Result<Option<File>> {
        let file =
            match File::options().write(true).create(true).truncate(false).open(&self.lock_path) {
                Err(error) if error.kind() == ErrorKind::NotFound && !self.has_folder() => {
                    return Ok(None);
                }
                opened => opened?,
            };
        match file.try_lock() {
            Ok(()) => {}
            Err(TryLockError::Error(error)) => return Err(error),
            Err(TryLockError::WouldBlock) => {
                let message =
                    format!("waiting for another provdoc that uses {}", slashed(&self.root));
                diagnostic::report(&[Diagnostic::warning("output-locked", message)]);
                file.lock()?;
            }
        }
        let held = file.metadata()?;
        let is_current = fs::metadata(&self.lock_path).is_ok_and(|now| is_same_lock(&held, &now));
        Ok(is_current.then_some(file))
    }

    fn has_folder(&self) -> bool {
        self.root.join(STATE_FOLDER).is_dir()
    }

    /// Makes the staging folder, without whatever a killed build left in it.
    pub fn empty_staging(&self) -> Result<()> {
        match kind_of(&self.staging)? {
            None => Ok(()),
            Some(kind) if kind.is_file() => fs::remove_file(&self.staging),
            Some(_) => fs::remove_dir_all(&self.staging),
        }
        .and_then(|()| fs::create_dir(&self.staging))
        .map_err(|error| Diagnostic::io("prepare", &self.staging, &error))
    }

    /// Replaces the manifest or the journal in one step.
    pub fn save(&self, target: &Path, fingerprint: Option<u128>, entries: &FileList) -> Result<()> {
        // No file of a site can have this name.
        let draft = self.staging.join(STATE_FOLDER);
        File::create_new(&draft)
            .and_then(|mut file| manifest::write(&mut file, fingerprint, entries.files()))
            .and_then(|()| fs::rename(&draft, target))
            .map_err(|error| Diagnostic::io("write", target, &error))
    }

    /// Removes the manifest and the journal, so that provdoc's folder goes with the lock.
    pub fn forget(&self) -> Result<()> {
        for file in [&self.manifest, &self.journal].into_iter().filter(|file| file.exists()) {
            fs::remove_file(file).map_err(|error| Diagnostic::io("remove", file, &error))?;
        }
        Ok(())
    }

    /// Makes the journal the manifest.
    pub fn finish(&self) -> Result<()> {
        fs::rename(&self.journal, &self.manifest)
            .map_err(|error| Diagnostic::io("write", &self.manifest, &error))
    }
}

impl Drop for State {
    // Failures are ignored: the next build clears the staging folder, and reports why it cannot.
    fn drop(&mut self) {
        if self.lock.is_some() {
            let _ = fs::remove_dir_all(&self.staging);
            if self.manifest.exists() || self.journal.exists() {
                return;
            }
            let _ = fs::remove_file(&self.lock_path);
            // Some of Windows' file systems keep a removed file until it is closed.
            if cfg!(windows) {
                self.lock = None;
            }
            let _ = fs::remove_dir(self.root.join(STATE_FOLDER));
        }
        for folder in self.created.iter().rev() {
            let _ = fs::remove_dir(folder);
        }
    }
}

#[cfg(unix)]
fn is_same_lock(held: &fs::Metadata, now: &fs::Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    held.ino() == now.ino()
}

/// Here nothing changes a lock file, so its time tells it from a successor.
#[cfg(not(unix))]
fn is_same_lock(held: &fs::Metadata, now: &fs::Metadata) -> bool {
    held.modified().ok() == now.modified().ok()
}
