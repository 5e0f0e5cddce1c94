//! The classes that hold values: arguments, object types, their TypedDicts, and results.

use super::annotations::{Objects, Usage};
use super::names;
use super::plan::ItemPart;
use super::reach::Shape;
use super::scope::Scope;
use super::signature::{self, Def};
use crate::schema::pulumi::{Function, Head, ItemId, Origin, Property, Resource, Returns, Side};
use crate::sdk::codegen::properties;
use crate::sdk::{Code, Decl, Kind, Subject, Text};

impl<'a> Scope<'a> {
    pub fn args_class(&self, name: &'a str, resource: &'a Resource) -> Decl<'a> {
        let item = resource.head.id;
        let mut decl = Decl::new(Kind::Class, name, signature::class(name));
        decl.doc.text =
            self.about("The inputs of ", &names::resource(resource), item, ItemPart::Resource);
        decl.members = self.class_members(item, Side::Input, Shape::Input);
        decl
    }

    pub fn type_class(&self, name: &'a str, head: &'a Head, shape: Shape) -> Decl<'a> {
        let code = match shape {
            Shape::Output => signature::subclass(name, "dict"),
            _ => signature::class(name),
        };
        let mut decl = Decl::new(Kind::Class, name, code);
        decl.doc.text = Text::schema(&head.description);
        decl.members = self.class_members(head.id, Side::Field, shape);
        decl
    }

    pub fn typed_dict(&self, name: &'a str, head: &'a Head, shape: Shape) -> Decl<'a> {
        let mut decl = Decl::new(Kind::Class, name, signature::subclass(name, "TypedDict"));
        decl.doc.text = match head.description.as_str() {
            "" => {
                let class = self.plan.class(self.catalog, head.id, shape);
                self.about("The dictionary form of ", &class, head.id, ItemPart::Class(shape))
            }
            description => Text::Schema(description),
        };
        let fields = self.required_first(head.id, Side::Field);
        let usage = Usage::new(shape, Objects::Dict);
        decl.members = self.attributes(Kind::Field, head.id, Side::Field, &fields, usage);
        decl
    }

    /// The class for the object that a function returns. `name` is its own, `path` the dotted one.
    pub fn result_class(&self, path: &'a str, name: &str, function: &'a Function) -> Decl<'a> {
        let mut decl = Decl::new(Kind::Class, path, signature::class(name));
        let Some((item, side)) = properties::returned_object(self.catalog, function) else {
            return decl;
        };
        decl.doc.text = Text::schema(match &function.returns {
            Returns::Object(object) => &object.description,
            _ => &self.catalog.item(item).head().description,
        });
        let outputs = properties::sorted(self.catalog, item, side);
        let names = outputs.iter().map(|output| names::snake(&output.name));
        decl.members.push(result_constructor(names));
        decl.members.extend(self.attributes(Kind::Property, item, side, &outputs, Usage::OUTPUT));
        decl
    }

    /// The declared properties of one list, in the order of a class's constructor.
    pub fn required_first(&self, item: ItemId, side: Side) -> Vec<&'a Property> {
        let mut all = properties::sorted(self.catalog, item, side);
        all.sort_by_key(|property| (!property.required, &property.name));
        all
    }

    /// A sentence that ends in a link to one of an item's declarations.
    pub fn about(&self, opening: &str, name: &str, item: ItemId, part: ItemPart) -> Text<'a> {
        let mut sentence = Code::new();
        self.link(sentence.plain(opening), name, item, part);
        sentence.plain(".");
        Text::generated(sentence)
    }

    fn class_members(&self, item: ItemId, side: Side, shape: Shape) -> Vec<Decl<'a>> {
        let all = self.required_first(item, side);
        let usage = Usage::new(shape, Objects::Class);
        let mut def = Def::constructor();
        for property in &all {
            let optional = !property.required || has_default(property);
            let mut writer = def.keyword_parameter(&names::snake(&property.name));
            writer.plain(": ").ty(|code| self.annotate(code, property, optional, usage));
            if optional {
                writer.default(" = ", "None");
            }
            // Programs only read an output, so its properties alone are described.
            if shape != Shape::Output {
                writer.stands_for(Origin::property(item, side, &property.name), property);
            }
        }
        let mut members = vec![def.finish()];
        members.extend(self.attributes(Kind::Property, item, side, &all, usage));
        members
    }

    fn attributes(
        &self,
        kind: Kind,
        item: ItemId,
        side: Side,
        all: &[&'a Property],
        usage: Usage,
    ) -> Vec<Decl<'a>> {
        let mut members = Vec::with_capacity(all.len());
        for property in all {
            let mut member =
                signature::annotated(kind, names::snake(&property.name), property, |code| {
                    self.annotate(code, property, !property.required, usage);
                });
            member.origin = Some(Origin::property(item, side, &property.name));
            member.subject = Subject::of(property, usage.shape != Shape::Output);
            members.push(member);
        }
        signature::keep_last_bindings(&mut members);
        members
    }
}

/// The constructor of a result, which has no annotations.
pub fn result_constructor<'a>(parameters: impl IntoIterator<Item = String>) -> Decl<'a> {
    let mut def = Def::constructor();
    for name in parameters {
        def.parameter(&name).default("=", "None");
    }
    def.finish()
}

fn has_default(property: &Property) -> bool {
    property.default.is_some() || !property.environment.is_empty()
}
