//! A Pulumi package schema as it is written, before any reference is resolved.
//!
//! Unknown keys are ignored, and `null` stands for a missing value everywhere.

use std::sync::Arc;

use arcstr::ArcStr;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::Deserialize;
use serde_json::Value;

use super::habits;
use crate::diagnostic::Place;
use crate::source::syntax::lenient::{boxed_entries, entries, flag, nullable, text_or_number};

/// A map in the order of the file, which some generator rules depend on.
pub type Ordered<T> = IndexMap<String, T, FxBuildHasher>;

/// Per-language settings, left as JSON: only `sdk/<language>` knows their keys.
pub type LanguageSettings = serde_json::Map<String, Value>;

/// A whole schema file.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a schema")]
pub struct PackageSpec {
    #[serde(deserialize_with = "nullable")]
    pub name: String,
    #[serde(deserialize_with = "text_or_number")]
    pub version: Option<String>,
    pub display_name: Option<String>,
    pub namespace: Option<String>,
    pub description: Option<String>,
    pub publisher: Option<String>,
    pub homepage: Option<String>,
    pub repository: Option<String>,
    pub logo_url: Option<String>,
    pub license: Option<String>,
    pub attribution: Option<String>,
    #[serde(rename = "pluginDownloadURL")]
    pub plugin_download_url: Option<String>,
    #[serde(deserialize_with = "nullable")]
    pub keywords: Vec<String>,
    #[serde(deserialize_with = "nullable")]
    pub allowed_package_names: Vec<String>,
    #[serde(deserialize_with = "nullable")]
    pub meta: MetaSpec,
    #[serde(deserialize_with = "nullable")]
    pub config: ConfigSpec,
    pub provider: Option<ResourceSpec>,
    #[serde(deserialize_with = "entries")]
    pub resources: Ordered<ResourceSpec>,
    #[serde(deserialize_with = "entries")]
    pub functions: Ordered<FunctionSpec>,
    #[serde(deserialize_with = "entries")]
    pub types: Ordered<TypeSpec>,
    #[serde(deserialize_with = "nullable")]
    pub language: LanguageSettings,
    pub parameterization: Option<ParameterizationSpec>,
    pub extension_parameterization: Option<ParameterizationSpec>,
    #[serde(skip)]
    pub maker: Maker,
}

/// Who made a schema.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Maker {
    /// It was read from a file.
    #[default]
    Author,
    /// It is what crd2pulumi would make of CRDs.
    Crd2pulumi,
    /// It is provdoc's own sketch of the few Kubernetes types that crd2pulumi's schemas refer to.
    StandIn,
}

/// A schema's `meta`.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a map")]
pub struct MetaSpec {
    pub module_format: Option<String>,
    #[serde(deserialize_with = "flag")]
    pub support_pack: bool,
}

/// A schema's `config`: the settings of a stack.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, expecting = "a map with `variables`")]
pub struct ConfigSpec {
    #[serde(deserialize_with = "entries")]
    pub variables: Ordered<TypeSpec>,
    /// Pulumi's loader reads `defaults` as the required names.
    #[serde(rename = "defaults", deserialize_with = "nullable")]
    pub required: Vec<String>,
}

/// How a package is made from the plugin of another.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a map")]
pub struct ParameterizationSpec {
    #[serde(alias = "basePlugin", deserialize_with = "nullable")]
    pub base_provider: BaseProvider,
    /// In Base64, and known only to the base provider.
    pub parameter: Value,
}

/// The plugin that a parameterized package runs on.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, expecting = "a map with `name`")]
pub struct BaseProvider {
    #[serde(deserialize_with = "nullable")]
    pub name: String,
    #[serde(deserialize_with = "text_or_number")]
    pub version: Option<String>,
}

/// A resource, a component or the provider.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a resource")]
pub struct ResourceSpec {
    pub description: Option<ArcStr>,
    pub deprecation_message: Option<String>,
    #[serde(deserialize_with = "entries")]
    pub input_properties: Ordered<TypeSpec>,
    #[serde(deserialize_with = "nullable")]
    pub required_inputs: Vec<String>,
    #[serde(deserialize_with = "entries")]
    pub properties: Ordered<TypeSpec>,
    #[serde(deserialize_with = "nullable")]
    pub required: Vec<String>,
    pub state_inputs: Option<TypeSpec>,
    pub list_inputs: Option<TypeSpec>,
    #[serde(deserialize_with = "nullable")]
    pub aliases: Vec<Value>,
    #[serde(deserialize_with = "entries")]
    pub methods: Ordered<String>,
    #[serde(deserialize_with = "flag")]
    pub is_component: bool,
    #[serde(deserialize_with = "flag")]
    pub is_overlay: bool,
    #[serde(deserialize_with = "nullable")]
    pub overlay_supported_languages: Vec<String>,
    pub language: Option<Box<Value>>,
    /// Where a derived resource stands, since its token is not in any file.
    #[serde(skip)]
    pub place: Option<Arc<Place>>,
}

/// A function or a method.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a function")]
pub struct FunctionSpec {
    pub description: Option<ArcStr>,
    pub deprecation_message: Option<String>,
    pub inputs: Option<TypeSpec>,
    pub outputs: Option<TypeSpec>,
    pub multi_argument_inputs: Option<Vec<String>>,
    pub plain: Option<bool>,
    #[serde(deserialize_with = "flag")]
    pub is_overlay: bool,
    #[serde(deserialize_with = "nullable")]
    pub overlay_supported_languages: Vec<String>,
}

/// A type reference, a property, an object or an enum: the format writes all with one set of keys.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a map with `type` or `$ref`")]
pub struct TypeSpec {
    #[serde(rename = "type")]
    pub kind: Option<String>,
    #[serde(rename = "$ref")]
    pub reference: Option<String>,
    pub items: Option<Box<TypeSpec>>,
    #[serde(deserialize_with = "habits::additional_properties")]
    pub additional_properties: Option<Box<TypeSpec>>,
    pub one_of: Option<Vec<TypeSpec>>,
    pub discriminator: Option<Box<Discriminator>>,
    #[serde(deserialize_with = "flag")]
    pub plain: bool,

    /// Shared, as the types that are made of a CRD repeat its descriptions.
    pub description: Option<ArcStr>,
    pub deprecation_message: Option<String>,
    #[serde(rename = "const")]
    pub constant: Option<Box<Value>>,
    pub default: Option<Box<Value>>,
    pub default_info: Option<Box<DefaultInfo>>,
    #[serde(deserialize_with = "flag")]
    pub secret: bool,
    #[serde(deserialize_with = "flag")]
    pub replace_on_changes: bool,
    #[serde(deserialize_with = "flag")]
    pub will_replace_on_changes: bool,

    #[serde(deserialize_with = "boxed_entries")]
    pub properties: Option<Box<Ordered<TypeSpec>>>,
    #[serde(deserialize_with = "habits::required")]
    pub required: Required,
    #[serde(rename = "enum", deserialize_with = "habits::enum_values")]
    pub values: Option<Vec<EnumValue>>,
    #[serde(deserialize_with = "flag")]
    pub is_overlay: bool,
    #[serde(deserialize_with = "nullable")]
    pub overlay_supported_languages: Vec<String>,
    pub language: Option<Box<Value>>,

    /// `true` or `false` stands in the place of this type.
    #[serde(skip)]
    pub is_boolean: bool,
    #[serde(skip)]
    pub hints: Option<Hints>,
    /// Where a derived type stands, since its token is not in any file.
    #[serde(skip)]
    pub place: Option<Arc<Place>>,
}

/// The names of an object's required properties.
#[derive(Debug, Clone, Default)]
pub struct Required {
    pub names: Vec<String>,
    /// `true` or `false` stands in the place of the list.
    pub is_boolean: bool,
}

impl Required {
    pub fn of(names: &[&str]) -> Self {
        Self { names: names.iter().map(|&name| name.into()).collect(), is_boolean: false }
    }
}

/// The property whose value selects a member of a union.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a map with `propertyName`")]
pub struct Discriminator {
    #[serde(deserialize_with = "nullable")]
    pub property_name: String,
    #[serde(deserialize_with = "entries")]
    pub mapping: Ordered<String>,
}

/// The environment variables that give a property its default.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, expecting = "a map with `environment`")]
pub struct DefaultInfo {
    #[serde(deserialize_with = "nullable")]
    pub environment: Vec<String>,
}

/// One value of an enum.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase", expecting = "a map with `value`")]
pub struct EnumValue {
    pub name: Option<String>,
    pub value: Value,
    pub description: Option<String>,
    pub deprecation_message: Option<String>,
    /// The value stands alone, and not in a map.
    #[serde(skip)]
    pub is_bare: bool,
}

/// What is known of a derived property, though the format cannot say it. None of this changes an SDK.
#[derive(Debug, Clone, Default)]
pub struct Hints {
    /// It must be given, whatever the `required` list says.
    pub is_mandatory: bool,
    /// An example should have it, even if it need not be given.
    pub is_usual: bool,
    /// A value for an example.
    pub sample: Option<Box<Value>>,
}
