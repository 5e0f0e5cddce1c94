//! Tells that a file has changed without reading it, on every file system and for every editor.

use std::fs::Metadata;
use std::path::Path;
use std::time::SystemTime;

/// What the file system says of a file. It differs once the file has changed.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Stamp {
    size: u64,
    modified: Option<SystemTime>,
    identity: Identity,
}

/// A missing file has none.
pub fn stamp(path: &Path) -> Option<Stamp> {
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
