//! How to get a package: the configured lines, or else those that follow from its schema.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;

use super::Site;
use crate::pages::content::code_span;
use crate::pages::options::{ANY_LANGUAGE, PLUGIN, YAML};
use crate::schema::Package;
use crate::sdk::install::{at_version, is_pulumis_own, pulumis_repository};
use crate::sdk::shell::word;
use crate::sdk::{LANGUAGES, Language};
use crate::source::spec::{BaseProvider, ParameterizationSpec};

/// No command is so long, whatever a schema says.
const MAX_BYTES: usize = 4096;

/// One way to get a package.
pub struct InstallLine {
    /// Its key under `install`.
    pub id: &'static str,
    pub label: &'static str,
    pub text: String,
    /// What programs import, where the line installs another name.
    import: Option<String>,
}

impl InstallLine {
    /// What a reader must know beside the line, as HTML.
    pub fn remark(&self) -> Option<String> {
        Some(format!("Programs import it as {}.", code_span(self.import.as_ref()?)))
    }

    pub fn inline_html(&self) -> String {
        let remark = self.remark().map(|text| format!(" <span class=\"caution\">{text}</span>"));
        code_span(&self.text) + &remark.unwrap_or_default()
    }
}

impl Site {
    /// Every way to get a package.
    pub(in crate::pages) fn install_lines(&self, package: &Package) -> Vec<InstallLine> {
        let views: Vec<_> = self.languages(package.id).map(|(_, language)| language.id).collect();
        let mut lines = Vec::new();
        let mut needs_general_line = false;
        for language in LANGUAGES {
            // A site that names its languages has said which SDKs there are.
            let is_offered = views.is_empty() || views.contains(&language.id);
            let is_configured = self.configured_line(package, language.id).is_some()
                || self.options.generators.sdk_name(package, language.id).is_some();
            if is_offered || is_configured {
                let line = self.language_line(package, language);
                needs_general_line |= line.is_none() && !is_configured && is_generated(language);
                lines.extend(line);
            }
        }

        let plugin_add = self.plugin_add(package);
        let general = if package.facts.from_crds {
            (!views.is_empty()).then(|| "crd2pulumi --<language> <CRD files>".to_owned())
        } else {
            source_add(package).or(plugin_add.clone().filter(|_| needs_general_line))
        };
        let general = self.line(package, ANY_LANGUAGE, "Any language", general);
        let yaml = plugin_add.filter(|add| general.as_ref().is_none_or(|line| line.text != *add));
        // The first tab is the one for a reader whose language has none.
        lines.splice(0..0, general);
        lines.extend(self.line(package, YAML, "YAML", yaml));
        lines.extend(self.line(package, PLUGIN, "Plugin", plugin_install(package)));
        lines
    }

    /// The way for one language: to its published SDK, or else to one that the user generates.
    pub(in crate::pages) fn install_line(
        &self,
        package: &Package,
        language: &Language,
    ) -> Option<InstallLine> {
        let line = self.language_line(package, language);
        let is_configured = self.configured_line(package, language.id).is_some();
        if line.is_some() || is_configured || !is_generated(language) || package.facts.from_crds {
            return line;
        }
        let add = source_add(package).or_else(|| self.plugin_add(package));
        self.line(package, ANY_LANGUAGE, "Any language", add)
    }

    fn language_line(&self, package: &Package, language: &Language) -> Option<InstallLine> {
        let options = &self.options.generators;
        let published = language.install_line(package, options);
        let mut line = self.line(package, language.id, language.title, published)?;
        let import = language.other_import(&line.text, package, options);
        line.import = import.filter(|name| name.len() <= MAX_BYTES);
        Some(line)
    }

    /// The command that adds a plugin. An author who hides it for YAML hides it everywhere.
    fn plugin_add(&self, package: &Package) -> Option<String> {
        let is_hidden = self.configured_line(package, YAML).is_some_and(|it| it.trim().is_empty());
        if is_hidden || !is_plugin(package) {
            return None;
        }
        let server = server(package);
        // A bare name is looked up in Pulumi's registry, where it may be another's.
        if server.is_none() && !is_pulumis_own(&package.facts) {
            let binary = word(&format!("pulumi-resource-{}", package.name));
            return Some(format!("pulumi package add <folder>/{binary}"));
        }
        let name = at_version(&package.name, package);
        Some(command("pulumi package add", &name, "", &server.unwrap_or_default()))
    }

    fn configured_line(&self, package: &Package, id: &str) -> Option<&String> {
        self.package_options(package.id)?.install.get(id)
    }

    /// The configured line for a key, or else the one that is `derived` from the schema.
    fn line(
        &self,
        package: &Package,
        id: &'static str,
        label: &'static str,
        derived: Option<String>,
    ) -> Option<InstallLine> {
        let version = package.version.as_ref().map_or("<version>".into(), ToString::to_string);
        let text = match self.configured_line(package, id) {
            Some(line) => line.replace("{version}", &version),
            None => derived.filter(|line| line.len() <= MAX_BYTES)?,
        };
        (!text.trim().is_empty()).then_some(InstallLine { id, label, text, import: None })
    }
}

/// Pulumi generates no SDK for a language that borrows another's examples.
fn is_generated(language: &Language) -> bool {
    Language::named(language.prose_language).is_none_or(|lender| lender.id == language.id)
}

/// Whether the package is a binary of its own.
fn is_plugin(package: &Package) -> bool {
    package.has_published_sdks() && from_git(package).is_none()
}

/// The command that adds a package which is no binary of its own.
fn source_add(package: &Package) -> Option<String> {
    through_base(package).or_else(|| from_git(package))
}

/// Options go before a `--`, with which a name that looks like one starts.
fn command(start: &str, name: &str, rest: &str, options: &str) -> String {
    if name.starts_with("-- ") {
        format!("{start}{options} {name}{rest}")
    } else {
        format!("{start} {name}{rest}{options}")
    }
}

/// The option that says where the plugin is, for one that Pulumi does not host.
fn server(package: &Package) -> Option<String> {
    let url = package.facts.plugin_download_url.as_deref()?.trim();
    url.starts_with(char::is_alphabetic).then(|| format!(" --server {}", word(url)))
}

fn plugin_install(package: &Package) -> Option<String> {
    let server = server(package).filter(|_| is_plugin(package))?;
    let version = package.version.as_ref().map(|version| format!(" {version}"));
    let name = word(&package.name);
    Some(command("pulumi plugin install resource", &name, &version.unwrap_or_default(), &server))
}

/// A parameterized package or an extension is made by its base provider.
fn through_base(package: &Package) -> Option<String> {
    let facts = &package.facts;
    let (base, rest) = match (&facts.parameterization, &facts.extension_parameterization) {
        (Some(parameterization), _) => (
            parameterization,
            terraform_provider(parameterization).unwrap_or("<parameters>".into()),
        ),
        (None, parameterization) => {
            (parameterization.as_ref()?, "--extension \"<parameters>\"".to_owned())
        }
    };
    let BaseProvider { name, version } = &base.base_provider;
    let version = version.as_ref().filter(|it| !it.is_empty()).map(|it| format!("@{it}"));
    let plugin = word(&(name.clone() + &version.unwrap_or_default()));
    let options = server(package).unwrap_or_default();
    Some(command("pulumi package add", &plugin, &format!(" {rest}"), &options))
}

/// The address and version of the provider that Pulumi's `terraform-provider` was given.
fn terraform_provider(parameterization: &ParameterizationSpec) -> Option<String> {
    let text = parameterization
        .parameter
        .as_str()
        .filter(|_| parameterization.base_provider.name == "terraform-provider")?;
    let parameter: Value = serde_json::from_slice(&STANDARD.decode(text).ok()?).ok()?;
    let part = |key| {
        let text = parameter["remote"][key].as_str()?;
        text.starts_with(char::is_alphanumeric).then(|| word(text))
    };
    Some([part("url")?, part("version")?].join(" "))
}

/// Components with no plugin to download are run from their source.
fn from_git(package: &Package) -> Option<String> {
    let facts = &package.facts;
    let place = match facts.plugin_download_url.as_deref().filter(|url| !url.is_empty()) {
        Some(url) => url.strip_prefix("git://")?,
        None => {
            let resources = &package.resources[1..];
            let is_library = !resources.is_empty() && resources.iter().all(|it| it.is_component);
            let repository = facts.repository.as_deref()?;
            // Pulumi's components are plugins, and its address on another's is left from a template.
            if !is_library || pulumis_repository(repository).is_some() {
                return None;
            }
            repository.trim_start_matches("git+").strip_prefix("https://")?
        }
    };
    let tag = package.version.as_ref().map(|version| format!("@v{version}")).unwrap_or_default();
    let source = word(&format!("https://{}{tag}", place.trim_end_matches('/')));
    Some(format!("pulumi package add {source}"))
}
