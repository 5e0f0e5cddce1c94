//! A function in its direct and its output form, with their arguments and results.

use super::layout::assemble;
use super::pen::{Pen, described};
use super::{objects, wrappers};
use crate::schema::{Function, ItemId, Returns, Side};
use crate::sdk::go::identifiers;
use crate::sdk::go::recipe::Part;
use crate::sdk::go::shapes::Bag;
use crate::sdk::go::spell::Spelling;
use crate::sdk::{Decl, Kind, Parameters};

pub fn declare<'a>(pen: Pen<'a, '_>, part: Part, item: ItemId) -> Decl<'a> {
    let function = pen.scope.catalog.function(item);
    let inputs = Bag { item, side: Side::Input };
    match part {
        Part::Args => objects::values(pen.with("Args"), inputs, Spelling::Value, true),
        Part::OutputArgs => {
            let mut members = objects::input_fields(pen, inputs);
            members.push(pen.method(match pen.scope.generic {
                true => "func (args {$OutputArgs}) <ToOutput>() {pulumix.Output}[*{$Args}]",
                false => "func ({$OutputArgs}) <ElementType>() {reflect.Type}",
            }));
            assemble(objects::head(pen.with("OutputArgs"), inputs), members)
        }
        Part::OutputFunc if function.has_direct_form => output_form(pen, function),
        _ => {
            let form = if function.has_direct_form { direct_form } else { output_form };
            let head = &function.head;
            described(form(pen, function), &head.description, head.deprecation.as_deref())
        }
    }
}

fn direct_form<'a>(pen: Pen<'a, '_>, function: &'a Function) -> Decl<'a> {
    let scope = pen.scope;
    let mut decl = up_to_result(pen, function, "args *{$Args}", Spelling::Value);
    let code = &mut decl.signature;
    match (Bag::result_of(scope.catalog, function), &function.returns) {
        (Some(_), _) => pen.write(code, "(*{$Result}, {error})"),
        (None, Returns::Value { ty, .. }) => {
            scope.spell(code.plain("("), Spelling::Value, ty, false);
            pen.write(code, ", {error})");
        }
        (None, _) => pen.write(code, "{error}"),
    }
    decl
}

fn output_form<'a>(pen: Pen<'a, '_>, function: &'a Function) -> Decl<'a> {
    let scope = pen.scope;
    let args = "args {$OutputArgs}";
    let mut decl = up_to_result(pen.with("Output"), function, args, Spelling::Argument);
    match (Bag::result_of(scope.catalog, function), &function.returns) {
        (None, Returns::Value { ty, .. }) if !scope.generic => {
            scope.spell(&mut decl.signature, Spelling::Output, ty, false);
        }
        _ => pen.write(&mut decl.signature, "{$ResultOutput}"),
    }
    decl
}

/// `func $#(…) `, with either `args` or a parameter for each input.
fn up_to_result<'a>(pen: Pen<'a, '_>, function: &Function, args: &str, each: Spelling) -> Decl<'a> {
    let mut decl = pen.head(Kind::Function, "func <$#>");
    let code = &mut decl.signature;
    let mut parameters = Parameters::open(code);
    pen.parameter(&mut parameters, code, "ctx *{pulumi.Context}");
    if function.positional.is_some() {
        for field in pen.scope.fields(Bag { item: function.head.id, side: Side::Input }) {
            let mut parameter = parameters.add(code);
            parameter.name(&identifiers::parameter(field.name())).plain(" ");
            parameter.ty(|code| pen.scope.spell(code, each, field.ty(), field.optional));
        }
    } else if function.inputs.is_some() {
        pen.parameter(&mut parameters, code, args);
    }
    pen.parameter(&mut parameters, code, "opts ...{pulumi.InvokeOption}");
    decl.parameters = Some(parameters.close(code));
    code.plain(" ");
    decl
}

pub fn result<'a>(pen: Pen<'a, '_>, part: Part, item: ItemId) -> Decl<'a> {
    let scope = pen.scope;
    let function = scope.catalog.function(item);
    let bag = Bag::result_of(scope.catalog, function).unwrap_or(Bag { item, side: Side::Output });
    match part {
        Part::Type => objects::values(pen, bag, Spelling::Value, true),
        _ if scope.generic => {
            let (decl, mut members) = wrappers::bare_output(pen);
            members.push(
                pen.method(
                    "func (o {$Output}) <ToOutput>({context.Context}) {pulumix.Output}[*{$}]",
                ),
            );
            members.extend(scope.fields(bag).into_iter().map(|field| {
                let name = identifiers::field(field.name(), None);
                pen.accessor("{$Output}", name, field, Spelling::GenericOutput)
            }));
            assemble(decl, members)
        }
        _ => {
            let variants = scope.survey.result_variants(scope.catalog, function, bag);
            objects::wrapper(pen, part, bag, variants)
        }
    }
}
