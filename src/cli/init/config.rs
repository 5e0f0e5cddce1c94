//! The text of a new `provdoc.toml`.

use tera::context;

use super::sdk_names::SdkName;
use super::survey::Survey;
use super::templates::{self, quoted};
use super::writings::Writings;
use crate::config::{Workflow, values};

/// A version has thousands of pages, and a provider may have hundreds of releases.
const MAX_VERSIONS: usize = 5;

pub fn text(survey: &Survey, install: &Workflow) -> String {
    let text = |name, value: Option<&str>, example| key(name, value.map(quoted), &quoted(example));
    let has_releases = survey.releases.is_some();
    let languages = survey.languages.as_ref().map(|all| list(all.iter().map(|it| it.id)));
    let max_versions = has_releases.then(|| MAX_VERSIONS.to_string());
    let pulumi_version = survey.pulumi_version.as_ref().map(|(version, _)| version.as_str());
    let packages = survey.packages.iter().map(|(name, writings)| package(name, writings, survey));
    let values = context! {
        sources => &sources(survey).join("\n  "),
        latest => &text("latest", has_releases.then_some("release"), "release"),
        max_versions => &key("max-versions", max_versions, "3"),
        title => &text("title", survey.title.as_deref(), "API reference"),
        logo => &text("logo", survey.logo.as_deref(), "logo.svg"),
        web_address =>
            &text("repository", survey.repository.as_deref(), "https://github.com/example/example"),
        languages => &key("languages", languages, &list(values::language_ids())),
        pulumi_version => &text("pulumi-version", pulumi_version, "3.233.0"),
        pages => &text("pages", survey.has_only_crds.then_some("item"), "auto"),
        crd_package => &text("crd-package", survey.crd_package.as_deref(), "crds"),
        output => &text("output", survey.output, "site"),
        packages => &packages.collect::<String>(),
        repository => &text("provdoc-repository", install.repository.as_deref(), ""),
        revision => &text("provdoc-revision", install.revision.as_deref(), ""),
    };
    templates::render("config.toml", &values)
}

/// A key with its value, or without one a comment that shows an example.
fn key(name: &str, value: Option<String>, example: &str) -> String {
    value.map_or_else(|| format!("# {name} = {example}"), |value| format!("{name} = {value}"))
}

fn list<'a>(texts: impl IntoIterator<Item = &'a str>) -> String {
    format!("[{}]", texts.into_iter().map(quoted).collect::<Vec<_>>().join(", "))
}

fn sources(survey: &Survey) -> Vec<String> {
    let default = ["schemas".to_owned()];
    let sources = if survey.sources.is_empty() { &default[..] } else { &survey.sources };
    // Alone, a dash would mean standard input.
    let path = |source: &str| quoted(if source == "-" { "./-" } else { source });
    let tagged = |source, pattern, prereleases: bool| {
        let rest = if prereleases { "" } else { ", prereleases = false" };
        format!("{{ path = {}, tags = {}{rest} }},", path(source), quoted(pattern))
    };
    let mut lines: Vec<_> = sources.iter().map(|source| path(source) + ",").collect();
    match &survey.releases {
        Some(releases) => {
            let released = if releases.sources.is_empty() { sources } else { &releases.sources };
            lines.extend(
                released.iter().map(|it| tagged(it, &releases.pattern, releases.prereleases)),
            );
        }
        None => lines.push(format!("# {}", tagged(&sources[0], "v*", false))),
    }
    lines.extend(survey.passed_over.iter().map(|source| format!("# {},", path(source))));
    lines
}

/// A package's table, if it needs one.
fn package(name: &str, writings: &Writings, survey: &Survey) -> String {
    let Writings { introduction, guides, generated, examples } = writings;
    let keys = [("introduction", introduction), ("guides", guides), ("examples", examples)];
    let line = |(key, value): (&str, &Option<String>)| {
        Some(format!("{key} = {}\n", quoted(value.as_ref()?)))
    };
    let mut lines: String = keys.into_iter().filter_map(line).collect();
    if !generated.is_empty() {
        let globs = list(generated.iter().map(String::as_str));
        lines +=
            &format!("# Another tool's reference of the same CRDs.\nexclude-guides = {globs}\n");
    }
    if let Some((_, names)) = survey.sdk_names.as_ref().filter(|(package, _)| package == name) {
        if !names.is_empty() {
            lines += "# Readers are told to install these. Remove any that you do not publish.\n";
        }
        for SdkName { language, name, is_reserved, .. } in names {
            let comment = if *is_reserved { "# " } else { "" };
            lines += &format!("{comment}sdk-names.{} = {}\n", language.id, quoted(name));
        }
    }
    let name = values::package_name(name).unwrap_or_else(|_| quoted(name));
    if lines.is_empty() { lines } else { format!("[packages.{name}]\n{lines}\n") }
}
