//! The text of a GitHub Actions workflow that builds the site and deploys it to Pages.

use std::path::{Path, PathBuf};

use super::{fill, folder_of, quoted};
use crate::config::Workflow;
use crate::git::Git;

const REPOSITORY_VARIABLE: &str = "PROVDOC_REPOSITORY";
const REVISION_VARIABLE: &str = "PROVDOC_REVISION";

/// The git repository that holds a configuration. Outside any, its folder is taken for one.
pub struct Repository {
    root: PathBuf,
    /// The configuration's path from the root.
    config: String,
    branch: String,
}

impl Repository {
    pub fn around(config: &Path) -> Self {
        let ask = |args: &[&str]| Git::at(folder_of(config)).ask(args);
        let up = ask(&["rev-parse", "--show-cdup"]).unwrap_or_default();
        let down = ask(&["rev-parse", "--show-prefix"]).unwrap_or_default();
        let target =
            |name, prefix| Some(ask(&["symbolic-ref", name])?.strip_prefix(prefix)?.into());
        let branch = target("refs/remotes/origin/HEAD", "refs/remotes/origin/")
            .or_else(|| target("HEAD", "refs/heads/"));
        Self {
            root: config.with_file_name(up),
            config: down + &config.file_name().unwrap_or_default().to_string_lossy(),
            branch: branch.unwrap_or_else(|| "main".into()),
        }
    }

    pub fn workflow_path(&self) -> PathBuf {
        self.root.join(".github/workflows/provdoc.yml")
    }
}

/// provdoc has no public address to default to, so what is not set comes from the repository's
/// Actions variables.
pub fn text(repository: &Repository, install: &Workflow, needs_tags: bool) -> String {
    let setting = |value: &Option<String>, variable| match value {
        Some(value) => literal(value),
        None => format!("${{{{ vars.{variable} }}}}"),
    };
    let values = [
        ("branch", quoted(&branch_pattern(&repository.branch))),
        ("repository", setting(&install.repository, REPOSITORY_VARIABLE)),
        ("revision", setting(&install.revision, REVISION_VARIABLE)),
        ("fetch_depth", if needs_tags { "0" } else { "1" }.into()),
        ("config", literal(&repository.config)),
    ];
    fill(include_str!("workflow.yml.in"), &values)
}

/// The Actions variables that the workflow needs, each with what it holds.
pub fn missing_variables(install: &Workflow) -> impl Iterator<Item = (&'static str, &'static str)> {
    let repository = (REPOSITORY_VARIABLE, "the git URL of provdoc");
    let revision = (REVISION_VARIABLE, "the commit of provdoc to install");
    let needed =
        [(install.repository.is_none(), repository), (install.revision.is_none(), revision)];
    needed.into_iter().filter_map(|(missing, variable)| missing.then_some(variable))
}

/// A YAML string in which Actions finds no expression but one that yields a dollar sign.
fn literal(text: &str) -> String {
    quoted(&text.replace("${{", "${{ '$' }}{{"))
}

/// A filter that matches this branch alone. Git allows no other special character in a name.
fn branch_pattern(branch: &str) -> String {
    let escaped = branch.replace('+', "\\+");
    if branch.starts_with('!') { format!("\\{escaped}") } else { escaped }
}
