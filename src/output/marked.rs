//! Finds provdoc's files in a folder that is committed. Each says so itself, since a manifest would
//! change with every file, and conflict in every merge.

use std::fs;
use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::list::{Collector, FileList, ListedFile, Status};
use crate::diagnostic::{Diagnostic, Result, slashed};
use crate::pages::generated_mark;

/// A file's mark is within so many lines of its start.
const MARKED_LINES: usize = 2;

/// The files that have their own path's mark, each as it is now.
pub fn files(root: &Path) -> Result<FileList> {
    let is_searched = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && name != "node_modules"
    };
    let mut files = Collector::default();
    // A folder that cannot be listed is none that provdoc made.
    for entry in WalkDir::new(root).into_iter().filter_entry(is_searched).flatten() {
        let path = slashed(entry.path().strip_prefix(root).unwrap_or(entry.path()));
        if !entry.file_type().is_file() || !path.ends_with(".md") && !path.ends_with(".json") {
            continue;
        }
        let bytes =
            fs::read(entry.path()).map_err(|error| Diagnostic::io("read", entry.path(), &error))?;
        // Git may have checked it out with Windows line ends.
        let text = String::from_utf8_lossy(&bytes).replace("\r\n", "\n");
        let mark = generated_mark(&path);
        if text.lines().take(MARKED_LINES).any(|line| line.contains(&mark)) {
            let file = ListedFile::new(&path, text.as_bytes());
            files.push(ListedFile { status: Status::Intact, ..file });
        }
    }
    Ok(files.sorted())
}
