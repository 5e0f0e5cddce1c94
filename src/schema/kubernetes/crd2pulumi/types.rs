//! Turns a version's OpenAPI schema into named object types, as crd2pulumi does.
//!
//! That tool names an object after the fields that lead to it. Where it sees only a map, the
//! object's fields are kept inline, and the SDKs ignore them.

use std::collections::BTreeMap;
use std::sync::Arc;

use arcstr::ArcStr;
use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::xxh3_64;

use super::stand_in;
use crate::diagnostic::{Diagnostic, pointer};
use crate::schema::kubernetes::{Root, Schema, Type};
use crate::source::pulumi::spec::{Hints, Ordered, Required, TypeSpec};

/// The warning for what crd2pulumi stops at, though Kubernetes may accept it.
pub const UNSUPPORTED: &str = "beyond-crd2pulumi";

const SKIPPED_FIELD: &str = "-";

/// The named types of one package, by token.
pub type Types = BTreeMap<String, TypeSpec>;

/// Makes the named types of one CRD.
pub struct Converter<'a> {
    pub root: &'a Root,
    pub types: &'a mut Types,
    /// The tokens of resources, which no nested type may take.
    pub reserved: &'a FxHashSet<String>,
    pub warnings: &'a mut Vec<Diagnostic>,
}

impl Converter<'_> {
    /// The fields of an object. `token` is its name, unless it stands where nothing is named.
    pub fn object(&mut self, node: &Schema, token: Option<&str>, at: &str) -> TypeSpec {
        let required: FxHashSet<_> = node.all_required().collect();
        let mut fields = Vec::new();
        // Only an object with no fields of its own takes those of its branches, and has no name.
        collect_fields(node, at, token.is_none() || node.fields.is_empty(), &mut fields);
        let mut properties = Ordered::default();
        for (name, field, at) in fields {
            let key = property_name(name, node);
            if name.is_empty() && token.is_some() {
                self.unsupported("a field with an empty name", &at);
            }
            if name.is_empty() || name == SKIPPED_FIELD || properties.contains_key(&key) {
                continue;
            }
            let token = token.map(|token| format!("{token}{}", type_suffix(name)));
            let property = TypeSpec {
                description: description(field).or_else(|| description(field.items.as_ref()?)),
                hints: Some(Hints {
                    is_mandatory: required.contains(name),
                    is_usual: false,
                    sample: field.default.clone().or(field.allowed.first().cloned().map(Box::new)),
                }),
                ..self.type_of(field, token.as_deref(), &at)
            };
            if token.is_some() && !is_convertible(name, &property) {
                self.unsupported(&format!("the field name `{name}`"), &at);
            }
            if let Some(held) = token_of(property.items.as_deref().unwrap_or(&property))
                && self.types.get(held).is_some_and(|object| is_list(held, object))
            {
                self.unsupported("a field called `…List` that has a list of `items`", &at);
            }
            properties.insert(key, property);
        }
        properties.sort_keys();
        TypeSpec {
            description: description(node),
            properties: Some(properties.into()),
            ..of_kind("object")
        }
    }

    fn type_of(&mut self, node: &Schema, token: Option<&str>, at: &str) -> TypeSpec {
        let has_fields =
            node.embedded_resource || node.fields.iter().any(|field| field.name != SKIPPED_FIELD);
        match (node.ty, token) {
            (Some(ty), _) if ty.is_scalar() => of_kind(ty.name()),
            _ if node.preserves_unknown_fields => self.map(any(), node, at),
            (None | Some(Type::Object), Some(token)) if has_fields => self.named(node, token, at),
            (Some(Type::Object), _) => self.map_of_values(node, token, at),
            (Some(_), _) => list_of(self.items(node, token, at)),
            (None, _) if node.int_or_string => union([Type::Integer, Type::String]),
            (None, _) if has_fields => self.map(any(), node, at),
            (None, _) => {
                self.unsupported("a field without a `type`", at);
                self.untyped(node, at)
            }
        }
    }

    fn items(&mut self, list: &Schema, token: Option<&str>, at: &str) -> TypeSpec {
        let Some(items) = &list.items else {
            self.unsupported("a list without one schema for its `items`", at);
            return any();
        };
        self.type_of(items, token, &format!("{at}/items"))
    }

    fn map_of_values(&mut self, node: &Schema, token: Option<&str>, at: &str) -> TypeSpec {
        let values_at = format!("{at}/additionalProperties");
        let values = match (&node.values, node.allows_other_keys) {
            (Some(values), _) => {
                // Among a map's values, only the items of a list get a name.
                let token = token.filter(|_| values.items.is_some());
                self.type_of(values, token, &values_at)
            }
            (None, None) => of_kind("string"),
            (None, Some(_)) => {
                self.unsupported("a boolean `additionalProperties`", &values_at);
                any()
            }
        };
        self.map(values, node, at)
    }

    fn map(&mut self, values: TypeSpec, node: &Schema, at: &str) -> TypeSpec {
        let properties = self.object(node, None, at).properties.filter(|fields| !fields.is_empty());
        TypeSpec { additional_properties: Some(values.into()), properties, ..of_kind("object") }
    }

    /// Outside structural schemas, the type may stand in the branches alone.
    fn untyped(&mut self, node: &Schema, at: &str) -> TypeSpec {
        let types: Vec<_> = node.branches().map(|(.., branch)| branch.ty).collect();
        let all_scalar = types.iter().all(|ty| ty.is_some_and(Type::is_scalar));
        let used: Vec<_> =
            Type::SCALARS.into_iter().filter(|&ty| types.contains(&Some(ty))).collect();
        match used[..] {
            [only] if all_scalar => of_kind(only.name()),
            [_, ..] if all_scalar => union(used),
            _ => Some(self.map(any(), node, at))
                .filter(|map| map.properties.is_some())
                .unwrap_or_else(any),
        }
    }

    fn named(&mut self, node: &Schema, token: &str, at: &str) -> TypeSpec {
        let mut object = self.object(node, Some(token), at);
        if node.embedded_resource {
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

    pub fn unsupported(&mut self, what: &str, at: &str) {
        let message =
            format!("crd2pulumi cannot convert {what}, so the SDK views show a best guess");
        self.warnings.push(Diagnostic::warning(UNSUPPORTED, message).at(self.root.place(at)));
    }
}

fn collect_fields<'a>(
    node: &'a Schema,
    at: &str,
    from_branches: bool,
    fields: &mut Vec<(&'a str, &'a Arc<Schema>, String)>,
) {
    let place = |name: &str| at.to_owned() + &pointer(["properties", name]);
    fields
        .extend(node.fields.iter().map(|field| (&*field.name, &field.schema, place(&field.name))));
    for (key, index, branch) in node.branches().filter(|_| from_branches) {
        collect_fields(branch, &format!("{at}/{key}/{index}"), true, fields);
    }
}

fn description(node: &Schema) -> Option<ArcStr> {
    Some(node.description.clone()).filter(|text| !text.is_empty())
}

fn member(token: &str) -> &str {
    token.rsplit(':').next().unwrap_or_default()
}

/// The names that Pulumi's Kubernetes generator changes.
fn property_name(name: &str, parent: &Schema) -> String {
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
        while name == "pulumi" || parent.field(&name).is_some() {
            name.push('_');
        }
    }
    name
}

/// A field's name becomes an identifier, and if it holds an object, also part of that type's name.
fn is_convertible(name: &str, mut ty: &TypeSpec) -> bool {
    while let Some(inner) = ty.items.as_ref().or(ty.additional_properties.as_ref()) {
        ty = inner;
    }
    // The generators drop a leading `$` from the name of a field, but not from that of a type.
    let name = if token_of(ty).is_some() { name } else { name.strip_prefix('$').unwrap_or(name) };
    name.chars().all(|c| c.is_alphanumeric() || c == '-' || c == '_')
}

fn token_of(ty: &TypeSpec) -> Option<&str> {
    ty.reference.as_ref()?.strip_prefix("#/types/")
}

/// Whether crd2pulumi takes an object for a list of resources, which gets no `Patch` variant.
pub fn is_list(token: &str, object: &TypeSpec) -> bool {
    let items = object.properties.as_ref().and_then(|fields| fields.get("items"));
    token.ends_with("List") && items.is_some_and(|items| items.items.is_some())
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

fn union(types: impl IntoIterator<Item = Type>) -> TypeSpec {
    let members = types.into_iter().map(|ty| of_kind(ty.name()));
    TypeSpec { one_of: Some(members.collect()), ..TypeSpec::default() }
}
