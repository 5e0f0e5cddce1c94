//! The line that adds a published SDK to a project, and how far it can be trusted.

use super::shell::word;
use crate::schema::Package;

#[derive(Debug, Clone, PartialEq)]
pub struct Install {
    pub line: String,
    /// The schema does not state the SDK's name, which a stranger may therefore have registered.
    pub is_guess: bool,
}

impl Install {
    /// `is_stated` says that the name in the line comes from the schema, and is no default.
    pub fn new(package: &Package, line: String, is_stated: bool) -> Self {
        Self { line, is_guess: !is_stated && !is_pulumis_own(package) }
    }
}

/// The generators' default names are those under which Pulumi publishes its own packages.
pub fn is_pulumis_own(package: &Package) -> bool {
    let facts = &package.facts;
    let is_theirs = |url: &str| {
        let place =
            url.split_once("://").map_or(url, |(_, place)| place).trim_start_matches("api.");
        ["github.com/pulumi/", "get.pulumi.com/"]
            .iter()
            .any(|own| format!("{place}/").starts_with(own))
    };
    facts.repository.as_deref().is_some_and(is_theirs)
        && facts.plugin_download_url.as_deref().is_none_or(|url| url.is_empty() || is_theirs(url))
        && facts.namespace.as_deref().is_none_or(|owner| ["", "pulumi"].contains(&owner))
}

/// `name@1.2.3` as one word of a command, or the name alone for a working copy.
pub fn at_version(name: &str, package: &Package) -> String {
    word(&package.version.as_ref().map_or_else(|| name.to_owned(), |it| format!("{name}@{it}")))
}
