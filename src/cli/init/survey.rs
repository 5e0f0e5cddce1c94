//! All that `init` finds out about a repository.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::docs_site::DocsSite;
use super::inputs::{self, Content, Input};
use super::releases::{self, Releases};
use super::script::{self, Script};
use super::sdk_names::{self, SdkName};
use super::sources::{self, Channel, Choice};
use super::writings::{self, Writings};
use super::{channels, facts, logo, names};
use crate::diagnostic::Diagnostic;
use crate::git::Git;
use crate::sdk::Language;
use crate::source;

/// What the new configuration is to say.
#[derive(Default)]
pub struct Survey {
    pub sources: Vec<String>,
    /// For each source of another channel, the package that it forms.
    pub channel_packages: BTreeMap<String, String>,
    pub passed_over: Vec<String>,
    pub releases: Option<Releases>,
    pub title: Option<String>,
    pub logo: Option<String>,
    /// For a site of several packages.
    pub introduction: Option<String>,
    pub repository: Option<String>,
    /// If the usual folder is taken.
    pub output: Option<&'static str>,
    pub docs_site: Option<DocsSite>,
    /// `None` if the repository does not say.
    pub languages: Option<Vec<&'static Language>>,
    pub pulumi_version: Option<(String, &'static str)>,
    pub has_only_crds: bool,
    pub crd_package: Option<String>,
    pub packages: Vec<Package>,
    /// The repository's only Pulumi package, and what its SDKs call themselves.
    pub sdk_names: Option<(String, Vec<SdkName>)>,
}

/// What a table `[packages.NAME]` is to say.
#[derive(Default)]
pub struct Package {
    pub name: String,
    pub title: Option<String>,
    pub description: Option<String>,
    /// The command that adds it in any language.
    pub install: Option<String>,
    pub writings: Writings,
}

/// `tags` is the pattern that the user gave.
pub fn of(folder: &Path, tags: Option<&str>, warnings: &mut Vec<Diagnostic>) -> Survey {
    let patterns = releases::patterns(folder);
    let script = Script::of(folder);
    let mut inputs = inputs::find(folder, warnings);
    if let Some(script) = &script {
        inputs.retain(|input| is_schema_of(script, input));
    }
    let has_tags = tags.is_some() || !patterns.is_empty();
    let Choice { mut chosen, mut sources, channels, passed_over } =
        sources::choose(inputs, folder, has_tags, warnings);
    if let Some(script) = script.as_ref().filter(|_| chosen.is_empty()) {
        chosen.push(unsaved_schema(script));
        sources.push(script.usual_schema());
    }
    let script = script.filter(|_| sources.len() == 1 && facts::is_untracked(folder, &sources[0]));

    let mut survey =
        Survey { sources, passed_over, output: free_output(folder), ..Survey::default() };
    survey.read_packages(folder, &chosen);
    survey.read_facts(folder, &chosen);
    survey.read_sdk_names(folder, &chosen);
    survey.add_channels(folder, &chosen, channels);
    if survey.packages.len() > 1 && folder.join("README.md").is_file() {
        survey.introduction = Some("README.md".into());
        for package in &mut survey.packages {
            package.writings.introduction.take_if(|path| path == "README.md");
        }
    }

    let sources =
        if script.is_some() { vec![script::saved_releases()] } else { survey.sources.clone() };
    let matching = |pattern: &str| match script {
        Some(_) => releases::saved(pattern, folder),
        None => releases::matching(pattern, &sources, folder),
    };
    survey.releases = match tags {
        Some(pattern) => matching(pattern).or_else(|| {
            let sources = sources.clone();
            Some(Releases { pattern: pattern.into(), sources, prereleases: false, count: 0 })
        }),
        // At a tag, every file takes the tag's version.
        None if has_several_versions(&chosen) => None,
        None => patterns.iter().find_map(|pattern| matching(pattern)),
    };
    if let Some(Script::Component { .. }) = script {
        survey.packages[0].install = add_command(folder, survey.releases.as_ref());
    }
    if survey.releases.is_none() && Git::at(folder).may_lack_tags() {
        let message = "this clone is shallow, so it may lack the tags of releases";
        let hint = "run `git fetch --unshallow --tags`, remove the new files, and run `provdoc init` again";
        warnings.push(Diagnostic::warning("shallow-clone", message).hint(hint));
    }
    survey
}

/// Any other is a fixture of the package's tests, or what the package deploys or depends on.
fn is_schema_of(script: &Script, input: &Input) -> bool {
    let is_of_package = match (script, &input.content) {
        (Script::Provider(provider), _) => input.package() == Some(&provider.name),
        (Script::Component { .. }, Content::Pulumi { .. }) => !input.is_under(&["sdks"]),
        (Script::Component { .. }, _) => false,
    };
    is_of_package && !input.is_under(&sources::INCIDENTAL_FOLDERS)
}

/// What is known of a schema before the script has saved it.
fn unsaved_schema(script: &Script) -> Input {
    let content = match script {
        Script::Provider(provider) => {
            Content::Terraform { name: provider.name.clone(), is_alone: true }
        }
        Script::Component { name, .. } => Content::Pulumi {
            name: name.clone(),
            title: None,
            repository: None,
            logo_url: None,
            is_pulumis: false,
        },
    };
    Input { path: script.usual_schema(), version: None, content }
}

/// An inferred schema does not say where its component is.
fn add_command(folder: &Path, releases: Option<&Releases>) -> Option<String> {
    let address = format!("{}/{}", facts::web_address(folder)?, names::way_from_top(folder));
    let address = address.trim_end_matches('/');
    let version = match releases {
        Some(releases) if releases.pattern.starts_with('v') => "@v{version}",
        Some(_) => "@{version}",
        None => "",
    };
    let is_plain = address.chars().all(|c| c.is_ascii_alphanumeric() || ":/._-".contains(c));
    is_plain.then(|| format!("pulumi package add {address}{version}"))
}

impl Survey {
    /// Puts the reference into a site that has its own title, logo, introduction and guides.
    pub fn join(&mut self, site: DocsSite) {
        self.docs_site = Some(site);
        self.title = None;
        self.logo = None;
        self.introduction = None;
        for writings in self.packages.iter_mut().map(|package| &mut package.writings) {
            let Writings { guides, describes_items, examples, .. } = std::mem::take(writings);
            let guides = guides.filter(|_| describes_items);
            *writings = Writings { guides, describes_items, examples, ..Writings::default() };
        }
    }

    fn read_packages(&mut self, folder: &Path, inputs: &[Input]) {
        let packages: BTreeMap<_, _> =
            inputs.iter().map(|it| (it.package(), &it.content)).collect();
        if packages.contains_key(&None) {
            self.has_only_crds = packages.len() == 1;
            let is_free = |name: &String| !packages.contains_key(&Some(name));
            self.crd_package = names::project_name(folder).filter(is_free);
        }
        let of_crds = self.name_of_crds();
        for (name, content) in &packages {
            let name = name.unwrap_or(&of_crds);
            let mut writings = match content {
                Content::Terraform { is_alone: false, .. } => continue,
                _ if packages.len() > 1 => writings::of_package(folder, name),
                Content::Terraform { .. } => writings::of_terraform_provider(folder),
                _ => writings::of_repository(folder),
            };
            if let Content::Crds(_) = content {
                let pages = writings.guides.as_deref().or(writings.foreign_guides.as_deref());
                writings.examples = writings::samples(folder, inputs, pages);
                if let Some(guides) = &writings.guides {
                    writings.excluded.extend(writings::generated_references(&folder.join(guides)));
                }
            }
            self.packages.push(Package { name: name.to_owned(), writings, ..Package::default() });
        }
    }

    fn name_of_crds(&self) -> String {
        self.crd_package.clone().unwrap_or(source::Options::default().crd_package)
    }

    fn add_channels(&mut self, folder: &Path, stable: &[Input], channels: Vec<Channel>) {
        let name = self.name_of_crds();
        let title = self.title.clone().unwrap_or(name.clone());
        let stable_word = stable.iter().find_map(channels::stable_word).unwrap_or("stable");
        for Channel { name: word, inputs, sources } in channels {
            let package = format!("{name}-{word}");
            self.channel_packages.extend(sources.iter().map(|it| (it.clone(), package.clone())));
            self.sources.extend(sources);
            let examples = writings::samples(folder, &inputs, None);
            let examples = examples.map(|all| writings::of_channel(folder, all, &word));
            self.packages.push(Package {
                name: package,
                title: Some(format!("{title} ({word})")),
                description: Some(format!(
                    "The {word} channel, for clusters that have its CRDs. \
                     Those of the {stable_word} channel may refuse a manifest that is written from these pages."
                )),
                install: None,
                writings: Writings { examples, ..Writings::default() },
            });
        }
        if !self.channel_packages.is_empty()
            && let Some(package) = self.packages.iter_mut().find(|package| package.name == name)
        {
            package.title = Some(format!("{title} ({stable_word})"));
            package.description = Some(format!("The {stable_word} channel."));
            let examples = package.writings.examples.take();
            package.writings.examples =
                examples.map(|all| writings::of_channel(folder, all, stable_word));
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
            Content::Pulumi { title, repository, logo_url, .. } => {
                Some((title.clone(), repository.clone(), logo_url.clone()))
            }
            _ => None,
        });
        if stated.is_some() {
            self.languages = Some(facts::languages(folder)).filter(|all| !all.is_empty());
            self.pulumi_version = facts::pulumi_version(folder);
        } else if self.has_only_crds {
            self.languages = Some(Vec::new());
        }
        let (title, repository, logo_url) = stated.unwrap_or_default();
        self.repository = facts::web_address(folder).filter(|_| repository.is_none());
        if let [package] = self.packages.as_mut_slice() {
            let name = &package.name;
            let is_named = !self.has_only_crds || self.crd_package.is_some();
            if title.is_none() && is_named {
                package.title = names::title(folder, name);
            }
            self.title = title.or(package.title.clone()).or_else(|| is_named.then(|| name.clone()));
            self.logo = logo::find(folder, name, logo_url.as_deref());
        } else if let Some(name) = names::project_name(folder) {
            self.logo = logo::find(folder, &name, None);
            self.title = names::title(folder, &name).or(Some(name));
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
