//! Binds properties and their type expressions, keeping track of the place for warnings.

use std::sync::Arc;

use arcstr::ArcStr;
use rustc_hash::FxHashSet;

use super::resolve;
use super::resolve::PackageIndex;
use crate::diagnostic::{Diagnostic, Place, Position, SourceFile, pointer};
use crate::schema::pulumi::{
    InlineObject, LanguageSettings, Primitive, Property, Shape, TypeRef, Union,
};
use crate::source::pulumi::spec::{Ordered, TypeSpec};

/// Turns one schema's properties and types into the model's, and collects warnings.
pub struct Binder<'a> {
    pub package: &'a PackageIndex,
    pub indexes: &'a [PackageIndex],
    pub file: &'a Arc<SourceFile>,
    pub warnings: Vec<Diagnostic>,
}

/// A chain of keys on the stack, so that a place costs nothing until a warning needs it.
#[derive(Clone, Copy)]
pub struct KeyPath<'a> {
    pub parent: Option<&'a KeyPath<'a>>,
    pub keys: &'a [&'a str],
}

impl<'a> KeyPath<'a> {
    pub fn root(keys: &'a [&'a str]) -> Self {
        Self { parent: None, keys }
    }

    pub fn then(&'a self, keys: &'a [&'a str]) -> Self {
        Self { parent: Some(self), keys }
    }

    fn pointer(&self) -> String {
        self.parent.map(KeyPath::pointer).unwrap_or_default() + &pointer(self.keys.iter().copied())
    }
}

impl Binder<'_> {
    pub fn warn(&mut self, warning: Diagnostic, at: KeyPath<'_>) {
        let repeated = warning.code == resolve::MISSING_PACKAGE
            && self.warnings.iter().any(|other| other.message == warning.message);
        if !repeated {
            let place =
                Place { file: self.file.clone(), position: Position::Pointer(at.pointer()) };
            self.warnings.push(warning.at(place));
        }
    }

    pub fn properties(
        &mut self,
        specs: Ordered<TypeSpec>,
        required: &[String],
        at: KeyPath<'_>,
    ) -> Vec<Property> {
        for name in required.iter().filter(|name| !specs.contains_key(*name)) {
            let message = format!("`{name}` is listed as required, but there is no such property");
            self.warn(Diagnostic::warning("unknown-required", message), at);
        }
        let required: FxHashSet<&str> = required.iter().map(String::as_str).collect();
        let bind = |(name, mut spec): (String, TypeSpec)| {
            let ty = self.type_ref(&mut spec, at.then(&[&name]));
            self.check_values(&spec, &ty, at.then(&[&name]));
            Property {
                ty,
                required: required.contains(name.as_str()),
                name: name.into(),
                description: spec.description.unwrap_or_default(),
                deprecation: deprecation(spec.deprecation_message),
                constant: spec.constant,
                default: spec.default,
                environment: spec
                    .default_info
                    .map(|info| info.environment.into())
                    .unwrap_or_default(),
                secret: spec.secret,
                replace_on_changes: spec.replace_on_changes,
                will_replace_on_changes: spec.will_replace_on_changes,
                hints: spec.hints,
                language: LanguageSettings(spec.language),
            }
        };
        let mut properties: Vec<_> = specs.into_iter().map(bind).collect();
        properties.shrink_to_fit();
        properties
    }

    /// Takes the parts of `spec` that make up its type.
    pub fn type_ref(&mut self, spec: &mut TypeSpec, at: KeyPath<'_>) -> TypeRef {
        self.drop_ignored_keys(spec, at);
        let primitive = primitive(spec.kind.as_deref());
        let reference = spec.reference.take().filter(|text| !text.is_empty());
        let members = spec.one_of.take().filter(|members| !members.is_empty());
        let (shape, underlying) = match (reference, members) {
            (Some(written), _) => (self.reference(written, at.then(&["$ref"])), primitive),
            (None, Some(members)) => (self.union(members, spec, at), primitive),
            (None, None) => {
                (primitive.map_or_else(|| self.collection(spec, at), Shape::Primitive), None)
            }
        };
        TypeRef { shape, plain: spec.plain, underlying }
    }

    fn reference(&mut self, written: String, at: KeyPath<'_>) -> Shape {
        let suggest = self.warnings.len() < resolve::MAX_SUGGESTIONS;
        let (shape, warning) = resolve::resolve(written, self.package, self.indexes, suggest);
        if let Some(warning) = warning {
            self.warn(warning, at);
        }
        shape
    }

    fn union(&mut self, members: Vec<TypeSpec>, spec: &mut TypeSpec, at: KeyPath<'_>) -> Shape {
        let members = (0..)
            .zip(members)
            .map(|(n, mut member): (u32, _)| {
                self.type_ref(&mut member, at.then(&["oneOf", &n.to_string()]))
            })
            .collect();
        let mut union = Union { members, discriminator: None, mapping: Vec::new() };
        if let Some(discriminator) = spec.discriminator.take() {
            union.discriminator = Some(discriminator.property_name);
            for (value, written) in discriminator.mapping {
                // Pulumi never resolves these, so published ones are often loose.
                let (shape, _) = resolve::resolve(written, self.package, self.indexes, false);
                union.mapping.push((value, TypeRef::new(shape)));
            }
        }
        Shape::Union(Box::new(union))
    }

    fn collection(&mut self, spec: &mut TypeSpec, at: KeyPath<'_>) -> Shape {
        // Older schemas leave `type` out where the other keys make it plain.
        let is_object = spec.properties.is_some() || spec.additional_properties.is_some();
        match (spec.kind.as_deref().or(is_object.then_some("object")), spec.items.take()) {
            (Some("array"), Some(mut items)) => {
                Shape::Array(Box::new(self.type_ref(&mut items, at.then(&["items"]))))
            }
            (Some("array"), None) => {
                self.warn(Diagnostic::warning("invalid-type", "this array has no `items`"), at);
                Shape::Array(Box::new(TypeRef::new(Shape::Unknown)))
            }
            (Some("object"), _) => {
                let element = match spec.additional_properties.take() {
                    Some(mut values) => {
                        self.type_ref(&mut values, at.then(&["additionalProperties"]))
                    }
                    None => TypeRef::new(Shape::Primitive(Primitive::String)),
                };
                match spec.properties.take() {
                    None => Shape::Map(Box::new(element)),
                    Some(specs) => {
                        let properties =
                            self.properties(*specs, &spec.required.names, at.then(&["properties"]));
                        Shape::Inline(Box::new(InlineObject { properties, element }))
                    }
                }
            }
            (kind, _) => {
                let message = kind.map_or("this has neither `type` nor `$ref`".into(), |kind| {
                    format!("`{kind}` is not a type")
                });
                let warning = Diagnostic::warning("invalid-type", message)
                    .hint("the types are boolean, integer, number, string, array and object");
                self.warn(warning, at);
                Shape::Unknown
            }
        }
    }
}

pub fn primitive(kind: Option<&str>) -> Option<Primitive> {
    Primitive::ALL.into_iter().find(|primitive| Some(primitive.name()) == kind)
}

/// An empty message does not deprecate.
pub fn deprecation(message: Option<String>) -> Option<ArcStr> {
    message.filter(|message| !message.is_empty()).map(ArcStr::from)
}
