//! A program that creates a resource or calls a function, with its type-safe builder.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::enums::entry_name;
use super::files::FilePart;
use super::library;
use super::names::{self, quoted};
use super::reach::Variant;
use super::samples::handiest;
use super::scope::Scope;
use super::signature::{Layer, Layered};
use super::types::{Class, Type};
use crate::schema::pulumi::{ItemId, ItemKind, Origin};
use crate::sdk::skeleton::{self, Assignment, Example, Value};

pub fn write(scope: Scope<'_>, item: ItemId, example: Example<'_>) -> Option<String> {
    // The generator writes no `get`.
    if matches!(example, Example::Lookup(_)) {
        return None;
    }
    let is_function = item.kind == ItemKind::Function;
    let variant = if is_function { Variant::Plain } else { Variant::Wrapped };
    let mut program = Program { scope, imports: BTreeSet::new(), lines: Vec::new(), variant };
    let callee = if is_function {
        // A function that is written by hand has no builder.
        if scope.catalog.function(item).head.overlay.is_some() {
            return None;
        }
        let target = scope.locate(Origin::item(item))?;
        let object = &scope.plan.api.symbol(target.symbol).name;
        program.import(&scope.plan.api.namespaces[target.symbol.namespace as usize].name, object);
        format!("{}.{}", quoted(object), quoted(&target.member?))
    } else {
        let factory = &scope.plan.api.symbol(scope.plan.find(FilePart::Factory(item))?).name;
        program.import(scope.class(FilePart::Resource(item)).package, factory);
        quoted(factory).to_string()
    };
    let depth = if is_function { 1 } else { 2 };
    let skeleton = skeleton::of(scope.catalog, item, example);
    skeleton.inputs.iter().for_each(|field| program.input(field, depth));
    if let Some(remark) = skeleton.remark() {
        program.line(depth, &format!("// {remark}"));
    }

    let imports: String = program.imports.iter().flat_map(|line| [line, "\n"]).collect();
    let lines = program.lines.join("\n");
    let statement = match (is_function, lines.is_empty()) {
        (true, true) => format!("val result = {callee}()"),
        (true, false) => format!("val result = {callee} {{\n{lines}\n}}"),
        (false, true) => format!("val example = {callee}(\"example\")"),
        (false, false) => {
            format!("val example = {callee}(\"example\") {{\n    args {{\n{lines}\n    }}\n}}")
        }
    };
    Some(format!("{imports}\n{statement}"))
}

struct Program<'a> {
    scope: Scope<'a>,
    imports: BTreeSet<String>,
    lines: Vec<String>,
    /// That of the builders in the call.
    variant: Variant,
}

impl<'a> Program<'a> {
    fn line(&mut self, depth: usize, text: &str) {
        self.lines.push("    ".repeat(depth) + text);
    }

    fn input(&mut self, field: &Assignment<'a>, depth: usize) {
        let name = names::property(&field.property.name);
        let whole = self.scope.map_type(field.sample.ty, self.variant);
        let ty = handiest(&whole);
        // The handiest setter of a collection takes one element.
        let value = match &field.sample.value {
            Value::List(element) | Value::Map(element) => &element.value,
            value => value,
        };
        match (ty.layers, value) {
            ([outer @ .., Layer::Lambda], Value::Object(_, fields)) => {
                let (open, close) =
                    if outer.is_empty() { (" {", "}") } else { ("(\"key\" to {", "})") };
                let opening = format!("{}{open}", quoted(&name));
                if fields.is_empty() {
                    return self.line(depth, &(opening + close));
                }
                self.line(depth, &opening);
                fields.iter().for_each(|field| self.input(field, depth + 1));
                self.line(depth, close);
            }
            ([.., Layer::Lambda], _) => self.line(depth, &self.scope.call(&name, ty)),
            (layers, _) => {
                self.import_type(ty.core);
                let ty = if layers == [Layer::Vararg] { Layered::bare(ty.core) } else { ty };
                let known = literal(value, ty.core).filter(|_| ty.layers.is_empty());
                let call = known.map(|value| format!("{}({value})", quoted(&name)));
                self.line(depth, &call.unwrap_or_else(|| self.scope.call(&name, ty)));
            }
        }
    }

    fn import(&mut self, package: &str, name: &str) {
        self.imports.insert(names::import(package, name));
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

/// A value that the schema gives, if Kotlin has it as this type.
fn literal(value: &Value<'_>, ty: &Type<'_>) -> Option<String> {
    let known = match (value, ty) {
        (Value::Enum(_, chosen), Type::Enum(_, class)) => {
            return Some(format!("{}.{}", quoted(class.stem), quoted(&entry_name(chosen))));
        }
        (Value::Primitive(_, known), _) => (*known)?,
        _ => return None,
    };
    match (ty.word(), known) {
        ("String", Json::String(_)) => {
            let text = known.to_string();
            // Kotlin reads JSON's escapes, but for the form feed.
            (!text.contains("\\f")).then(|| text.replace('$', "\\$"))
        }
        ("Boolean" | "Int", _) => Some(known.to_string()),
        ("Double", _) => Some(format!("{:?}", known.as_f64()?)),
        _ => None,
    }
}
