//! What a user can choose about a site's content.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::files::Asset;
use crate::prose::dialect::Dialect;
use crate::schema::{Package, PackageId};
use crate::sdk::{self, Selection};
use crate::source::guides::Guides;
use crate::source::kubernetes::samples::Example;
use crate::source::pulumi::programs::Program;
use crate::source::terraform::Written;

/// The keys under `install` that are no language's.
pub const OTHER_INSTALL_LINES: [&str; 3] = [ANY_LANGUAGE, YAML, PLUGIN];
pub const ANY_LANGUAGE: &str = "any";
pub const YAML: &str = "yaml";
pub const PLUGIN: &str = "plugin";

/// Which declarations get pages of their own. The rest are anchors.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Only Reference has it.
    Item,
    Type,
    Member,
    Overload,
}

impl Level {
    pub fn name(self) -> &'static str {
        match self {
            Self::Item => "item",
            Self::Type => "type",
            Self::Member => "member",
            Self::Overload => "overload",
        }
    }
}

/// Which version of a package is at `<package>/`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Latest {
    /// The working copy, or without one the highest version.
    #[default]
    Newest,
    /// The newest release. The working copy is a preview of the next.
    Release,
}

#[derive(Debug, Clone)]
pub struct Options {
    /// The Markdown of a docs site, in which only Reference is written. `None` is a site of HTML.
    pub dialect: Option<&'static Dialect>,
    pub title: String,
    pub logo: Option<Asset>,
    /// The colour of a plate behind the logo in the bar.
    pub logo_background: Option<String>,
    /// The front page of the whole site, with its images.
    pub introduction: Arc<Guides>,
    /// A colour as `#rrggbb`, from which the theme derives its own.
    pub brand_colour: Option<String>,
    /// The web address of the project's repository, for guides' links to its files.
    pub repository: Option<String>,
    /// An absolute URL that ends in a slash.
    pub base_url: Option<String>,
    pub languages: Selection,
    pub generators: sdk::Options,
    /// `None` chooses a level for each package.
    pub level: Option<Level>,
    /// How many versions of each package get pages.
    pub max_versions: Option<usize>,
    pub latest: Latest,
    /// Whether to write `llms.txt` and the Markdown versions.
    pub markdown: bool,
    /// The default theme leaves the links between many languages to script, and any other may not.
    pub links_every_view: bool,
    pub packages: BTreeMap<String, PackageOptions>,
    /// Those of the releases that have written pages of their own.
    pub releases: BTreeMap<PackageId, PackageOptions>,
}

impl Options {
    /// The address of the site's logo.
    pub fn logo_path(&self) -> Option<String> {
        Some(format!("_assets/site-logo.{}", self.logo.as_ref()?.extension()))
    }

    /// A release's own options, or else those of its package, which have the working copy's pages.
    pub fn of_version(&self, package: &Package) -> Option<&PackageOptions> {
        self.releases.get(&package.id).or_else(|| self.packages.get(&package.name))
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            dialect: None,
            title: "API reference".into(),
            logo: None,
            logo_background: None,
            introduction: Arc::default(),
            brand_colour: None,
            repository: None,
            base_url: None,
            languages: Selection::default(),
            generators: sdk::Options::default(),
            level: None,
            max_versions: None,
            latest: Latest::default(),
            markdown: true,
            links_every_view: false,
            packages: BTreeMap::new(),
            releases: BTreeMap::new(),
        }
    }
}

#[derive(Debug, Clone, Default)]
pub struct PackageOptions {
    /// These two replace what the package says of itself.
    pub title: Option<String>,
    pub description: Option<String>,
    pub logo: Option<Asset>,
    /// Its introduction too.
    pub guides: Arc<Guides>,
    /// The user's own manifests.
    pub examples: Vec<Example>,
    /// For a Pulumi package, its author's own programs.
    pub programs: Vec<Program>,
    /// For a Terraform provider, the pages and examples of its items, by token.
    pub written: BTreeMap<String, Written>,
    /// Globs over module names, where the root module is `index`. No pattern means every module.
    pub include_modules: Vec<String>,
    pub exclude_modules: Vec<String>,
    /// Globs over an item's name, which may follow its module or its keyword.
    pub exclude_items: Vec<String>,
    /// Globs over an item's name and the path of a field.
    pub exclude_fields: Vec<String>,
    /// Install lines by language, replacing those that follow from the schema.
    pub install: BTreeMap<String, String>,
    /// For an imported package, the root of the provdoc site that documents it, ending in a slash.
    pub site: Option<String>,
}
