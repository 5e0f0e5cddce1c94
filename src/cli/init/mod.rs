//! `provdoc init`: a configuration and a GitHub Pages workflow for the repository at hand.

mod config;
mod sources;
mod workflow;

use std::path::Path;
use std::process::ExitCode;

use regex::{Captures, Regex};

use super::options::Global;
use super::summary::line;
use crate::config::{FILE_NAME, Workflow, values};
use crate::diagnostic::{self, Diagnostic, Result};

/// Write provdoc.toml and a GitHub Pages workflow, keeping any that exists
#[derive(clap::Args)]
pub struct Args {
    /// Also document the releases whose git tags match, such as 'v*'
    #[arg(long, value_name = "PATTERN")]
    tags: Option<String>,
    /// The git repository that the workflow installs provdoc from
    #[arg(long, value_name = "URL", value_parser = values::repository_url)]
    provdoc_repository: Option<String>,
    /// The commit of provdoc that the workflow installs
    #[arg(long, value_name = "HASH", value_parser = values::revision)]
    provdoc_revision: Option<String>,
}

pub fn run(args: Args, global: &Global) -> Result<ExitCode> {
    let config_path = global.config.clone().unwrap_or(FILE_NAME.into());
    let flags = Workflow { repository: args.provdoc_repository, revision: args.provdoc_revision };
    if config_path.symlink_metadata().is_ok() {
        global.say(kept(&config_path));
        if args.tags.is_some() {
            let message = format!("--tags has no effect, as {} exists", config_path.display());
            let hint = "add a source such as `{ path = \"schema.json\", tags = \"v*\" }` to it";
            diagnostic::report(&[Diagnostic::warning("init", message).hint(hint)]);
        }
    } else {
        let sources = find_sources(folder_of(&config_path), global);
        write(&config_path, &config::text(&sources, args.tags.as_deref(), &flags), global)?;
    }

    let config = global.config()?;
    let keys = config.settings.workflow.clone();
    let install = Workflow {
        repository: flags.repository.or(keys.repository),
        revision: flags.revision.or(keys.revision),
    };
    let repository = workflow::Repository::around(&config_path);
    let text = workflow::text(&repository, &install, config.uses_tags());
    if write(&repository.workflow_path(), &text, global)? {
        global.say(line("Next", "on GitHub, set Settings > Pages > Source to GitHub Actions"));
        for (variable, meaning) in workflow::missing_variables(&install) {
            global.say(line("Next", format!("set the Actions variable {variable} to {meaning}")));
        }
    }
    global.say(line("Next", "preview the site with `provdoc serve`, then commit and push"));
    Ok(ExitCode::SUCCESS)
}

fn find_sources(folder: &Path, global: &Global) -> sources::Found {
    let mut warnings = Vec::new();
    let found = sources::find(folder, &mut warnings);
    for source in &found.chosen {
        global.say(line("Found", source));
    }
    for source in &found.passed_over {
        global.say(line("Left out", source));
    }
    if found.chosen.is_empty() {
        let warning = Diagnostic::warning("init", "found no Pulumi schema or CRD here");
        warnings.push(warning.hint("put one in `schemas`, or list it under `sources`"));
    }
    diagnostic::report(&warnings);
    found
}

fn write(path: &Path, text: &str, global: &Global) -> Result<bool> {
    let written = super::create_new(path, text.as_bytes())?;
    global.say(if written { line("Wrote", path.display()) } else { kept(path) });
    Ok(written)
}

fn kept(path: &Path) -> String {
    line("Kept", format!("{}, which exists", path.display()))
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Replaces each `@name@` in one pass, so that no value is ever read as a template.
fn fill(template: &str, values: &[(&str, String)]) -> String {
    let value = |found: &Captures<'_>| {
        let named = values.iter().find(|(name, _)| *name == &found[1]);
        named.expect("a template names only what it is given").1.clone()
    };
    let placeholder = Regex::new("@([a-z_]+)@").expect("the pattern is valid");
    placeholder.replace_all(&template.replace("\r\n", "\n"), value).into_owned()
}

/// A string on one line, which TOML and YAML read alike.
fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|c| match c {
        '"' | '\\' => format!("\\{c}"),
        '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffe}' | '\u{ffff}' => unicode_escape(c),
        _ if c.is_control() => unicode_escape(c),
        _ => c.into(),
    });
    format!("\"{}\"", escaped.collect::<String>())
}

fn unicode_escape(c: char) -> String {
    format!("\\u{:04X}", u32::from(c))
}
