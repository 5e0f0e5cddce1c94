//! All that is said of one field of a kind.

use std::cell::RefCell;

use rustc_hash::FxHashMap;

use super::notes;
use crate::pages::content::Label;
use crate::pages::reference::article::{Field, Note};
use crate::pages::reference::text::{Text, Texts};
use crate::pages::routes::Branch;
use crate::schema::kubernetes::embedded::Embedded;
use crate::schema::kubernetes::fields::{KindField, levels};
use crate::schema::kubernetes::{Kind, ListType, MapType, Schema, Type};
use crate::schema::{ItemId, Origin, Side};

const OBJECT_META: &str =
    "https://kubernetes.io/docs/reference/kubernetes-api/definitions/object-meta-v1-meta/";

/// Describes the fields of one kind.
pub struct Describer<'a> {
    texts: Texts<'a>,
    id: ItemId,
    kind: &'a Kind,
    /// Each distinct description is rendered once. A kind's `spec` and `status` repeat most.
    rendered: RefCell<FxHashMap<String, Text>>,
}

impl<'a> Describer<'a> {
    pub fn new(texts: Texts<'a>, id: ItemId, kind: &'a Kind) -> Self {
        Self { texts, id, kind, rendered: RefCell::default() }
    }

    pub fn field(&self, branch: &Branch<KindField<'_>>) -> Field {
        let KindField { schema, required, .. } = branch.node;
        let badges = badges(schema, required);
        let mut field = Field {
            label: Label {
                added: self.texts.scope.added(Some(Origin::property(
                    self.id,
                    Side::Field,
                    &branch.path,
                ))),
                deprecated: badges.contains(&"deprecated"),
                badges,
                ..Label::default()
            },
            types: vec![self.texts.type_name(&type_name(schema), None)],
            descriptions: self.descriptions(schema),
            notes: notes::of_field(schema),
            ..Field::default()
        };
        if let Some(embedded) = Embedded::of(schema) {
            let name = type_name(schema).replace("object", embedded.name());
            field.types = vec![self.texts.type_name(&name, Some(&embedded.url()))];
            field.label.badges.extend((embedded.extra_fields > 0).then_some("with more fields"));
        }
        // The API server has its own definitions of these, whatever the CRD says.
        match branch.path.as_str() {
            "apiVersion" => self.fix(&mut field, &self.kind.api_version()),
            "kind" => self.fix(&mut field, &self.kind.crd.kind),
            "metadata" => {
                field.types = vec![self.texts.type_name("ObjectMeta", Some(OBJECT_META))];
                let namespace = if self.kind.is_namespaced() { "namespace, " } else { "" };
                let usual = format!("The object's name, {namespace}labels and annotations.");
                field.descriptions.insert(0, self.texts.description(&usual));
            }
            _ => {}
        }
        field
    }

    fn fix(&self, field: &mut Field, value: &str) {
        field.types = vec![self.texts.type_name(Type::String.name(), None)];
        field.descriptions.clear();
        field.notes = vec![Note::code("Value", [value])];
    }

    /// A schema's own, then those of its items or values.
    pub fn descriptions(&self, schema: &Schema) -> Vec<Text> {
        let mut rendered = self.rendered.borrow_mut();
        let mut texts = Vec::new();
        for comment in comments(schema) {
            let text = rendered
                .entry(comment)
                .or_insert_with_key(|comment| self.texts.description(comment));
            texts.push(text.clone());
        }
        texts
    }
}

/// As `kubectl explain` writes them: `[]string`, `map[string]integer`.
fn type_name(schema: &Schema) -> String {
    let name = match (schema.ty, &schema.items, &schema.values) {
        _ if schema.int_or_string => "integer | string".into(),
        (_, Some(items), _) => format!("[]{}", element_name(items)),
        (_, _, Some(values)) => format!("map[string]{}", element_name(values)),
        (Some(Type::Array), ..) => "[]any".into(),
        (Some(Type::Object), ..)
            if schema.allows_other_keys == Some(true) && schema.fields.is_empty() =>
        {
            "map[string]any".into()
        }
        (Some(ty), ..) => ty.name().into(),
        (None, ..) if !schema.fields.is_empty() || schema.embedded_resource => "object".into(),
        (None, ..) => branch_types(schema).unwrap_or_else(|| "any".into()),
    };
    match notes::format_in_type(schema) {
        Some(format) => format!("{name} ({format})"),
        None => name,
    }
}

fn element_name(schema: &Schema) -> String {
    let name = type_name(schema);
    if name.contains(" | ") && !name.contains(']') { format!("({name})") } else { name }
}

/// Outside structural schemas, the type may stand in the branches alone.
fn branch_types(schema: &Schema) -> Option<String> {
    let mut names = Vec::new();
    for (.., branch) in schema.branches() {
        let name = branch.ty?.name();
        if !names.contains(&name) {
            names.push(name);
        }
    }
    (!names.is_empty()).then(|| names.join(" | "))
}

fn badges(schema: &Schema, required: bool) -> Vec<&'static str> {
    let is_fixed =
        |rule: &str| matches!(&*rule.replace(' ', ""), "self==oldSelf" | "oldSelf==self");
    let says_deprecated =
        |line: &str| line.starts_with("Deprecated:") || line.starts_with("DEPRECATED");
    let is_atomic = schema.list_type == Some(ListType::Atomic)
        || levels(schema).any(|level| level.map_type == Some(MapType::Atomic));
    let all = [
        ("required", required),
        ("deprecated", schema.description.lines().map(str::trim_start).any(says_deprecated)),
        ("immutable", schema.rules.iter().any(|rule| is_fixed(&rule.rule))),
        ("nullable", schema.nullable),
        ("nullable elements", levels(schema).skip(1).any(|level| level.nullable)),
        ("keeps unknown fields", levels(schema).any(|level| level.preserves_unknown_fields)),
        ("embedded object", levels(schema).any(|level| level.embedded_resource)),
        ("atomic", is_atomic),
    ];
    all.into_iter().filter(|(_, applies)| *applies).map(|(badge, _)| badge).collect()
}

fn comments(schema: &Schema) -> Vec<String> {
    let mut texts = Vec::new();
    for level in levels(schema) {
        let link =
            level.external_docs.as_ref().map(|docs| format!("{} {}", docs.description, docs.url));
        for text in [level.title.as_deref(), Some(&*level.description), link.as_deref()]
            .into_iter()
            .flatten()
        {
            if !text.trim().is_empty() && !texts.iter().any(|known| known == text) {
                texts.push(text.to_owned());
            }
        }
    }
    texts
}
