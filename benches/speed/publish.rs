//! `build` and `publish` against `git add`, `commit` and `push`, each to an empty bare repository.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::report::Report;
use crate::report::Target::{AtMost, Shown};
use crate::schema::Schema;
use crate::site::Listing;
use crate::{Bench, Comparison, Result, measure};

const PUBLISH: &str = "publish";
const OURS: &str = "build and publish";
const GIT: &str = "git add, commit and push";

pub fn compare(bench: &Bench, schema: &Schema, report: &mut Report) -> Result<()> {
    if !bench.wants(Comparison::Publish) {
        return Ok(());
    }
    for round in 0..bench.options.runs {
        let project = bench.scratch.fresh();
        let our_remote = bench.scratch.fresh();
        let site = project.join("site");
        make_repositories(&project, &our_remote)?;
        let built = bench.time(bench.provdoc("build", &schema.path).arg("--output").arg(&site))?;
        let published = bench.time(&with_default_git(bench.in_project("publish", &project)))?;
        report.record(PUBLISH, published);
        report.record(OURS, built.then(published));

        if round < bench.peer_runs().max(1) {
            let their_remote = push_with_git(bench, &site, report)?;
            if round == 0 {
                compare_remotes(&our_remote, &their_remote, report)?;
            }
        }
    }
    report.time_ratio("build and publish: time against git", (OURS, GIT), AtMost(0.25));
    report.cpu_ratio("build and publish: CPU time against git", (OURS, GIT), Shown);
    Ok(())
}

/// Returns the remote.
fn push_with_git(bench: &Bench, site: &Path, report: &mut Report) -> Result<PathBuf> {
    let remote = bench.scratch.fresh();
    make_repositories(site, &remote)?;
    let added = bench.time(&git(site, &["add", "--force", "--", ".", ":!.provdoc"]))?;
    // This commit would start a `git gc` in the background, which would slow the push and later cases.
    let commit = ["-c", "gc.auto=0", "-c", "maintenance.auto=false", "commit", "-qm", "Publish"];
    let committed = bench.time(&git(site, &commit))?;
    let pushed = bench.time(&git(site, &["push", "origin", "HEAD:refs/heads/gh-pages"]))?;
    report.record(GIT, added.then(committed).then(pushed));
    Ok(remote)
}

fn compare_remotes(ours: &Path, theirs: &Path, report: &mut Report) -> Result<()> {
    let top = |remote| measure::output(&mut git(remote, &["ls-tree", "gh-pages"]));
    let our_top = top(ours)?;
    let our_entries = our_top.lines().filter(|entry| !entry.ends_with("\t.provdoc"));
    report.fact("publish pushes the same files as git", our_entries.eq(top(theirs)?.lines()));

    let bytes =
        |remote: &Path| Listing::of(&remote.join("objects")).map(|it| it.size().bytes as f64);
    report.figure(
        "publish: size of the remote against git's",
        bytes(ours)? / bytes(theirs)?,
        "×",
        Shown,
    );
    Ok(())
}

fn make_repositories(project: &Path, remote: &Path) -> Result<()> {
    let here = Path::new(".");
    measure::output(git(here, &["init", "--bare"]).arg(remote))?;
    measure::output(git(here, &["init"]).arg(project))?;
    measure::output(git(project, &["remote", "add", "origin"]).arg(remote)).map(drop)
}

fn git(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new("git");
    command.args(args).current_dir(folder);
    with_default_git(command)
}

fn with_default_git(mut command: Command) -> Command {
    command.env("GIT_CONFIG_GLOBAL", "/dev/null").env("GIT_CONFIG_NOSYSTEM", "1");
    for role in ["AUTHOR", "COMMITTER"] {
        command.env(format!("GIT_{role}_NAME"), "Bench");
        command.env(format!("GIT_{role}_EMAIL"), "bench@example.com");
    }
    command
}
