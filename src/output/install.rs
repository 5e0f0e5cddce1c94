//! The only steps that change a site: removing stale files, and moving staged ones in.

use std::fs;
use std::io;
use std::path::Path;

use rayon::prelude::*;
use walkdir::WalkDir;

use super::manifest::{Entry, Status};
use super::tree::{Node, kind_of};
use crate::diagnostic::{Diagnostic, Result};

/// Removes stale files and the folders that they leave empty, and counts the files.
pub fn remove(root: &Path, stale: &[&Entry]) -> Result<u64> {
    remove_nodes(root, &Node::top_level(stale))
}

fn remove_nodes(root: &Path, nodes: &[Node<&Entry>]) -> Result<u64> {
    let remove_node = |node: &Node<&Entry>| {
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
pub fn move_in(staging: &Path, root: &Path, staged: &[&Entry]) -> Result<()> {
    move_nodes(staging, root, &Node::top_level(staged))
}

fn move_nodes(staging: &Path, root: &Path, nodes: &[Node<&Entry>]) -> Result<()> {
    nodes.par_iter().try_for_each(|node| {
        let target = root.join(node.path());
        let failed = |error| Diagnostic::io("write", &target, &error);
        if kind_of(&target)?.is_some_and(|kind| kind.is_dir()) {
            if node.file().is_none() {
                return move_nodes(staging, root, &node.children());
            }
            remove_empty_folders(&target).map_err(failed)?;
        }
        fs::rename(staging.join(node.path()), &target).map_err(failed)
    })
}

fn remove_empty_folders(top: &Path) -> io::Result<()> {
    let folders = WalkDir::new(top).contents_first(true);
    folders.into_iter().try_for_each(|folder| fs::remove_dir(folder?.path()))
}
