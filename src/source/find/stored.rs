//! A source at a git revision.

use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use xxhash_rust::xxh3::Xxh3Default;

use super::folder::{self, Search};
use super::inputs::Input;
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{
    Commit, Listing, Obstacle, Project, Reader, Repository, RepositoryPath, SKIPPED,
};
use crate::source::kubernetes::helm;

pub const SHALLOW_HINT: &str = "this clone is shallow: run `git fetch --unshallow --tags`, or set `fetch-depth: 0` in a workflow";

/// Of the warnings about what is committed, only these are of use: the rest cannot be mended.
pub fn is_about_a_skipped_file(warning: &Diagnostic) -> bool {
    [SKIPPED, helm::CODE].contains(&warning.code)
}

/// A file or a folder at a revision, which has been listed but not read.
#[derive(Debug)]
pub struct Stored {
    path: Arc<RepositoryPath>,
    /// As messages show it.
    revision: String,
    /// The id of the commit's top folder.
    root: String,
    /// A release cannot be mended, so a broken file is skipped.
    pub is_release: bool,
    /// It is the same at two revisions if the files are.
    pub digest: u128,
}

impl Stored {
    /// The path in a commit, unless nothing there may be an input. `ids` gets those of its files.
    pub fn find(
        path: &Arc<RepositoryPath>,
        commit: Commit,
        ids: &mut impl Extend<String>,
    ) -> Result<Option<Self>> {
        let Some(reader) = open(path, commit.clone())? else { return Ok(None) };
        let listing = if reader.root.target.is_folder {
            folder::relevant_files(&reader)?
        } else {
            Listing { files: vec![reader.root], skipped: Vec::new() }
        };
        if listing.files.is_empty() {
            return Ok(None);
        }
        let mut hasher = Xxh3Default::new();
        for (path, _) in &listing.skipped {
            path.hash(&mut hasher);
        }
        for file in listing.files {
            (&file.path, &file.target.id).hash(&mut hasher);
            ids.extend([file.target.id]);
        }
        Ok(Some(Self {
            path: path.clone(),
            revision: commit.name,
            root: commit.root,
            is_release: false,
            digest: hasher.digest128(),
        }))
    }

    /// The same for one revision, which must exist.
    pub fn at(path: RepositoryPath, revision: &str) -> Result<Option<Self>> {
        let path = Arc::new(path);
        let git = path.git();
        git.run("find the repository", &["rev-parse", "--git-dir"])?;
        let Some(commit) = Repository::open(git)?.commit(revision)? else {
            let error = Diagnostic::error("git", format!("git has no revision `{revision}`"));
            return Err(error.hint(if git.is_shallow_clone() {
                SHALLOW_HINT
            } else {
                "name a branch, a tag or a commit, such as `origin/main`"
            }));
        };
        let shown = Path::new(&path.shown);
        let project = Project::in_commit(commit.clone(), shown, &path);
        if let Err(obstacle @ Obstacle::Forbidden(_)) = project.open_source(shown) {
            let message = format!("cannot read {revision}:{}: {}", path.shown, obstacle.cause());
            return Err(Diagnostic::error("git", message)
                .hint("save the earlier state as a file, and run `provdoc diff OLD NEW`"));
        }
        let mut ids = Vec::new();
        let stored = Self::find(&path, commit, &mut ids)?;
        git.prefetch("fetch the files", &ids.iter().map(String::as_str).collect::<Vec<_>>())?;
        Ok(stored)
    }

    pub fn name(&self) -> String {
        format!("{}:{}", self.revision, self.path.shown)
    }

    /// The same path on disk.
    pub fn working_copy(&self) -> PathBuf {
        self.path.working_copy()
    }

    pub(super) fn inputs(&self, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Arc<Input>>> {
        let repository = Repository::open(self.path.git())?;
        let commit = Commit { repository, root: self.root.clone(), name: self.revision.clone() };
        let Some(reader) = open(&self.path, commit)? else { return Ok(Vec::new()) };
        let search = Search { reader: &reader, kept: None, is_release: self.is_release };
        if !reader.root.target.is_folder {
            return Ok(Vec::from_iter(search.examine(&reader.root, true, warnings)?));
        }
        let findings = search.run(warnings)?;
        // What is committed cannot be mended.
        warnings.extend(findings.chart_errors.into_iter().map(Diagnostic::into_warning));
        Ok(findings.inputs)
    }
}

/// A reader of the path, if the commit has it.
fn open(path: &RepositoryPath, commit: Commit) -> Result<Option<Reader>> {
    let shown = Path::new(&path.shown);
    match Project::in_commit(commit, shown, path).open_source(shown) {
        Ok(reader) => Ok(Some(reader)),
        Err(Obstacle::Git(error)) => Err(*error),
        Err(_) => Ok(None),
    }
}
