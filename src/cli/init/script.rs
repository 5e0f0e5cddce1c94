//! The script that saves a schema which is not in git. provdoc itself runs nothing of a repository's.

use std::path::Path;

use tera::context;

use super::terraform::{self, Provider};
use super::{component, templates};

/// Where a script saves the schemas of tags.
pub const RELEASES: &str = ".provdoc-releases";

/// A package that must be built or run to tell its schema.
pub enum Script {
    Provider(Provider),
    Component { name: String, package_manager: Option<&'static str> },
}

impl Script {
    pub fn of(folder: &Path) -> Option<Self> {
        if let Some(provider) = terraform::provider(folder) {
            return Some(Self::Provider(provider));
        }
        let name = component::name(folder)?;
        Some(Self::Component { name, package_manager: component::package_manager(folder) })
    }

    pub fn noun(&self) -> &'static str {
        match self {
            Self::Provider(_) => "provider",
            Self::Component { .. } => "component",
        }
    }

    pub fn file_name(&self) -> String {
        format!("{}-schema.sh", self.noun())
    }

    /// Where it saves the working copy's schema, unless the repository has a saved one.
    pub fn usual_schema(&self) -> String {
        format!("{}-schema.json", self.noun())
    }

    pub fn text(&self, schema: &str, takes_prereleases: bool) -> String {
        let provider = match self {
            Self::Provider(provider) => Some(provider),
            Self::Component { .. } => None,
        };
        let values = context! {
            address => &provider.map(Provider::address),
            script => &self.file_name(),
            schema => &shell_word(schema),
            releases => RELEASES,
            prereleases => &takes_prereleases,
        };
        templates::render("schema.sh", &values)
    }
}

/// The `path` of the source that reads the schemas of tags.
pub fn saved_releases() -> String {
    format!("{RELEASES}/{{version}}.json")
}

pub fn shell_word(text: &str) -> String {
    format!("'{}'", text.replace('\'', r"'\''"))
}
