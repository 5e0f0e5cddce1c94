//! All that `init` finds out about a repository.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::inputs::{self, Content, Input};
use super::releases::{self, Releases};
use super::sdk_names::{self, SdkName};
use super::sources::{self, Choice};
use super::writings::{self, Writings};
use super::{facts, terraform};
use crate::diagnostic::Diagnostic;
use crate::git::Git;
use crate::sdk::Language;
use crate::source;

/// What the new configuration is to say.
#[derive(Default)]
pub struct Survey {
    pub sources: Vec<String>,
    pub passed_over: Vec<String>,
    pub releases: Option<Releases>,
    pub title: Option<String>,
    pub logo: Option<String>,
    pub repository: Option<String>,
    /// If the usual folder is taken.
    pub output: Option<&'static str>,
    /// `None` if the repository does not say.
    pub languages: Option<Vec<&'static Language>>,
    pub pulumi_version: Option<(String, &'static str)>,
    pub has_only_crds: bool,
    pub crd_package: Option<String>,
    pub packages: Vec<(String, Writings)>,
    /// The repository's only Pulumi package, and what its SDKs call themselves.
    pub sdk_names: Option<(String, Vec<SdkName>)>,
}

/// `tags` is the pattern that the user gave.
pub fn of(folder: &Path, tags: Option<&str>, warnings: &mut Vec<Diagnostic>) -> Survey {
    let patterns = releases::patterns(folder);
    let provider = terraform::provider(folder);
    let mut inputs = inputs::find(folder, warnings);
    if let Some(provider) = &provider {
        // Any other schema is a fixture of its tests.
        inputs.retain(|input| {
            input.package() == Some(&provider.name) && !input.is_under(&sources::INCIDENTAL_FOLDERS)
        });
    }
    let has_tags = tags.is_some() || !patterns.is_empty();
    let Choice { mut chosen, sources, passed_over } = sources::choose(inputs, folder, has_tags);
    let mut survey =
        Survey { sources, passed_over, output: free_output(folder), ..Survey::default() };
    if let Some(terraform::Provider { name, .. }) = provider.filter(|_| chosen.is_empty()) {
        let content = Content::Terraform { name, is_alone: true };
        chosen.push(Input { path: terraform::SCHEMA.into(), version: None, content });
        survey.sources.push(terraform::SCHEMA.into());
    }
    survey.read_packages(folder, &chosen);
    survey.read_facts(folder, &chosen);
    survey.read_sdk_names(folder, &chosen);

    let matching = |pattern: &str| releases::matching(pattern, &survey.sources, folder);
    survey.releases = match tags {
        Some(pattern) => matching(pattern).or_else(|| {
            let sources = survey.sources.clone();
            Some(Releases { pattern: pattern.into(), sources, prereleases: false, count: 0 })
        }),
        // At a tag, every file takes the tag's version.
        None if has_several_versions(&chosen) => None,
        None => patterns.iter().find_map(|pattern| matching(pattern)),
    };
    if survey.releases.is_none() && Git::at(folder).may_lack_tags() {
        let message = "this clone is shallow, so it may lack the tags of releases";
        let hint = "run `git fetch --unshallow --tags`, remove the new files, and run `provdoc init` again";
        warnings.push(Diagnostic::warning("shallow-clone", message).hint(hint));
    }
    survey
}

impl Survey {
    fn read_packages(&mut self, folder: &Path, inputs: &[Input]) {
        let packages: BTreeMap<_, _> =
            inputs.iter().map(|it| (it.package(), &it.content)).collect();
        if packages.contains_key(&None) {
            self.has_only_crds = packages.len() == 1;
            let is_free = |name: &String| !packages.contains_key(&Some(name));
            self.crd_package = facts::project_name(folder).filter(is_free);
        }
        let of_crds = self.crd_package.clone().unwrap_or(source::Options::default().crd_package);
        for (name, content) in &packages {
            let name = name.unwrap_or(&of_crds);
            let mut written = match content {
                Content::Terraform { is_alone: false, .. } => continue,
                _ if packages.len() > 1 => writings::of_package(folder, name),
                Content::Terraform { .. } => writings::of_terraform_provider(folder),
                _ => writings::of_repository(folder),
            };
            if let Content::Crds(_) = content {
                written.examples = writings::samples(folder, inputs);
                let guides = written.guides.iter();
                written.generated = guides
                    .flat_map(|it| writings::generated_references(&folder.join(it)))
                    .collect();
            }
            self.packages.push((name.to_owned(), written));
        }
    }

    fn read_sdk_names(&mut self, folder: &Path, inputs: &[Input]) {
        let mut packages = BTreeMap::new();
        for input in inputs {
            if let Content::Pulumi { name, is_pulumis, .. } = &input.content {
                packages.entry(name).or_insert(*is_pulumis);
            }
        }
        // With several, nothing says whose SDKs those are.
        if let Some((name, is_pulumis)) = packages.pop_first().filter(|_| packages.is_empty()) {
            let languages = self.languages.as_deref().unwrap_or_default();
            self.sdk_names = Some((name.clone(), sdk_names::find(folder, languages, is_pulumis)));
        }
    }

    fn read_facts(&mut self, folder: &Path, inputs: &[Input]) {
        let stated = inputs.iter().find_map(|input| match &input.content {
            Content::Pulumi { title, repository, .. } => Some((title.clone(), repository.clone())),
            _ => None,
        });
        if stated.is_some() {
            self.languages = Some(facts::languages(folder)).filter(|all| !all.is_empty());
            self.pulumi_version = facts::pulumi_version(folder);
        } else if self.has_only_crds {
            self.languages = Some(Vec::new());
        }
        let (title, repository) = stated.unwrap_or_default();
        self.repository = facts::web_address(folder).filter(|_| repository.is_none());
        if let [(name, _)] = self.packages.as_slice() {
            let is_named = !self.has_only_crds || self.crd_package.is_some();
            let title = title.or_else(|| facts::readme_title(folder, name));
            self.title = title.or_else(|| is_named.then(|| name.clone()));
            self.logo = facts::logo(folder, name);
        }
    }
}

fn has_several_versions(inputs: &[Input]) -> bool {
    let versions: BTreeSet<_> =
        inputs.iter().map(|input| (input.package(), &input.version)).collect();
    let packages: BTreeSet<_> = inputs.iter().map(Input::package).collect();
    versions.len() > packages.len() || inputs.iter().any(Input::is_archived)
}

/// Another name for the output, if `site` is the repository's own.
fn free_output(folder: &Path) -> Option<&'static str> {
    let site = folder.join("site");
    let is_empty = site.read_dir().is_ok_and(|mut entries| entries.next().is_none());
    (site.exists() && !is_empty && !site.join(".provdoc").exists()).then_some("provdoc-site")
}
