//! A resource's skeleton as a Pulumi YAML program.

use std::fmt::Write;

use crate::manifests::yaml::{literal, scalar};
use crate::pages::routes::item_name;
use crate::schema::{Catalog, Item, Primitive, Resource};
use crate::sdk::skeleton::{self, Field, Skeleton, Value};

/// A longer default gives way to a placeholder.
const MAX_LITERAL_BYTES: usize = 1024;

pub fn program(catalog: &Catalog, resource: &Resource) -> String {
    let name = item_name(catalog, Item::Resource(resource));
    let name: String =
        name.chars().take(1).flat_map(char::to_lowercase).chain(name.chars().skip(1)).collect();
    let mut text = format!(
        "resources:\n  {}:\n    type: {}\n",
        scalar(&name),
        scalar(resource.head.token.as_str())
    );
    let skeleton = skeleton::of(catalog, resource.head.id);
    if !skeleton.inputs.is_empty() {
        text.push_str("    properties:\n");
    }
    write_inputs(&mut text, &skeleton, 6);
    text
}

fn write_inputs(text: &mut String, skeleton: &Skeleton<'_>, indent: usize) {
    write_fields(text, &skeleton.inputs, indent, false);
    if let Some(remark) = skeleton.remark() {
        let _ = writeln!(text, "{:indent$}# {remark}", "");
    }
}

/// `in_list` says that the first key follows a list's dash.
fn write_fields(text: &mut String, fields: &[Field<'_>], indent: usize, in_list: bool) {
    for (position, field) in fields.iter().enumerate() {
        let pad = if in_list && position == 0 { 1 } else { indent };
        let _ = write!(text, "{:pad$}{}:", "", scalar(&field.property.name));
        // Unlike the SDKs, YAML can take a default of any shape as it stands.
        let suggested = skeleton::suggested(field.property).map(literal);
        match suggested.filter(|literal| literal.len() <= MAX_LITERAL_BYTES) {
            Some(literal) => _ = writeln!(text, " {literal}"),
            None => write_value(text, &field.sample.value, indent + 2, false),
        }
    }
}

fn write_value(text: &mut String, value: &Value<'_>, indent: usize, in_list: bool) {
    let placeholder = match value {
        Value::Primitive(Primitive::String, _) => "\"\"",
        Value::Primitive(Primitive::Boolean, _) => "false",
        Value::Primitive(..) => "0",
        Value::Enum(_, chosen) => &literal(&chosen.value),
        Value::Asset => "{ fn::fileAsset: path }",
        Value::Archive => "{ fn::fileArchive: path }",
        Value::Resource(_) => "${resource}",
        Value::List(_) if in_list => "[]",
        Value::List(element) => {
            let _ = write!(text, "\n{:indent$}-", "");
            return write_value(text, &element.value, indent + 2, true);
        }
        Value::Union(first) => return write_value(text, &first.value, indent, in_list),
        Value::Object(_, fields) if !fields.is_empty() => {
            text.push_str(if in_list { "" } else { "\n" });
            return write_fields(text, fields, indent, in_list);
        }
        Value::Object(..) | Value::Omitted(_) | Value::Map(_) | Value::Any => "{}",
    };
    let _ = writeln!(text, " {placeholder}");
}
