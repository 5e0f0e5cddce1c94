//! The shortest program that creates a resource: its type-safe builder with the mandatory inputs.

use std::collections::BTreeSet;

use serde_json::Value;

use super::classes::Field;
use super::files::Part;
use super::library;
use super::names::quoted;
use super::reach::Flavour;
use super::samples::handiest;
use super::scope::Scope;
use super::signature::{Layer, Layered};
use super::types::{Class, Type};
use crate::schema::{ItemId, Property};

/// Objects nested deeper than this, or begun after this many lines, are left empty.
const MAX_DEPTH: usize = 6;
const MAX_LINES: usize = 60;

pub fn write(scope: Scope<'_>, resource: ItemId) -> Option<String> {
    let factory = &scope.plan.api.symbol(*scope.plan.symbols.get(&Part::Factory(resource))?).name;
    let mut program = Program { scope, imports: BTreeSet::new(), lines: Vec::new() };
    program.import(scope.class(Part::Resource(resource)).package, factory);
    program.inputs(resource, 2);

    let imports: String = program.imports.iter().map(|path| format!("import {path}\n")).collect();
    let call = format!("val example = {}(\"example\")", quoted(factory));
    Some(match program.lines.is_empty() {
        true => format!("{imports}\n{call}"),
        false => {
            format!("{imports}\n{call} {{\n    args {{\n{}\n    }}\n}}", program.lines.join("\n"))
        }
    })
}

struct Program<'a> {
    scope: Scope<'a>,
    imports: BTreeSet<String>,
    lines: Vec<String>,
}

impl<'a> Program<'a> {
    fn line(&mut self, depth: usize, text: &str) {
        self.lines.push("    ".repeat(depth) + text);
    }

    fn inputs(&mut self, item: ItemId, depth: usize) {
        for field in self.scope.fields(item, Flavour::Wrapped) {
            if field.property.mandatory() {
                self.input(&field, depth);
            }
        }
    }

    fn input(&mut self, field: &Field<'a>, depth: usize) {
        let ty = handiest(&field.ty);
        let name = quoted(&field.name);
        match (ty.layers, ty.core) {
            ([outer @ .., Layer::Lambda], Type::Object { item, .. }) => {
                if depth > MAX_DEPTH || self.lines.len() > MAX_LINES {
                    return self.line(depth, &self.scope.call(&field.name, ty));
                }
                let (open, close) =
                    if outer.is_empty() { (" {", "}") } else { ("(\"key\" to {", "})") };
                self.line(depth, &format!("{name}{open}"));
                let opened = self.lines.len();
                self.inputs(*item, depth + 1);
                match self.lines.len() == opened {
                    true => self.lines[opened - 1].push_str(close),
                    false => self.line(depth, close),
                }
            }
            (layers, core) => {
                self.import_type(core);
                let known = known_value(field.property, core).filter(|_| layers.is_empty());
                // One value is enough for a list.
                let ty = if layers == [Layer::Vararg] { Layered::bare(core) } else { ty };
                let call = known.map(|value| format!("{name}({value})"));
                self.line(depth, &call.unwrap_or_else(|| self.scope.call(&field.name, ty)));
            }
        }
    }

    fn import(&mut self, package: &str, name: &str) {
        let path: Vec<_> = package.split('.').chain([name]).map(quoted).collect();
        self.imports.insert(path.join("."));
    }

    /// Imports what the sample value of a type names.
    fn import_type(&mut self, ty: &Type<'a>) {
        match ty {
            Type::Object { class, .. } | Type::Enum(_, class) => {
                self.import(class.package, &Class::name(*class));
            }
            Type::List(inner) | Type::Map(inner) => self.import_type(inner),
            Type::Either(members) => {
                self.import(library::EITHER.package, library::EITHER.name);
                self.import_type(&members[0]);
            }
            Type::Library(class) => match class.name {
                "JsonElement" => self.import(class.package, "JsonPrimitive"),
                "AssetOrArchive" => self.import(class.package, "FileAsset"),
                "Archive" => self.import(class.package, "FileArchive"),
                _ => {}
            },
            Type::Class(_) | Type::Java(_) => {}
        }
    }
}

/// The literal of a value that the schema gives for a property, if it has the right type.
fn known_value(property: &Property, ty: &Type<'_>) -> Option<String> {
    let of_crd =
        property.constraints.as_ref().and_then(|c| c.default.as_ref().or(c.allowed.first()));
    let value = property.constant.as_deref().or(property.default.as_deref()).or(of_crd)?;
    match (ty.word(), value) {
        ("String", Value::String(_)) => {
            let text = value.to_string();
            // Kotlin reads JSON's escapes, but for the form feed.
            (!text.contains("\\f")).then(|| text.replace('$', "\\$"))
        }
        ("Boolean", Value::Bool(_)) => Some(value.to_string()),
        ("Int", _) => i32::try_from(value.as_i64()?).ok().map(|number| number.to_string()),
        ("Double", _) => Some(format!("{:?}", value.as_f64()?)),
        _ => None,
    }
}
