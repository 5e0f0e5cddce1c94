//! The only steps that change a site: removing stale files, and moving staged ones in.

use std::fs;
use std::io;
use std::path::Path;

use rayon::prelude::*;
use walkdir::WalkDir;

use super::list::{self, FileList, Status};
use super::state::State;
use super::tree::{Node, kind_of};
use crate::diagnostic::{Diagnostic, Result};

/// Freeing a file's blocks can wait a millisecond on the disk, so many files are freed at once.
const FILES_PER_THREAD: usize = 64;
const MAX_THREADS: usize = 64;

/// Returns the number of files removed. `replaced` is how many staged files have an old version.
pub fn apply(state: &State, new: &FileList, stale: &FileList, replaced: usize) -> Result<u64> {
    let steps = || {
        // Stale files go first, as a new file or folder may need the name of one.
        let mut removed = 0;
        for chunk in list::chunks(stale.files()) {
            removed += remove_nodes(&state.root, &Node::top_level(&chunk))?;
        }
        for chunk in list::chunks(new.staged()) {
            move_nodes(&state.staging, &state.root, &Node::top_level(&chunk))?;
        }
        Ok(removed)
    };
    let threads = ((stale.len() + replaced) / FILES_PER_THREAD).min(MAX_THREADS);
    if threads > rayon::current_num_threads()
        && let Ok(pool) = rayon::ThreadPoolBuilder::new().num_threads(threads).build()
    {
        return pool.install(steps);
    }
    steps()
}

/// Removes stale files and the folders that they leave empty, and counts the files.
fn remove_nodes(root: &Path, nodes: &[Node]) -> Result<u64> {
    let remove_node = |node: &Node| {
        let path = root.join(node.path());
        match (node.file(), kind_of(&path)?) {
            (Some(old), Some(kind)) if kind.is_file() && old.status != Status::Missing => {
                fs::remove_file(&path).map_err(|error| Diagnostic::io("remove", &path, &error))?;
                Ok(1)
            }
            (None, Some(kind)) if kind.is_dir() => {
                let removed = remove_nodes(root, &node.children())?;
                // This fails, as it should, while anything is left in the folder.
                let _ = fs::remove_dir(&path);
                Ok(removed)
            }
            _ => Ok(0),
        }
    };
    nodes.par_iter().map(remove_node).sum()
}

/// Moves staged files into the site, and a folder that the site lacks as a whole.
fn move_nodes(staging: &Path, root: &Path, nodes: &[Node]) -> Result<()> {
    nodes.par_iter().try_for_each(|node| {
        let source = staging.join(node.path());
        let target = root.join(node.path());
        match kind_of(&target)? {
            None => fs::rename(source, &target),
            Some(kind) if !kind.is_dir() => replace(&source, &target),
            // An earlier chunk has moved the whole folder.
            Some(_) if node.file().is_none() && kind_of(&source)?.is_none() => Ok(()),
            Some(_) if node.file().is_none() => return move_nodes(staging, root, &node.children()),
            Some(_) => remove_empty_folders(&target).and_then(|()| fs::rename(source, &target)),
        }
        .map_err(|error| Diagnostic::io("write", &target, &error))
    })
}

fn replace(source: &Path, target: &Path) -> io::Result<()> {
    // ext4 writes a file out at once when it is renamed over another, but not when they swap.
    #[cfg(target_os = "linux")]
    {
        use rustix::fs::{CWD, RenameFlags, renameat_with};
        if renameat_with(CWD, source, CWD, target, RenameFlags::EXCHANGE).is_ok() {
            return fs::remove_file(source);
        }
    }
    fs::rename(source, target)
}

fn remove_empty_folders(top: &Path) -> io::Result<()> {
    let folders = WalkDir::new(top).contents_first(true);
    folders.into_iter().try_for_each(|folder| fs::remove_dir(folder?.path()))
}
