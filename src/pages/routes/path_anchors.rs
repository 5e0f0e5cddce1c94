//! The anchors of a page that is a tree of fields, for links to it.

use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_64;

use super::outline::{Node, Outline};

/// The paths that a page has anchors for.
#[derive(Default)]
pub struct PathAnchors {
    /// Hashes of the paths that a link may name.
    shown: FxHashSet<u64>,
    same_as: FxHashMap<String, String>,
}

impl PathAnchors {
    pub fn new(outline: &Outline<impl Node>) -> Self {
        let mut anchors = Self::default();
        for branch in outline.branches().filter(|_| outline.linkable) {
            anchors.shown.insert(xxh3_64(branch.path.as_bytes()));
            anchors
                .same_as
                .extend(branch.same_as.clone().map(|first| (branch.path.clone(), first)));
        }
        anchors
    }

    /// Where the field at `path` is shown, or failing that the nearest one around it.
    pub fn find(&self, path: &str) -> String {
        let mut nearest = String::new();
        let mut walked = String::new();
        for name in path.split('.') {
            if let Some(first) = self.same_as.get(&walked) {
                walked.clone_from(first);
            }
            walked.extend([if walked.is_empty() { "" } else { "." }, name]);
            if self.shown.contains(&xxh3_64(walked.as_bytes())) {
                nearest.clone_from(&walked);
            }
        }
        nearest
    }
}
