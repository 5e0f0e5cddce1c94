//! Turns a version's OpenAPI schema into named object types, as crd2pulumi does.
//!
//! That tool names an object after the fields that lead to it. Where it sees only a map, the
//! object's fields are kept inline: the SDKs ignore them, and the neutral view shows them.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use serde_json::Value;
use xxhash_rust::xxh3::xxh3_64;

use super::definition::Root;
use super::node::{
    EMBEDDED, INT_OR_STRING, PRESERVES_UNKNOWN, branches, conjuncts, fields, flag, text, texts,
};
use super::{constraints, stand_in};
use crate::diagnostic::{Diagnostic, pointer};
use crate::source::lenient::{describe, is_of_type, truth};
use crate::source::spec::{Ordered, Required, TypeSpec};

/// The warning for what crd2pulumi stops at, though Kubernetes may accept it.
pub const UNSUPPORTED: &str = "beyond-crd2pulumi";

const PRIMITIVES: [&str; 4] = ["boolean", "integer", "number", "string"];

/// The named types of one package, by token.
pub type Types = BTreeMap<String, TypeSpec>;

pub struct Converter<'a> {
    pub root: &'a Root,
    pub types: &'a mut Types,
    /// The tokens of resources, which no nested type may take.
    pub reserved: &'a FxHashSet<String>,
    pub warnings: &'a mut Vec<Diagnostic>,
}

impl Converter<'_> {
    /// The fields of an object. `token` is its name, unless it stands where nothing is named.
    pub fn object(&mut self, node: &Value, token: Option<&str>, at: &str) -> TypeSpec {
        let required: FxHashSet<_> =
            conjuncts(node).into_iter().flat_map(|part| texts(part, "required")).collect();
        let mut found = Vec::new();
        // Only an object with no fields of its own takes those of its branches, and has no name.
        collect_fields(node, at, token.is_none() || fields(node).next().is_none(), &mut found);
        let mut properties = Ordered::default();
        for (name, field, at) in found {
            let key = property_name(name, node);
            if name.is_empty() || name == "-" || properties.contains_key(&key) {
                continue;
            }
            self.check_default(field, &at);
            let token = token.map(|token| format!("{token}{}", type_suffix(name)));
            let property = TypeSpec {
                description: description(field).or_else(|| description(&field["items"])),
                constraints: Some(constraints::of_field(field, required.contains(name)).into()),
                ..self.type_of(field, token.as_deref(), &at)
            };
            properties.insert(key, property);
        }
        if !node["properties"].is_object() && !node["properties"].is_null() {
            self.malformed("`properties`", &node["properties"], &format!("{at}/properties"));
        }
        properties.sort_keys();
        TypeSpec {
            description: description(node),
            properties: Some(properties.into()),
            ..of_kind("object")
        }
    }

    fn type_of(&mut self, node: &Value, token: Option<&str>, at: &str) -> TypeSpec {
        if !node.is_object() && !node.is_null() {
            self.malformed("a schema", node, at);
            return any();
        }
        let kind = text(node, "type");
        let has_fields = fields(node).next().is_some() || flag(node, EMBEDDED);
        match (kind, token) {
            (Some(kind), _) if PRIMITIVES.contains(&kind) => of_kind(kind),
            _ if flag(node, PRESERVES_UNKNOWN) => self.map(any(), node, at),
            (None | Some("object"), Some(token)) if has_fields => self.named(node, token, at),
            (Some("object"), _) => self.map_of_values(node, token, at),
            (Some("array"), _) if node["items"].is_object() => {
                list_of(self.type_of(&node["items"], token, &format!("{at}/items")))
            }
            (Some("array"), _) => {
                self.unsupported("a list without one schema for its `items`", at);
                list_of(any())
            }
            (None, _) if flag(node, INT_OR_STRING) => union(["integer", "string"]),
            (None, _) if has_fields => self.map(any(), node, at),
            (None, _) => {
                self.unsupported("a field without a `type`", at);
                self.untyped(node, at)
            }
            (Some(kind), _) => {
                let warning =
                    Diagnostic::warning("invalid-type", format!("`{kind}` is not a type"))
                        .hint("the types are boolean, integer, number, string, array and object");
                self.warnings.push(warning.at(self.root.place(&format!("{at}/type"))));
                any()
            }
        }
    }

    fn map_of_values(&mut self, node: &Value, token: Option<&str>, at: &str) -> TypeSpec {
        let values_at = format!("{at}/additionalProperties");
        let values = match &node["additionalProperties"] {
            Value::Null => of_kind("string"),
            values @ Value::Object(_) => {
                // Among a map's values, only the items of a list get a name.
                let token = token.filter(|_| values["items"].is_object());
                self.type_of(values, token, &values_at)
            }
            _ => {
                self.unsupported("a boolean `additionalProperties`", &values_at);
                any()
            }
        };
        self.map(values, node, at)
    }

    fn map(&mut self, values: TypeSpec, node: &Value, at: &str) -> TypeSpec {
        let properties = self.object(node, None, at).properties.filter(|found| !found.is_empty());
        TypeSpec { additional_properties: Some(values.into()), properties, ..of_kind("object") }
    }

    /// Outside structural schemas, the type may stand in the branches alone.
    fn untyped(&mut self, node: &Value, at: &str) -> TypeSpec {
        let kinds: Vec<_> = branches(node).map(|(.., branch)| text(branch, "type")).collect();
        let is_primitive =
            |kind: &Option<&str>| kind.is_some_and(|kind| PRIMITIVES.contains(&kind));
        let used: Vec<_> = PRIMITIVES.into_iter().filter(|&p| kinds.contains(&Some(p))).collect();
        match used[..] {
            [only] if kinds.iter().all(is_primitive) => of_kind(only),
            [_, ..] if kinds.iter().all(is_primitive) => union(used),
            _ => Some(self.map(any(), node, at))
                .filter(|map| map.properties.is_some())
                .unwrap_or_else(any),
        }
    }

    fn named(&mut self, node: &Value, token: &str, at: &str) -> TypeSpec {
        let mut object = self.object(node, Some(token), at);
        if flag(node, EMBEDDED) {
            stand_in::add_object_fields(&mut object, None);
            object.required = Required::of(&["apiVersion", "kind"]);
        }
        object.place = Some(self.root.place(at).into());

        let is_free = |token: &str| {
            !self.reserved.contains(token)
                && self.types.get(token).is_none_or(|other| same_shape(other, &object))
        };
        let mut chosen = token.to_owned();
        if !is_free(token) {
            // The suffix follows from the place, so that it lasts when other fields come and go.
            let path = at.rsplit("openAPIV3Schema").next().unwrap_or_default();
            let mut tokens = (xxh3_64(path.as_bytes()) % 10_000..).map(|n| format!("{token}{n}"));
            chosen = tokens.find(|token| is_free(token)).unwrap_or_default();
            let message = format!(
                "crd2pulumi gives another object the name `{}` too, and keeps only one; this one is shown as `{}`",
                member(token),
                member(&chosen)
            );
            self.warnings.push(Diagnostic::warning(UNSUPPORTED, message).at(self.root.place(at)));
        }
        let reference = reference(&chosen);
        self.types.entry(chosen).or_insert(object);
        reference
    }

    /// The API server refuses a CRD with a default that is not of its field's type.
    fn check_default(&mut self, field: &Value, at: &str) {
        let (Some(kind), default) = (text(field, "type"), &field["default"]) else { return };
        // Kubernetes reads YAML 1.1, where `yes` is a boolean.
        let is_truth = kind == "boolean" && truth(default).is_some();
        if !default.is_null() && !is_truth && !is_of_type(default, kind) {
            let message =
                format!("this default is {}, but the type is `{kind}`", describe(default));
            let place = self.root.place(&format!("{at}/default"));
            self.warnings.push(Diagnostic::warning("invalid-default", message).at(place));
        }
    }

    pub fn unsupported(&mut self, what: &str, at: &str) {
        let message =
            format!("crd2pulumi cannot convert {what}, so the SDK views show a best guess");
        self.warnings.push(Diagnostic::warning(UNSUPPORTED, message).at(self.root.place(at)));
    }

    fn malformed(&mut self, what: &str, value: &Value, at: &str) {
        let message = format!("{what} must be a map, not {}", describe(value));
        self.warnings.push(Diagnostic::warning("invalid-type", message).at(self.root.place(at)));
    }
}

fn collect_fields<'a>(
    node: &'a Value,
    at: &str,
    from_branches: bool,
    found: &mut Vec<(&'a str, &'a Value, String)>,
) {
    let place = |name: &str| at.to_owned() + &pointer(["properties", name]);
    found.extend(fields(node).map(|(name, field)| (name.as_str(), field, place(name))));
    for (key, index, branch) in branches(node).filter(|_| from_branches) {
        collect_fields(branch, &format!("{at}/{key}/{index}"), true, found);
    }
}

fn description(node: &Value) -> Option<String> {
    text(node, "description").map(str::to_owned)
}

fn member(token: &str) -> &str {
    token.rsplit(':').next().unwrap_or_default()
}

/// The names that Pulumi's Kubernetes generator changes.
fn property_name(name: &str, parent: &Value) -> String {
    const EXTENSIONS: [&str; 7] = [
        "embedded-resource",
        "int-or-string",
        "list-map-keys",
        "list-type",
        "map-type",
        "preserve-unknown-fields",
        "validations",
    ];
    let mut name = name.to_owned();
    if name.strip_prefix("x-kubernetes-").is_some_and(|rest| EXTENSIONS.contains(&rest)) {
        name = name.replace('-', "_");
    } else if name == "pulumi" {
        while name == "pulumi" || parent["properties"].get(&name).is_some() {
            name.push('_');
        }
    }
    name
}

/// What a field adds to the name of its parent's type.
fn type_suffix(field: &str) -> String {
    if field.eq_ignore_ascii_case("arg") || field.eq_ignore_ascii_case("args") {
        return "Arguments".into();
    }
    let capitalised = |word: &str| {
        let mut letters = word.chars();
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>()
    };
    field.split(|c: char| !c.is_alphanumeric()).map(capitalised).collect()
}

/// Whether an SDK would declare the same for both.
fn same_shape(a: &TypeSpec, b: &TypeSpec) -> bool {
    let same_inner = |a: &Option<Box<TypeSpec>>, b: &Option<Box<TypeSpec>>| match (a, b) {
        (Some(a), Some(b)) => same_shape(a, b),
        _ => a.is_none() && b.is_none(),
    };
    let same_fields = match (&a.properties, &b.properties) {
        (Some(a), Some(b)) => {
            a.keys().eq(b.keys()) && a.values().zip(b.values()).all(|(a, b)| same_shape(a, b))
        }
        (a, b) => a.is_none() && b.is_none(),
    };
    (&a.kind, &a.reference) == (&b.kind, &b.reference)
        && same_fields
        && same_inner(&a.items, &b.items)
        && same_inner(&a.additional_properties, &b.additional_properties)
}

pub fn of_kind(kind: &str) -> TypeSpec {
    TypeSpec { kind: Some(kind.into()), ..TypeSpec::default() }
}

pub fn list_of(items: TypeSpec) -> TypeSpec {
    TypeSpec { items: Some(items.into()), ..of_kind("array") }
}

pub fn reference(token: &str) -> TypeSpec {
    TypeSpec { reference: Some(format!("#/types/{token}")), ..TypeSpec::default() }
}

fn any() -> TypeSpec {
    TypeSpec { reference: Some("pulumi.json#/Any".into()), ..TypeSpec::default() }
}

fn union<'a>(kinds: impl IntoIterator<Item = &'a str>) -> TypeSpec {
    TypeSpec { one_of: Some(kinds.into_iter().map(of_kind).collect()), ..TypeSpec::default() }
}
