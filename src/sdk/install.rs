//! The name under which an SDK is published, and who vouches for it.
//!
//! A generator's default name may be a stranger's package, so it is never installed. A name counts
//! only if the configuration or the schema states it, or if the package is Pulumi's own.

use std::path::Path;

use regex::Regex;
use url::Url;

use super::codegen::settings::text;
use super::shell::word;
use super::{Language, Options};
use crate::schema::pulumi::Package;
use crate::source::pulumi::spec::PackageSpec;

/// How one language's SDKs are named and installed.
#[derive(Debug)]
pub struct Registry {
    /// A regular expression for a whole name.
    pub name_pattern: &'static str,
    /// A name to show in an error.
    pub example: &'static str,
    /// How the names start that only Pulumi can publish.
    pub pulumis_prefix: Option<&'static str>,
    /// The name that the schema vouches for.
    pub vouched_name: fn(&Package) -> Option<String>,
    /// The line that adds the SDK of this name to a project.
    pub line: fn(&str, &Package) -> Option<String>,
    /// What programs import, where a reader expects that to be the name which they installed.
    pub import_name: fn(&Package, &Options) -> Option<String>,
    /// Where programs must import the very name that they installed: a regular expression whose
    /// group finds it in the usual install commands.
    pub command_pattern: Option<&'static str>,
    /// The files that state the name, the best first.
    pub manifests: &'static [Manifest],
}

/// A file in which an SDK states its own name, such as `package.json`.
#[derive(Debug)]
pub struct Manifest {
    /// From the folder `sdk` of a provider's repository.
    pub glob: &'static str,
    /// Finds the name, given the file's path and text.
    pub name: fn(&Path, &str) -> Option<String>,
}

impl Registry {
    pub fn is_name(&self, text: &str) -> bool {
        capture(&format!("^({})$", self.name_pattern), text).is_some()
    }

    /// The name that programs must import after this command.
    pub fn name_in_command(&self, command: &str) -> Option<String> {
        capture(self.command_pattern?, command.trim()).filter(|name| self.is_name(name))
    }
}

impl Language {
    /// Pulumi generates no SDK for a language that borrows another's examples.
    pub fn is_generated(&self) -> bool {
        Self::named(self.prose_language).is_none_or(|lender| lender.id == self.id)
    }

    /// The line that installs a package's published SDK, if somebody vouches for its name.
    pub fn install_line(&self, package: &Package, options: &Options) -> Option<String> {
        let name = match options.sdk_name(package, self.id) {
            Some(name) => name.to_owned(),
            None if package.has_published_sdks() => (self.registry.vouched_name)(package)?,
            None => return None,
        };
        (self.registry.line)(&name, package)
    }

    /// What programs import, if a reader would not tell that from this install line.
    pub fn other_import(&self, line: &str, package: &Package, options: &Options) -> Option<String> {
        let import = (self.registry.import_name)(package, options)?;
        (!letters(line).contains(&letters(&import))).then_some(import)
    }
}

/// Whether Pulumi publishes the package, and so under the generators' default names.
///
/// A fork or a copy of a template often keeps one of Pulumi's addresses. So the repository must be
/// named after this very package, and nothing else may point to another publisher.
pub fn is_pulumis_own(schema: &PackageSpec) -> bool {
    let is_pulumi = |name: &str| ["", "pulumi", "pulumicorp"].contains(&letters(name).as_str());
    let repository = schema.repository.as_deref().and_then(pulumis_repository);
    repository.is_some_and(|name| letters(&name) == letters(&format!("pulumi-{}", schema.name)))
        && schema.plugin_download_url.as_deref().is_none_or(is_pulumis_server)
        && schema.namespace.as_deref().is_none_or(is_pulumi)
        && schema.publisher.as_deref().is_none_or(is_pulumi)
}

/// The name of a repository in Pulumi's organisation on GitHub.
pub fn pulumis_repository(address: &str) -> Option<String> {
    let url = Url::parse(address).or_else(|_| Url::parse(&format!("https://{address}"))).ok()?;
    let path = url.path().strip_prefix("/pulumi/")?.trim_end_matches('/');
    (url.host_str() == Some("github.com")).then(|| path.trim_end_matches(".git").to_owned())
}

fn is_pulumis_server(address: &str) -> bool {
    let Ok(url) = Url::parse(address) else { return address.is_empty() };
    let owner = url.path().split('/').nth(1);
    matches!(
        (url.host_str(), owner),
        (Some("get.pulumi.com"), _) | (Some("github.com" | "api.github.com"), Some("pulumi"))
    )
}

/// Whether the schema vouches for the name that follows from `language.<language>.<key>`.
/// `default` is the generator's value for a mere prefix, which says nothing when it is repeated.
pub(super) fn is_vouched(package: &Package, language: &str, key: &str, default: &str) -> bool {
    let is_stated = text(package, language, key).is_some_and(|it| letters(it) != letters(default));
    is_stated || is_pulumis_own(&package.facts)
}

/// `name@1.2.3` as one word of a command, or the name alone for a working copy.
pub fn at_version(name: &str, package: &Package) -> String {
    match &package.version {
        Some(version) => word(&format!("{name}@{version}")),
        None => word(name),
    }
}

/// The first group of the first match.
pub fn capture(pattern: &str, text: &str) -> Option<String> {
    Some(Regex::new(pattern).expect("the pattern is valid").captures(text)?[1].to_owned())
}

/// A name without the case and punctuation in which registries and languages differ.
fn letters(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
