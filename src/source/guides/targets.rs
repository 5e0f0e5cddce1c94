//! What the paths in a guide's links stand for: pages, images and the project's other files.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::{Destination, page};
use crate::diagnostic::Position;
use crate::files::{Asset, Entry, Obstacle, Reader, is_image, slashed};

/// Finds the files that guides link to.
pub struct Targets<'a> {
    reader: &'a Reader,
    /// The real path of the guides' folder.
    pub folder: Option<&'a Path>,
    /// The real path of the repository's top, or else of the project.
    pub top: &'a Path,
    /// By their locations, also with no extension and for a folder's own page no name.
    pages: BTreeMap<PathBuf, Destination>,
    /// Gives the item that a path in the folder stands for.
    token_at: &'a dyn Fn(&str) -> Option<String>,
    pub images: BTreeMap<String, Asset>,
    /// The images that are left out, so that each is read once.
    refused: BTreeMap<String, Destination>,
    pub linked_files: Vec<PathBuf>,
}

impl<'a> Targets<'a> {
    pub fn new(
        reader: &'a Reader,
        folder: Option<&'a Path>,
        token_at: &'a dyn Fn(&str) -> Option<String>,
    ) -> Self {
        Self {
            reader,
            folder,
            top: reader.project.top(),
            pages: BTreeMap::new(),
            token_at,
            images: BTreeMap::new(),
            refused: BTreeMap::new(),
            linked_files: Vec::new(),
        }
    }

    /// Of pages that share a name but for its extension, the first keeps it.
    pub fn add_page(&mut self, location: &Path, destination: Destination) {
        let name = location.file_name().unwrap_or_default().to_string_lossy();
        let stem = page::stem(&name).unwrap_or(&name);
        let mut other_names = vec![location.with_file_name(stem)];
        if page::is_index(stem) {
            other_names.extend(location.parent().map(Path::to_owned));
        }
        for other_name in other_names {
            self.pages.entry(other_name).or_insert_with(|| destination.clone());
        }
        self.pages.insert(location.to_owned(), destination);
    }

    /// The page at a path, whose extension may be missing or be that of another site's address.
    pub fn page(&self, path: &Path) -> Option<Destination> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let stem = page::stem(&name).or(name.strip_suffix(".html")).unwrap_or(&name);
        let page = self.pages.get(path).or_else(|| self.pages.get(&path.with_file_name(stem)));
        let item = || {
            let within = path.with_file_name(stem);
            let within = slashed(within.strip_prefix(self.folder?).ok()?);
            // `bucket.png` beside `bucket.md` is no page.
            (self.token_at)(&within).filter(|_| !stem.contains('.')).map(Destination::Item)
        };
        page.cloned().or_else(item)
    }

    /// What a file that is no page stands for, if it is there.
    pub fn file(&mut self, path: &Path, is_shown: bool) -> Option<Destination> {
        self.linked_files.push(path.to_owned());
        let outcome = self.reader.find(path);
        if let Err(Obstacle::Missing | Obstacle::Unreadable(_)) = outcome {
            return None;
        }
        if !is_shown && !is_image(path) {
            return Some(Destination::File(slashed(path.strip_prefix(self.top).ok()?)));
        }
        Some(match outcome {
            Ok(file) => self.image(&file),
            Err(obstacle) => Destination::Broken(format!("is left out: {}", obstacle.cause())),
        })
    }

    fn image(&mut self, file: &Entry) -> Destination {
        let real = &file.target.real;
        let name = slashed(real.strip_prefix(self.reader.project.real_folder()).unwrap_or(real));
        if self.images.contains_key(&name) {
            return Destination::Image(name);
        } else if let Some(refusal) = self.refused.get(&slashed(&file.path)) {
            return refusal.clone();
        }
        match self.reader.image(file) {
            Ok(image) => {
                self.images.insert(name.clone(), image);
                Destination::Image(name)
            }
            Err(error) => {
                let mut fault = format!("is left out: {}", error.message);
                if let Some(Position::Line { line, .. }) = error.place.map(|place| place.position) {
                    fault += &format!(", on its line {line}");
                }
                self.refused
                    .entry(slashed(&file.path))
                    .or_insert(Destination::Broken(fault))
                    .clone()
            }
        }
    }
}
