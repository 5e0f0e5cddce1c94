//! Notices changed files by looking at them, which works on every file system and for every editor.

use std::collections::HashMap;
use std::fs::Metadata;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Some files as they were at one moment. A missing file has no stamp.
#[derive(Default, PartialEq, Eq)]
pub struct Stamps(Vec<(Option<Stamp>, PathBuf)>);

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Stamp {
    size: u64,
    modified: Option<SystemTime>,
    identity: Identity,
}

impl Stamps {
    pub fn of(paths: impl IntoIterator<Item = PathBuf>) -> Self {
        Self(paths.into_iter().map(|path| (stamp(&path), path)).collect())
    }

    /// Takes each file's stamp from `earlier`, where that has the file.
    pub fn or_earlier(mut self, earlier: Self) -> Self {
        let earlier: HashMap<_, _> = earlier.0.iter().map(|(stamp, path)| (path, stamp)).collect();
        for (stamp, path) in &mut self.0 {
            *stamp = earlier.get(path).map_or(*stamp, |stamp| **stamp);
        }
        self
    }
}

fn stamp(path: &Path) -> Option<Stamp> {
    let file = path.metadata().ok()?;
    if file.is_dir() {
        // Its time changes with any file in it, even one that is not watched.
        return Some(Stamp::default());
    }
    Some(Stamp { size: file.len(), modified: file.modified().ok(), identity: identity(&file) })
}

/// What tells a file from one of the same size and time that was moved or copied over it.
type Identity = (u64, i64, i64);

#[cfg(unix)]
fn identity(file: &Metadata) -> Identity {
    use std::os::unix::fs::MetadataExt;
    (file.ino(), file.ctime(), file.ctime_nsec())
}

#[cfg(not(unix))]
fn identity(_file: &Metadata) -> Identity {
    Identity::default()
}
