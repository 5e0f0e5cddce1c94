//! A built site, opened to be read while no build can change it.

use std::path::Path;

use super::list::FileList;
use super::manifest;
use super::state::{STATE_FOLDER, State};
use crate::diagnostic::{Diagnostic, Result, slashed};

/// An output folder with a whole site in it, locked against builds.
pub struct FinishedSite {
    state: State,
    entries: FileList,
}

impl FinishedSite {
    pub fn open(root: &Path) -> Result<Self> {
        let refuse = |cause: &str| {
            Diagnostic::error("no-site", format!("{} {cause}", slashed(root)))
                .hint("run `provdoc build` first")
        };
        let unbuilt = || refuse("holds no site that provdoc built");
        if !root.join(STATE_FOLDER).is_dir() {
            return Err(unbuilt());
        }
        let state = State::lock(root)?;
        if state.journal.exists() {
            return Err(refuse("holds a build that was interrupted"));
        }
        let manifest = manifest::read(&state.manifest)?.ok_or_else(unbuilt)?;
        if manifest.damaged {
            return Err(refuse("has a damaged manifest"));
        }
        Ok(Self { state, entries: manifest.entries })
    }

    pub fn root(&self) -> &Path {
        &self.state.root
    }

    /// The files that provdoc wrote, sorted.
    pub fn paths(&self) -> impl Iterator<Item = Box<str>> {
        self.entries.files().map(|entry| entry.path)
    }

    pub fn has(&self, path: &str) -> bool {
        self.entries.find(path).is_some()
    }
}
