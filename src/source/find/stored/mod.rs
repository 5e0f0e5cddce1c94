//! A file or a folder at a git revision, which is read by the same rules as one on disk.

mod tree;

use std::hash::Hash;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use xxhash_rust::xxh3::Xxh3Default;

pub use tree::{Blob, Listing};

use super::file_name::FileName;
use super::inputs;
use super::inputs::Input;
use super::read::stream;
use super::{skim, walk};
use crate::diagnostic::{Diagnostic, Result};
use crate::git::{Git, Mode, Objects};
use crate::source::Location;
use crate::source::kubernetes::helm;
use tree::Target;

const SKIPPED: &str = "skipped-file";
pub const SHALLOW_HINT: &str = "this clone is shallow: run `git fetch --unshallow --tags`, or set `fetch-depth: 0` in a workflow";

/// Of the warnings about what is committed, only these are of use: the rest cannot be mended.
pub fn is_about_a_skipped_file(warning: &Diagnostic) -> bool {
    [SKIPPED, helm::CODE].contains(&warning.code)
}

/// A path in a repository, at no revision yet.
#[derive(Debug)]
pub struct RepositoryPath {
    /// Any folder of the repository.
    folder: PathBuf,
    /// As messages show it.
    shown: String,
    from_top: String,
}

impl RepositoryPath {
    /// `path` is absolute, or relative to `folder`.
    pub fn new(folder: &Path, path: &Path) -> Result<Self> {
        let git = Git::at(folder);
        let find = |option| git.run("find the repository", &["rev-parse", option]);
        if !path.is_absolute() {
            let shown = slashed(path);
            // The folder itself need not be in a revision for a path that leaves it.
            let (mut prefix, mut rest) = (PathBuf::from(find("--show-prefix")?), Path::new(&shown));
            while let Ok(inner) = rest.strip_prefix("..")
                && prefix.pop()
            {
                rest = inner;
            }
            let from_top = slashed(&prefix.join(rest));
            return Ok(Self { folder: folder.into(), shown, from_top });
        }
        let top = Path::new(&find("--show-toplevel")?).canonicalize().ok();
        // The working tree may be reached through a link, and need not have the path any more.
        let is_top = |above: &&Path| top.is_some() && above.canonicalize().ok() == top;
        let within = path.ancestors().find(is_top).and_then(|top| path.strip_prefix(top).ok());
        let outside =
            || Diagnostic::error("git", format!("{} is outside the repository", path.display()));
        Ok(Self::from_top(folder, within.ok_or_else(outside)?))
    }

    pub fn from_top(folder: &Path, path: &Path) -> Self {
        Self { folder: folder.into(), shown: slashed(path), from_top: slashed(path) }
    }

    pub fn stays_inside(&self) -> bool {
        !Path::new(&self.from_top).starts_with("..")
    }

    pub fn git(&self) -> Git<'_> {
        Git::at(&self.folder)
    }

    /// What may be read at the commit whose top folder is `root`, and whether it is a lone file.
    fn list(&self, objects: &mut Objects, root: &str) -> Result<(Listing, bool)> {
        let Target::Found(trail) = tree::resolve(objects, tree::top(root), &self.from_top)? else {
            return Ok(Default::default());
        };
        let found = &trail[trail.len() - 1];
        if found.mode == Mode::File {
            let files = vec![Blob { id: found.id.clone(), path: self.shown.clone() }];
            return Ok((Listing { files, gaps: Vec::new() }, true));
        }
        let mut listing = tree::list(objects, &trail, &self.shown)?;
        let charts = helm::charts(listing.files.iter().map(|blob| &blob.path));
        listing.files.retain(|blob| {
            let path = Path::new(&blob.path);
            walk::has_data_extension(path) || charts.iter().any(|chart| path.starts_with(chart))
        });
        Ok((listing, false))
    }
}

fn slashed(path: &Path) -> String {
    let parts = path.components().filter(|part| *part != Component::CurDir);
    parts.map(|part| part.as_os_str().to_string_lossy()).collect::<Vec<_>>().join("/")
}

#[derive(Debug)]
pub struct Stored {
    path: Arc<RepositoryPath>,
    /// As messages show it.
    revision: String,
    root: String,
    /// A release cannot be mended, so a broken file is skipped.
    pub is_release: bool,
    /// It is the same at two revisions if the files are.
    pub digest: u128,
}

impl Stored {
    /// The path at a revision, unless nothing there may be an input. Its files are not read yet,
    /// and `wanted` hears their ids.
    pub fn find(
        path: &Arc<RepositoryPath>,
        revision: &str,
        objects: &mut Objects,
        mut wanted: impl FnMut(String),
    ) -> Result<Option<Self>> {
        let Some(root) = objects.root(revision)? else { return Ok(None) };
        let (listing, _) = path.list(objects, &root)?;
        if listing.files.is_empty() {
            return Ok(None);
        }
        let mut hasher = Xxh3Default::new();
        listing.hash(&mut hasher);
        listing.files.into_iter().for_each(|blob| wanted(blob.id));
        let tag = revision.strip_prefix("refs/tags/");
        Ok(Some(Self {
            path: path.clone(),
            revision: tag.unwrap_or(revision).to_owned(),
            root,
            is_release: false,
            digest: hasher.digest128(),
        }))
    }

    /// The same for one revision, which must exist.
    pub fn at(path: RepositoryPath, revision: &str) -> Result<Option<Self>> {
        let path = Arc::new(path);
        let git = path.git();
        git.run("find the repository", &["rev-parse", "--git-dir"])?;
        let mut objects = Objects::open(git)?;
        if objects.root(revision)?.is_none() {
            let error = Diagnostic::error("git", format!("git has no revision `{revision}`"));
            return Err(error.hint(match git.is_shallow_clone() {
                true => SHALLOW_HINT,
                false => "name a branch, a tag or a commit, such as `origin/main`",
            }));
        }
        let mut ids = Vec::new();
        let stored = Self::find(&path, revision, &mut objects, |id| ids.push(id))?;
        git.prefetch("fetch the files", &ids.iter().map(String::as_str).collect::<Vec<_>>())?;
        Ok(stored)
    }

    pub fn name(&self) -> String {
        format!("{}:{}", self.revision, self.path.shown)
    }

    /// The same path on disk.
    pub fn working_copy(&self) -> PathBuf {
        self.path.folder.join(&self.path.shown)
    }

    pub(super) fn inputs(&self, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Input>> {
        let mut objects = Objects::open(self.path.git())?;
        let (mut listing, named) = self.path.list(&mut objects, &self.root)?;
        let charts = match named {
            true => Vec::new(),
            false => helm::render_stored(&mut objects, &self.revision, &listing, warnings)?,
        };
        for (path, cause) in &listing.gaps {
            let message = format!("{}:{path} was skipped: {cause}", self.revision);
            warnings.push(Diagnostic::warning(SKIPPED, message));
        }
        listing.files.retain(|blob| {
            let path = Path::new(&blob.path);
            let is_rendered =
                charts.iter().any(|(chart, it)| path.starts_with(chart) && it.covers(path));
            named || walk::has_data_extension(path) && !is_rendered
        });

        let objects = Mutex::new(objects);
        let mut inputs = inputs::in_parallel(&listing.files, warnings, |blob, warnings| {
            let name = format!("{}:{}", self.revision, blob.path);
            let bytes =
                objects.lock().unwrap_or_else(PoisonError::into_inner).read(&blob.id, &name)?;
            let is_read_whole = named || FileName::of(&name).says_schema();
            if !is_read_whole && skim::is_large_and_unrelated(|| stream(&*bytes)) {
                return Ok(None);
            }
            self.examine(&Location::Bytes { name, bytes: bytes.into() }, named, warnings)
        })?;
        for (_, chart) in charts {
            inputs.push(self.examine(&chart.location, false, warnings)?);
        }
        Ok(inputs.into_iter().flatten().collect())
    }

    fn examine(
        &self,
        location: &Location,
        named: bool,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Option<Input>> {
        match inputs::examine(location, named, warnings) {
            Err(error) if self.is_release => {
                let message = format!("this file was skipped: {}", error.message);
                warnings.push(Diagnostic { code: SKIPPED, message, ..error.into_warning() });
                Ok(None)
            }
            outcome => outcome,
        }
    }
}
