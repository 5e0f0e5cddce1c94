//! How to get a package: the configured lines, or else those that follow from its schema.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;

use super::Site;
use crate::pages::content::code_span;
use crate::pages::options::{ANY_LANGUAGE, PLUGIN, YAML};
use crate::schema::Package;
use crate::sdk::install::{Install, at_version, is_pulumis_own};
use crate::sdk::shell::word;
use crate::sdk::{LANGUAGES, Language};
use crate::source::spec::{BaseProvider, ParameterizationSpec};

/// No command is so long, whatever a schema says.
const MAX_BYTES: usize = 4096;

pub struct InstallLine {
    /// Its key under `install`.
    pub id: &'static str,
    pub label: &'static str,
    pub text: String,
    pub is_guess: bool,
}

impl InstallLine {
    pub const GUESS: &str =
        "The schema does not state this name. Check who publishes it before you install it.";

    /// The mark that follows a guess, as HTML.
    pub fn mark(&self) -> String {
        let mark = || format!("<span class=\"tag guess\" title=\"{}\">guess</span>", Self::GUESS);
        self.is_guess.then(mark).unwrap_or_default()
    }

    pub fn inline_html(&self) -> String {
        code_span(&self.text) + &self.mark()
    }
}

impl Site {
    /// Every way to get a package.
    pub(in crate::pages) fn install_lines(&self, package: &Package) -> Vec<InstallLine> {
        let has_views = self.languages(package.id).next().is_some();
        let mut lines = Vec::from_iter(self.line_for_any_language(package, has_views));
        for language in LANGUAGES {
            // A site that names its languages has said which SDKs there are.
            let is_offered =
                !has_views || self.languages(package.id).any(|(_, it)| it.id == language.id);
            if is_offered || self.configured_line(package, language.id).is_some() {
                lines.extend(self.own_line(package, language));
            }
        }
        let is_plugin = package.has_published_sdks() && from_git(package).is_none();
        lines.extend(self.line(package, YAML, "YAML", is_plugin.then(|| package_add(package))));
        let plugin =
            server(package).filter(|_| is_plugin).map(|server| plugin_install(package, &server));
        lines.extend(self.line(package, PLUGIN, "Plugin", plugin));
        lines
    }

    /// The way for one language: to its published SDK, or else to one that the user generates.
    pub(in crate::pages) fn install_line(
        &self,
        package: &Package,
        language: &Language,
    ) -> Option<InstallLine> {
        // Pulumi generates no SDK for a language that borrows another's examples.
        let is_own = Language::named(language.prose_language).is_none_or(|it| it.id == language.id);
        let is_generated = is_own && !package.facts.from_crds;
        let takes_any = is_generated && self.configured_line(package, language.id).is_none();
        let any = || self.line_for_any_language(package, true).filter(|_| takes_any);
        self.own_line(package, language).or_else(any)
    }

    fn own_line(&self, package: &Package, language: &Language) -> Option<InstallLine> {
        let published = package.has_published_sdks().then(|| (language.install)(package)).flatten();
        // A component that is added from its source seldom has an SDK in a registry too.
        let published = published.filter(|it| !it.is_guess || from_git(package).is_none());
        self.line(package, language.id, language.title, published)
    }

    fn line_for_any_language(&self, package: &Package, has_views: bool) -> Option<InstallLine> {
        let derived = if package.facts.from_crds {
            let line = "crd2pulumi --<language> <CRD files>".to_owned();
            has_views.then_some(Install { line, is_guess: false })
        } else {
            through_base(package).or_else(|| from_git(package))
        };
        self.line(package, ANY_LANGUAGE, "Any language", derived)
    }

    fn configured_line(&self, package: &Package, id: &str) -> Option<&String> {
        self.package_options(package.id)?.install.get(id)
    }

    fn line(
        &self,
        package: &Package,
        id: &'static str,
        label: &'static str,
        derived: Option<Install>,
    ) -> Option<InstallLine> {
        let Install { line, is_guess } = match self.configured_line(package, id) {
            Some(line) => {
                let version =
                    package.version.as_ref().map_or("<version>".into(), ToString::to_string);
                Install { line: line.replace("{version}", &version), is_guess: false }
            }
            None => derived.filter(|derived| derived.line.len() <= MAX_BYTES)?,
        };
        (!line.trim().is_empty()).then_some(InstallLine { id, label, text: line, is_guess })
    }
}

/// Options go before a `--`, with which a name that looks like one starts.
fn command(start: &str, name: &str, rest: &str, options: &str) -> String {
    match name.starts_with("-- ") {
        true => format!("{start}{options} {name}{rest}"),
        false => format!("{start} {name}{rest}{options}"),
    }
}

/// The option that says where the plugin is, for one that Pulumi does not host.
fn server(package: &Package) -> Option<String> {
    let url = package.facts.plugin_download_url.as_deref()?.trim();
    url.starts_with(char::is_alphabetic).then(|| format!(" --server {}", word(url)))
}

fn package_add(package: &Package) -> Install {
    let (name, server) = (at_version(&package.name, package), server(package));
    let line = command("pulumi package add", &name, "", server.as_deref().unwrap_or_default());
    // A bare name is looked up in Pulumi's registry, where it may be another's.
    Install::new(package, line, server.is_some())
}

fn plugin_install(package: &Package, server: &str) -> Install {
    let version = package.version.as_ref().map(|version| format!(" {version}"));
    let (start, name) = ("pulumi plugin install resource", word(&package.name));
    Install { line: command(start, &name, &version.unwrap_or_default(), server), is_guess: false }
}

/// A parameterized package or an extension is made by its base provider.
fn through_base(package: &Package) -> Option<Install> {
    let facts = &package.facts;
    let (base, rest) = match (&facts.parameterization, &facts.extension_parameterization) {
        (Some(found), _) => (found, terraform_provider(found).unwrap_or("<parameters>".into())),
        (None, found) => (found.as_ref()?, "--extension \"<parameters>\"".to_owned()),
    };
    let BaseProvider { name, version } = &base.base_provider;
    let version = version.as_ref().filter(|it| !it.is_empty()).map(|it| format!("@{it}"));
    let plugin = word(&(name.clone() + &version.unwrap_or_default()));
    let options = server(package).unwrap_or_default();
    let line = command("pulumi package add", &plugin, &format!(" {rest}"), &options);
    Some(Install { line, is_guess: false })
}

/// The address and version of the provider that Pulumi's `terraform-provider` was given.
fn terraform_provider(found: &ParameterizationSpec) -> Option<String> {
    let text =
        found.parameter.as_str().filter(|_| found.base_provider.name == "terraform-provider")?;
    let parameter: Value = serde_json::from_slice(&STANDARD.decode(text).ok()?).ok()?;
    let part = |key| {
        let text = parameter["remote"][key].as_str()?;
        text.starts_with(char::is_alphanumeric).then(|| word(text))
    };
    Some([part("url")?, part("version")?].join(" "))
}

/// Components with no plugin to download are run from their source.
fn from_git(package: &Package) -> Option<Install> {
    let facts = &package.facts;
    let (place, is_guess) = match facts.plugin_download_url.as_deref().filter(|it| !it.is_empty()) {
        Some(url) => (url.strip_prefix("git://")?, false),
        None => {
            let own = &package.resources[1..];
            let is_library = !own.is_empty() && own.iter().all(|resource| resource.is_component);
            let repository =
                facts.repository.as_deref().filter(|_| is_library && !is_pulumis_own(package))?;
            (repository.trim_start_matches("git+").strip_prefix("https://")?, true)
        }
    };
    let tag = package.version.as_ref().map(|version| format!("@v{version}")).unwrap_or_default();
    let source = word(&format!("https://{}{tag}", place.trim_end_matches('/')));
    Some(Install { line: format!("pulumi package add {source}"), is_guess })
}
