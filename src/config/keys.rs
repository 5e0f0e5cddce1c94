//! The keys of `provdoc.toml`. A value that needs checking keeps its place in the file.

use std::collections::BTreeMap;
use std::fmt;
use std::num::NonZeroUsize;

use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, MapAccess, Visitor};
use toml::Spanned;

/// A string, with its place in the file.
pub type Text = Spanned<String>;

/// The top level of the file.
#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Keys {
    pub title: Option<String>,
    pub logo: Option<Text>,
    pub logo_background: Option<Text>,
    pub introduction: Option<Text>,
    #[serde(alias = "brand-color")]
    pub brand_colour: Option<Text>,
    pub repository: Option<Text>,
    pub base_url: Option<Text>,
    pub sources: Option<Spanned<Vec<Spanned<Source>>>>,
    pub imports: Vec<Spanned<Source>>,
    pub format: Option<Text>,
    pub output: Option<Text>,
    pub theme: Option<Text>,
    pub strict: bool,
    pub jobs: Option<NonZeroUsize>,
    pub languages: Option<Vec<Text>>,
    pub pages: Option<Text>,
    pub crd_package: Option<Text>,
    pub max_versions: Option<NonZeroUsize>,
    pub latest: Option<Text>,
    pub guides_from: Option<Text>,
    pub markdown: Option<bool>,
    pub pulumi_version: Option<Text>,
    pub packages: BTreeMap<Text, Package>,
    pub serve: Serve,
    pub publish: Publish,
    pub workflow: Workflow,
}

/// A table `[packages.NAME]`.
#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct Package {
    pub title: Option<String>,
    pub description: Option<String>,
    pub logo: Option<Text>,
    pub groups: Vec<Text>,
    pub introduction: Option<Text>,
    pub guides: Option<Text>,
    pub exclude_guides: Vec<Text>,
    pub examples: Option<Text>,
    pub include_modules: Vec<Text>,
    pub exclude_modules: Vec<Text>,
    pub exclude_items: Vec<Text>,
    pub exclude_fields: Vec<Text>,
    pub sdk_names: BTreeMap<Text, Text>,
    pub install: BTreeMap<Text, String>,
    pub site: Option<Text>,
    pub go_import_base: Option<Text>,
    pub pulumi_version: Option<Text>,
}

/// The table `[serve]`.
#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub struct Serve {
    pub host: Option<Text>,
    pub port: Option<u16>,
    pub open: bool,
}

/// The table `[publish]`.
#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields, expecting = "a table")]
pub struct Publish {
    pub remote: Option<String>,
    pub branch: Option<String>,
}

/// The table `[workflow]`.
#[derive(Deserialize, Default)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case", expecting = "a table")]
pub struct Workflow {
    pub provdoc_repository: Option<Text>,
    pub provdoc_revision: Option<Text>,
}

/// An entry of `sources` or `imports`.
pub enum Source {
    Short(String),
    Table(SourceTable),
}

/// A source that is written as a table.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SourceTable {
    pub path: Text,
    pub version: Option<Text>,
    pub tags: Option<Text>,
    pub prereleases: Option<Spanned<bool>>,
    pub repository: Option<Text>,
    pub package: Option<Text>,
}

// An untagged enum would hide which key of the table is wrong.
impl<'de> Deserialize<'de> for Source {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(SourceVisitor)
    }
}

struct SourceVisitor;

impl<'de> Visitor<'de> for SourceVisitor {
    type Value = Source;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a path, a URL or a table with a `path`")
    }

    fn visit_str<E>(self, text: &str) -> Result<Source, E> {
        Ok(Source::Short(text.to_owned()))
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Source, A::Error> {
        SourceTable::deserialize(MapAccessDeserializer::new(map)).map(Source::Table)
    }
}
