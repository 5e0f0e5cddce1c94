//! Works out what a commit must change to put the site on the branch, without writing anything.

use std::path::Path;

use rayon::prelude::*;

use super::branch::Branch;
use super::contents::{self, SiteFile};
use super::hash::{HashFunction, ObjectKind};
use super::{Changes, record};
use crate::diagnostic::{Diagnostic, Result};
use crate::output::list_others;

/// The paths that a commit must add, change and remove.
#[derive(Default)]
pub struct Plan<'a> {
    pub added: Vec<&'a SiteFile>,
    pub changed: Vec<&'a SiteFile>,
    pub removed: Vec<&'a str>,
    kept: Vec<&'a str>,
    /// The new record, if it differs from the branch's.
    pub record: Option<String>,
    pub warnings: Vec<Diagnostic>,
}

impl<'a> Plan<'a> {
    pub fn new(
        root: &Path,
        files: &'a [SiteFile],
        branch: &'a Branch,
        hash: HashFunction,
    ) -> Result<Self> {
        let ours = record::parse(&branch.record)?;
        let (shared, added): (Vec<_>, Vec<_>) =
            files.iter().partition(|file| branch.files.contains_key(&file.path));
        let mut published: Vec<_> = added.iter().map(|file| file.path.as_str()).collect();
        let mut plan = Self { added, ..Self::default() };
        let mut conflicts = Vec::new();

        let differs = |file: &&SiteFile| {
            Ok(branch.files[&file.path] != hash.id(ObjectKind::Blob, &file.read(root)?))
        };
        let differences: Vec<_> = shared.par_iter().map(differs).collect::<Result<_>>()?;
        for (file, differs) in shared.into_iter().zip(differences) {
            let path = file.path.as_str();
            if ours.contains(path) {
                published.push(path);
                plan.changed.extend(differs.then_some(file));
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
            } else if clashes_as_file_and_folder(files, path) || record::is_displaced_by(path) {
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
            && self.added.is_empty()
            && self.changed.is_empty()
            && self.removed.is_empty()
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
