//! The files of a git commit, read without a checkout.

use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::tree::{Child, Obstacle, Target};
use crate::diagnostic::{Diagnostic, Result, slashed};
use crate::git::{self, Git, Mode, Objects};

/// The real paths of a commit start here, so that a path can leave the top as it can on disk.
pub const TOP: &str = "/<repository>";

const OUTSIDE: Obstacle = Obstacle::Forbidden("leads out of the repository");
/// As many links as Linux follows in one path.
const MAX_LINKS: usize = 40;

/// A running git, which the commits of one repository share.
#[derive(Clone)]
pub struct Repository(Arc<Mutex<Objects>>);

impl Repository {
    pub fn open(git: Git<'_>) -> Result<Self> {
        Ok(Self(Arc::new(Mutex::new(Objects::open(git)?))))
    }

    /// The commit of a branch, a tag or any other revision, if there is one.
    pub fn commit(&self, revision: &str) -> Result<Option<Commit>> {
        let name = revision.strip_prefix("refs/tags/").unwrap_or(revision).to_owned();
        let root = self.objects().root(revision)?;
        Ok(root.map(|root| Commit { repository: self.clone(), root, name }))
    }

    fn objects(&self) -> MutexGuard<'_, Objects> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A repository's files at one revision.
#[derive(Clone)]
pub struct Commit {
    pub repository: Repository,
    /// The id of its top folder.
    pub root: String,
    /// As messages show it.
    pub name: String,
}

impl Commit {
    pub(super) fn resolve(&self, path: &Path) -> std::result::Result<Target, Obstacle> {
        let Ok(from_top) = path.strip_prefix(TOP) else { return Err(OUTSIDE) };
        let mut objects = self.repository.objects();
        let mut waiting: Vec<_> = joined(from_top).rsplit('/').map(str::to_owned).collect();
        let mut here = Target { real: TOP.into(), is_folder: true, id: self.root.clone() };
        let mut above = Vec::new();
        let mut links = 0;
        while let Some(name) = waiting.pop() {
            if name.is_empty() || name == "." {
                continue;
            } else if !here.is_folder {
                return Err(Obstacle::Missing);
            } else if name == ".." {
                here = above.pop().ok_or(OUTSIDE)?;
                continue;
            }
            let entries = objects.folder(&here.id)?;
            let index = entries.binary_search_by(|entry| entry.name.cmp(&name));
            let entry = &entries[index.map_err(|_| Obstacle::Missing)?];
            if let Some(target) = plain_target(&here, entry) {
                above.push(here);
                here = target;
                continue;
            } else if entry.mode == Mode::Submodule {
                return Err(Obstacle::Forbidden("is in a submodule"));
            }
            let link = objects.read(&entry.id, &name)?;
            links += 1;
            if link.starts_with(b"/") {
                return Err(OUTSIDE);
            } else if links > MAX_LINKS {
                return Err(Obstacle::Missing);
            }
            waiting.extend(String::from_utf8_lossy(&link).rsplit('/').map(str::to_owned));
        }
        Ok(here)
    }

    pub(super) fn children(&self, folder: &Target) -> Result<Vec<Child>> {
        let mut children = Vec::new();
        for entry in self.repository.objects().folder(&folder.id)?.iter() {
            // git checks out no name such as `..` or `a/b`, but a stored folder can hold one.
            if Path::new(&entry.name).file_name() == Some(entry.name.as_ref()) {
                let target = plain_target(folder, entry);
                children.push(Child { name: entry.name.clone().into(), target });
            }
        }
        Ok(children)
    }

    /// A file's bytes, unless it has more than `limit`.
    pub(super) fn read(&self, file: &Target, name: &str, limit: u64) -> Result<Option<Vec<u8>>> {
        self.repository.objects().read_at_most(&file.id, name, limit)
    }
}

/// A folder's entry, unless it is a link or a submodule.
fn plain_target(folder: &Target, entry: &git::Entry) -> Option<Target> {
    let is_folder = entry.mode == Mode::Folder;
    let target = Target { real: folder.real.join(&entry.name), is_folder, id: entry.id.clone() };
    (is_folder || entry.mode == Mode::File).then_some(target)
}

/// A path in a repository, at no revision yet.
#[derive(Debug)]
pub struct RepositoryPath {
    /// Any folder of the repository.
    folder: PathBuf,
    /// As messages show it.
    pub shown: String,
    from_top: String,
}

impl RepositoryPath {
    /// `path` is absolute, or relative to `folder`.
    pub fn new(folder: &Path, path: &Path) -> Result<Self> {
        let git = Git::at(folder);
        let ask = |option| git.run("find the repository", &["rev-parse", option]);
        if !path.is_absolute() {
            let shown = joined(path);
            // The folder itself need not be in a revision for a path that leaves it.
            let mut prefix = PathBuf::from(ask("--show-prefix")?);
            let mut rest = Path::new(&shown);
            while let Ok(inner) = rest.strip_prefix("..")
                && prefix.pop()
            {
                rest = inner;
            }
            let from_top = joined(&prefix.join(rest));
            return Ok(Self { folder: folder.into(), shown, from_top });
        }
        let top = Path::new(&ask("--show-toplevel")?).canonicalize().ok();
        // The working tree may be reached through a link, and need not have the path any more.
        let is_top = |above: &&Path| top.is_some() && above.canonicalize().ok() == top;
        match path.ancestors().find(is_top).and_then(|top| path.strip_prefix(top).ok()) {
            Some(within) => Ok(Self::from_top(folder, within)),
            None => Err(Diagnostic::error(
                "git",
                format!("{} is outside the repository", slashed(path)),
            )),
        }
    }

    pub fn from_top(folder: &Path, path: &Path) -> Self {
        Self { folder: folder.into(), shown: joined(path), from_top: joined(path) }
    }

    /// Another path in the same repository, from its top.
    pub fn beside(&self, path: &Path) -> Self {
        Self::from_top(&self.folder, path)
    }

    /// Whether another path is this one, or lies under it.
    pub fn holds(&self, other: &Self) -> bool {
        Path::new(&other.from_top).starts_with(&self.from_top)
    }

    pub fn stays_inside(&self) -> bool {
        !Path::new(&self.from_top).starts_with("..")
    }

    pub fn git(&self) -> Git<'_> {
        Git::at(&self.folder)
    }

    /// The same path on disk.
    pub fn working_copy(&self) -> PathBuf {
        self.folder.join(&self.shown)
    }

    pub(super) fn in_commit(&self) -> PathBuf {
        Path::new(TOP).join(&self.from_top)
    }
}

/// A path as git spells it.
fn joined(path: &Path) -> String {
    let parts = path.components().filter(|part| *part != Component::CurDir);
    parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}
