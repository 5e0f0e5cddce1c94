//! Holds a manifest of the user's to its kind, as the API server would.

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::check::{Checker, children, member_mut};
use super::root;
use crate::schema::kubernetes::{Kind, Schema};

/// The keys that lead to a value, and the end of a sentence about it.
type Refusal = (Vec<String>, String);

/// What is surely wrong. A rule that cannot be worked out is taken to hold.
pub fn refusals(kind: &Kind, manifest: &Value) -> Vec<Refusal> {
    let schema = root::of(kind);
    let mut manifest = manifest.clone();
    if let Some(fields) = manifest.as_object_mut().filter(|_| kind.version().has_status_subresource)
    {
        fields.shift_remove("status");
    }
    let mut refusals = Vec::new();
    prune(&schema, &mut manifest, &mut Vec::new(), &mut refusals);
    for fault in Checker::default().all_faults(&schema, &manifest) {
        if fault.is_certain {
            let keys = fault.path.iter().map(key_text).collect();
            refusals.push((keys, format!("does not meet \"{}\"", fault.condition.text)));
        }
    }
    refusals
}

/// Takes out the nulls that the server drops, and reports the fields that `kubectl` refuses.
fn prune(schema: &Schema, value: &mut Value, keys: &mut Vec<String>, refusals: &mut Vec<Refusal>) {
    if let Value::Object(entries) = value {
        let fields: FxHashMap<_, _> =
            schema.fields.iter().map(|field| (field.name.as_str(), &*field.schema)).collect();
        let schema_of = |name: &str| fields.get(name).copied().or(schema.values.as_deref());
        entries
            .retain(|name, value| !value.is_null() || schema_of(name).is_none_or(|it| it.nullable));
        // An object that is embedded has its own `metadata`, and one with no fields may allow any.
        let is_closed = !schema.preserves_unknown_fields && !schema.fields.is_empty();
        for name in entries.keys().filter(|name| is_closed && schema_of(name).is_none()) {
            if !root::OWN_FIELDS.contains(&name.as_str()) {
                let keys = [&keys[..], std::slice::from_ref(name)].concat();
                refusals.push((keys, "is not a field in the CRD".to_owned()));
            }
        }
    }
    for (key, inner) in children(schema, value) {
        if let Some(child) = member_mut(value, &key) {
            keys.push(key_text(&key));
            prune(inner, child, keys, refusals);
            keys.pop();
        }
    }
}

fn key_text(key: &Value) -> String {
    key.as_str().map_or_else(|| key.to_string(), str::to_owned)
}
