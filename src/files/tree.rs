//! The few questions that the disk and a commit answer alike. All rules are built on these.

use std::ffi::OsString;
use std::fs::FileType;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::bytes::Contents;
use super::commit::{self, Commit};
use super::{UNSAFE, limits, slashed};
use crate::diagnostic::{Diagnostic, Result};

/// Where files are.
#[derive(Clone)]
pub enum Tree {
    Disk,
    Commit(Commit),
}

/// What a path leads to, once its links are followed.
#[derive(Debug, Clone)]
pub struct Target {
    /// Absolute, and without links.
    pub real: PathBuf,
    pub is_folder: bool,
    /// Its object in a commit. On disk it is empty.
    pub id: String,
}

/// A file or a folder that a reader has found, and may read.
#[derive(Debug, Clone)]
pub struct Entry {
    /// As the user would write it.
    pub path: PathBuf,
    /// Its own name in the real path of its folder. For a link, this is not where it leads.
    pub location: PathBuf,
    pub target: Target,
}

/// A name in a folder. What a link leads to is not known yet.
pub struct Child {
    pub name: OsString,
    pub target: Option<Target>,
}

/// Why a path is not read.
#[derive(Debug)]
pub enum Obstacle {
    Missing,
    /// What the system said.
    Unreadable(String),
    /// It is not the project's to publish. The words follow "it".
    Forbidden(&'static str),
    /// git failed, so nothing is known of the path.
    Git(Box<Diagnostic>),
}

impl Obstacle {
    pub fn cause(&self) -> String {
        match self {
            Self::Missing => "it does not exist".to_owned(),
            Self::Unreadable(cause) => cause.clone(),
            Self::Forbidden(cause) => format!("it {cause}"),
            Self::Git(error) => error.message.clone(),
        }
    }

    /// The error for a path that had to be read.
    pub fn into_error(self, path: &Path) -> Diagnostic {
        let message = format!("cannot read {}: {}", slashed(path), self.cause());
        match self {
            Self::Missing | Self::Unreadable(_) => Diagnostic::error("io", message),
            Self::Forbidden(_) => Diagnostic::error(UNSAFE, message)
                .hint("if that is meant, name the path that the symbolic link leads to"),
            Self::Git(error) => *error,
        }
    }
}

impl From<io::Error> for Obstacle {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename => {
                Self::Missing
            }
            _ => Self::Unreadable(error.to_string()),
        }
    }
}

impl From<Diagnostic> for Obstacle {
    fn from(error: Diagnostic) -> Self {
        Self::Git(Box::new(error))
    }
}

impl Tree {
    /// Follows the links in a path, wherever they lead.
    pub fn resolve(&self, path: &Path) -> std::result::Result<Target, Obstacle> {
        match self {
            Self::Commit(commit) => commit.resolve(path),
            Self::Disk => {
                let real = Path::new(".").join(path).canonicalize()?;
                let file_type = real.metadata()?.file_type();
                // Reading a pipe or a device might never end.
                disk_target(real, file_type)
                    .ok_or_else(|| Obstacle::Unreadable("it is no plain file".to_owned()))
            }
        }
    }

    /// In the order of their names.
    pub fn children(&self, folder: &Target) -> std::result::Result<Vec<Child>, Obstacle> {
        if let Self::Commit(commit) = self {
            return Ok(commit.children(folder)?);
        }
        let mut children = Vec::new();
        for entry in folder.real.read_dir()? {
            let entry = entry?;
            let target = disk_target(entry.path(), entry.file_type()?);
            children.push(Child { name: entry.file_name(), target });
        }
        children.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(children)
    }

    /// A file in a commit is read at once, unless it is larger than `limit`.
    pub fn open(&self, file: &Entry, limit: u64) -> Result<Contents> {
        let name = self.name(&file.path);
        match self {
            Self::Disk => Contents::open(&file.target.real, &name),
            Self::Commit(commit) => match commit.read(&file.target, &name, limit)? {
                Some(bytes) => Ok(Contents::InMemory(bytes)),
                None => Err(limits::too_large(&name, limit)),
            },
        }
    }

    /// What messages call a path.
    pub fn name(&self, path: &Path) -> String {
        let path = if path.as_os_str().is_empty() { Path::new(".") } else { path };
        match self {
            Self::Disk => slashed(path),
            Self::Commit(commit) => format!("{}:{}", commit.name, slashed(path)),
        }
    }

    /// The top of the git repository that holds a real path.
    pub fn repository_of<'a>(&self, real: &'a Path) -> Option<&'a Path> {
        match self {
            Self::Disk => real.ancestors().find(|folder| folder.join(".git").exists()),
            Self::Commit(_) => Some(Path::new(commit::TOP)),
        }
    }
}

fn disk_target(real: PathBuf, file_type: FileType) -> Option<Target> {
    let is_folder = file_type.is_dir();
    (is_folder || file_type.is_file()).then(|| Target { real, is_folder, id: String::new() })
}
