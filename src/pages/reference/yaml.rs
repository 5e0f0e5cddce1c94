//! Skeletons in YAML: a Pulumi program, and for a CRD a Kubernetes manifest.

use std::fmt::Write;

use serde_json::Value;

use crate::pages::routes::item_name;
use crate::schema::{
    Catalog, Item, ItemId, ItemKind, Primitive, Property, Resource, Shape, TypeBody, TypeRef,
};

/// Beyond either, nested objects are left empty.
const MAX_DEPTH: usize = 8;
const MAX_BYTES: usize = 8 * 1024;
/// Beyond this, even the resource's own inputs stop, as a page could not hold them highlighted.
const MAX_OUTER_BYTES: usize = 48 * 1024;

pub fn program(catalog: &Catalog, resource: &Resource) -> String {
    let name = item_name(catalog, Item::Resource(resource));
    let name: String =
        name.chars().take(1).flat_map(char::to_lowercase).chain(name.chars().skip(1)).collect();
    let text = format!(
        "resources:\n  {}:\n    type: {}\n",
        scalar(&name),
        scalar(resource.head.token.as_str())
    );
    let mut writer = Writer { catalog, text, open: Vec::new() };
    let inputs = given(resource);
    if !inputs.is_empty() {
        writer.text.push_str("    properties:\n");
        writer.properties(&inputs, 6, false);
    }
    writer.text
}

pub fn manifest(catalog: &Catalog, resource: &Resource) -> Option<String> {
    let crd = resource.crd.as_ref()?;
    let api_version = scalar(&format!("{}/{}", crd.group, crd.version));
    let mut text = format!(
        "apiVersion: {api_version}\nkind: {}\nmetadata:\n  name: example\n",
        scalar(&crd.kind)
    );
    if crd.scope == "Namespaced" {
        text.push_str("  namespace: default\n");
    }
    let mut writer = Writer { catalog, text, open: Vec::new() };
    let mut inputs = given(resource);
    inputs.retain(|input| !matches!(input.name.as_str(), "apiVersion" | "kind" | "metadata"));
    writer.properties(&inputs, 0, false);
    Some(writer.text)
}

/// The inputs of a skeleton. A custom resource's `spec` is rarely required, yet always meant.
fn given(resource: &Resource) -> Vec<&Property> {
    let wanted =
        |input: &&Property| input.mandatory() || (resource.crd.is_some() && input.name == "spec");
    resource.inputs.iter().filter(wanted).collect()
}

struct Writer<'a> {
    catalog: &'a Catalog,
    text: String,
    /// The objects being written, so that a recursive type ends.
    open: Vec<ItemId>,
}

impl<'a> Writer<'a> {
    /// `in_line` says that the first key follows a list's dash.
    fn properties(&mut self, properties: &[&'a Property], indent: usize, in_line: bool) {
        for (position, property) in properties.iter().enumerate() {
            let pad = if in_line && position == 0 { 1 } else { indent };
            if self.text.len() > MAX_OUTER_BYTES {
                let _ =
                    writeln!(self.text, "{:pad$}# and {} more", "", properties.len() - position);
                return;
            }
            let _ = write!(self.text, "{:pad$}{}:", "", scalar(&property.name));
            let constraints = property.constraints.as_deref();
            let suggested = constraints.and_then(|constraints| {
                constraints.default.as_ref().or(constraints.allowed.first())
            });
            match property.constant.as_deref().or(property.default.as_deref()).or(suggested) {
                Some(value) => self.literal(value),
                None => self.value(&property.ty, indent + 2, false),
            }
        }
    }

    fn value(&mut self, ty: &'a TypeRef, indent: usize, in_list: bool) {
        let placeholder = match &ty.shape {
            Shape::Primitive(Primitive::String) => "\"\"",
            Shape::Primitive(Primitive::Boolean) => "false",
            Shape::Primitive(_) => "0",
            Shape::Asset => "{ fn::fileAsset: path }",
            Shape::Archive => "{ fn::fileArchive: path }",
            Shape::Array(element) if !in_list => {
                let _ = write!(self.text, "\n{:indent$}-", "");
                return self.value(element, indent + 2, true);
            }
            Shape::Array(_) => "[]",
            Shape::Union(union) if !union.members.is_empty() => {
                return self.value(&union.members[0], indent, in_list);
            }
            Shape::Named { item, .. } if item.kind == ItemKind::Type => {
                return self.named(*item, indent, in_list);
            }
            Shape::Named { .. } => "${resource}",
            _ => "{}",
        };
        let _ = writeln!(self.text, " {placeholder}");
    }

    fn named(&mut self, item: ItemId, indent: usize, in_list: bool) {
        let needed: Vec<_> = match &self.catalog.named_type(item).body {
            TypeBody::Enum { values, .. } => {
                return self.literal(values.first().map_or(&Value::Null, |first| &first.value));
            }
            TypeBody::Object(fields) => fields.iter().filter(|field| field.mandatory()).collect(),
            TypeBody::Alias(_) => Vec::new(),
        };
        if needed.is_empty()
            || self.open.contains(&item)
            || self.open.len() >= MAX_DEPTH
            || self.text.len() > MAX_BYTES
        {
            return self.text.push_str(" {}\n");
        }
        self.text.push_str(if in_list { "" } else { "\n" });
        self.open.push(item);
        self.properties(&needed, indent, in_list);
        self.open.pop();
    }

    fn literal(&mut self, value: &Value) {
        let text = value.as_str().map_or_else(|| value.to_string(), scalar);
        let _ = writeln!(self.text, " {}", if text.len() > MAX_BYTES { "…" } else { &text });
    }
}

/// A string, quoted unless YAML surely reads it as that string.
fn scalar(text: &str) -> String {
    let is_word = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"]
        .iter()
        .any(|word| text.eq_ignore_ascii_case(word));
    let is_plain = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && !text.ends_with(':')
        && text.chars().all(|c| c.is_ascii_alphanumeric() || "_-./:".contains(c));
    if is_plain && !is_word { text.to_owned() } else { Value::from(text).to_string() }
}
