//! All that is said of one field of a kind, for HTML and Markdown alike.

use super::notes::{self, Note};
use crate::pages::routes::{Branch, KindField, levels};
use crate::schema::crd::{Kind, ListType, MapType, Schema, Type};

const OBJECT_META: &str =
    "https://kubernetes.io/docs/reference/kubernetes-api/common-definitions/object-meta/";

pub struct Field {
    pub ty: String,
    /// Where the type is documented, if not here.
    pub type_url: Option<&'static str>,
    pub badges: Vec<&'static str>,
    /// Go comments: its own, then those of its items or values.
    pub descriptions: Vec<String>,
    pub notes: Vec<Note>,
}

impl Field {
    pub fn new(kind: &Kind, branch: &Branch<KindField<'_>>) -> Self {
        let KindField { schema, required, .. } = branch.node;
        let mut field = Self {
            ty: type_name(schema),
            type_url: None,
            badges: badges(schema, required),
            descriptions: descriptions(schema),
            notes: notes::of_field(schema),
        };
        // The API server has its own definitions of these, whatever the CRD says.
        match branch.path.as_str() {
            "apiVersion" => field.fix(kind.api_version()),
            "kind" => field.fix(kind.crd.kind.clone()),
            "metadata" => {
                (field.ty, field.type_url) = ("ObjectMeta".into(), Some(OBJECT_META));
                let namespace = if kind.is_namespaced() { "namespace, " } else { "" };
                let usual = format!("The object's name, {namespace}labels and annotations.");
                field.descriptions.insert(0, usual);
            }
            _ => {}
        }
        field
    }

    fn fix(&mut self, value: String) {
        self.ty = Type::String.name().into();
        self.descriptions.clear();
        self.notes = vec![Note::code("Value", [value])];
    }
}

/// As `kubectl explain` writes them: `[]string`, `map[string]integer`.
pub fn type_name(schema: &Schema) -> String {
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

pub fn descriptions(schema: &Schema) -> Vec<String> {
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
