//! A call that creates a resource with just its mandatory inputs.

use super::definition::SubjectPart;
use super::settings::Generics;
use super::shapes::{Collection, Form};
use super::spell::{Scope, Spelling, primitive_names};
use super::{Go, identifiers, literals, locate};
use crate::schema::pulumi::{EnumValue, ItemId, Primitive, TypeRef};
use crate::sdk::Code;
use crate::sdk::skeleton::{self, Assignment, Sample, Value};

pub fn resource(go: &Go, item: ItemId) -> Option<String> {
    let analysis = go.analysis(item.package);
    let name = &analysis.names.of(item).name;
    locate::symbol(go, item, &SubjectPart::New.name(name), item)?;
    let scope = Scope::of_program(go, item.package, analysis.settings.generics == Generics::Only);
    let package = scope.import_name(item);
    let mut skeleton = skeleton::of(&go.catalog, item);
    // A resource's constructor fills in its own constants.
    skeleton.inputs.retain(|field| field.property.constant.is_none());
    let mut lines = Printer { go, scope }.fields(&skeleton.inputs, Some(name));
    lines.extend(skeleton.remark().map(|remark| format!("// {remark}\n")));
    let variable = identifiers::parameter(&identifiers::camel(name));
    let variable = if variable == package { "resource" } else { &variable };
    let args = format!("&{package}.{name}Args{}", braced(&lines));
    Some(format!("{variable}, err := {package}.New{name}(ctx, \"example\", {args})"))
}

struct Printer<'a> {
    go: &'a Go,
    scope: Scope<'a>,
}

impl<'a> Printer<'a> {
    /// The lines of a struct literal, aligned as gofmt does.
    fn fields(&self, fields: &[Assignment<'a>], resource: Option<&str>) -> String {
        let mut sorted: Vec<_> = fields.iter().collect();
        sorted.sort_by_key(|field| &field.property.name);
        let entry = |field: &Assignment<'a>| {
            (identifiers::field(&field.property.name, resource), self.field(field))
        };
        let entries: Vec<_> = sorted.into_iter().map(entry).collect();
        let mut lines = String::new();
        let one_line = |(_, value): &(String, String)| !value.contains('\n');
        for run in entries.chunk_by(|a, b| one_line(a) && one_line(b)) {
            let width = run.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
            for (name, value) in run {
                let padding = " ".repeat(width - name.chars().count());
                lines += &format!("{name}: {padding}{value},\n");
            }
        }
        lines
    }

    fn field(&self, field: &Assignment<'a>) -> String {
        let value = self.value(&field.sample, !field.property.required);
        let is_wrapped = self.scope.generic && !field.sample.ty.plain;
        if is_wrapped { format!("pulumix.Val({value})") } else { value }
    }

    fn value(&self, sample: &Sample<'a>, optional: bool) -> String {
        let ty = sample.ty;
        let plain = ty.plain || self.scope.generic;
        match (Form::collapsed(self.scope.catalog, ty, false), &sample.value) {
            (Form::Primitive(primitive), value) => self.primitive(primitive, value, plain),
            (Form::Asset, _) => "pulumi.NewFileAsset(\"…\")".into(),
            (Form::Archive, _) => "pulumi.NewFileArchive(\"…\")".into(),
            (Form::Enum(item, primitive), Value::Enum(_, value)) => {
                self.constant(item, primitive, value)
            }
            (Form::Collection(collection, _), Value::List(element) | Value::Map(element)) => {
                self.collection(ty, collection, element)
            }
            (Form::Resource(item), _) => {
                let name = &self.go.analysis(item.package).names.of(item).name;
                identifiers::parameter(&identifiers::camel(name))
            }
            (form, _) if form.is_resource() => "resource".into(),
            (form @ (Form::Object(_) | Form::Absent(_)), value) => {
                let pointer = if ty.plain && !optional && !self.scope.generic { "" } else { "&" };
                let fields = match value {
                    Value::Object(_, fields) => braced(&self.fields(fields, None)),
                    _ if matches!(form, Form::Absent(_)) => "{ /* guessed name */ }".into(),
                    _ => "{ /* … */ }".into(),
                };
                format!("{pointer}{}{fields}", self.name(form, "Args"))
            }
            _ if plain => "nil".into(),
            _ => "pulumi.Any(nil)".into(),
        }
    }

    fn collection(&self, ty: &'a TypeRef, of: Collection, element: &Sample<'a>) -> String {
        let mut code = Code::default();
        match (self.scope.generic, ty.plain) {
            (true, _) => self.scope.spell(&mut code, Spelling::GenericArgument, ty, false),
            (false, true) => self.scope.spell(&mut code, Spelling::Argument, ty, false),
            (false, false) => self.scope.wrapper_named(&mut code, ty, ""),
        }
        let key = if of == Collection::Map { "\"key\": " } else { "" };
        let value = self.value(element, false);
        if value.contains('\n') {
            code.text + &braced(&format!("{key}{value},\n"))
        } else {
            format!("{}{{{key}{value}}}", code.text)
        }
    }

    fn primitive(&self, primitive: Primitive, mut value: &Value<'a>, plain: bool) -> String {
        // A union with an enum is that enum's primitive.
        while let Value::Union(first) = value {
            value = &first.value;
        }
        let literal = match (value, primitive) {
            (Value::Primitive(given, Some(known)), _) if *given == primitive => {
                literals::source(known, primitive)
            }
            (Value::Enum(_, chosen), _) => literals::source(&chosen.value, primitive),
            (_, Primitive::String) => "\"…\"".into(),
            (_, Primitive::Boolean) => "false".into(),
            _ => "0".into(),
        };
        if plain { literal } else { format!("pulumi.{}({literal})", primitive_names(primitive).1) }
    }

    fn constant(&self, item: ItemId, primitive: Primitive, value: &EnumValue) -> String {
        let label = literals::label(value, primitive);
        let analysis = self.go.analysis(item.package);
        let owner = &analysis.names.of(item).name;
        let constant =
            identifiers::constant(owner, &label, analysis.settings.generics == Generics::Only);
        self.name(Form::Enum(item, primitive), &constant[owner.len()..])
    }

    fn name(&self, form: Form<'_>, suffix: &str) -> String {
        let mut code = Code::default();
        self.scope.reference(&mut code, form, |name| name.push_str(suffix));
        code.text
    }
}

fn braced(lines: &str) -> String {
    let indented: String = lines.lines().flat_map(|line| ["\t", line, "\n"]).collect();
    if lines.is_empty() { "{}".into() } else { format!("{{\n{indented}}}") }
}
