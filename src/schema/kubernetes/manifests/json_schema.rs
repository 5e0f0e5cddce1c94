//! A kind as a JSON Schema of draft 7, which judges as `kubectl apply` does, CEL rules aside.

use rustc_hash::FxHashSet;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::json;

use super::portable_pattern::portable;
use super::root;
use super::root::OWN_FIELDS;
use crate::schema::kubernetes::{Kind, ListType, Schema, Type};

/// The formats that mean the same in both dialects.
const FORMATS: [&str; 4] = ["date", "date-time", "ipv4", "ipv6"];

/// What becomes of the fields that a schema does not name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Unknown {
    Refused,
    /// In this object, or in the items of this list.
    KeptHere,
    KeptAtAnyDepth,
}

/// The schema of a whole manifest, which is written as it is converted.
pub struct JsonSchema {
    pub comment: Option<String>,
    root: Schema,
    unknown: Unknown,
}

impl JsonSchema {
    pub fn new(kind: &Kind) -> Self {
        let keeps_all = kind.crd.preserves_unknown_fields;
        let title = format!("{} ({})", kind.crd.kind, kind.api_version());
        Self {
            comment: None,
            root: Schema { title: Some(title), ..root::of(kind) },
            unknown: if keeps_all { Unknown::KeptAtAnyDepth } else { Unknown::Refused },
        }
    }
}

impl Serialize for JsonSchema {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut out = serializer.serialize_map(None)?;
        put(&mut out, "$comment", self.comment.as_ref())?;
        out.serialize_entry("$schema", "http://json-schema.org/draft-07/schema#")?;
        Converted(&self.root, self.unknown).write(&mut out)?;
        out.end()
    }
}

/// The schema of any value.
struct Converted<'a>(&'a Schema, Unknown);

impl Serialize for Converted<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut out = serializer.serialize_map(None)?;
        self.write(&mut out)?;
        out.end()
    }
}

impl Converted<'_> {
    fn write<M: SerializeMap>(&self, out: &mut M) -> Result<(), M::Error> {
        let Self(schema, unknown) = *self;
        let here = match unknown {
            Unknown::Refused if schema.preserves_unknown_fields => Unknown::KeptHere,
            _ => unknown,
        };
        let below = if unknown == Unknown::KeptAtAnyDepth { unknown } else { Unknown::Refused };

        write_own_keywords(schema, out)?;
        put(out, "required", Some(required(schema)).filter(|names| !names.is_empty()))?;
        if !schema.fields.is_empty() || schema.embedded_resource {
            out.serialize_entry("properties", &Properties(schema, below))?;
        }
        if let Some(values) = &schema.values {
            out.serialize_entry("additionalProperties", &Converted(values, below))?;
        } else {
            let is_closed = here == Unknown::Refused && schema.ty == Some(Type::Object);
            let allows = schema.allows_other_keys.or(is_closed.then_some(false));
            put(out, "additionalProperties", allows)?;
        }
        put(out, "items", schema.items.as_deref().map(|items| Converted(items, here)))?;

        // The API server tries no branch on a null.
        if schema.nullable && (schema.branches().next().is_some() || schema.not.is_some()) {
            let branches = Schema {
                all_of: schema.all_of.clone(),
                any_of: schema.any_of.clone(),
                one_of: schema.one_of.clone(),
                not: schema.not.clone(),
                ..Schema::default()
            };
            out.serialize_entry("if", &json!({"type": "null"}))?;
            return out.serialize_entry("else", &as_branch(&branches));
        }
        for (keyword, branches) in
            [("allOf", &schema.all_of), ("anyOf", &schema.any_of), ("oneOf", &schema.one_of)]
        {
            let all: Vec<_> = branches.iter().map(|branch| as_branch(branch)).collect();
            put(out, keyword, Some(all).filter(|all| !all.is_empty()))?;
        }
        put(out, "not", schema.not.as_deref().map(as_branch))
    }
}

fn as_branch(schema: &Schema) -> Converted<'_> {
    Converted(schema, Unknown::KeptAtAnyDepth)
}

/// The fields of an object, by name.
struct Properties<'a>(&'a Schema, Unknown);

impl Serialize for Properties<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(schema, unknown) = *self;
        let mut out = serializer.serialize_map(None)?;
        for field in &schema.fields {
            let is_metadata = schema.embedded_resource && field.name == "metadata";
            let unknown = if is_metadata { Unknown::KeptAtAnyDepth } else { unknown };
            out.serialize_entry(&field.name, &Converted(&field.schema, unknown))?;
        }
        for (name, ty) in OWN_FIELDS.into_iter().zip(["string", "string", "object"]) {
            if schema.embedded_resource && schema.field(name).is_none() {
                out.serialize_entry(name, &json!({ "type": ty }))?;
            }
        }
        out.end()
    }
}

fn required(schema: &Schema) -> Vec<&str> {
    let mut required: Vec<_> = schema.required.iter().map(String::as_str).collect();
    if schema.embedded_resource {
        required.extend(["apiVersion", "kind"]);
    }
    // The API server fills in defaults before it looks for what is required.
    let with_default = schema.fields.iter().filter(|field| field.schema.default.is_some());
    let mut settled: FxHashSet<_> = with_default.map(|field| field.name.as_str()).collect();
    required.retain(|name| settled.insert(name));
    required
}

/// The keywords that hold no schema.
fn write_own_keywords<M: SerializeMap>(schema: &Schema, out: &mut M) -> Result<(), M::Error> {
    let mut types = match schema.ty {
        _ if schema.int_or_string => vec!["integer", "string"],
        ty => ty.map(Type::name).into_iter().collect(),
    };
    if schema.nullable && !types.is_empty() {
        types.push("null");
    }
    let is_set = schema.unique_items || schema.list_type.is_some_and(|it| it != ListType::Atomic);
    let minimum = if schema.exclusive_minimum { "exclusiveMinimum" } else { "minimum" };
    let maximum = if schema.exclusive_maximum { "exclusiveMaximum" } else { "maximum" };
    let mut seen = FxHashSet::default();
    let allowed: Vec<_> = schema.allowed.iter().filter(|value| seen.insert(*value)).collect();
    put(out, "title", schema.title.as_ref())?;
    put(out, "description", Some(&schema.description).filter(|text| !text.is_empty()))?;
    match types[..] {
        [] => {}
        [only] => out.serialize_entry("type", only)?,
        _ => out.serialize_entry("type", &types)?,
    }
    put(out, "default", schema.default.as_ref().filter(|value| !value.is_null()))?;
    put(out, "examples", schema.example.as_ref().map(|example| [example]))?;
    put(out, "enum", Some(allowed).filter(|values| !values.is_empty()))?;
    put(out, "format", schema.format.as_deref().filter(|format| FORMATS.contains(format)))?;
    put(out, "pattern", schema.pattern.as_deref().and_then(portable))?;
    put(out, minimum, schema.minimum.as_ref())?;
    put(out, maximum, schema.maximum.as_ref())?;
    put(out, "multipleOf", schema.multiple_of.as_ref())?;
    put(out, "minLength", schema.min_length)?;
    put(out, "maxLength", schema.max_length)?;
    put(out, "minItems", schema.min_items)?;
    put(out, "maxItems", schema.max_items)?;
    put(out, "uniqueItems", is_set.then_some(true))?;
    put(out, "minProperties", schema.min_properties)?;
    put(out, "maxProperties", schema.max_properties)
}

fn put<M: SerializeMap>(
    out: &mut M,
    keyword: &str,
    value: Option<impl Serialize>,
) -> Result<(), M::Error> {
    value.map_or(Ok(()), |value| out.serialize_entry(keyword, &value))
}
