//! A kind as a JSON Schema of draft 7, which judges as `kubectl apply` does, CEL rules aside.

use rustc_hash::FxHashSet;
use serde_json::{Map, Value, json};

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

pub fn json_schema(kind: &Kind) -> Value {
    let unknown =
        if kind.crd.preserves_unknown_fields { Unknown::KeptAtAnyDepth } else { Unknown::Refused };
    let mut schema = Map::new();
    schema.insert("$schema".into(), "http://json-schema.org/draft-07/schema#".into());
    schema.extend(convert(&root::of(kind), unknown));
    schema.insert("title".into(), format!("{} ({})", kind.crd.kind, kind.api_version()).into());
    schema.into()
}

fn convert(schema: &Schema, unknown: Unknown) -> Map<String, Value> {
    let mut out = own_keywords(schema);
    let here = match unknown {
        Unknown::Refused if schema.preserves_unknown_fields => Unknown::KeptHere,
        _ => unknown,
    };
    let below = if unknown == Unknown::KeptAtAnyDepth { unknown } else { Unknown::Refused };

    let mut properties = Map::new();
    for field in &schema.fields {
        let is_metadata = schema.embedded_resource && field.name == "metadata";
        let unknown = if is_metadata { Unknown::KeptAtAnyDepth } else { below };
        properties.insert(field.name.clone(), convert(&field.schema, unknown).into());
    }
    // The API server fills in defaults before it looks for what is required.
    let with_default = schema.fields.iter().filter(|field| field.schema.default.is_some());
    let mut settled: FxHashSet<_> = with_default.map(|field| field.name.as_str()).collect();
    let mut required: Vec<_> = schema.required.iter().map(String::as_str).collect();
    if schema.embedded_resource {
        for (name, ty) in OWN_FIELDS.into_iter().zip(["string", "string", "object"]) {
            properties.entry(name).or_insert(json!({ "type": ty }));
        }
        required.extend(["apiVersion", "kind"]);
    }
    required.retain(|name| settled.insert(name));

    let mut put = |keyword: &str, value: Value| out.insert(keyword.into(), value);
    if !required.is_empty() {
        put("required", required.into());
    }
    if !properties.is_empty() {
        put("properties", properties.into());
    }
    let is_closed = here == Unknown::Refused && schema.ty == Some(Type::Object);
    match (&schema.values, schema.allows_other_keys) {
        (Some(values), _) => put("additionalProperties", convert(values, below).into()),
        (None, Some(allows)) => put("additionalProperties", allows.into()),
        (None, None) if is_closed => put("additionalProperties", false.into()),
        (None, None) => None,
    };
    if let Some(items) = &schema.items {
        put("items", convert(items, here).into());
    }
    let branch = |branch: &Schema| Value::from(convert(branch, Unknown::KeptAtAnyDepth));
    for (keyword, branches) in
        [("allOf", &schema.all_of), ("anyOf", &schema.any_of), ("oneOf", &schema.one_of)]
    {
        if !branches.is_empty() {
            let all: Value = branches.iter().map(|it| branch(it)).collect();
            put(keyword, all);
        }
    }
    if let Some(not) = &schema.not {
        put("not", branch(not));
    }
    if schema.nullable { except_for_null(out) } else { out }
}

/// The API server tries no branch on a null.
fn except_for_null(mut out: Map<String, Value>) -> Map<String, Value> {
    let keywords = ["allOf", "anyOf", "oneOf", "not"].into_iter();
    let branches: Map<_, _> = keywords.filter_map(|key| out.shift_remove_entry(key)).collect();
    if !branches.is_empty() {
        out.insert("if".into(), json!({"type": "null"}));
        out.insert("else".into(), branches.into());
    }
    out
}

/// The keywords that hold no schema.
fn own_keywords(schema: &Schema) -> Map<String, Value> {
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
    let mut out = Map::new();
    let mut put = |keyword: &str, value: Value| {
        if !value.is_null() {
            out.insert(keyword.into(), value);
        }
    };
    put("title", json!(schema.title));
    put("description", json!(Some(&schema.description).filter(|text| !text.is_empty())));
    match types[..] {
        [] => {}
        [only] => put("type", only.into()),
        _ => put("type", types.into()),
    }
    put("default", json!(schema.default));
    put("examples", json!(schema.example.as_ref().map(|example| [example])));
    put("enum", json!(Some(allowed).filter(|values| !values.is_empty())));
    put("format", json!(schema.format.as_deref().filter(|format| FORMATS.contains(format))));
    put("pattern", json!(schema.pattern.as_deref().and_then(portable)));
    put(minimum, json!(schema.minimum));
    put(maximum, json!(schema.maximum));
    put("multipleOf", json!(schema.multiple_of));
    put("minLength", json!(schema.min_length));
    put("maxLength", json!(schema.max_length));
    put("minItems", json!(schema.min_items));
    put("maxItems", json!(schema.max_items));
    put("uniqueItems", json!(is_set.then_some(true)));
    put("minProperties", json!(schema.min_properties));
    put("maxProperties", json!(schema.max_properties));
    out
}
