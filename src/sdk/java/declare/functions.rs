//! The class that holds a module's functions, with the overloads of each.

use std::borrow::Cow;

use super::File;
use super::members::Parameter;
use crate::schema::pulumi::{Function, Origin, Property, Side};
use crate::sdk::codegen::properties;
use crate::sdk::java::plan::Module;
use crate::sdk::java::reach::has_result;
use crate::sdk::java::samples::Writer;
use crate::sdk::java::source::{Source, Variant};
use crate::sdk::java::types::Type;
use crate::sdk::java::{library, names};
use crate::sdk::{Decl, Provenance, Text};

pub fn class<'a>(mut file: File<'a>, module: &Module) -> Decl<'a> {
    let catalog = file.scope.catalog;
    let mut functions: Vec<_> = module.functions.iter().map(|id| catalog.function(*id)).collect();
    // The generator never sees overlays, so they must not take a simple name from the others.
    functions.sort_by_key(|function| function.head.overlay.is_some());
    let mut decl = file.header("public final class", None);
    decl.doc.text = Text::generated(String::from(if functions.is_empty() {
        "Has no functions. Java SDKs leave out the methods of resources."
    } else {
        "The functions of this package. Each returns an Output, and has a Plain form that takes \
             only known values and returns a CompletableFuture."
    }));
    for function in functions {
        let types = Types::import(&mut file, function);
        decl.members.extend(overloads(&file, function, &types));
    }
    decl
}

/// What a function's overloads take and return.
struct Types<'a> {
    args: Type<'a>,
    plain_args: Type<'a>,
    result: Type<'a>,
    /// The inputs that stand in place of the arguments, under `multiArgumentInputs`.
    positional: Vec<(&'a Property, Cow<'a, str>, Type<'a>)>,
}

impl<'a> Types<'a> {
    fn import(file: &mut File<'a>, function: &Function) -> Self {
        let scope = file.scope;
        let id = function.head.id;
        let data_type = |variant| Type::from(scope.item_class(Source::Data(id, variant)));
        let [args, plain_args] = match function.inputs {
            Some(_) => [Variant::Args, Variant::Plain].map(data_type),
            None => [library::INVOKE_ARGS.into(), library::INVOKE_ARGS.into()],
        };
        let result =
            if has_result(function) { data_type(Variant::Output) } else { library::VOID.into() };
        for class in [&args.class, &plain_args.class, &result.class, &library::INVOKE_OPTIONS] {
            file.imports.add(class);
        }

        let mut positional = Vec::new();
        if scope.plan.is_positional(function) {
            for property in properties::sorted(scope.catalog, id, Side::Input) {
                // These are translated as configuration variables are.
                let ty = file.types(Variant::Config).property(&property.ty);
                if !property.required {
                    file.imports.add(&library::NULLABLE);
                }
                file.imports.add_all(&ty);
                if !property.required {
                    file.imports.add(&library::OUTPUT);
                }
                positional.push((property, names::identifier(names::chosen(property)), ty));
            }
        }
        file.imports.add(&library::OUTPUT);
        file.imports.add(&library::FUTURE);
        file.imports.reserve(&["Deployment", "TypeShape", "Utilities"]);
        file.imports.add(&library::INVOKE_OUTPUT_OPTIONS);
        Self { args, plain_args, result, positional }
    }

    fn inputs<'p>(&'p self, args: &'p Type<'a>) -> Vec<Parameter<'p, 'a>> {
        if self.positional.is_empty() {
            return vec![Parameter::new(args, "args")];
        }
        let all = self.positional.iter();
        all.map(|(input, name, ty)| Parameter::new(ty, name).nullable(!input.required)).collect()
    }
}

fn overloads<'a>(file: &File<'a>, function: &'a Function, types: &Types<'a>) -> Vec<Decl<'a>> {
    let head = &function.head;
    let name = names::function(&function.head.token);
    let needs_args = function.inputs.iter().flat_map(|all| &all.properties).any(|one| one.required);
    let options = [library::INVOKE_OPTIONS.into(), library::INVOKE_OUTPUT_OPTIONS.into()];
    let forms = [
        (name.clone(), library::OUTPUT, &types.args, &options[..]),
        (name + "Plain", library::FUTURE, &types.plain_args, &options[..1]),
    ];

    let mut all = Vec::new();
    for (name, wrapper, args, options) in forms {
        let mut lists = vec![types.inputs(args)];
        for options in options {
            let options = Parameter::new(options, "options").says("How Pulumi makes the call.");
            lists.push([&lists[0][..], &[options]].concat());
        }
        // Each input is described once for all overloads of a name.
        for (parameter, (input, ..)) in lists[0].iter_mut().zip(&types.positional) {
            parameter.property = Some((Origin::property(head.id, Side::Input, &input.name), input));
        }
        if !needs_args {
            lists.insert(0, Vec::new());
        }
        let returns = wrapper.of(types.result.clone());
        for parameters in lists {
            let mut method = file.static_method(&returns, name.clone(), &parameters);
            method.usage = Some(call(file, &name, &parameters));
            method.origin = Some(Origin::item(head.id));
            method.doc.text = Text::schema(&head.description);
            method.deprecation = head.deprecation.as_deref().map(Into::into);
            if head.overlay.is_some() {
                method.provenance = Provenance::HandWritten;
            }
            all.push(method);
        }
    }
    all
}

fn call<'a>(file: &File<'a>, name: &str, parameters: &[Parameter<'_, 'a>]) -> String {
    let mut call = Writer::new(file.scope.catalog);
    call.class(&file.class).plain(".").plain(name).plain("(");
    let has_empty = [library::INVOKE_ARGS, library::INVOKE_OPTIONS, library::INVOKE_OUTPUT_OPTIONS];
    for (index, Parameter { ty, .. }) in parameters.iter().enumerate() {
        call.plain(if index > 0 { ", " } else { "" });
        if has_empty.contains(&ty.class) {
            call.class(&ty.class).plain(".Empty")
        } else {
            call.value(ty)
        };
    }
    call.text + ")"
}
