//! Works out what a commit must change to put the site on the branch, without writing anything.

use std::path::Path;

use rayon::prelude::*;

use super::branch::Branch;
use super::contents::{self, SiteFile};
use super::{Changes, record};
use crate::diagnostic::{Diagnostic, Result};
use crate::git::{self, Git};
use crate::output::list_others;

/// Fewer files than this are not worth a git process of their own.
const MIN_FILES_PER_PROCESS: usize = 1000;

/// The paths that a commit must add, change and remove.
#[derive(Default)]
pub struct Plan<'a> {
    pub added: Vec<&'a str>,
    pub changed: Vec<&'a str>,
    pub removed: Vec<&'a str>,
    kept: Vec<&'a str>,
    /// The new record, if it differs from the branch's.
    pub record: Option<String>,
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Plan<'a> {
    pub fn new(root: &Path, files: &'a [SiteFile], branch: &'a Branch) -> Result<Self> {
        let ours = record::parse(&branch.record)?;
        let (shared, added): (Vec<_>, Vec<_>) =
            files.iter().partition(|file| branch.files.contains_key(&file.path));
        let mut plan =
            Self { added: added.iter().map(|file| &*file.path).collect(), ..Self::default() };
        let mut published = plan.added.clone();
        let mut conflicts = Vec::new();

        for (file, id) in shared.iter().zip(object_ids(root, &shared)?) {
            let path = file.path.as_str();
            let differs = branch.files[path] != id;
            if ours.contains(path) {
                published.push(path);
                plan.changed.extend(differs.then_some(path));
            } else if !file.built || path == ".nojekyll" {
                plan.kept.push(path);
                plan.warnings.extend((differs && !file.built).then(|| not_published(path)));
            } else if differs {
                conflicts.push(path);
            } else {
                published.push(path);
            }
        }
        for path in branch.files.keys().filter(|path| contents::find(files, path).is_none()) {
            // A fresh checkout may lack the CNAME, and losing it would take the site off its domain.
            if ours.contains(path.as_str()) && path != "CNAME" {
                plan.removed.push(path);
            } else if clashes_as_file_and_folder(files, path) {
                conflicts.push(path);
            } else {
                plan.kept.push(path);
            }
        }
        refuse(&conflicts)?;

        published.par_sort_unstable();
        let record = record::format(&published);
        contents::check_limits(files, branch.size_of(&plan.kept)? + record.len() as u64)?;
        plan.record = (record != branch.record).then_some(record);
        Ok(plan)
    }

    pub fn is_empty(&self) -> bool {
        self.record.is_none()
            && [&self.added, &self.changed, &self.removed].iter().all(|paths| paths.is_empty())
    }

    pub fn changes(&self) -> Changes {
        Changes {
            added: self.added.len(),
            changed: self.changed.len(),
            removed: self.removed.len(),
            kept: self.kept.len(),
        }
    }
}

/// The ids that git gives these files' bytes. Hashing is far cheaper than storing them.
fn object_ids(root: &Path, files: &[&SiteFile]) -> Result<Vec<String>> {
    let root = std::path::absolute(root).map_err(|error| Diagnostic::io("find", root, &error))?;
    let hash = |files: &[&SiteFile]| {
        Git::here().feed(
            "hash the site",
            &["hash-object", "--no-filters", "--stdin-paths"],
            |out| {
                let mut paths = files.iter().map(|file| root.join(&file.path));
                paths.try_for_each(|path| git::write_path(out, path.as_os_str().as_encoded_bytes()))
            },
        )
    };
    let share = files.len().div_ceil(rayon::current_num_threads()).max(MIN_FILES_PER_PROCESS);
    let outputs: Vec<_> = files.par_chunks(share).map(hash).collect::<Result<_>>()?;
    Ok(outputs.iter().flat_map(|ids| ids.lines()).map(str::to_owned).collect())
}

/// Whether the site has a folder at `path`, or a file where `path` has a folder.
fn clashes_as_file_and_folder(files: &[SiteFile], path: &str) -> bool {
    let folder = format!("{path}/");
    let next = files.get(files.partition_point(|file| file.path < folder));
    next.is_some_and(|file| file.path.starts_with(&folder))
        || path.match_indices('/').any(|(end, _)| contents::find(files, &path[..end]).is_some())
}

fn not_published(path: &str) -> Diagnostic {
    let message = format!("{path} is not published: the branch has its own, which differs");
    Diagnostic::warning("not-published", message)
}

fn refuse(conflicts: &[&str]) -> Result<()> {
    let Some((first, others)) = conflicts.split_first() else { return Ok(()) };
    let message = format!("{first} on the branch is in the way: provdoc did not publish it");
    Err(Diagnostic::error("publish-conflict", message)
        .notes(list_others(others))
        .hint("remove it from the branch, or publish to another with `--branch`"))
}
