//! A call that creates or reads a resource, or one of a function.

use super::definition::SubjectPart;
use super::settings::Generics;
use super::shapes::{Collection, Form};
use super::spell::{Scope, Spelling, primitive_names};
use super::{Go, identifiers, literals, locate};
use crate::schema::pulumi::{EnumValue, Function, Item, ItemId, Primitive, Returns, TypeRef};
use crate::sdk::Code;
use crate::sdk::skeleton::{self, Assignment, Example, Sample, Value};

pub fn write(go: &Go, item: ItemId, example: Example<'_>) -> Option<String> {
    let is_generic = go.analysis(item.package).settings.generics == Generics::Only;
    let scope = Scope::of_program(go, item.package, is_generic);
    match go.catalog.item(item) {
        Item::Function(function) => {
            call(&Printer { go, scope, is_direct: function.has_direct_form }, function, example)
        }
        _ => resource(&Printer { go, scope, is_direct: false }, item, example),
    }
}

fn resource(printer: &Printer<'_>, item: ItemId, example: Example<'_>) -> Option<String> {
    let go = printer.go;
    let name = &go.analysis(item.package).names.of(item).name;
    let package = printer.scope.import_name(item);
    let variable = identifiers::parameter(&identifiers::camel(name));
    let variable = if variable == package { "resource" } else { &variable };
    let (part, arguments) = if let Example::Lookup(id) = example {
        (SubjectPart::Get, format!("pulumi.ID(\"{id}\"), nil"))
    } else {
        let mut skeleton = skeleton::of(&go.catalog, item, example);
        // A resource's constructor fills in its own constants.
        skeleton.inputs.retain(|field| field.property.constant.is_none());
        let mut lines = printer.fields(&skeleton.inputs, Some(name));
        lines.extend(skeleton.remark().map(|remark| format!("// {remark}\n")));
        (SubjectPart::New, format!("&{package}.{name}Args{}", braced(&lines)))
    };
    let callee = part.name(name);
    locate::symbol(go, item, &callee, item)?;
    Some(format!("{variable}, err := {package}.{callee}(ctx, \"example\", {arguments})"))
}

fn call(printer: &Printer<'_>, function: &Function, example: Example<'_>) -> Option<String> {
    let go = printer.go;
    let item = function.head.id;
    let name = &go.analysis(item.package).names.of(item).name;
    let package = printer.scope.import_name(item);
    let (results, part, pointer) = match function.returns {
        _ if !printer.is_direct => ("result", SubjectPart::OutputFunc, ""),
        Returns::Nothing => ("err", SubjectPart::Func, "&"),
        _ => ("result, err", SubjectPart::Func, "&"),
    };
    let callee = part.name(name);
    locate::symbol(go, item, &callee, item)?;
    let skeleton = skeleton::of(&go.catalog, item, example);
    let mut arguments = vec!["ctx".to_owned()];
    if let Some(inputs) = skeleton.by_position(function) {
        for input in inputs {
            arguments.push(input.map_or("nil".into(), |input| printer.field(input)));
        }
    } else if function.inputs.is_some() {
        let mut lines = printer.fields(&skeleton.inputs, None);
        lines.extend(skeleton.remark().map(|remark| format!("// {remark}\n")));
        arguments.push(format!("{pointer}{package}.{callee}Args{}", braced(&lines)));
    }
    Some(format!("{results} := {package}.{callee}({})", arguments.join(", ")))
}

struct Printer<'a> {
    go: &'a Go,
    scope: Scope<'a>,
    /// Whether values are plain Go values, as a function's direct form takes them.
    is_direct: bool,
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
        let is_wrapped = self.scope.generic && !field.sample.ty.plain && !self.is_direct;
        if is_wrapped { format!("pulumix.Val({value})") } else { value }
    }

    fn value(&self, sample: &Sample<'a>, optional: bool) -> String {
        let ty = sample.ty;
        let plain = ty.plain || self.scope.generic || self.is_direct;
        match (Form::collapsed(self.scope.catalog, ty, false), &sample.value) {
            (Form::Primitive(primitive), value) if plain && optional => {
                let literal = self.primitive(primitive, value, true);
                format!("pulumi.{}Ref({literal})", primitive_names(primitive).1)
            }
            (form @ Form::Enum(..), _) if plain && optional => {
                format!("new({})", self.name(form, ""))
            }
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
                let is_value = self.is_direct || (ty.plain && !self.scope.generic);
                let pointer = if is_value && !optional { "" } else { "&" };
                let suffix = if self.is_direct { "" } else { "Args" };
                let fields = match value {
                    Value::Object(_, fields) => braced(&self.fields(fields, None)),
                    _ if matches!(form, Form::Absent(_)) => "{ /* guessed name */ }".into(),
                    _ => "{ /* … */ }".into(),
                };
                format!("{pointer}{}{fields}", self.name(form, suffix))
            }
            _ if plain => "nil".into(),
            _ => "pulumi.Any(nil)".into(),
        }
    }

    fn collection(&self, ty: &'a TypeRef, of: Collection, element: &Sample<'a>) -> String {
        let mut code = Code::default();
        match (self.scope.generic, ty.plain) {
            _ if self.is_direct => self.scope.spell(&mut code, Spelling::Value, ty, false),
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
