//! Opens the paths that the user names, and decides where their links may lead.

use std::path::{Component, Path, PathBuf};
use std::sync::OnceLock;

use super::commit::{Commit, RepositoryPath};
use super::reader::{Reader, check_bounds};
use super::tree::{Entry, Obstacle, Tree};

/// The folder of the configuration, on disk or in a commit. Its paths are written alike for both.
#[derive(Clone)]
pub struct Project {
    pub(super) tree: Tree,
    /// As it is written at the start of the paths that will be opened.
    folder: PathBuf,
    real_folder: PathBuf,
    top: OnceLock<PathBuf>,
    /// The real path of the site being written, which no walk enters.
    pub(super) output: Option<PathBuf>,
}

impl Project {
    /// An empty `folder` is the current one.
    pub fn on_disk(folder: &Path, output: Option<&Path>) -> Self {
        let output = output.and_then(|output| output.canonicalize().ok());
        Self { output, ..Self::new(Tree::Disk, folder, folder) }
    }

    /// `place` says where in the repository `folder` is.
    pub fn in_commit(commit: Commit, folder: &Path, place: &RepositoryPath) -> Self {
        Self::new(Tree::Commit(commit), folder, &place.in_commit())
    }

    fn new(tree: Tree, folder: &Path, place: &Path) -> Self {
        let real_folder = tree.resolve(place).map_or(place.to_owned(), |target| target.real);
        Self { tree, folder: folder.to_owned(), real_folder, top: OnceLock::new(), output: None }
    }

    pub fn real_folder(&self) -> &Path {
        &self.real_folder
    }

    /// The real path of the repository's top, or without one of the project's folder.
    pub fn top(&self) -> &Path {
        let folder = &self.real_folder;
        self.top.get_or_init(|| self.tree.repository_of(folder).unwrap_or(folder).to_owned())
    }

    /// A reader of the author's file or folder. As it is written, the path may lie anywhere.
    /// But whoever can add a file can add a link, so a link does not take it out of the project.
    pub fn open(&self, path: &Path) -> Result<Reader, Obstacle> {
        let root = self.find(path)?;
        let written = self.without_following(path);
        let mut bounds = vec![self.real_folder.clone()];
        if !written.starts_with(&self.real_folder) {
            // The way there is the machine's own, and has links such as macOS's `/tmp`.
            bounds.extend(root.location.parent().map(Path::to_owned));
        }
        if root.target.real != written {
            check_bounds(&bounds, &root)?;
        }
        let bounds = vec![root.target.real.clone(), self.real_folder.clone()];
        Ok(Reader { project: self.clone(), root, bounds })
    }

    /// A reader of schemas or CRDs. They often belong to another project than their site does,
    /// so the path itself may be any link, and those under it may lead anywhere in its repository.
    pub fn open_source(&self, path: &Path) -> Result<Reader, Obstacle> {
        let root = self.find(path)?;
        let mut bounds = vec![root.target.real.clone(), self.real_folder.clone()];
        bounds.extend(self.tree.repository_of(&root.target.real).map(Path::to_owned));
        Ok(Reader { project: self.clone(), root, bounds })
    }

    fn find(&self, path: &Path) -> Result<Entry, Obstacle> {
        let entry = match self.tree {
            Tree::Disk => self.entry_at(path)?,
            Tree::Commit(_) => self.entry_at(&self.without_following(path))?,
        };
        Ok(Entry { path: path.to_owned(), ..entry })
    }

    /// Whatever a path of the tree leads to.
    pub(super) fn entry_at(&self, path: &Path) -> Result<Entry, Obstacle> {
        let target = self.tree.resolve(path)?;
        let location = match path.parent().zip(path.file_name()) {
            Some((folder, name)) if target.real != path => {
                self.tree.resolve(folder)?.real.join(name)
            }
            _ => target.real.clone(),
        };
        Ok(Entry { path: path.to_owned(), location, target })
    }

    /// What the real path would be if no part of this one were a link.
    fn without_following(&self, path: &Path) -> PathBuf {
        let absolute = match path.strip_prefix(&self.folder) {
            Ok(rest) => self.real_folder.join(rest),
            Err(_) => Path::new(".").canonicalize().unwrap_or_default().join(path),
        };
        let mut plain = PathBuf::new();
        for part in absolute.components() {
            match part {
                Component::ParentDir => _ = plain.pop(),
                part => plain.push(part),
            }
        }
        plain
    }
}
