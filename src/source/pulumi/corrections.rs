//! Small mistakes in a schema that parses, which Pulumi would reject.

use std::sync::Arc;

use serde_json::Value;

use super::spec::PackageSpec;
use super::typos;
use crate::diagnostic::{Diagnostic, Place, Position, SourceFile, pointer};
use crate::source::syntax::lenient::describe;

pub fn apply(spec: &mut PackageSpec, file: &Arc<SourceFile>, warnings: &mut Vec<Diagnostic>) {
    if !spec.name.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_' | '.')) {
        let message = format!("Pulumi does not allow `{}` as a package's name", spec.name);
        let warning = Diagnostic::warning("invalid-name", message)
            .hint("use letters, digits, `-` and `_`, and put the rest in `displayName`");
        warnings.push(warning.at(Place::new(file, Position::Pointer("/name".into()))));
    }
    correct_enums(spec, file, warnings);
    typos::in_schema(spec, file, warnings);
}

/// Reads a value with quotes too many or too few as one of its enum's type.
fn correct_enums(spec: &mut PackageSpec, file: &Arc<SourceFile>, warnings: &mut Vec<Diagnostic>) {
    for (token, named) in &mut spec.types {
        let kind = named.kind.as_deref().unwrap_or_default();
        for (index, entry) in named.values.iter_mut().flatten().enumerate() {
            // Pulumi cannot tell `8.0` from `8`.
            if let Some(number) = entry.value.as_f64().filter(|_| kind != "string")
                && entry.value.is_f64()
                && let Ok(whole) = number.to_string().parse::<i64>()
            {
                entry.value = whole.into();
            }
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
