//! `provdoc init`: a configuration and GitHub workflows for the repository at hand.

mod channels;
mod component;
mod config;
mod docs_site;
mod facts;
mod ignore;
mod inputs;
mod logo;
mod names;
mod releases;
mod script;
mod sdk_names;
mod sources;
mod survey;
mod templates;
mod terraform;
mod workflow;
mod writings;

use std::path::Path;
use std::process::ExitCode;

use super::options::{self, Global};
use super::summary::{count, line};
use crate::config::{Config, FILE_NAME, Source, Workflow, values};
use crate::diagnostic::{self, Diagnostic, Result, slashed};
use crate::source::{Location, Request, Tagged};
use docs_site::DocsSite;
use script::Script;
use sdk_names::SdkName;
use survey::Survey;

/// Read the repository, and write provdoc.toml and GitHub workflows for it
#[derive(clap::Args)]
pub struct Args {
    /// The git tags of releases, such as 'v*' [default: found in the repository]
    #[arg(long, value_name = "PATTERN")]
    tags: Option<String>,
    /// A site of its own, or the Markdown of a docs site [default: found in the repository]
    #[arg(long, value_name = "FORMAT", value_parser = options::format())]
    format: Option<values::Format>,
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
            let message = format!("--tags has no effect, as {} exists", slashed(&config_path));
            let hint = "add a source such as `{ path = \"schema.json\", tags = \"v*\" }` to it";
            diagnostic::report(&[Diagnostic::warning("init", message).hint(hint)]);
        }
        if args.format.is_some() {
            let message = format!("--format has no effect, as {} exists", slashed(&config_path));
            diagnostic::report(&[Diagnostic::warning("init", message).hint("set `format` in it")]);
        }
    } else {
        let mut warnings = Vec::new();
        let mut survey = survey::of(folder, args.tags.as_deref(), &mut warnings);
        let wants_html = matches!(args.format, Some(None));
        if !wants_html && let Some(site) = docs_site::find(folder, args.format.flatten()) {
            survey.join(site);
        }
        tell(&survey, global);
        warnings.extend(survey.sources.is_empty().then(nothing_found));
        diagnostic::report(&warnings);
        write(&config_path, &config::text(&survey, &flags), global)?;
    }

    let config = global.config()?;
    // A docs site's folder is committed, and deployed with that site.
    let is_committed = config.settings.format.is_some();
    if !is_committed && let Some(output) = within(&config.settings.output, &config_path) {
        ignore(folder, &format!("{}/", output.trim_end_matches('/')), global)?;
    }
    let saved = config.sources.iter().find_map(|source| match source {
        Source::Tagged(tagged) if tagged.path == script::saved_releases() => Some(tagged),
        _ => None,
    });
    let script = Script::of(folder).zip(only_file(&config, &config_path));
    let mut schema = None;
    if let Some((script, path)) = &script {
        let is_untracked = facts::is_untracked(folder, path);
        // A Pulumi package that commits its schema has its own way to make it.
        if is_untracked || matches!(script, Script::Provider(_)) {
            write_script(script, path, saved, &config_path, global)?;
        }
        schema = is_untracked.then_some((script, path.as_str()));
    }

    let keys = config.settings.workflow.clone();
    let install = Workflow {
        repository: flags.repository.or(keys.repository),
        revision: flags.revision.or(keys.revision),
    };
    let saved_tags = saved.map(|tagged| tagged.pattern.as_str());
    let needs = workflow::Needs {
        install: &install,
        tags: config.uses_tags(),
        schema,
        saved_tags,
        is_committed,
    };
    let mut is_new = false;
    for (path, text) in workflow::files(&workflow::Repository::around(&config_path), &needs) {
        is_new |= write(&path, &text, global)?;
    }
    if is_new && !is_committed {
        global.say(line("Next", "on GitHub, set Settings > Pages > Source to GitHub Actions"));
    }
    if is_new {
        for (variable, meaning) in workflow::missing_variables(&install) {
            global.say(line("Next", format!("set the Actions variable {variable} to {meaning}")));
        }
    }
    if is_committed {
        let output = slashed(&config.settings.output);
        global.say(line("Next", format!("run `provdoc build`, then commit {output} and push")));
    } else {
        global.say(line("Next", "preview the site with `provdoc serve`, then commit and push"));
    }
    Ok(ExitCode::SUCCESS)
}

fn write_script(
    script: &Script,
    schema: &str,
    releases: Option<&Tagged>,
    config_path: &Path,
    global: &Global,
) -> Result<()> {
    let folder = folder_of(config_path);
    let name = script.file_name();
    let text = script.text(schema, releases.is_some_and(|tagged| tagged.prereleases));
    let is_new = write(&config_path.with_file_name(&name), &text, global)?;
    if is_new && let Script::Provider(provider) = script {
        let address = provider.address();
        match provider.evidence {
            Some(evidence) => {
                global.say(line("Found", format!("the address {address}, from {evidence}")));
            }
            None => {
                let message = format!("nothing states the provider's address, so it is {address}");
                let hint = format!("readers install from there, so correct `address` in {name}");
                diagnostic::report(&[Diagnostic::warning("init", message).hint(hint)]);
            }
        }
    }
    if !folder.join(schema).exists() {
        ignore(folder, schema, global)?;
    }
    if releases.is_some() {
        ignore(folder, &format!("{}/", script::RELEASES), global)?;
    }
    let next = format!("run `sh {name}` to save {schema}, and again after each change");
    global.say(line("Next", next));
    if let Some(tagged) = releases {
        let pattern = script::shell_word(&tagged.pattern);
        global
            .say(line("Next", format!("run `sh {name} {pattern}` to save those of the releases")));
    }
    Ok(())
}

fn ignore(folder: &Path, path: &str, global: &Global) -> Result<()> {
    if ignore::add(folder, path)? {
        global.say(line("Ignored", format!("{path} in .gitignore")));
    }
    Ok(())
}

fn tell(survey: &Survey, global: &Global) {
    let say_found = |text: String| global.say(line("Found", text));
    for source in &survey.sources {
        say_found(match survey.channel_packages.get(source) {
            Some(package) => format!("{source}, another channel, for the package {package}"),
            None => source.clone(),
        });
    }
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
        let place = format!("the name {name} in {}", slashed(&Path::new("sdk").join(file)));
        if *is_reserved {
            global.say(line("Left out", format!("{place}, which only Pulumi can publish")));
        } else {
            say_found(place);
        }
    }
    if let Some((version, file)) = &survey.pulumi_version {
        say_found(format!("Pulumi {version} in {file}"));
    }
    if let Some(DocsSite { dialect, config: Some(config), output, lists_pages }) = &survey.docs_site
    {
        say_found(format!(
            "a {} site in {config}, so the reference goes into {output}",
            dialect.name
        ));
        if *lists_pages {
            let index = format!("{output}/{}", dialect.index);
            global.say(line("Next", format!("add {index} to the `nav` in {config}")));
        }
    }
    survey.logo.iter().for_each(|path| say_found(format!("a logo in {path}")));
    survey.introduction.iter().for_each(|path| say_found(format!("an introduction in {path}")));
    for writings in survey.packages.iter().map(|package| &package.writings) {
        let paths = [
            ("an introduction", &writings.introduction),
            ("guides", &writings.guides),
            ("examples", &writings.examples),
        ];
        for (what, path) in paths {
            path.iter().for_each(|path| say_found(format!("{what} in {path}")));
        }
        if let Some(path) = &writings.foreign_guides {
            global
                .say(line("Left out", format!("{path}, whose pages need another site generator")));
        }
    }
}

fn nothing_found() -> Diagnostic {
    Diagnostic::warning("init", "found no Pulumi schema, CRD or Terraform schema here")
        .hint("put one in `schemas`, or list it under `sources`")
}

/// A configured path as the configuration writes it.
fn within(path: &Path, config_path: &Path) -> Option<String> {
    let path = path.strip_prefix(config_path.parent()?).ok()?;
    Some(slashed(path.strip_prefix(".").unwrap_or(path)))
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
    global.say(if written { line("Wrote", slashed(path)) } else { kept(path) });
    Ok(written)
}

fn kept(path: &Path) -> String {
    line("Kept", format!("{}, which exists", slashed(path)))
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
