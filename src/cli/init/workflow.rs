//! The GitHub Actions workflows: one deploys the site to Pages, and one checks pull requests.

use std::path::{Path, PathBuf};

use super::{fill, folder_of, quoted, terraform};
use crate::config::Workflow;
use crate::git::Git;

const REPOSITORY_VARIABLE: &str = "PROVDOC_REPOSITORY";
const REVISION_VARIABLE: &str = "PROVDOC_REVISION";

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
        let branch = target("refs/remotes/origin/HEAD", "refs/remotes/origin/")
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
    /// The Terraform schema that the script must save, as it is not committed.
    pub schema: Option<&'a str>,
}

/// The path and text of each workflow. provdoc has no public address to default to, so what is not
/// set comes from the repository's Actions variables.
pub fn files(repository: &Repository, needs: &Needs<'_>) -> [(PathBuf, String); 2] {
    let setting = |value: &Option<String>, variable| match value {
        Some(value) => literal(value),
        None => format!("${{{{ vars.{variable} }}}}"),
    };
    let Repository { root, folder, config, branch } = repository;
    let for_schema = [
        ("folder", literal(&format!("./{folder}"))),
        ("go_mod", literal(&format!("{folder}go.mod"))),
        ("script", terraform::SCRIPT.into()),
        ("schema", literal(needs.schema.unwrap_or_default())),
    ];
    let (schema, compare) = match needs.schema {
        Some(_) => (
            include_str!("templates/schema.yml.in"),
            include_str!("templates/compare-built.yml.in"),
        ),
        None => ("", include_str!("templates/compare.yml.in")),
    };
    let (tags, redeploy) = match needs.tags {
        true => ("\n    tags: [\"**\"]", include_str!("templates/redeploy.yml.in")),
        false => ("", ""),
    };
    let file = |name: &str, template, least_depth: &str| {
        let values = [
            ("branch", quoted(&branch_pattern(branch))),
            ("tags", tags.into()),
            ("repository", setting(&needs.install.repository, REPOSITORY_VARIABLE)),
            ("revision", setting(&needs.install.revision, REVISION_VARIABLE)),
            ("fetch_depth", if needs.tags { "0" } else { least_depth }.into()),
            ("config", literal(&format!("{folder}{config}"))),
            ("install", fill(include_str!("templates/install.yml.in"), &[])),
            ("schema", fill(schema, &for_schema)),
            ("compare", fill(compare, &for_schema).trim_end().into()),
            ("redeploy", fill(redeploy, &[("branch", literal(branch))])),
        ];
        (root.join(".github/workflows").join(name), fill(template, &values))
    };
    [
        file("provdoc.yml", include_str!("templates/deploy.yml.in"), "1"),
        file("provdoc-check.yml", include_str!("templates/check.yml.in"), "2"),
    ]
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
