//! Reads what is at or under one path that the user named.

use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::bytes::{self, Contents};
use super::limits::MAX_TEXT_BYTES;
use super::project::Project;
use super::tree::{Entry, Obstacle, Target, Tree};
use super::walk::{self, Listing, is_hidden};
use super::{Asset, decode, ignored, slashed, stamp};
use crate::diagnostic::{Diagnostic, Result, SourceFile};

pub const IMAGE_EXTENSIONS: [&str; 8] = ["svg", "png", "jpg", "jpeg", "gif", "webp", "avif", "ico"];
/// Links may lead to one folder in very many ways.
const MAX_PATHS_TO_FOLDER: usize = 16;

/// Finds and reads files for one named path. It hands out no [`Entry`] outside its bounds.
#[derive(Clone)]
pub struct Reader {
    pub project: Project,
    /// The named file or folder.
    pub root: Entry,
    /// The real paths under which every file must lie.
    pub(super) bounds: Vec<PathBuf>,
}

impl Reader {
    /// The files whose paths pass a test, in the order of their names. A folder is entered once.
    pub fn list(&self, is_sought: impl Fn(&Path) -> bool) -> Result<Listing> {
        walk::walk(self, &is_sought, 1)
    }

    /// The same where a file's path matters, so a folder is entered by each link that leads to it.
    pub fn list_every_path(&self, is_sought: impl Fn(&Path) -> bool) -> Result<Listing> {
        walk::walk(self, &is_sought, MAX_PATHS_TO_FOLDER)
    }

    /// Like [`Reader::list`], without what git ignores: the credentials that examples are run with.
    pub fn list_unignored(&self, is_sought: impl Fn(&Path) -> bool) -> Result<Listing> {
        let mut listing = self.list(is_sought)?;
        // What is committed is not ignored.
        if let Tree::Disk = self.project.tree {
            ignored::remove(&mut listing.files, self);
        }
        Ok(listing)
    }

    /// The paths on disk that [`Reader::list_unignored`] depends on.
    pub fn unignored_paths_to_watch(&self, is_sought: impl Fn(&Path) -> bool) -> Vec<PathBuf> {
        let listing = self.list(is_sought).unwrap_or_default();
        [ignored::pattern_files(&listing.files, self), listing.paths()].concat()
    }

    /// What is at an absolute path, such as one that a guide links to.
    pub fn find(&self, path: &Path) -> std::result::Result<Entry, Obstacle> {
        let entry = self.project.entry_at(path)?;
        check_bounds(&self.bounds, &entry)?;
        Ok(entry)
    }

    /// A reader, with the same bounds, of a name in the named folder.
    pub fn child(&self, name: &str) -> std::result::Result<Self, Obstacle> {
        let entry = self.find(&self.root.target.real.join(name))?;
        Ok(Self { root: Entry { path: self.root.path.join(name), ..entry }, ..self.clone() })
    }

    /// A reader, with the same bounds, of the folder in which a file was found.
    pub fn folder_of(&self, file: &Entry) -> std::result::Result<Self, Obstacle> {
        let entry = self.find(file.location.parent().ok_or(Obstacle::Missing)?)?;
        let path = file.path.parent().ok_or(Obstacle::Missing)?.to_owned();
        Ok(Self { root: Entry { path, ..entry }, ..self.clone() })
    }

    /// What messages call a path.
    pub fn name(&self, path: &Path) -> String {
        self.project.tree.name(path)
    }

    /// A listed path from the named folder on, with forward slashes. A named file has its own name.
    pub fn name_within(&self, path: &Path) -> String {
        match path.strip_prefix(&self.root.path) {
            Ok(rest) if !rest.as_os_str().is_empty() => slashed(rest),
            _ => path.file_name().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }

    /// What tells a file's name and bytes from any others, without reading it.
    pub fn identity(&self, file: &Entry) -> impl Hash + use<> {
        let stamp = matches!(self.project.tree, Tree::Disk).then(|| stamp(&file.target.real));
        (self.name(&file.path), file.target.real.clone(), file.target.id.clone(), stamp)
    }

    /// Opens a file of any size.
    pub fn contents(&self, file: &Entry) -> Result<Contents> {
        self.project.tree.open(file, u64::MAX)
    }

    pub(super) fn open(&self, file: &Entry, limit: u64) -> Result<Contents> {
        if file.target.is_folder {
            let message = format!("cannot read {}: it is a folder", self.name(&file.path));
            return Err(Diagnostic::error("io", message));
        }
        self.project.tree.open(file, limit)
    }

    pub fn bytes(&self, file: &Entry, limit: u64) -> Result<Vec<u8>> {
        self.open(file, limit)?.into_bytes(limit, &self.name(&file.path))
    }

    /// The text of a page, an example or a sample.
    pub fn text(&self, file: &Entry) -> Result<Arc<SourceFile>> {
        let name = self.name(&file.path);
        let bytes = bytes::unpack(self.bytes(file, MAX_TEXT_BYTES)?, MAX_TEXT_BYTES, &name)?;
        decode(&bytes, name).checked()
    }

    /// A file that may be copied into the site.
    pub fn asset(&self, file: &Entry) -> Result<Asset> {
        Asset::new(self, file)
    }

    /// The same for a file that must be an image, under its own name and under any link's.
    pub fn image(&self, file: &Entry) -> Result<Asset> {
        if !is_image(&file.path) || !is_image(&file.target.real) {
            let endings = IMAGE_EXTENSIONS.join(", .");
            let message = format!("this is no image file: its name must end in .{endings}");
            return Err(Diagnostic::error("not-an-image", message));
        }
        self.asset(file)
    }
}

/// The one rule for symbolic links.
pub fn check_bounds(bounds: &[PathBuf], entry: &Entry) -> std::result::Result<(), Obstacle> {
    let Target { real, is_folder, .. } = &entry.target;
    let Some(within) = bounds.iter().find_map(|bound| real.strip_prefix(bound).ok()) else {
        return Err(Obstacle::Forbidden("leads out of the project"));
    };
    // A runner keeps its token in `.git/config`, and a developer in `.env`.
    if within.iter().any(|part| part.eq_ignore_ascii_case(".git")) {
        return Err(Obstacle::Forbidden("leads into `.git`"));
    } else if !is_folder && is_hidden(real) && !is_hidden(&entry.location) {
        return Err(Obstacle::Forbidden("leads to a hidden file"));
    }
    Ok(())
}

pub fn is_image(path: &Path) -> bool {
    IMAGE_EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

pub fn has_extension(path: &Path, wanted: &str) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(wanted))
}
