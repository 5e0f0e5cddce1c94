//! Commits a built site to a branch and pushes it.
//!
//! `contents` lists the site, `branch` reads what the remote has, `plan` compares the two, and
//! `commit` writes the difference as a `pack`. No index, working tree or local branch takes part.

mod branch;
mod chains;
mod commit;
mod contents;
mod delta;
mod encoder;
mod hash;
mod pack;
mod plan;
mod record;

use std::path::Path;

pub use self::branch::remote_label;
use self::branch::{Branch, Target};
use self::hash::HashFunction;
use self::plan::Plan;
use crate::diagnostic::{Diagnostic, Result};
use crate::output::FinishedSite;

/// How often to start again when someone else pushes between our fetch and our push.
const RETRIES: usize = 2;

/// Which site to publish, and where.
pub struct Request<'a> {
    pub site: &'a Path,
    pub remote: &'a str,
    pub branch: &'a str,
    pub dry_run: bool,
}

/// The difference between the site and the branch.
#[derive(Debug)]
pub struct Changes {
    pub added: usize,
    pub changed: usize,
    pub removed: usize,
    /// Files on the branch that are not provdoc's.
    pub kept: usize,
}

/// What publishing did, or would do.
#[derive(Debug)]
pub enum Outcome {
    UpToDate,
    WouldPush(Changes),
    Pushed { commit: String, changes: Changes },
}

pub fn publish(request: &Request, warnings: &mut Vec<Diagnostic>) -> Result<Outcome> {
    let target = Target::new(request.remote, request.branch)?;
    let hash = HashFunction::of_repository()?;
    let site = FinishedSite::open(request.site)?;
    let files = contents::list(&site, warnings)?;
    contents::check_limits(&files, 0)?;

    let mut retries = RETRIES;
    loop {
        let branch = Branch::fetch(&target)?;
        let mut plan = Plan::new(site.root(), &files, &branch, hash)?;
        if retries == RETRIES {
            warnings.append(&mut plan.warnings);
        }
        if plan.is_empty() {
            return Ok(Outcome::UpToDate);
        }
        if request.dry_run {
            return Ok(Outcome::WouldPush(plan.changes()));
        }
        let commit = commit::create(site.root(), &plan, &branch, hash)?.to_string();
        match target.push(&commit) {
            Ok(()) => return Ok(Outcome::Pushed { commit, changes: plan.changes() }),
            Err(_) if retries > 0 && target.tip().is_ok_and(|tip| tip != branch.tip) => {
                retries -= 1
            }
            Err(error) => return Err(error),
        }
    }
}
