//! The text of a new `provdoc.toml`.

use tera::context;

use super::logo;
use super::sdk_names::SdkName;
use super::survey::{Package, Survey};
use super::templates::{self, quoted};
use super::writings::Writings;
use crate::config::{Workflow, values};

/// A version has thousands of pages, and a provider may have hundreds of releases.
const MAX_VERSIONS: usize = 5;

pub fn text(survey: &Survey, install: &Workflow) -> String {
    let text = |name, value: Option<&str>, example| key(name, value.map(quoted), &quoted(example));
    let site = survey.docs_site.as_ref();
    // A docs site shows the working copy alone, like the pages around it.
    let has_releases = survey.releases.is_some() && site.is_none();
    let languages = survey.languages.as_ref().map(|all| list(all.iter().map(|it| it.id)));
    let max_versions = has_releases.then(|| MAX_VERSIONS.to_string());
    let pulumi_version = survey.pulumi_version.as_ref().map(|(version, _)| version.as_str());
    let is_logo_dark = survey.logo.as_deref().is_some_and(logo::needs_light_background);
    let packages = survey.packages.iter().map(|table| package(table, survey));
    let values = context! {
        sources => &sources(survey).join("\n  "),
        latest => &text("latest", has_releases.then_some("release"), "release"),
        max_versions => &key("max-versions", max_versions, "3"),
        title => &text("title", survey.title.as_deref(), "API reference"),
        logo => &text("logo", survey.logo.as_deref(), "logo.svg"),
        logo_background => &text("logo-background", is_logo_dark.then_some("#fff"), "#fff"),
        introduction => &text("introduction", survey.introduction.as_deref(), "docs/introduction.md"),
        web_address =>
            &text("repository", survey.repository.as_deref(), "https://github.com/example/example"),
        languages => &key("languages", languages, &list(values::language_ids())),
        pulumi_version => &text("pulumi-version", pulumi_version, "3.233.0"),
        pages => &text("pages", survey.has_only_crds.then_some("item"), "auto"),
        crd_package => &text("crd-package", survey.crd_package.as_deref(), "crds"),
        format => &text("format", site.map(|site| site.dialect.name), "html"),
        output => &text("output", site.map(|site| site.output.as_str()).or(survey.output), "site"),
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
    let table = |source: &str, rest: String| {
        let package = survey.channel_packages.get(source);
        let package = package.map(|name| format!(", package = {}", quoted(name)));
        format!("{{ path = {}{}{rest} }},", path(source), package.unwrap_or_default())
    };
    let tagged = |source, pattern, prereleases: bool| {
        let rest = if prereleases { "" } else { ", prereleases = false" };
        table(source, format!(", tags = {}{rest}", quoted(pattern)))
    };
    let mut lines = Vec::new();
    for source in sources {
        let needs_table = survey.channel_packages.contains_key(source);
        lines.push(if needs_table { table(source, String::new()) } else { path(source) + "," });
    }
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
fn package(package: &Package, survey: &Survey) -> String {
    let Package { name, title, description, install, writings } = package;
    let Writings { introduction, guides, foreign_guides, excluded, examples, .. } = writings;
    let keys = [
        ("title", title),
        ("description", description),
        ("introduction", introduction),
        ("guides", guides),
        ("examples", examples),
        ("install.any", install),
    ];
    let line = |(key, value): (&str, &Option<String>)| {
        Some(format!("{key} = {}\n", quoted(value.as_ref()?)))
    };
    let mut lines: String = keys.into_iter().filter_map(line).collect();
    if install.is_some() {
        // Else YAML's readers would be told to add a plugin's binary, which a component has not.
        lines += "install.yaml = \"\"\n";
    }
    if let Some(path) = foreign_guides {
        lines +=
            "# These pages have another site generator's syntax, which would be shown as it is.\n";
        lines += &format!("# guides = {}\n", quoted(path));
    }
    if !excluded.is_empty() {
        let globs = list(excluded.iter().map(String::as_str));
        lines += &format!(
            "# Pages for contributors, and other tools' references.\nexclude-guides = {globs}\n"
        );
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
