//! A program that creates a resource with just its mandatory inputs, as Black would format it.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::plan::ItemPart;
use super::reach::Shape;
use super::{Python, modules, names};
use crate::schema::pulumi::{ItemId, Primitive, TypeBody};
use crate::sdk::codegen::literals;
use crate::sdk::skeleton::{self, Assignment, Sample, Value};

const VARIABLE: &str = "example";

pub fn write(sdk: &Python, item: ItemId) -> Option<String> {
    let plan = sdk.plan(item.package);
    plan.find(item, ItemPart::Resource).filter(|id| plan.definition(*id).is_exported)?;
    let mut printer = Printer { sdk, imports: BTreeSet::new(), casts: false };
    let skeleton = skeleton::of(&sdk.catalog, item);
    let mut lines = printer.arguments(&skeleton.inputs, names::resource_parameter);
    lines.extend(skeleton.remark().map(|remark| format!("# {remark}\n")));
    let class = printer.resource(item);
    let call = if lines.is_empty() {
        format!("{class}(\"{VARIABLE}\")")
    } else {
        block(&format!("{class}("), &format!("\"{VARIABLE}\",\n{lines}"), ")")
    };
    let typing = if printer.casts { "from typing import cast\n\n" } else { "" };
    let imports: String = printer.imports.into_iter().collect();
    Some(format!("{typing}{imports}\n{VARIABLE} = {call}"))
}

struct Printer<'a> {
    sdk: &'a Python,
    imports: BTreeSet<String>,
    casts: bool,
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
        let class = self.sdk.plan(item.package).class(&self.sdk.catalog, item, Shape::Input);
        self.qualified(item, &class)
    }

    /// A name in an item's module, through the short name that programs import its package by.
    fn qualified(&mut self, item: ItemId, name: &str) -> String {
        let catalog = &self.sdk.catalog;
        let plan = self.sdk.plan(item.package);
        let full = &plan.api.title;
        let short = catalog[item.package].name.replace('-', "_");
        let is_free = names::is_identifier(&short)
            && ![VARIABLE, "pulumi", "cast", full].contains(&short.as_str());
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
