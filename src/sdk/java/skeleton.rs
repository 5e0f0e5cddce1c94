//! A program that uses a resource or calls a function, with a builder for the inputs.

use serde_json::Value as Json;

use super::imports::Imports;
use super::samples::Writer;
use super::scope::Scope;
use super::source::{Source, Variant};
use super::types::{Class, Translator, Type};
use super::{library, locate, names};
use crate::schema::pulumi::{Item, ItemId, Origin, Primitive, TypeBody};
use crate::sdk::skeleton::{self, Assignment, Example, Sample, Value};

pub fn write(scope: Scope<'_>, item: ItemId, example: Example<'_>) -> Option<String> {
    let target = locate::target(scope.catalog, scope.plan, Origin::item(item))?;
    let class = scope.symbol(target.symbol);
    let mut skeleton = skeleton::of(scope.catalog, item, example);

    let mut code = Writer::new(scope.catalog);
    code.imports = Some(Imports::default());
    let mut separator = ", ";
    match (scope.catalog.item(item), example) {
        (Item::Function(function), _) if scope.plan.is_positional(function) => return None,
        (Item::Function(_), _) => {
            code.plain("var result = ").class(&class).plain(".").plain(&target.member?).plain("(");
            separator = "";
        }
        (Item::Resource(resource), Example::Lookup(id)) => {
            code.plain("var example = ").class(&class).plain(".get(\"example\", ");
            code.open(&library::OUTPUT).plain(&format!("\"{id}\"), null"));
            code.plain(if resource.state.is_some() { ", null" } else { "" });
            skeleton.inputs.clear();
            skeleton.left_out = 0;
        }
        _ => _ = code.plain("var example = new ").class(&class).plain("(\"example\""),
    }
    let mut program = Program { scope, code, depth: 0 };
    if !skeleton.inputs.is_empty() || skeleton.left_out > 0 {
        let args = scope.symbol(scope.plan.named_for(Source::Data(item, Variant::Args))?);
        program.code.plain(separator);
        program.object(&args, &skeleton.inputs, skeleton.remark());
    }
    let Writer { text, imports, .. } = program.code;
    let imports: String = imports?.paths().iter().map(|path| format!("import {path};\n")).collect();
    Some(format!("{imports}\n{text});"))
}

struct Program<'a> {
    scope: Scope<'a>,
    code: Writer<'a>,
    depth: usize,
}

impl<'a> Program<'a> {
    fn new_line(&mut self) -> &mut Writer<'a> {
        self.code.plain("\n").plain(&"    ".repeat(self.depth))
    }

    fn type_of(&self, sample: &Sample<'a>) -> Type<'a> {
        let imports = &mut Imports::default();
        Translator { scope: self.scope, imports, variant: Variant::Args }.value(sample.ty, false)
    }

    fn object(&mut self, class: &Class<'a>, fields: &[Assignment<'a>], remark: Option<String>) {
        self.code.class(class).plain(".builder()");
        self.depth += 1;
        for field in fields {
            self.new_line().plain(".").plain(&names::accessor(&field.property.name)).plain("(");
            self.argument(&field.sample);
            self.code.plain(")");
        }
        if let Some(remark) = &remark {
            self.new_line().plain("// ").plain(remark);
        }
        if !fields.is_empty() || remark.is_some() {
            self.new_line();
        }
        self.code.plain(".build()");
        self.depth -= 1;
    }

    /// The argument of the setter that needs the least code.
    fn argument(&mut self, sample: &Sample<'a>) {
        let ty = self.type_of(sample);
        match &sample.value {
            Value::List(element) if ty.arguments[0].arguments.is_empty() => self.value(element),
            Value::Union(first) if ty.sides().is_some() => self.value(first),
            _ => self.value(sample),
        }
    }

    fn value(&mut self, sample: &Sample<'a>) {
        let ty = self.type_of(sample);
        // The class is another's where two tokens differ only in case.
        let source = ty.class.source;
        match &sample.value {
            Value::Primitive(primitive, Some(known)) => {
                self.code.plain(&literal(*primitive, known));
            }
            Value::Enum(item, value) if source == Some(Source::Enum(*item)) => {
                if let TypeBody::Enum { underlying, .. } = self.scope.catalog.named_type(*item).body
                {
                    self.code.class(&ty.class).plain(".");
                    self.code.plain(&names::enum_constant(value, underlying));
                }
            }
            Value::Object(item, fields) if source == Some(Source::Data(*item, Variant::Args)) => {
                self.object(&ty.class, fields, None);
            }
            Value::Union(first) if !self.is_either_of(&ty, first) => self.value(first),
            Value::List(inner) | Value::Map(inner) | Value::Union(inner) => {
                self.code.open(&ty.class);
                self.value(inner);
                self.code.plain(")");
            }
            _ => _ = self.code.value(&ty),
        }
    }

    /// Whether a union has two sides of its own, and is not merely its first member.
    fn is_either_of(&self, union: &Type<'a>, first: &Sample<'a>) -> bool {
        union.class == library::EITHER && *union != self.type_of(first)
    }
}

/// Java reads every escape that JSON writes, but does not box a whole number as a `Double`.
fn literal(primitive: Primitive, value: &Json) -> String {
    match value.as_f64() {
        Some(number) if primitive == Primitive::Number => format!("{number:?}"),
        _ => value.to_string(),
    }
}
