//! The classes that only hold properties: inputs, outputs and the configuration.

use super::writer::{Writer, note};
use crate::schema::pulumi::Returns;
use crate::sdk::csharp::class::{Class, Variant};
use crate::sdk::csharp::{identifiers, library};
use crate::sdk::{Decl, Text};

pub fn input<'a>(writer: &Writer<'a>) -> Decl<'a> {
    let class = writer.class;
    let base = match class {
        Class::MethodArgs(_) => library::CALL_ARGS,
        Class::FunctionArgs(_) | Class::InvokeArgs(_) | Class::Object(_, Variant::Plain) => {
            library::INVOKE_ARGS
        }
        _ => library::RESOURCE_ARGS,
    };
    let is_of_provider = matches!(class, Class::ResourceArgs(_) | Class::ResourceState(_))
        && writer.naming.is_of_provider(class);
    let is_open = writer.naming.settings.is_kubernetes() && !is_of_provider;
    let keywords = if is_open { "public class" } else { "public sealed class" };
    let mut decl = writer.head(keywords, Some(base));
    decl.doc.text = description(writer);

    let mut constructor = writer.constructor([]);
    constructor.doc.text = note("Creates an instance, to be filled in with an object initializer.");
    let class_type = writer.neighbour(class);
    let mut empty = writer.member("public static new", &class_type, "Empty".into(), &["get"]);
    empty.doc.text = note("A new instance that has only its default values.");
    decl.members.push(constructor);
    decl.members.extend(writer.properties("public", &["get", "set"]));
    decl.members.push(empty);
    decl
}

pub fn output<'a>(writer: &Writer<'a>) -> Decl<'a> {
    let mut decl = writer.head("public sealed class", None);
    decl.doc.text = description(writer);
    decl.members = writer.properties("public readonly", &[]);
    decl
}

pub fn config<'a>(writer: &Writer<'a>) -> Decl<'a> {
    let (class, property) = match writer.class {
        Class::ConfigType(_) => ("public class", "public"),
        _ => ("public static class", "public static"),
    };
    let mut decl = writer.head(class, None);
    decl.doc.text = description(writer);
    decl.members = writer.properties(property, &["get", "set"]);
    decl
}

/// The schema's description, or else a sentence that says whom the class serves.
fn description<'a>(writer: &Writer<'a>) -> Text<'a> {
    let catalog = writer.naming.catalog;
    let inputs = |item| catalog.function(item).inputs.as_ref().map_or("", |one| &one.description);
    let result = |item| match &catalog.function(item).returns {
        Returns::Object(object) => object.description.as_str(),
        _ => "",
    };
    let of_method = |what: &str, item| {
        let method = catalog.function(item);
        let start =
            format!("The {what} of the method {} of ", identifiers::method(catalog, method));
        method
            .receiver
            .map_or(Text::None, |owner| writer.note_about(&start, Class::Resource(owner)))
    };
    let or = |given: &'a str, note| if given.is_empty() { note } else { Text::schema(given) };
    match writer.class {
        Class::ResourceArgs(item) => writer.note_about("The arguments of ", Class::Resource(item)),
        Class::ResourceState(item) => {
            writer.note_about("The state by which to look up an existing ", Class::Resource(item))
        }
        Class::MethodArgs(item) => or(inputs(item), of_method("arguments", item)),
        Class::MethodResult(item) => or(result(item), of_method("result", item)),
        Class::FunctionArgs(item) => {
            writer.note_about("Known values as the arguments of ", Class::Function(item))
        }
        Class::InvokeArgs(item) => {
            writer.note_about("Values or outputs as the arguments of ", Class::Function(item))
        }
        Class::FunctionResult(item) => {
            or(result(item), writer.note_about("The result of ", Class::Function(item)))
        }
        Class::Config => note("The package's settings in the configuration of the current stack."),
        Class::ConfigTypes => note("The objects that the configuration holds."),
        class => class
            .item()
            .map_or(Text::None, |item| Text::schema(&catalog.item(item).head().description)),
    }
}
