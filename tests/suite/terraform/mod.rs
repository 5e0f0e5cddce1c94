//! Terraform providers: reading their schemas, their pages, their repositories' docs, and `diff`.

mod diff;
mod pages;
mod reading;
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
