//! A function's static class: `InvokeAsync`, and the overloads of `Invoke` if it returns something.

use super::writer::{Argument, Writer, note};
use crate::schema::pulumi::{Function, Origin, Property, Returns, Side};
use crate::sdk::codegen::properties;
use crate::sdk::csharp::class::{Class, Variant};
use crate::sdk::csharp::identifiers;
use crate::sdk::csharp::library::{self, Library};
use crate::sdk::csharp::types::{Speller, Type};
use crate::sdk::{Decl, Text};

const OPTIONS: &str = "Options such as the provider to call.";

pub fn class<'a>(writer: &Writer<'a>, function: &'a Function) -> Decl<'a> {
    let mut decl = writer.head("public static class", None);
    decl.doc.text = Text::schema(&function.head.description);
    let result = match &function.returns {
        Returns::Nothing => None,
        Returns::Object(_) => Some(writer.neighbour(Class::FunctionResult(function.head.id))),
        Returns::Value { ty, .. } => {
            Some(Speller::new(&writer.naming, writer.class).known(ty, false))
        }
    };
    if let Some(result) = &result {
        let output = result.clone().inside(library::OUTPUT);
        decl.members.push(invoke(writer, function, &output, library::INVOKE_OPTIONS));
        // This overload can have no optional parameter, or calls would be ambiguous.
        if function.positional.is_none() {
            decl.members.push(invoke(writer, function, &output, library::INVOKE_OUTPUT_OPTIONS));
        }
    }
    decl.members.push(invoke_async(writer, function, result));
    if let Returns::Value { description, .. } = &function.returns {
        decl.members.iter_mut().for_each(|one| one.doc.returns = Text::schema(description));
    }
    decl
}

fn invoke_async<'a>(writer: &Writer<'a>, function: &'a Function, result: Option<Type>) -> Decl<'a> {
    let task = result.map_or(library::TASK.into(), |result| result.inside(library::TASK_OF));
    let (keywords, arguments) = if function.positional.is_some() {
        ("public static async", positional(writer, function, Variant::Output))
    } else {
        let class = Class::FunctionArgs(function.head.id);
        let args = function.inputs.as_ref().map(|_| args(writer, function, class, true));
        let options = Argument::new(library::INVOKE_OPTIONS, "options", OPTIONS).optional_if(true);
        ("public static", args.into_iter().chain([options]).collect())
    };
    let mut decl = writer.method(keywords, &task, "InvokeAsync", arguments);
    decl.doc.text = note("Calls the function at once, with values that are already known.");
    decl
}

fn invoke<'a>(
    writer: &Writer<'a>,
    function: &'a Function,
    output: &Type,
    options: &'static Library,
) -> Decl<'a> {
    let is_usual = options == library::INVOKE_OPTIONS;
    let arguments = if function.positional.is_some() {
        positional(writer, function, Variant::Plain)
    } else {
        let class = Class::InvokeArgs(function.head.id);
        let inputs = function.inputs.as_ref().filter(|inputs| !inputs.properties.is_empty());
        let args = inputs.map(|_| args(writer, function, class, is_usual));
        let options = Argument::new(options, "options", OPTIONS).optional_if(is_usual);
        args.into_iter().chain([options]).collect()
    };
    let mut decl = writer.method("public static", output, "Invoke", arguments);
    decl.overload = options.name.into();
    decl.doc.text = note(if is_usual {
        "Calls the function once its arguments are known. They may be other resources' outputs."
    } else {
        "With InvokeOutputOptions, the call also waits for the resources in DependsOn."
    });
    decl
}

fn args<'a>(
    writer: &Writer<'a>,
    function: &Function,
    class: Class,
    may_omit: bool,
) -> Argument<'a> {
    let mut inputs = function.inputs.iter().flat_map(|inputs| &inputs.properties);
    Argument::new(writer.neighbour(class), "args", "The function's inputs.")
        .optional_if(may_omit && !inputs.any(|input| input.required))
}

/// The inputs as parameters, and then the options.
fn positional<'a>(writer: &Writer<'a>, function: &Function, variant: Variant) -> Vec<Argument<'a>> {
    let id = function.head.id;
    let speller = Speller::without_folder(&writer.naming, writer.class, variant);
    let argument = |input: &'a Property| Argument {
        ty: speller.parameter(input),
        name: identifiers::parameter(&input.name).into(),
        optional: !input.required,
        note: "",
        property: Some((Origin::property(id, Side::Input, &input.name), input)),
    };
    let inputs = properties::sorted(writer.naming.catalog, id, Side::Input);
    let options = Argument::new(library::INVOKE_OPTIONS, "invokeOptions", OPTIONS);
    inputs.into_iter().map(argument).chain([options.optional_if(true)]).collect()
}
