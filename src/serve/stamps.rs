//! Notices changed files by looking at them.

use std::collections::HashMap;
use std::path::PathBuf;

use crate::files::{Stamp, stamp};

/// Some files as they were at one moment. A missing file has no stamp.
#[derive(Default, PartialEq, Eq)]
pub struct Stamps(Vec<(Option<Stamp>, PathBuf)>);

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
