//! One loaded site, with the files that were last asked of it.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use indexmap::IndexMap;

use crate::diagnostic::Result;
use crate::pipeline::Preview;

/// Enough for the pages that are open. No page of the default theme exceeds 2 MiB.
const RECENT_FILES: usize = 32;

type Made = Result<Option<Vec<u8>>>;

/// The site that the server is showing.
pub struct Loaded {
    pub preview: Preview,
    /// That of the snapshot which brought it.
    pub revision: String,
    /// Oldest first. A reload has every client ask at once, and they share one rendering of a page.
    recent: Mutex<IndexMap<String, Arc<OnceLock<Made>>>>,
}

impl Loaded {
    pub fn new(preview: Preview, revision: String) -> Self {
        Self { preview, revision, recent: Mutex::default() }
    }

    /// The bytes that a build would write at `path`. Copies may be large, so they are not kept.
    pub fn file(&self, path: &str) -> Made {
        if self.preview.is_copy(path) {
            return self.preview.file(path);
        }
        self.slot(path).get_or_init(|| self.preview.file(path)).clone()
    }

    fn slot(&self, path: &str) -> Arc<OnceLock<Made>> {
        let mut recent = self.recent.lock().unwrap_or_else(PoisonError::into_inner);
        let slot = recent.entry(path.to_owned()).or_default().clone();
        if recent.len() > RECENT_FILES {
            recent.shift_remove_index(0);
        }
        slot
    }
}
