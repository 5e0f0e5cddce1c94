//! A resource with just its mandatory inputs, in each language and as a Pulumi YAML program.

use std::fmt::Write;

use crate::pages::reference::text::Text;
use crate::pages::scope::Scope;
use crate::pages::site::View;
use crate::prose::{Sample, code_tabs, markdown_block};
use crate::schema::pulumi::{Catalog, Primitive, Resource};
use crate::schema::yaml::{literal, scalar};
use crate::sdk::skeleton::{self, Assignment, Example, Skeleton, Value};

/// A longer default gives way to a placeholder.
const MAX_LITERAL_BYTES: usize = 1024;

/// As tabs in HTML. A docs site has no languages, and gets the YAML.
pub fn skeleton(scope: &Scope<'_>, resource: &Resource) -> Text {
    if scope.site.options.dialect.is_some() {
        let yaml = yaml_program(&scope.site.catalog.schemas, resource);
        return Text { markdown: markdown_block(&yaml, "yaml"), ..Text::default() };
    }
    let mut programs = Vec::new();
    for View { language, sdk, .. } in scope.site.views(resource.head.id.package) {
        if let Some(code) = sdk.skeleton(resource.head.id) {
            programs.push((language.id, language.title, code));
        }
    }
    programs.push(("yaml", "Pulumi YAML", yaml_program(&scope.site.catalog.schemas, resource)));
    let samples: Vec<_> =
        programs.iter().map(|(language, label, code)| Sample { language, label, code }).collect();
    Text { html: code_tabs(&samples), ..Text::default() }
}

fn yaml_program(catalog: &Catalog, resource: &Resource) -> String {
    let name = &resource.head.name;
    let name: String =
        name.chars().take(1).flat_map(char::to_lowercase).chain(name.chars().skip(1)).collect();
    let mut text = format!(
        "resources:\n  {}:\n    type: {}\n",
        scalar(&name),
        scalar(resource.head.token.as_str())
    );
    let skeleton = skeleton::of(catalog, resource.head.id, Example::Minimal);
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
fn write_fields(text: &mut String, fields: &[Assignment<'_>], indent: usize, in_list: bool) {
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
