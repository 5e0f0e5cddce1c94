//! A CRD's OpenAPI schema, typed, with every keyword that the API server knows.

use std::sync::Arc;

use arcstr::ArcStr;
use serde::{Serialize, Serializer};
use serde_json::{Number, Value};

/// The schema of one value. It does not know its place, so equal ones can be one `Arc`.
///
/// It serializes as the OpenAPI that it was read from.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Schema {
    #[serde(rename = "type", skip_serializing_if = "unset")]
    pub ty: Option<Type>,
    #[serde(skip_serializing_if = "unset")]
    pub title: Option<String>,
    /// A Go comment as a rule; empty when there is none.
    #[serde(skip_serializing_if = "unset")]
    pub description: ArcStr,
    #[serde(skip_serializing_if = "unset")]
    pub external_docs: Option<Box<ExternalDocs>>,

    /// In the order of the file.
    #[serde(rename = "properties", serialize_with = "by_name", skip_serializing_if = "unset")]
    pub fields: Vec<Field>,
    /// In a branch, these may be fields of the schema that the branch belongs to.
    #[serde(skip_serializing_if = "unset")]
    pub required: Vec<String>,
    #[serde(skip_serializing_if = "unset")]
    pub items: Option<Arc<Schema>>,
    /// The values of a map.
    #[serde(rename = "additionalProperties", skip_serializing_if = "unset")]
    pub values: Option<Arc<Schema>>,
    /// `additionalProperties` as a boolean.
    #[serde(rename = "additionalProperties", skip_serializing_if = "unset")]
    pub allows_other_keys: Option<bool>,

    #[serde(skip_serializing_if = "unset")]
    pub default: Option<Box<Value>>,
    #[serde(skip_serializing_if = "unset")]
    pub example: Option<Box<Value>>,
    #[serde(rename = "enum", skip_serializing_if = "unset")]
    pub allowed: Vec<Value>,
    #[serde(skip_serializing_if = "unset")]
    pub nullable: bool,
    #[serde(skip_serializing_if = "unset")]
    pub format: Option<String>,
    #[serde(skip_serializing_if = "unset")]
    pub pattern: Option<String>,

    #[serde(skip_serializing_if = "unset")]
    pub minimum: Option<Number>,
    #[serde(skip_serializing_if = "unset")]
    pub exclusive_minimum: bool,
    #[serde(skip_serializing_if = "unset")]
    pub maximum: Option<Number>,
    #[serde(skip_serializing_if = "unset")]
    pub exclusive_maximum: bool,
    #[serde(skip_serializing_if = "unset")]
    pub multiple_of: Option<Number>,
    #[serde(skip_serializing_if = "unset")]
    pub min_length: Option<u64>,
    #[serde(skip_serializing_if = "unset")]
    pub max_length: Option<u64>,
    #[serde(skip_serializing_if = "unset")]
    pub min_items: Option<u64>,
    #[serde(skip_serializing_if = "unset")]
    pub max_items: Option<u64>,
    #[serde(skip_serializing_if = "unset")]
    pub unique_items: bool,
    #[serde(skip_serializing_if = "unset")]
    pub min_properties: Option<u64>,
    #[serde(skip_serializing_if = "unset")]
    pub max_properties: Option<u64>,

    #[serde(skip_serializing_if = "unset")]
    pub all_of: Vec<Arc<Schema>>,
    #[serde(skip_serializing_if = "unset")]
    pub any_of: Vec<Arc<Schema>>,
    #[serde(skip_serializing_if = "unset")]
    pub one_of: Vec<Arc<Schema>>,
    #[serde(skip_serializing_if = "unset")]
    pub not: Option<Arc<Schema>>,

    #[serde(rename = "x-kubernetes-validations", skip_serializing_if = "unset")]
    pub rules: Vec<Rule>,
    #[serde(rename = "x-kubernetes-preserve-unknown-fields", skip_serializing_if = "unset")]
    pub preserves_unknown_fields: bool,
    #[serde(rename = "x-kubernetes-int-or-string", skip_serializing_if = "unset")]
    pub int_or_string: bool,
    #[serde(rename = "x-kubernetes-embedded-resource", skip_serializing_if = "unset")]
    pub embedded_resource: bool,
    #[serde(rename = "x-kubernetes-list-type", skip_serializing_if = "unset")]
    pub list_type: Option<ListType>,
    #[serde(rename = "x-kubernetes-list-map-keys", skip_serializing_if = "unset")]
    pub list_map_keys: Vec<String>,
    #[serde(rename = "x-kubernetes-map-type", skip_serializing_if = "unset")]
    pub map_type: Option<MapType>,
}

/// One entry of `properties`.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Field {
    pub name: String,
    pub schema: Arc<Schema>,
}

/// The value of a schema's `type`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Type {
    Boolean,
    Integer,
    Number,
    String,
    Array,
    Object,
}

impl Type {
    pub const SCALARS: [Self; 4] = [Self::Boolean, Self::Integer, Self::Number, Self::String];

    pub fn name(self) -> &'static str {
        match self {
            Self::Boolean => "boolean",
            Self::Integer => "integer",
            Self::Number => "number",
            Self::String => "string",
            Self::Array => "array",
            Self::Object => "object",
        }
    }

    pub fn is_scalar(self) -> bool {
        Self::SCALARS.contains(&self)
    }
}

/// How server-side apply merges a list: `x-kubernetes-list-type`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum ListType {
    Atomic,
    Set,
    Map,
}

/// How server-side apply merges a map: `x-kubernetes-map-type`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MapType {
    Atomic,
    Granular,
}

/// A CEL rule.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Rule {
    pub rule: String,
    #[serde(skip_serializing_if = "unset")]
    pub message: Option<String>,
    #[serde(skip_serializing_if = "unset")]
    pub message_expression: Option<String>,
    #[serde(skip_serializing_if = "unset")]
    pub reason: Option<String>,
    #[serde(skip_serializing_if = "unset")]
    pub field_path: Option<String>,
    #[serde(skip_serializing_if = "unset")]
    pub optional_old_self: bool,
}

/// A schema's link to more documentation.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct ExternalDocs {
    #[serde(skip_serializing_if = "unset")]
    pub description: String,
    pub url: String,
}

impl Schema {
    pub fn field(&self, name: &str) -> Option<&Arc<Schema>> {
        self.fields.iter().find(|field| field.name == name).map(|field| &field.schema)
    }

    /// All fields at any depth, repeated or not.
    pub fn field_count(&self) -> usize {
        let fields = self.fields.iter().map(|field| &field.schema);
        let others = self.branches().map(|(.., branch)| branch);
        let inner = fields.chain(others).chain(&self.items).chain(&self.values).chain(&self.not);
        self.fields.len() + inner.map(|inner| inner.field_count()).sum::<usize>()
    }

    /// This schema and all that `allOf` adds to it.
    pub fn conjuncts(&self) -> Vec<&Schema> {
        let mut all = vec![self];
        let mut next = 0;
        while let Some(&schema) = all.get(next) {
            all.extend(schema.all_of.iter().map(Arc::as_ref));
            next += 1;
        }
        all
    }

    /// The names that this schema or its `allOf` requires.
    pub fn all_required(&self) -> impl Iterator<Item = &str> {
        self.conjuncts().into_iter().flat_map(|part| &part.required).map(String::as_str)
    }

    /// The branches of `allOf`, `anyOf` and `oneOf`, each with its keyword and index.
    pub fn branches(&self) -> impl Iterator<Item = (&'static str, usize, &Arc<Schema>)> {
        let lists = [("allOf", &self.all_of), ("anyOf", &self.any_of), ("oneOf", &self.one_of)];
        lists.into_iter().flat_map(|(keyword, list)| {
            list.iter().enumerate().map(move |(index, branch)| (keyword, index, branch))
        })
    }
}

fn unset<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn by_name<S: Serializer>(fields: &[Field], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(fields.iter().map(|field| (&field.name, &field.schema)))
}
