//! A resource's class: both constructors, `get`, `exists`, the outputs and the methods.

use super::annotations::{Objects, Usage};
use super::plan::ItemPart;
use super::reach::Shape;
use super::scope::Scope;
use super::signature::{self, Def, sentence};
use super::{library, methods, names};
use crate::schema::pulumi::{ItemId, Origin, Resource, Side};
use crate::sdk::codegen::properties;
use crate::sdk::{Code, Decl, Kind, Text};

pub const GET: &str = "get";
const CONSTRUCTOR_DOC: &str =
    "Declares the resource. Its inputs are keyword arguments, or else one object of them all.";
const INPUT: Usage = Usage::new(Shape::Input, Objects::Any);

impl<'a> Scope<'a> {
    pub fn resource(&self, name: &'a str, resource: &'a Resource) -> Decl<'a> {
        let item = resource.head.id;
        let base = match resource {
            Resource { is_provider: true, .. } => "pulumi.ProviderResource",
            Resource { is_component: true, .. } => "pulumi.ComponentResource",
            _ => "pulumi.CustomResource",
        };
        let mut members =
            vec![self.keyword_constructor(name, item), self.args_constructor(name, resource)];
        if is_custom(resource) {
            members.push(self.get(name, item));
            if self.plan.settings.release.exists {
                members.push(self.exists(item));
            }
        }
        for output in properties::sorted(self.catalog, item, Side::Output) {
            let annotation = |code: &mut Code<'a>| {
                library::write(code, "pulumi.Output[");
                self.annotate(code, output, !output.required, Usage::OUTPUT);
                code.plain("]");
            };
            let member = signature::annotated(
                Kind::Property,
                names::snake(&output.name),
                output,
                annotation,
            );
            let origin = Some(Origin::property(item, Side::Output, &output.name));
            members.push(Decl { origin, ..member });
        }
        for (index, method) in methods::sorted(resource) {
            members.push(self.method(name, item, index, method));
        }
        signature::keep_last_bindings(&mut members);

        let mut decl = Decl::new(Kind::Class, name, signature::subclass(name, base));
        decl.doc.text = Text::schema(&resource.head.description);
        decl.members = members;
        decl
    }

    fn keyword_constructor(&self, class: &str, item: ItemId) -> Decl<'a> {
        let mut def = Def::constructor();
        add_name(&mut def);
        add_options(&mut def);
        self.add_inputs(&mut def, item, Side::Input);
        let mut decl = def.finish();
        decl.doc.text = sentence(CONSTRUCTOR_DOC);
        decl.overload = "keywords".into();
        decl.usage = Some(format!("{class}(\"name\", …)"));
        decl
    }

    fn args_constructor(&self, class: &str, resource: &'a Resource) -> Decl<'a> {
        let item = resource.head.id;
        let args = self.plan.args_name(resource);
        let mut def = Def::constructor();
        add_name(&mut def);
        let mut writer = def.parameter("args");
        writer.plain(": ").doc(sentence("The resource's inputs."));
        if resource.inputs.iter().any(|input| input.required) {
            writer.ty(|code| self.link(code, &args, item, ItemPart::Args));
        } else {
            let annotation = |code: &mut Code<'a>| {
                self.link(library::write(code, "Optional["), &args, item, ItemPart::Args);
                code.plain("]");
            };
            writer.ty(annotation).default(" = ", "None");
        }
        add_options(&mut def);
        let mut decl = def.finish();
        decl.doc.text = sentence(CONSTRUCTOR_DOC);
        decl.overload = "args".into();
        decl.usage = Some(format!("{class}(\"name\", {args}(…))"));
        decl
    }

    fn get(&self, class: &str, item: ItemId) -> Decl<'a> {
        let mut def = Def::new(Kind::StaticMethod, GET);
        add_name(&mut def);
        add_id(&mut def);
        add_options(&mut def);
        self.add_inputs(&mut def, item, Side::State);
        let mut decl = def.returning(|code| self.link(code, class, item, ItemPart::Resource));
        decl.doc.text = sentence("Reads a resource that already exists, without managing it.");
        decl
    }

    fn exists(&self, item: ItemId) -> Decl<'a> {
        let mut def = Def::new(Kind::StaticMethod, "exists");
        add_id(&mut def);
        add_options(&mut def);
        // A page describes these once, under `get`.
        for input in properties::sorted(self.catalog, item, Side::State) {
            def.parameter(&names::resource_parameter(&input.name))
                .plain(": ")
                .ty(|code| self.annotate(code, input, true, INPUT.without_literals()))
                .default(" = ", "None");
        }
        let mut decl = def.returning(|code| _ = library::write(code, "pulumi.Output[bool]"));
        decl.doc.text = sentence("Tells whether get would find a resource by these arguments.");
        decl
    }

    fn add_inputs(&self, def: &mut Def<'a>, item: ItemId, side: Side) {
        for input in properties::sorted(self.catalog, item, side) {
            let name = names::resource_parameter(&input.name);
            let origin = Origin::property(item, side, &input.name);
            def.input(&name, origin, input, |code| self.annotate(code, input, true, INPUT));
        }
    }
}

/// Whether it has `get`.
pub fn is_custom(resource: &Resource) -> bool {
    !resource.is_provider && !resource.is_component
}

fn add_name(def: &mut Def<'_>) {
    def.fixed("resource_name", "str", "The name that identifies the resource in its stack.");
}

fn add_id(def: &mut Def<'_>) {
    def.fixed("id", "pulumi.Input[str]", "The ID that the provider knows the resource by.");
}

fn add_options(def: &mut Def<'_>) {
    let doc = "How Pulumi treats the resource: its parent, provider, dependencies and so on.";
    def.fixed("opts", "Optional[pulumi.ResourceOptions]", doc);
}
