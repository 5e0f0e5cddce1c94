//! Warns of what Pulumi ignores or rejects in a property or a type, though provdoc can show it.

use serde_json::Value;

use super::type_refs::{Binder, KeyPath};
use crate::diagnostic::Diagnostic;
use crate::schema::pulumi::{EnumValue, ItemKind, Primitive, Shape, TypeRef};
use crate::source::pulumi::spec::TypeSpec;
use crate::source::{describe, is_of_type};

impl Binder<'_> {
    /// Takes JSON Schema's spellings out of `spec`. A named enum's values must be taken first.
    pub fn drop_ignored_keys(&mut self, spec: &mut TypeSpec, at: KeyPath<'_>) {
        let mut ignored = |key: &str, cause: &str, hint: &str| {
            let warning =
                Diagnostic::warning("ignored-key", format!("`{key}` is ignored, as {cause}"));
            self.warn(warning.hint(hint), at.then(&[key]));
        };
        if std::mem::take(&mut spec.required.is_boolean) {
            let hint = "list the property's name in its parent's `required` or `requiredInputs`";
            ignored("required", "Pulumi takes no boolean for it", hint);
        }
        if spec.values.take().is_some_and(|values| !values.is_empty()) {
            let hint = "declare the enum under `types`, and name it with `$ref`";
            ignored("enum", "Pulumi reads it only on a named type", hint);
        }
        if spec.additional_properties.take_if(|values| values.is_boolean).is_some() {
            let hint = "remove it, or give the type of the map's values";
            ignored("additionalProperties", "Pulumi takes no boolean for it", hint);
        }
    }

    pub fn check_enum_values(&mut self, values: &[EnumValue], at: KeyPath<'_>) {
        if let Some(bare) = values.iter().find(|value| value.is_bare) {
            let message = "Pulumi needs each value of an enum in a map";
            let hint = format!("write `{{\"value\": {}}}`", bare.value);
            self.warn(Diagnostic::warning("invalid-type", message).hint(hint), at.then(&["enum"]));
        }
    }

    /// Checks a property's `default` and `const` against its type.
    pub fn check_values(&mut self, spec: &TypeSpec, ty: &TypeRef, at: KeyPath<'_>) {
        for (key, value) in [("default", &spec.default), ("const", &spec.constant)] {
            let Some(value) = value.as_deref() else { continue };
            if let Some(cause) = self.mismatch(value, ty) {
                let message = format!("Pulumi rejects this `{key}`: {cause}");
                self.warn(Diagnostic::warning("invalid-default", message), at.then(&[key]));
            }
        }
    }

    /// Why a type cannot have this value. A type that is not at hand may have any.
    fn mismatch(&self, value: &Value, ty: &TypeRef) -> Option<String> {
        let primitive = match &ty.shape {
            Shape::Unresolved(_) | Shape::Unknown => return None,
            Shape::Union(union) if ty.underlying.is_none() => {
                let fits =
                    union.members.iter().any(|member| self.mismatch(value, member).is_none());
                return (!fits).then(|| {
                    format!("it is {}, which fits no type of the `oneOf`", describe(value))
                });
            }
            Shape::Union(_) => ty.underlying,
            Shape::Primitive(primitive) => Some(*primitive),
            Shape::Named { item, .. } if item.kind == ItemKind::Type => {
                let position = self.indexes.partition_point(|index| index.id < item.package);
                self.indexes[position].primitives[item.index as usize]
            }
            _ => None,
        };
        let Some(primitive) = primitive else {
            return Some("only a boolean, a number, a string or an enum can have one".into());
        };
        if !is_of_type(value, primitive.name()) {
            return Some(format!(
                "it is {}, but the type is `{}`",
                describe(value),
                primitive.name()
            ));
        }
        let is_too_large = |number: f64| number < i32::MIN.into() || number > i32::MAX.into();
        (primitive == Primitive::Integer && value.as_f64().is_some_and(is_too_large))
            .then(|| "an `integer` has only 32 bits".into())
    }
}
