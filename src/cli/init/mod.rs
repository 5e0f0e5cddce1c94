//! `provdoc init`: a configuration and GitHub workflows for the repository at hand.

mod config;
mod facts;
mod ignore;
mod inputs;
mod releases;
mod sdk_names;
mod sources;
mod survey;
mod templates;
mod terraform;
mod workflow;
mod writings;

use std::path::Path;
use std::process::ExitCode;

use super::options::Global;
use super::summary::{count, line};
use crate::config::{Config, FILE_NAME, Source, Workflow, values};
use crate::diagnostic::{self, Diagnostic, Result};
use crate::git::Git;
use crate::source::{Location, Request};
use sdk_names::SdkName;
use survey::Survey;

/// Read the repository, and write provdoc.toml and GitHub workflows for it
#[derive(clap::Args)]
pub struct Args {
    /// The git tags of releases, such as 'v*' [default: found in the repository]
    #[arg(long, value_name = "PATTERN")]
    tags: Option<String>,
    /// The git repository that the workflows install provdoc from
    #[arg(long, value_name = "URL", value_parser = values::repository_url)]
    provdoc_repository: Option<String>,
    /// The commit of provdoc that the workflows install
    #[arg(long, value_name = "HASH", value_parser = values::revision)]
    provdoc_revision: Option<String>,
}

pub fn run(args: Args, global: &Global) -> Result<ExitCode> {
    let config_path = global.config.clone().unwrap_or(FILE_NAME.into());
    let folder = folder_of(&config_path);
    let flags = Workflow { repository: args.provdoc_repository, revision: args.provdoc_revision };
    if config_path.symlink_metadata().is_ok() {
        global.say(kept(&config_path));
        if args.tags.is_some() {
            let message = format!("--tags has no effect, as {} exists", config_path.display());
            let hint = "add a source such as `{ path = \"schema.json\", tags = \"v*\" }` to it";
            diagnostic::report(&[Diagnostic::warning("init", message).hint(hint)]);
        }
    } else {
        let mut warnings = Vec::new();
        let survey = survey::of(folder, args.tags.as_deref(), &mut warnings);
        tell(&survey, global);
        warnings.extend(survey.sources.is_empty().then(|| nothing_found(folder)));
        diagnostic::report(&warnings);
        write(&config_path, &config::text(&survey, &flags), global)?;
    }

    let config = global.config()?;
    let ignore = |path: &str| {
        if ignore::add(folder, path)? {
            global.say(line("Ignored", format!("{path} in .gitignore")));
        }
        Ok(())
    };
    if let Some(output) = within(&config.settings.output, &config_path) {
        ignore(&format!("{}/", output.trim_end_matches('/')))?;
    }
    let mut schema = None;
    if let Some(provider) = terraform::provider(folder)
        && let Some(path) = only_file(&config, &config_path)
    {
        write(
            &config_path.with_file_name(terraform::SCRIPT),
            &terraform::script(&provider, &path),
            global,
        )?;
        if !folder.join(&path).exists() {
            ignore(&path)?;
        }
        global.say(line(
            "Next",
            format!("run `sh {}` to save {path}, and again after each change", terraform::SCRIPT),
        ));
        let is_ignored =
            Git::at(folder).ask(&["check-ignore", "--quiet", "--", &format!("./{path}")]).is_some();
        schema = (is_ignored || !folder.join(&path).exists()).then_some(path);
    }

    let keys = config.settings.workflow.clone();
    let install = Workflow {
        repository: flags.repository.or(keys.repository),
        revision: flags.revision.or(keys.revision),
    };
    let needs =
        workflow::Needs { install: &install, tags: config.uses_tags(), schema: schema.as_deref() };
    let mut is_new = false;
    for (path, text) in workflow::files(&workflow::Repository::around(&config_path), &needs) {
        is_new |= write(&path, &text, global)?;
    }
    if is_new {
        global.say(line("Next", "on GitHub, set Settings > Pages > Source to GitHub Actions"));
        for (variable, meaning) in workflow::missing_variables(&install) {
            global.say(line("Next", format!("set the Actions variable {variable} to {meaning}")));
        }
    }
    global.say(line("Next", "preview the site with `provdoc serve`, then commit and push"));
    Ok(ExitCode::SUCCESS)
}

fn tell(survey: &Survey, global: &Global) {
    let say_found = |text: String| global.say(line("Found", text));
    survey.sources.iter().cloned().for_each(say_found);
    for source in &survey.passed_over {
        global.say(line("Left out", source));
    }
    if let Some(releases) = &survey.releases {
        say_found(format!(
            "{} in the tags {}",
            count(releases.count as u64, "release"),
            releases.pattern
        ));
    }
    if let Some(languages) = survey.languages.as_ref().filter(|all| !all.is_empty()) {
        let titles: Vec<_> = languages.iter().map(|language| language.title).collect();
        say_found(format!("SDKs for {}", titles.join(", ")));
    }
    for SdkName { name, file, is_reserved, .. } in survey.sdk_names.iter().flat_map(|it| &it.1) {
        let place = format!("the name {name} in {}", Path::new("sdk").join(file).display());
        if *is_reserved {
            global.say(line("Left out", format!("{place}, which only Pulumi can publish")));
        } else {
            say_found(place);
        }
    }
    if let Some((version, file)) = &survey.pulumi_version {
        say_found(format!("Pulumi {version} in {file}"));
    }
    for (_, writings) in &survey.packages {
        let paths = [
            ("an introduction", &writings.introduction),
            ("guides", &writings.guides),
            ("examples", &writings.examples),
        ];
        for (what, path) in paths {
            path.iter().for_each(|path| say_found(format!("{what} in {path}")));
        }
    }
}

fn nothing_found(folder: &Path) -> Diagnostic {
    let warning =
        Diagnostic::warning("init", "found no Pulumi schema, CRD or Terraform schema here");
    if folder.join("PulumiPlugin.yaml").is_file() {
        let command = "mkdir schemas && pulumi package get-schema . > schemas/schema.json";
        warning.hint(format!("save the component's schema with `{command}`"))
    } else {
        warning.hint("put one in `schemas`, or list it under `sources`")
    }
}

/// A configured path as the configuration writes it.
fn within(path: &Path, config_path: &Path) -> Option<String> {
    let path = path.strip_prefix(config_path.parent()?).ok()?;
    Some(path.strip_prefix(".").unwrap_or(path).to_str()?.replace(std::path::MAIN_SEPARATOR, "/"))
}

/// The configuration's one source on disk, if that is a JSON file.
fn only_file(config: &Config, config_path: &Path) -> Option<String> {
    let mut paths = config.sources.iter().filter_map(|source| match source {
        Source::Plain(Request { location: Location::Path(path), .. }) => Some(path),
        _ => None,
    });
    let path = paths.next().filter(|path| path.extension().is_some_and(|it| it == "json"))?;
    within(path, config_path).filter(|_| paths.next().is_none())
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
