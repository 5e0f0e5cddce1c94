//! A resource's class: its constructor, outputs, `Get` and methods.

use super::writer::{Argument, Writer, global, modifiers, note};
use crate::schema::pulumi::{Function, Origin, Resource, Returns, Side};
use crate::sdk::codegen::properties;
use crate::sdk::csharp::class::{self, Class, Variant};
use crate::sdk::csharp::types::{Speller, Type};
use crate::sdk::csharp::{identifiers, library};
use crate::sdk::{Decl, Kind, Provenance, Text};

const CLASS: &str = "public partial class";
const NAME: &str = "The resource's name, which must be unique among those of its type and parent.";
const OPTIONS: &str = "Options such as the resource's parent, provider and dependencies.";

pub fn resource<'a>(writer: &Writer<'a>, resource: &'a Resource) -> Decl<'a> {
    let is_component = resource.is_component && !resource.is_provider;
    let mut decl = if resource.is_provider {
        writer.head(CLASS, Some(library::PROVIDER_RESOURCE))
    } else if is_component {
        writer.head(CLASS, Some(library::COMPONENT_RESOURCE))
    } else if writer.naming.settings.is_kubernetes() {
        let mut decl = writer.head(CLASS, None);
        writer.ty(decl.signature.plain(" : "), &writer.neighbour(Class::KubernetesResource));
        decl
    } else {
        writer.head(CLASS, Some(library::CUSTOM_RESOURCE))
    };
    decl.doc.text = Text::schema(&resource.head.description);

    decl.members.push(constructor(writer, resource, is_component));
    decl.members.extend(writer.properties("public", &["get"]));
    if !is_component {
        decl.members.push(inherited(writer, "Id", "The ID that the provider gave the resource."));
    }
    decl.members.push(inherited(writer, "Urn", "The name by which Pulumi knows the resource."));
    if !resource.is_provider && !is_component {
        decl.members.push(get(writer, resource));
    }
    let methods = class::methods(writer.naming.catalog, resource);
    decl.members.extend(methods.into_iter().map(|function| method(writer, function)));
    decl
}

pub fn kubernetes_base<'a>(writer: &Writer<'a>) -> Decl<'a> {
    let mut decl = writer.head("public abstract class", Some(library::CUSTOM_RESOURCE));
    decl.doc.text = note("The base class of this package's resources.");
    decl
}

fn constructor<'a>(writer: &Writer<'a>, resource: &Resource, is_component: bool) -> Decl<'a> {
    let naming = &writer.naming;
    let class = Class::ResourceArgs(resource.head.id);
    let args = match naming.folder(class) {
        "" => writer.neighbour(class),
        _ => Type::qualified(naming.namespace(class), naming.name(class), Some(class)),
    };
    let optional =
        naming.settings.is_kubernetes() || !resource.inputs.iter().any(|input| input.required);
    let options = if is_component {
        library::COMPONENT_RESOURCE_OPTIONS
    } else {
        library::CUSTOM_RESOURCE_OPTIONS
    };
    let mut decl = writer.constructor([
        Argument::new(library::STRING, "name", NAME),
        Argument::new(args, "args", "The resource's inputs.").optional_if(optional),
        Argument::new(options, "options", OPTIONS).optional_if(true),
    ]);
    decl.doc.text = note("Declares the resource, so that the stack creates or updates it.");
    decl
}

fn inherited<'a>(writer: &Writer<'a>, name: &'static str, sentence: &str) -> Decl<'a> {
    let ty = Type::from(library::STRING).inside(library::OUTPUT);
    let mut decl = writer.member("public", &ty, name.into(), &["get"]);
    decl.doc.text = note(sentence);
    Decl { provenance: Provenance::Inherited, ..decl }
}

fn get<'a>(writer: &Writer<'a>, resource: &Resource) -> Decl<'a> {
    let id = Type::from(library::STRING).inside(library::INPUT);
    let mut arguments = vec![
        Argument::new(library::STRING, "name", NAME),
        Argument::new(id, "id", "The ID that the provider knows the resource by."),
    ];
    if resource.state.is_some() {
        let state = writer.neighbour(Class::ResourceState(resource.head.id));
        let about = "Properties that help the provider to find the resource.";
        arguments.push(Argument::new(state, "state", about).optional_if(true));
    }
    let options = Argument::new(library::CUSTOM_RESOURCE_OPTIONS, "options", OPTIONS);
    arguments.push(options.optional_if(true));
    let mut decl =
        writer.method("public static", &writer.neighbour(writer.class), "Get", arguments);
    decl.doc.text = note("Reads a resource that already exists, without managing it.");
    decl
}

fn method<'a>(writer: &Writer<'a>, function: &'a Function) -> Decl<'a> {
    let catalog = writer.naming.catalog;
    let id = function.head.id;
    let mut code = modifiers("public");
    let result = match (&function.returns, class::lifted_property(catalog, function)) {
        (Returns::Nothing, _) => None,
        (Returns::Object(_), Some(only)) => {
            let speller = Speller::without_folder(&writer.naming, writer.class, Variant::Output);
            Some(speller.known(&only.ty, !only.required))
        }
        _ => Some(writer.neighbour(Class::MethodResult(id))),
    };
    match result {
        Some(result) => writer.ty(global(&mut code), &result.inside(library::OUTPUT)),
        None => _ = code.keyword("void"),
    }
    let name = identifiers::method(catalog, function);
    code.plain(" ").name(&name);

    let inputs = properties::sorted(catalog, id, Side::Input);
    let args = Argument::new(writer.neighbour(Class::MethodArgs(id)), "args", "");
    let args = args.optional_if(!inputs.iter().any(|input| input.required));
    let mut decl = writer.callable(Kind::Method, name, code, (!inputs.is_empty()).then_some(args));
    decl.doc.text = Text::schema(&function.head.description);
    decl.doc.returns = match (&function.returns, class::lifted_property(catalog, function)) {
        (Returns::Object(_), Some(only)) => Text::schema(&only.description),
        (Returns::Value { description, .. }, _) => Text::schema(description),
        _ => Text::None,
    };
    decl.deprecation = function.head.deprecation.as_deref().map(Into::into);
    decl.origin = Some(Origin::item(id));
    decl
}
