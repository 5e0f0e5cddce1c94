//! The output of `terraform providers schema -json`, as it is written.
//!
//! A minor version of the format may add keys, so unknown ones are ignored. So is `description_kind`:
//! tfplugindocs never reads it, and authors write Markdown under `plain`.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use super::model::Nesting;
use crate::source::syntax::lenient::nullable;

/// By name, so that the order of the file has no say.
pub type Named<T> = BTreeMap<String, T>;

/// The whole file: the schemas of one or more providers.
#[derive(Deserialize)]
#[serde(expecting = "a map with `provider_schemas`")]
pub struct Output {
    #[serde(default, deserialize_with = "nullable")]
    pub provider_schemas: Named<Provider>,
}

/// The schemas of one provider's configuration, resources, data sources and the like.
#[derive(Deserialize)]
#[serde(expecting = "a provider's schemas")]
pub struct Provider {
    pub provider: Option<Schema>,
    pub resource_schemas: Option<Named<Schema>>,
    pub data_source_schemas: Option<Named<Schema>>,
    pub ephemeral_resource_schemas: Option<Named<Schema>>,
    pub action_schemas: Option<Named<Schema>>,
    pub list_resource_schemas: Option<Named<Schema>>,
    pub state_store_schemas: Option<Named<Schema>>,
    pub resource_identity_schemas: Option<Named<Identity>>,
    pub functions: Option<Named<Function>>,
    #[serde(flatten)]
    pub unknown: Named<IgnoredAny>,
}

/// The schema of one resource or the like.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a map with `block`")]
pub struct Schema {
    #[serde(deserialize_with = "nullable")]
    pub version: u64,
    #[serde(deserialize_with = "nullable")]
    pub block: Block,
}

/// A body of attributes and nested blocks.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a block")]
pub struct Block {
    #[serde(deserialize_with = "nullable")]
    pub attributes: Named<Attribute>,
    #[serde(deserialize_with = "nullable")]
    pub block_types: Named<BlockType>,
    pub description: Option<String>,
    #[serde(deserialize_with = "nullable")]
    pub deprecated: bool,
    pub deprecation_message: Option<String>,
}

/// A named value in a block.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "an attribute")]
pub struct Attribute {
    #[serde(rename = "type")]
    pub ty: Option<Type>,
    pub nested_type: Option<Box<NestedType>>,
    pub description: Option<String>,
    #[serde(deserialize_with = "nullable")]
    pub deprecated: bool,
    pub deprecation_message: Option<String>,
    #[serde(alias = "required_for_import", deserialize_with = "nullable")]
    pub required: bool,
    #[serde(alias = "optional_for_import", deserialize_with = "nullable")]
    pub optional: bool,
    #[serde(deserialize_with = "nullable")]
    pub computed: bool,
    #[serde(deserialize_with = "nullable")]
    pub sensitive: bool,
    #[serde(deserialize_with = "nullable")]
    pub write_only: bool,
}

/// The type of an attribute that has attributes of its own.
#[derive(Deserialize)]
#[serde(expecting = "a map with `nesting_mode` and `attributes`")]
pub struct NestedType {
    pub nesting_mode: Nesting,
    #[serde(default, deserialize_with = "nullable")]
    pub attributes: Named<Attribute>,
    pub min_items: Option<u64>,
    pub max_items: Option<u64>,
}

/// A nested block, and how often it may be written.
#[derive(Deserialize)]
#[serde(expecting = "a map with `nesting_mode` and `block`")]
pub struct BlockType {
    pub nesting_mode: Nesting,
    #[serde(default, deserialize_with = "nullable")]
    pub block: Block,
    pub min_items: Option<u64>,
    pub max_items: Option<u64>,
}

/// The attributes that identify a resource for import.
#[derive(Default, Deserialize)]
#[serde(default, expecting = "a map with `attributes`")]
pub struct Identity {
    #[serde(deserialize_with = "nullable")]
    pub version: u64,
    #[serde(deserialize_with = "nullable")]
    pub attributes: Named<Attribute>,
}

/// A function that a provider defines.
#[derive(Deserialize)]
#[serde(expecting = "a function")]
pub struct Function {
    pub summary: Option<String>,
    pub description: Option<String>,
    pub deprecation_message: Option<String>,
    pub return_type: Type,
    #[serde(default, deserialize_with = "nullable")]
    pub parameters: Vec<Parameter>,
    pub variadic_parameter: Option<Parameter>,
}

/// A parameter of a function.
#[derive(Deserialize)]
#[serde(expecting = "a parameter")]
pub struct Parameter {
    pub name: Option<String>,
    pub description: Option<String>,
    pub is_nullable: Option<bool>,
    #[serde(rename = "type")]
    pub ty: Type,
}

/// `"string"`, `["list", "string"]` or `["object", {"a": "bool"}, ["a"]]`.
pub enum Type {
    String,
    Number,
    Bool,
    Dynamic,
    Collection(Nesting, Box<Type>),
    /// With the names of its optional members.
    Object(Named<Type>, Vec<String>),
    Tuple(Vec<Type>),
}

impl<'de> Deserialize<'de> for Type {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(TypeVisitor)
    }
}

struct TypeVisitor;

impl<'de> Visitor<'de> for TypeVisitor {
    type Value = Type;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(r#"a type, such as "string" or ["list", "string"]"#)
    }

    fn visit_str<E: Error>(self, name: &str) -> Result<Type, E> {
        match name {
            "string" => Ok(Type::String),
            "number" => Ok(Type::Number),
            "bool" => Ok(Type::Bool),
            "dynamic" => Ok(Type::Dynamic),
            _ => Err(E::custom(format!(
                "`{name}` is not a type; the simple ones are string, number, bool and dynamic"
            ))),
        }
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut parts: A) -> Result<Type, A::Error> {
        let name: String = parts.next_element()?.ok_or_else(|| Error::invalid_length(0, &self))?;
        let incomplete = || Error::custom(format!("this `{name}` does not say what it holds"));
        let nesting = match name.as_str() {
            "list" => Nesting::List,
            "set" => Nesting::Set,
            "map" => Nesting::Map,
            "object" => {
                let members = parts.next_element()?.ok_or_else(incomplete)?;
                return Ok(Type::Object(members, parts.next_element()?.unwrap_or_default()));
            }
            "tuple" => return Ok(Type::Tuple(parts.next_element()?.ok_or_else(incomplete)?)),
            _ => {
                return Err(Error::custom(format!(
                    "`{name}` is not a type; those with elements are list, set, map, object and tuple"
                )));
            }
        };
        Ok(Type::Collection(nesting, parts.next_element()?.ok_or_else(incomplete)?))
    }
}
