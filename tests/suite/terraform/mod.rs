//! Terraform providers: reading their schemas, their pages, their repositories' docs, and `diff`.

mod claims;
mod diff;
mod pages;
mod placing;
mod reading;
mod whole;
mod written;

use serde_json::{Value, json};

use crate::support::Project;

const BUCKET: &str = "pail/reference/resource.pail_bucket.html";

/// `flags` are keys that are true, such as `"optional computed"`.
fn attribute(ty: Value, flags: &str) -> Value {
    let mut attribute = json!({"type": ty});
    flags.split_whitespace().for_each(|flag| attribute[flag] = true.into());
    attribute
}

fn string(flags: &str) -> Value {
    attribute(json!("string"), flags)
}

/// A block of optional strings.
fn strings(names: &str) -> Value {
    let fields = names.split(' ').map(|name| (name.to_owned(), string("optional")));
    block("list", [0, 0], json!({"attributes": fields.collect::<serde_json::Map<_, _>>()}))
}

fn block(nesting: &str, [least, most]: [u64; 2], body: Value) -> Value {
    json!({"nesting_mode": nesting, "min_items": least, "max_items": most, "block": body})
}

/// What Terraform prints for the provider `acme/pail`.
fn output(schemas: Value) -> Value {
    json!({"format_version": "1.0", "provider_schemas": {"registry.terraform.io/acme/pail": schemas}})
}

/// The same, with just the resource `pail_bucket`.
fn with_bucket(body: Value) -> Value {
    output(json!({"resource_schemas": {"pail_bucket": {"block": body}}}))
}

fn project(schema: &Value) -> Project {
    Project::with_schema(schema)
}

/// A project whose pages are in `docs`.
fn with_docs(schema: &Value) -> Project {
    let project = project(schema);
    project.write("provdoc.toml", "[packages.pail]\nguides = 'docs'\n");
    project
}
