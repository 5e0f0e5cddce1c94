//! A program that uses a resource or calls a function, as Black would format it.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::reach::Shape;
use super::{Python, locate, modules, names};
use crate::schema::pulumi::{ItemId, ItemKind, Origin, Primitive, TypeBody};
use crate::sdk::codegen::literals;
use crate::sdk::skeleton::{self, Assignment, Example, Sample, Value};

const VARIABLE: &str = "example";
const RESULT: &str = "result";

pub fn write(sdk: &Python, item: ItemId, example: Example<'_>) -> Option<String> {
    let plan = sdk.plan(item.package);
    let symbol = locate::origin(&sdk.catalog, plan, Origin::item(item))?.symbol;
    if !plan.definition(symbol).is_exported {
        return None;
    }
    let is_function = item.kind == ItemKind::Function;
    let shape = if is_function { Shape::Plain } else { Shape::Input };
    let mut printer = Printer { sdk, imports: BTreeSet::new(), casts: false, shape };
    let callee = printer.qualified(item, &plan.api.symbol(symbol).name);
    let call = if let Example::Lookup(id) = example {
        locate::has_get(sdk.catalog.resource(item))
            .then(|| format!("{callee}.get(\"{VARIABLE}\", \"{id}\")"))?
    } else {
        let skeleton = skeleton::of(&sdk.catalog, item, example);
        let parameter: fn(&str) -> String =
            if is_function { names::snake } else { names::resource_parameter };
        let mut lines = printer.arguments(&skeleton.inputs, parameter);
        lines.extend(skeleton.remark().map(|remark| format!("# {remark}\n")));
        match (is_function, lines.is_empty()) {
            (true, true) => format!("{callee}()"),
            (true, false) => block(&format!("{callee}("), &lines, ")"),
            (false, true) => format!("{callee}(\"{VARIABLE}\")"),
            (false, false) => {
                block(&format!("{callee}("), &format!("\"{VARIABLE}\",\n{lines}"), ")")
            }
        }
    };
    let variable = if is_function { RESULT } else { VARIABLE };
    let typing = if printer.casts { "from typing import cast\n\n" } else { "" };
    let imports: String = printer.imports.into_iter().collect();
    Some(format!("{typing}{imports}\n{variable} = {call}"))
}

struct Printer<'a> {
    sdk: &'a Python,
    imports: BTreeSet<String>,
    casts: bool,
    /// That of the objects in the call.
    shape: Shape,
}

impl Printer<'_> {
    /// A line for each keyword argument.
    fn arguments(&mut self, fields: &[Assignment<'_>], name: fn(&str) -> String) -> String {
        let mut sorted: Vec<_> = fields.iter().collect();
        sorted.sort_by_key(|field| &field.property.name);
        let line = |field: &Assignment<'_>| {
            format!("{}={},\n", name(&field.property.name), self.value(&field.sample))
        };
        sorted.into_iter().map(line).collect()
    }

    fn value(&mut self, sample: &Sample<'_>) -> String {
        match &sample.value {
            Value::Primitive(_, Some(Json::Bool(known))) => names::boolean(*known).into(),
            Value::Primitive(_, Some(Json::String(known))) => string(known),
            Value::Primitive(_, Some(known)) => known.to_string().replace("e+", "e"),
            Value::Primitive(Primitive::String, None) => "\"…\"".into(),
            Value::Primitive(Primitive::Boolean, None) => "False".into(),
            Value::Primitive(_, None) => "0".into(),
            Value::Enum(item, value) => {
                let named = self.sdk.catalog.named_type(*item);
                let TypeBody::Enum { underlying, .. } = named.body else { return "{}".into() };
                let class = names::class(&named.head);
                let member = names::member(&class, &literals::label(value, underlying));
                self.qualified(*item, &format!("{class}.{member}"))
            }
            Value::Object(item, fields) => {
                let class = self.input_class(*item);
                let lines = self.arguments(fields, names::snake);
                if lines.is_empty() { class + "()" } else { block(&(class + "("), &lines, ")") }
            }
            Value::Omitted(item) => {
                let class = self.input_class(*item);
                self.placeholder(&class)
            }
            Value::Resource(item) => {
                let class = self.resource(*item);
                self.placeholder(&class)
            }
            Value::List(element) => collection("[", &self.value(element), "]"),
            Value::Map(entry) => collection("{", &format!("\"key\": {}", self.value(entry)), "}"),
            Value::Union(member) => self.value(member),
            Value::Asset => self.core("FileAsset"),
            Value::Archive => self.core("FileArchive"),
            Value::Any => "{}".into(),
        }
    }

    /// An ellipsis for the reader to replace, which a type checker takes for the class.
    fn placeholder(&mut self, class: &str) -> String {
        self.casts = true;
        format!("cast({class}, ...)")
    }

    fn core(&mut self, class: &str) -> String {
        self.imports.insert("import pulumi\n".into());
        format!("pulumi.{class}(\"…\")")
    }

    fn resource(&mut self, item: ItemId) -> String {
        self.qualified(item, &names::resource(self.sdk.catalog.resource(item)))
    }

    fn input_class(&mut self, item: ItemId) -> String {
        let class = self.sdk.plan(item.package).class(&self.sdk.catalog, item, self.shape);
        self.qualified(item, &class)
    }

    /// A name in an item's module, through the short name that programs import its package by.
    fn qualified(&mut self, item: ItemId, name: &str) -> String {
        let catalog = &self.sdk.catalog;
        let plan = self.sdk.plan(item.package);
        let full = &plan.api.title;
        let short = catalog[item.package].name.replace('-', "_");
        let is_free = names::is_identifier(&short)
            && ![VARIABLE, RESULT, "pulumi", "cast", full].contains(&short.as_str());
        let (line, package) = if is_free {
            (format!("import {full} as {short}\n"), &short)
        } else {
            (format!("import {full}\n"), full)
        };
        self.imports.insert(line);
        let module = modules::join(package, plan.modules.of(catalog.item(item).head()));
        format!("{module}.{name}")
    }
}

/// Black takes double quotes, unless those need more escapes.
fn string(text: &str) -> String {
    let count = |quote| text.matches(quote).count();
    if count('"') > count('\'') { names::repr(text) } else { literals::quoted(text) }
}

/// A list or dictionary with one element, which stays on its line if it has only one.
fn collection(opening: &str, element: &str, closing: &str) -> String {
    if element.contains('\n') {
        block(opening, &format!("{element},\n"), closing)
    } else {
        [opening, element, closing].concat()
    }
}

fn block(opening: &str, lines: &str, closing: &str) -> String {
    skeleton::block(opening, &[lines.into()], closing, super::LANGUAGE.format.indent)
}
