//! `provdoc publish`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::options::Global;
use crate::diagnostic::{self, Diagnostic, Result};
use crate::publish::{self, Changes, Outcome, Request};

const EXAMPLES: &str = "\
Examples:
  provdoc build && provdoc publish
  provdoc publish --dry-run
  provdoc publish --site public --remote upstream --branch docs";

/// Commit the built site to a branch and push it
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The folder that `build` wrote [default: site]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// The git remote to push to, by name or URL [default: origin]
    #[arg(long, value_name = "NAME")]
    remote: Option<String>,
    /// The branch that holds the site [default: gh-pages]
    #[arg(long, value_name = "NAME")]
    branch: Option<String>,
    /// Say what would change, and commit and push nothing
    #[arg(long)]
    dry_run: bool,
}

pub fn run(args: Args, global: &Global) -> Result<ExitCode> {
    let Args { site, remote, branch, dry_run } = args;
    let settings = global.config()?.settings;
    if let Some(dialect) = settings.format.filter(|_| site.is_none()) {
        let message = format!("the format is `{}`, which makes no site of its own", dialect.name);
        let hint = "commit the output folder, and publish your docs site as before";
        return Err(Diagnostic::error("no-site", message).hint(hint));
    }
    let site = site.unwrap_or(settings.output);
    let remote = remote.or(settings.publish.remote).unwrap_or_else(|| "origin".into());
    let branch = branch.or(settings.publish.branch).unwrap_or_else(|| "gh-pages".into());
    let mut warnings = Vec::new();
    let request = Request { site: &site, remote: &remote, branch: &branch, dry_run };
    let outcome = publish::publish(&request, &mut warnings);
    diagnostic::report(&warnings);

    let target = format!("{branch} on {}", publish::remote_label(&remote));
    super::print(&match outcome? {
        Outcome::UpToDate => format!("Nothing to publish: {target} is up to date\n"),
        Outcome::WouldPush(changes) => format!("Would publish to {target}: {}\n", counts(&changes)),
        Outcome::Pushed { commit, changes } => {
            format!("Published {commit:.12} to {target}: {}\n", counts(&changes))
        }
    })?;
    Ok(ExitCode::SUCCESS)
}

fn counts(Changes { added, changed, removed, kept }: &Changes) -> String {
    format!("{added} added, {changed} changed, {removed} removed, {kept} of the branch's own kept")
}
