//! The GitHub Actions workflows: one deploys the site to Pages, and one checks pull requests.

use std::path::{Path, PathBuf};

use tera::context;

use super::script::{RELEASES, Script};
use super::{folder_of, templates};
use crate::config::Workflow;
use crate::git::Git;

/// The git repository that holds a configuration. Outside any, its folder is taken for one.
pub struct Repository {
    root: PathBuf,
    /// The configuration's folder from the root, which is empty or ends in a slash.
    folder: String,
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
        let exists =
            |name: &&str| ask(&["show-ref", "--verify", &format!("refs/heads/{name}")]).is_some();
        let branch = target("refs/remotes/origin/HEAD", "refs/remotes/origin/")
            .or_else(|| ["main", "master"].into_iter().find(exists).map(str::to_owned))
            .or_else(|| target("HEAD", "refs/heads/"));
        Self {
            root: config.with_file_name(up),
            config: config.file_name().unwrap_or_default().to_string_lossy().into(),
            folder: down,
            branch: branch.unwrap_or_else(|| "main".into()),
        }
    }
}

/// What a configuration asks of a workflow.
pub struct Needs<'a> {
    pub install: &'a Workflow,
    pub tags: bool,
    /// A script, and the schema that it must save, as that is not committed.
    pub schema: Option<(&'a Script, &'a str)>,
    /// The pattern of the tags whose schemas it must save too.
    pub saved_tags: Option<&'a str>,
    /// The output is part of a docs site, which a deployment would replace.
    pub is_committed: bool,
}

/// The path and text of each workflow. provdoc has no public address to default to, so what is not
/// set comes from the repository's Actions variables.
pub fn files(repository: &Repository, needs: &Needs<'_>) -> Vec<(PathBuf, String)> {
    let Repository { root, folder, config, branch } = repository;
    let (script, schema) = needs.schema.unzip();
    let package_manager = match script {
        Some(Script::Component { package_manager, .. }) => *package_manager,
        _ => None,
    };
    let values = context! {
        branch => branch,
        branch_pattern => &branch_pattern(branch),
        tags => &needs.tags,
        is_committed => &needs.is_committed,
        repository => &needs.install.repository,
        revision => &needs.install.revision,
        config => &format!("{folder}{config}"),
        folder => &format!("./{folder}"),
        go_mod => &format!("{folder}go.mod"),
        noun => &script.map(Script::noun),
        script => &script.map(Script::file_name),
        package_manager => &package_manager,
        schema => &schema,
        saved_tags => &needs.saved_tags,
        releases => &format!("./{folder}{RELEASES}"),
    };
    let file = |name, template| {
        (root.join(".github/workflows").join(name), templates::render(template, &values))
    };
    let deploy = (!needs.is_committed).then(|| file("provdoc.yml", "deploy.yml"));
    deploy.into_iter().chain([file("provdoc-check.yml", "check.yml")]).collect()
}

/// The Actions variables that the workflow needs, each with what it holds.
pub fn missing_variables(install: &Workflow) -> Vec<(&'static str, &'static str)> {
    let mut missing = Vec::new();
    if install.repository.is_none() {
        missing.push(("PROVDOC_REPOSITORY", "the git URL of provdoc"));
    }
    if install.revision.is_none() {
        missing.push(("PROVDOC_REVISION", "the commit of provdoc to install"));
    }
    missing
}

/// A filter for this branch. Git allows no other special character in a name.
fn branch_pattern(branch: &str) -> String {
    // An expression has no escape here, so "one or more dollars" keeps it from starting.
    let escaped = branch.replace('+', "\\+").replace("${{", "$+{{");
    if branch.starts_with('!') { format!("\\{escaped}") } else { escaped }
}
