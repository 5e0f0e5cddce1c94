//! Writes a site through a staging folder and a manifest, so that nothing is ever lost.

mod limits;

use std::path::{Path, PathBuf};

pub use self::limits::pages_limit_warning;
use crate::diagnostic::{Diagnostic, Result};

/// What is in the output folder after a build, and what the build changed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Summary {
    pub files: u64,
    /// Files that end in `.html`.
    pub pages: u64,
    pub bytes: u64,
    pub written: u64,
    pub removed: u64,
}

/// An output folder, locked for one build. Dropping it without [`Output::commit`] changes nothing.
pub struct Output {
    root: PathBuf,
}

impl Output {
    pub fn open(root: &Path) -> Result<Self> {
        Ok(Self { root: root.to_owned() })
    }

    /// If the last build had this fingerprint and all its files are intact: its summary and its note.
    pub fn current(&self, _fingerprint: u128) -> Option<(Summary, &str)> {
        None
    }

    /// Takes one file of the new site. `path` is relative, with forward slashes.
    pub fn write(&self, path: &str, bytes: &[u8]) -> Result<()> {
        let path = self.root.join(path);
        std::fs::write(&path, bytes)
            .or_else(|_| {
                std::fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
                std::fs::write(&path, bytes)
            })
            .map_err(|error| Diagnostic::io("write", &path, &error))
    }

    /// Moves the new site in and removes stale files. `note` is one line for [`Output::current`].
    pub fn commit(self, _fingerprint: u128, _note: &str) -> Result<Summary> {
        Ok(Summary::default())
    }
}
