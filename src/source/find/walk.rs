//! Finds the files in a folder that may be inputs, by their names alone.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;
use walkdir::{DirEntry, WalkDir};

use super::file_name::FileName;
use crate::diagnostic::Diagnostic;

/// A folder that holds one of these is a provdoc site, or a build tool's cache.
pub const GENERATED_MARKERS: [&str; 2] = [".provdoc", "CACHEDIR.TAG"];

/// The JSON and YAML files under `root`, in the order of their names.
pub fn candidates(
    root: &Path,
    output: Option<&Path>,
    warnings: &mut Vec<Diagnostic>,
) -> Vec<PathBuf> {
    files(root, output, has_data_extension, warnings)
}

/// The same for the files whose names pass a test.
pub fn files(
    root: &Path,
    output: Option<&Path>,
    is_sought: fn(&Path) -> bool,
    warnings: &mut Vec<Diagnostic>,
) -> Vec<PathBuf> {
    let output = output.and_then(|output| output.canonicalize().ok());
    // Links may lead to one folder in very many ways.
    let mut entered = FxHashSet::default();
    let is_wanted = |entry: &DirEntry| {
        let is_root = entry.depth() == 0;
        if !is_root && is_passed_over(entry.path()) {
            return false;
        }
        if !entry.file_type().is_dir() {
            return true;
        }
        let real = entry.path().canonicalize().unwrap_or_else(|_| entry.path().into());
        let is_generated = Some(&real) == output.as_ref()
            || GENERATED_MARKERS.iter().any(|marker| real.join(marker).exists());
        (is_root || !is_generated) && entered.insert(real)
    };

    let mut files = Vec::new();
    let walk = WalkDir::new(root).follow_links(true).sort_by_file_name();
    for entry in walk.into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) if entry.file_type().is_file() && is_sought(entry.path()) => {
                files.push(entry.into_path());
            }
            Ok(_) => {}
            Err(error) => {
                if let (Some(path), Some(cause)) = (error.path(), error.io_error())
                    && !is_passed_over(path)
                    && (path.is_dir() || is_sought(path))
                {
                    let message = format!("{} was skipped: {cause}", path.display());
                    warnings.push(Diagnostic::warning("skipped-file", message));
                }
            }
        }
    }
    files
}

/// Hidden names cover `.git`, editors' lock files and macOS's `._` files.
pub fn is_passed_over(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().as_encoded_bytes();
    name.starts_with(b".") || name == b"node_modules"
}

pub fn has_data_extension(path: &Path) -> bool {
    FileName::of(&path.to_string_lossy()).format.is_some()
}
