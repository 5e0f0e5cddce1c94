//! Lists the files under a folder by their names alone, on disk and in a commit alike.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::SKIPPED;
use super::limits::MAX_DEPTH;
use super::reader::{Reader, check_bounds};
use super::tree::{Child, Entry, Obstacle};
use crate::diagnostic::{Diagnostic, Result};

/// A folder that holds one of these is a provdoc site, or a build tool's cache.
const GENERATED_MARKERS: [&str; 2] = [".provdoc", "CACHEDIR.TAG"];

/// What a walk found.
#[derive(Default)]
pub struct Listing {
    pub files: Vec<Entry>,
    /// The paths that may hold what was sought but are not read, each with its warning.
    pub skipped: Vec<(PathBuf, Diagnostic)>,
}

impl Listing {
    /// The files, once the warnings are passed on.
    pub fn reported(self, warnings: &mut Vec<Diagnostic>) -> Vec<Entry> {
        warnings.extend(self.skipped.into_iter().map(|(_, warning)| warning));
        self.files
    }

    pub fn paths(self) -> Vec<PathBuf> {
        self.files.into_iter().map(|file| file.path).collect()
    }
}

pub fn walk(
    reader: &Reader,
    is_sought: &dyn Fn(&Path) -> bool,
    max_visits: usize,
) -> Result<Listing> {
    let mut walk = Walk {
        reader,
        is_sought,
        max_visits,
        visits: FxHashMap::default(),
        open_folders: Vec::new(),
        listing: Listing::default(),
    };
    walk.visit(reader.root.clone())?;
    Ok(walk.listing)
}

struct Walk<'a> {
    reader: &'a Reader,
    is_sought: &'a dyn Fn(&Path) -> bool,
    max_visits: usize,
    /// How often each real folder has been entered.
    visits: FxHashMap<PathBuf, usize>,
    /// The real folders from the root down to the one being read.
    open_folders: Vec<PathBuf>,
    listing: Listing,
}

impl Walk<'_> {
    fn visit(&mut self, entry: Entry) -> Result<()> {
        if !entry.target.is_folder && !(self.is_sought)(&entry.path) {
            return Ok(());
        }
        if let Err(obstacle) = check_bounds(&self.reader.bounds, &entry) {
            return self.skip(entry.path, obstacle);
        }
        if entry.target.is_folder {
            return self.enter(entry);
        }
        self.listing.files.push(entry);
        Ok(())
    }

    fn enter(&mut self, folder: Entry) -> Result<()> {
        let real = &folder.target.real;
        let visits = self.visits.entry(real.clone()).or_default();
        if *visits == self.max_visits || self.open_folders.contains(real) {
            return Ok(());
        }
        *visits += 1;
        if self.open_folders.len() > MAX_DEPTH {
            return self.skip(folder.path, Obstacle::Forbidden("is nested too deeply"));
        }
        let children = match self.reader.project.tree.children(&folder.target) {
            Ok(children) => children,
            Err(obstacle) => return self.skip(folder.path, obstacle),
        };
        let is_marker = |child: &Child| GENERATED_MARKERS.iter().any(|name| child.name == *name);
        let is_generated =
            self.reader.project.output.as_ref() == Some(real) || children.iter().any(is_marker);
        if is_generated && !self.open_folders.is_empty() {
            return Ok(());
        }
        self.open_folders.push(real.clone());
        for child in children {
            self.visit_child(&folder, child)?;
        }
        self.open_folders.pop();
        Ok(())
    }

    fn visit_child(&mut self, folder: &Entry, child: Child) -> Result<()> {
        let path = folder.path.join(&child.name);
        if is_hidden(&path) || child.name == "node_modules" {
            return Ok(());
        }
        let location = folder.target.real.join(&child.name);
        let target = match child.target {
            Some(target) => Ok(target),
            None => self.reader.project.tree.resolve(&location),
        };
        match target {
            Ok(target) => self.visit(Entry { path, location, target }),
            Err(Obstacle::Missing | Obstacle::Unreadable(_)) if !(self.is_sought)(&path) => Ok(()),
            Err(Obstacle::Missing) => self.skip(path, Obstacle::Forbidden("is a link to nothing")),
            Err(obstacle) => self.skip(path, obstacle),
        }
    }

    fn skip(&mut self, path: PathBuf, obstacle: Obstacle) -> Result<()> {
        if let Obstacle::Git(error) = obstacle {
            return Err(*error);
        }
        let message = format!("{} was skipped: {}", self.reader.name(&path), obstacle.cause());
        self.listing.skipped.push((path, Diagnostic::warning(SKIPPED, message)));
        Ok(())
    }
}

/// Hidden names cover `.git`, editors' lock files and macOS's `._` files.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b".")
}
