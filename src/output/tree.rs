//! Walks a sorted list of paths a folder at a time, so that no step passes through a link.

use std::fs::{self, FileType};
use std::io::ErrorKind;
use std::path::Path;

use super::list::ListedFile;
use crate::diagnostic::{Diagnostic, Result};

/// A file or a folder, with the entries at or under it.
pub struct Node<'a> {
    pub entries: &'a [ListedFile],
    /// Where the name starts and ends in each of those entries' paths.
    start: usize,
    end: usize,
}

impl<'a> Node<'a> {
    pub fn top_level(sorted: &'a [ListedFile]) -> Vec<Self> {
        Self::split(sorted, 0)
    }

    pub fn children(&self) -> Vec<Self> {
        Self::split(self.entries, self.end + 1)
    }

    fn split(mut rest: &'a [ListedFile], start: usize) -> Vec<Self> {
        let mut nodes = Vec::new();
        while let Some(first) = rest.first() {
            let path = &*first.path;
            let (end, count) = match path[start..].find('/') {
                None => (path.len(), 1),
                Some(length) => {
                    let folder = &path[..=start + length];
                    (start + length, rest.partition_point(|e| e.path.starts_with(folder)))
                }
            };
            nodes.push(Self { entries: &rest[..count], start, end });
            rest = &rest[count..];
        }
        nodes
    }

    pub fn path(&self) -> &'a str {
        &self.entries[0].path[..self.end]
    }

    pub fn name(&self) -> &'a str {
        &self.path()[self.start..]
    }

    /// The node's entry, unless it is a folder.
    pub fn file(&self) -> Option<&'a ListedFile> {
        self.entries.first().filter(|entry| entry.path.len() == self.end)
    }
}

/// What is at a path, if anything. A link counts as itself, not as its target.
pub fn kind_of(path: &Path) -> Result<Option<FileType>> {
    match fs::symlink_metadata(path) {
        Ok(metadata) => Ok(Some(metadata.file_type())),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Diagnostic::io("inspect", path, &error)),
    }
}
