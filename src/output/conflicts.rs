//! Refuses a build, before it changes anything, if it would replace what provdoc did not write.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use walkdir::WalkDir;

use super::list::{self, FileList, ListedFile, Status};
use super::previous::Previous;
use super::tree::{Node, kind_of};
use crate::diagnostic::{Diagnostic, Result, slashed};

pub fn check(root: &Path, new: &FileList, stale: &FileList, previous: &Previous) -> Result<()> {
    let search = Search { root, stale, previous, stale_by_lower_case: OnceLock::new() };
    let mut conflicts = Vec::new();
    for chunk in list::chunks(new.staged()) {
        conflicts.extend(search.among(&Node::top_level(&chunk))?);
    }
    // A file in the place of a folder is found by each chunk that has something for that folder.
    conflicts.dedup();
    let Some((path, others)) = conflicts.split_first() else { return Ok(()) };
    let what = if path.is_symlink() { "a symbolic link" } else { "a file" };
    let message =
        format!("{} is in the way: it is {what} that provdoc did not write", slashed(path));
    let hint = if previous.damaged {
        "provdoc's list of its files, .provdoc/manifest, is damaged; if these files are from an \
         earlier build, delete them and build again"
    } else if previous.entries.is_empty() {
        "move it away, or build into another folder with `--output`; if this is an earlier site \
         that has lost its .provdoc folder, delete its files"
    } else {
        "move it away, or build into another folder with `--output`"
    };
    Err(Diagnostic::error("output-conflict", message).notes(list_others(others)).hint(hint))
}

/// The notes on a refusal of one file, for the others that it holds for.
pub fn list_others(paths: &[impl AsRef<Path>]) -> Vec<String> {
    const MAX_NAMED: usize = 20;
    let mut notes = Vec::new();
    if !paths.is_empty() {
        notes.push(format!("the same holds for {} more:", paths.len()));
    }
    notes.extend(paths.iter().take(MAX_NAMED).map(|path| slashed(path.as_ref())));
    if paths.len() > MAX_NAMED {
        notes.push(format!("… and {} that are not listed", paths.len() - MAX_NAMED));
    }
    notes
}

struct Search<'a> {
    root: &'a Path,
    stale: &'a FileList,
    previous: &'a Previous,
    stale_by_lower_case: OnceLock<FxHashMap<String, Vec<Box<str>>>>,
}

impl Search<'_> {
    fn among(&self, nodes: &[Node]) -> Result<Vec<PathBuf>> {
        let conflicts: Result<Vec<_>> = nodes.par_iter().map(|node| self.at(node)).collect();
        Ok(conflicts?.concat())
    }

    fn at(&self, node: &Node) -> Result<Vec<PathBuf>> {
        let path = self.root.join(node.path());
        let Some(kind) = kind_of(&path)? else { return Ok(Vec::new()) };
        let may_replace = |new: &ListedFile| {
            self.previous.owns(&new.path)
                || fs::metadata(&path).is_ok_and(|old| old.len() == new.size) && new.matches(&path)
        };
        match node.file() {
            None if kind.is_dir() => self.among(&node.children()),
            Some(_) if kind.is_dir() => self.remaining(&path),
            Some(new) if kind.is_file() && may_replace(new) => Ok(Vec::new()),
            _ if kind.is_file() && self.is_stale(&path) => Ok(Vec::new()),
            _ => Ok(vec![path]),
        }
    }

    /// What would still be in a folder that has to make way for a file.
    fn remaining(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let mut remaining = Vec::new();
        for item in WalkDir::new(folder).sort_by_file_name() {
            let item = item.map_err(|error| Diagnostic::io("read", folder, &error.into()))?;
            let kind = item.file_type();
            if !(kind.is_dir() || kind.is_file() && self.is_stale(item.path())) {
                remaining.push(item.into_path());
            }
        }
        Ok(remaining)
    }

    /// Whether this file is about to be removed. Where the file system ignores case, it may be
    /// listed under another spelling.
    fn is_stale(&self, file: &Path) -> bool {
        let by_lower_case = self.stale_by_lower_case.get_or_init(|| {
            let mut paths = FxHashMap::<_, Vec<_>>::default();
            for old in self.stale.files().filter(|old| old.status != Status::Missing) {
                paths.entry(old.path.to_lowercase()).or_default().push(old.path);
            }
            paths
        });
        let relative = slashed(file.strip_prefix(self.root).unwrap_or(file));
        let spellings = by_lower_case.get(&relative.to_lowercase());
        spellings.into_iter().flatten().any(|old| is_same_file(&self.root.join(&**old), file))
    }
}

#[cfg(unix)]
fn is_same_file(a: &Path, b: &Path) -> bool {
    use std::os::unix::fs::MetadataExt;
    let identity = |path| fs::symlink_metadata(path).ok().map(|file| (file.dev(), file.ino()));
    identity(a).is_some_and(|a| Some(a) == identity(b))
}

#[cfg(not(unix))]
fn is_same_file(a: &Path, b: &Path) -> bool {
    fs::canonicalize(a).is_ok_and(|a| fs::canonicalize(b).is_ok_and(|b| a == b))
}
