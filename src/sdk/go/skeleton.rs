//! A call that creates a resource with just its mandatory inputs.

use super::recipe::Part;
use super::settings::Generics;
use super::shapes::{Bag, Collection, Field, Form};
use super::spell::{Scope, Spelling, primitive_names};
use super::{Go, identifiers, literals, locate};
use crate::schema::{ItemId, Primitive, Side, TypeBody, TypeRef};
use crate::sdk::Code;

/// Past either limit, nested objects are left empty.
const MAX_DEPTH: usize = 4;
const MAX_FIELDS: usize = 40;

pub fn resource(go: &Go, item: ItemId) -> Option<String> {
    let survey = go.survey(item.package);
    let name = &survey.names.of(item).name;
    locate::symbol(go, item, &Part::New.name(name), item)?;
    let scope = Scope::of_program(go, item.package, survey.settings.generics == Generics::Only);
    let package = scope.import_name(item);
    let mut writer = Writer { go, scope, path: Vec::new(), fields: 0 };
    let fields = writer.fields(Bag { item, side: Side::Input }, Some(name));
    let variable = identifiers::parameter(&identifiers::camel(name));
    let variable = if variable == package { "resource" } else { &variable };
    Some(format!(
        "{variable}, err := {package}.New{name}(ctx, \"example\", &{package}.{name}Args{fields})"
    ))
}

struct Writer<'a> {
    go: &'a Go,
    scope: Scope<'a>,
    /// The objects around what is being written.
    path: Vec<ItemId>,
    fields: usize,
}

impl<'a> Writer<'a> {
    /// The braces of a struct literal, with what is between them.
    fn fields(&mut self, bag: Bag, resource: Option<&str>) -> String {
        let mut fields = self.scope.fields(bag);
        // A resource's constructor fills in its own constants.
        let supplied = |field: &Field<'_>| resource.is_some() && field.property.constant.is_some();
        fields.retain(|field| field.property.mandatory() && !supplied(field));
        self.fields += fields.len();
        let entries: Vec<_> = fields
            .into_iter()
            .map(|field| (identifiers::field(field.name(), resource), self.field(field)))
            .collect();
        let mut lines = String::new();
        let one_line = |(_, value): &(String, String)| !value.contains('\n');
        for run in entries.chunk_by(|a, b| one_line(a) && one_line(b)) {
            let width = run.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
            for (name, value) in run {
                let padding = " ".repeat(width - name.chars().count());
                lines += &format!("{name}: {padding}{value},\n");
            }
        }
        braced(&lines)
    }

    fn field(&mut self, field: Field<'a>) -> String {
        let (ty, constant) = (field.ty(), field.property.constant.as_deref());
        let value = match (Form::of(self.scope.catalog, ty), constant) {
            (Form::Primitive(primitive), Some(constant)) => {
                self.primitive(primitive, &literals::source(constant, primitive), ty.plain)
            }
            _ => self.value(ty, field.optional),
        };
        if self.scope.generic && !ty.plain { format!("pulumix.Val({value})") } else { value }
    }

    fn value(&mut self, ty: &'a TypeRef, optional: bool) -> String {
        let plain = ty.plain || self.scope.generic;
        match Form::collapsed(self.scope.catalog, ty, false) {
            Form::Primitive(Primitive::String) => self.primitive(Primitive::String, "\"…\"", plain),
            Form::Primitive(Primitive::Boolean) => {
                self.primitive(Primitive::Boolean, "false", plain)
            }
            Form::Primitive(number) => self.primitive(number, "0", plain),
            Form::Asset => "pulumi.NewFileAsset(\"…\")".into(),
            Form::Archive => "pulumi.NewFileArchive(\"…\")".into(),
            Form::Any | Form::Union(_) if plain => "nil".into(),
            Form::Any | Form::Union(_) => "pulumi.Any(nil)".into(),
            Form::Enum(item, primitive) => self.first_constant(item, primitive),
            Form::Collection(collection, element) => self.collection(ty, collection, element),
            Form::Resource(item) => {
                let name = &self.go.survey(item.package).names.of(item).name;
                identifiers::parameter(&identifiers::camel(name))
            }
            form if form.is_resource() => "resource".into(),
            form => {
                let pointer = if ty.plain && !optional && !self.scope.generic { "" } else { "&" };
                let fields = match form {
                    Form::Object(item) => self.object(item),
                    _ => "{}".into(),
                };
                format!("{pointer}{}{fields}", self.name(form, "Args"))
            }
        }
    }

    fn object(&mut self, item: ItemId) -> String {
        if self.path.len() >= MAX_DEPTH || self.fields >= MAX_FIELDS || self.path.contains(&item) {
            return "{ /* … */ }".into();
        }
        self.path.push(item);
        let fields = self.fields(Bag::fields_of(item), None);
        self.path.pop();
        fields
    }

    fn collection(&mut self, ty: &'a TypeRef, of: Collection, element: &'a TypeRef) -> String {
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

    fn primitive(&self, primitive: Primitive, literal: &str, plain: bool) -> String {
        let core_name = primitive_names(primitive).1;
        if plain || self.scope.generic {
            literal.into()
        } else {
            format!("pulumi.{core_name}({literal})")
        }
    }

    fn first_constant(&self, item: ItemId, primitive: Primitive) -> String {
        let TypeBody::Enum { values, .. } = &self.scope.catalog.named_type(item).body else {
            return String::new();
        };
        let value = values.iter().min_by_key(|value| value.deprecation_message.is_some());
        let label = value.map(|value| literals::label(value, primitive)).unwrap_or_default();
        let survey = self.go.survey(item.package);
        let owner = &survey.names.of(item).name;
        let constant =
            identifiers::constant(owner, &label, survey.settings.generics == Generics::Only);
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
