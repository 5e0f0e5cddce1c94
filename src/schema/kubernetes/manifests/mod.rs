//! Manifests of a kind: those that provdoc writes, and the JSON Schema that checks a user's own.
//!
//! [`conditions`] puts a schema's keywords and rules into one form, a [`cel`] expression, and
//! [`check`] finds those that a value fails. [`draft`] fills in fields with [`scalars`] that pass,
//! and [`repair`] then searches for the smallest [`edits`] that meet the rules between fields.

pub mod alphabet;
mod budget;
pub mod cel;
mod check;
mod conditions;
mod draft;
mod edits;
pub mod formats;
mod json_schema;
mod pattern;
mod portable_pattern;
mod repair;
pub mod root;
mod sample;
mod scalars;
mod yaml;

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde_json::Value;

pub use check::Checker;
use check::Fault;
use draft::Extent;
pub use json_schema::JsonSchema;
pub use sample::refusals;

use crate::schema::join_path;
use crate::schema::kubernetes::{Kind, Schema};

/// As little as the API server accepts, with a `spec` if the kind has one.
pub fn minimal(kind: &Kind) -> String {
    let mut root = root::for_samples(kind);
    root.required.extend(root.field("spec").map(|_| "spec".to_owned()));
    let (value, faults) = make(&root, Extent::Required);
    yaml::document(&value, &faults)
}

/// Every field that a manifest can set, even those that exclude each other.
pub fn full(kind: &Kind, is_left_out: Option<&dyn Fn(&str) -> bool>) -> String {
    let mut root = root::for_samples(kind);
    if let Some(is_left_out) = is_left_out {
        leave_out(&mut root, "", is_left_out);
    }
    // The API server ignores it then.
    root.fields.retain(|field| field.name != "status" || !kind.version().has_status_subresource);
    let (value, mut faults) = make(&root, Extent::All);
    faults.retain(|fault| fault.is_certain);
    yaml::document(&value, &faults)
}

/// A field that is required stays, as no manifest would be accepted without it.
fn leave_out(schema: &mut Schema, path: &str, is_left_out: &dyn Fn(&str) -> bool) {
    let Schema { fields, required, items, values, .. } = schema;
    let required = FxHashSet::from_iter(required.iter());
    fields.retain(|it| required.contains(&it.name) || !is_left_out(&join_path(path, &it.name)));
    for field in fields {
        leave_out(Arc::make_mut(&mut field.schema), &join_path(path, &field.name), is_left_out);
    }
    for inner in items.iter_mut().chain(values) {
        leave_out(Arc::make_mut(inner), path, is_left_out);
    }
}

/// A manifest of the user's that has no text of its own.
pub fn as_yaml(manifest: &Value) -> String {
    yaml::document(manifest, &[])
}

fn make(root: &Schema, extent: Extent) -> (Value, Vec<Fault>) {
    let checker = Checker::default();
    let value = draft::value(&checker, root, extent);
    let faults = checker.all_faults(root, &value);
    (value, faults)
}
