//! Enum values with quotes too many or too few, which YAML makes easy.

use std::sync::Arc;

use serde_json::Value;

use super::lenient::describe;
use super::spec::PackageSpec;
use crate::diagnostic::{Diagnostic, Place, Position, SourceFile, pointer};

/// Reads each such value as one of its enum's type, with a warning: Pulumi would reject it.
pub fn mend(spec: &mut PackageSpec, file: &Arc<SourceFile>, warnings: &mut Vec<Diagnostic>) {
    for (token, named) in &mut spec.types {
        let kind = named.kind.as_deref().unwrap_or_default();
        for (index, entry) in named.values.iter_mut().flatten().enumerate() {
            let Some(meant) = as_kind(&entry.value, kind) else { continue };
            let message = format!(
                "this value is {}, but the enum's type is `{kind}`, so it is read as {meant}",
                describe(&entry.value)
            );
            let at = pointer(["types", token, "enum", &index.to_string(), "value"]);
            let place = Place::new(file, Position::Pointer(at));
            warnings.push(Diagnostic::warning("invalid-type", message).at(place));
            entry.value = meant;
        }
    }
}

fn as_kind(value: &Value, kind: &str) -> Option<Value> {
    match (value, kind) {
        (Value::Number(_) | Value::Bool(_), "string") => Some(value.to_string().into()),
        (Value::String(text), "integer" | "number") => text.parse().ok().map(Value::Number),
        (Value::String(text), "boolean") => text.parse().ok().map(Value::Bool),
        _ => None,
    }
}
