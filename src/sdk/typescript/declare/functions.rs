//! Functions in their direct and output forms, and those that fill in defaults.

use super::signature::Callable;
use crate::schema::pulumi::{ItemId, Origin, Returns, Side};
use crate::sdk::codegen::properties;
use crate::sdk::typescript::library;
use crate::sdk::typescript::part::{ModulePart, Usage, is_positional};
use crate::sdk::typescript::types::{Speller, Type};
use crate::sdk::{Decl, Kind, Text};

pub fn function<'a>(speller: Speller<'a>, item: ItemId, usage: Usage, name: &'a str) -> Decl<'a> {
    let catalog = &*speller.sdk.catalog;
    let function = catalog.function(item);
    let is_direct = usage == Usage::Plain;
    let inputs = properties::sorted(catalog, item, Side::Input);
    let mut callable = Callable::new(Kind::Function, name);
    if is_positional(function) {
        for input in inputs {
            let ty = if is_direct {
                // The generator takes these for outputs.
                speller.of(&input.ty, Usage::Output)
            } else {
                speller.positional_input(input)
            };
            callable.positional(Origin::property(item, Side::Input, &input.name), input, &ty);
        }
    } else if function.inputs.is_some() && (is_direct || !inputs.is_empty()) {
        let is_optional = !inputs.iter().any(|input| input.required);
        callable.parameter(
            "args",
            is_optional,
            &speller.local(ModulePart::FunctionArgs(item, usage)),
            "",
        );
    }
    let (options, wrapper) = if is_direct {
        (library::INVOKE_OPTIONS, library::PROMISE)
    } else {
        (library::INVOKE_OUTPUT_OPTIONS, library::OUTPUT)
    };
    callable.parameter("opts", true, &Type::Library(options), "");
    let (result, returns) = match &function.returns {
        Returns::Nothing => (Type::Keyword("void"), ""),
        Returns::Object(_) => (speller.local(ModulePart::FunctionResult(item)), ""),
        Returns::Value { ty, description } => (speller.of(ty, Usage::Output), description.as_str()),
    };
    let description = Text::schema(&function.head.description);
    let mut decl = callable.finish(Some(&result.inside(wrapper)), description);
    decl.doc.returns = Text::schema(returns);
    decl
}

pub fn defaults<'a>(speller: Speller<'a>, item: ItemId, usage: Usage, name: &'a str) -> Decl<'a> {
    let object = speller.local(ModulePart::Object(item, usage));
    let mut callable = Callable::new(Kind::Function, name);
    callable.parameter("val", false, &object, "");
    let sentence = "Returns a copy in which each property that is unset has its default.";
    callable.finish(Some(&object), Text::generated(sentence.to_owned()))
}
