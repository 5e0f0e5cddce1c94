//! The commands of Pulumi's own that get a package.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::Value;

use crate::pages::options::{ANY_LANGUAGE, PLUGIN, YAML};
use crate::pages::site::{InstallLine, Site};
use crate::schema::pulumi::Package;
use crate::sdk::install::{at_version, is_pulumis_own, pulumis_repository};
use crate::sdk::shell::word;
use crate::source::pulumi::spec::{BaseProvider, ParameterizationSpec};

/// Every way to get a package.
pub fn lines(site: &Site, schema: &Package) -> Vec<InstallLine> {
    let package = &site.catalog[schema.id];
    let (mut lines, needs_general_line) = site.language_lines(package);
    let plugin_add = plugin_add(site, schema);
    let general = source_add(schema).or(plugin_add.clone().filter(|_| needs_general_line));
    let general = site.line(package, ANY_LANGUAGE, "Any language", general);
    let yaml = plugin_add.filter(|add| general.as_ref().is_none_or(|line| line.text != *add));
    // The first tab is the one for a reader whose language has none.
    lines.splice(0..0, general);
    lines.extend(site.line(package, YAML, "YAML", yaml));
    lines.extend(site.line(package, PLUGIN, "Plugin", plugin_install(schema)));
    lines
}

/// The command with which a user generates an SDK.
pub fn generate_line(site: &Site, schema: &Package) -> Option<InstallLine> {
    let add = source_add(schema).or_else(|| plugin_add(site, schema));
    site.line(&site.catalog[schema.id], ANY_LANGUAGE, "Any language", add)
}

/// The command that adds a plugin. An author who hides it for YAML hides it everywhere.
fn plugin_add(site: &Site, package: &Package) -> Option<String> {
    let is_hidden = site
        .configured_line(&site.catalog[package.id], YAML)
        .is_some_and(|line| line.trim().is_empty());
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
