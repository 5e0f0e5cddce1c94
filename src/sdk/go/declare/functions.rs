//! A function in its direct and its output form, with their arguments and results.

use super::layout::assemble;
use super::writer::{Writer, described};
use super::{objects, wrappers};
use crate::schema::pulumi::{Function, ItemId, Returns, Side};
use crate::sdk::go::definition::SubjectPart;
use crate::sdk::go::identifiers;
use crate::sdk::go::shapes::PropertyList;
use crate::sdk::go::spell::Spelling;
use crate::sdk::{Decl, Kind, Parameters};

pub fn declare<'a>(writer: Writer<'a, '_>, part: SubjectPart, item: ItemId) -> Decl<'a> {
    let function = writer.scope.catalog.function(item);
    let inputs = PropertyList { item, side: Side::Input };
    match part {
        SubjectPart::Args => objects::values(writer.with("Args"), inputs, Spelling::Value, true),
        SubjectPart::OutputArgs => {
            let mut members = objects::input_fields(writer, inputs);
            members.push(writer.method(if writer.scope.generic {
                "func (args {$OutputArgs}) <ToOutput>() {pulumix.Output}[*{$Args}]"
            } else {
                "func ({$OutputArgs}) <ElementType>() {reflect.Type}"
            }));
            assemble(objects::head(writer.with("OutputArgs"), inputs), members)
        }
        SubjectPart::OutputFunc if function.has_direct_form => output_form(writer, function),
        _ => {
            let form = if function.has_direct_form { direct_form } else { output_form };
            let head = &function.head;
            described(form(writer, function), &head.description, head.deprecation.as_deref())
        }
    }
}

fn direct_form<'a>(writer: Writer<'a, '_>, function: &'a Function) -> Decl<'a> {
    let scope = writer.scope;
    let mut decl = up_to_result(writer, function, "args *{$Args}", Spelling::Value);
    let code = &mut decl.signature;
    match (PropertyList::result_of(scope.catalog, function), &function.returns) {
        (Some(_), _) => writer.write(code, "(*{$Result}, {error})"),
        (None, Returns::Value { ty, .. }) => {
            scope.spell(code.plain("("), Spelling::Value, ty, false);
            writer.write(code, ", {error})");
        }
        (None, _) => writer.write(code, "{error}"),
    }
    decl
}

fn output_form<'a>(writer: Writer<'a, '_>, function: &'a Function) -> Decl<'a> {
    let scope = writer.scope;
    let args = "args {$OutputArgs}";
    let mut decl = up_to_result(writer.with("Output"), function, args, Spelling::Argument);
    match (PropertyList::result_of(scope.catalog, function), &function.returns) {
        (None, Returns::Value { ty, .. }) if !scope.generic => {
            scope.spell(&mut decl.signature, Spelling::Output, ty, false);
        }
        _ => writer.write(&mut decl.signature, "{$ResultOutput}"),
    }
    decl
}

/// `func $#(…) `, with either `args` or a parameter for each input.
fn up_to_result<'a>(
    writer: Writer<'a, '_>,
    function: &Function,
    args: &str,
    each: Spelling,
) -> Decl<'a> {
    let mut decl = writer.head(Kind::Function, "func <$#>");
    let code = &mut decl.signature;
    let mut parameters = Parameters::open(code);
    writer.parameter(&mut parameters, code, "ctx *{pulumi.Context}");
    if function.positional.is_some() {
        for field in writer.scope.fields(PropertyList { item: function.head.id, side: Side::Input })
        {
            let mut parameter = parameters.add(code);
            parameter.name(&identifiers::parameter(field.name())).plain(" ");
            parameter.ty(|code| writer.scope.spell(code, each, field.ty(), field.optional));
        }
    } else if function.inputs.is_some() {
        writer.parameter(&mut parameters, code, args);
    }
    writer.parameter(&mut parameters, code, "opts ...{pulumi.InvokeOption}");
    decl.parameters = Some(parameters.close(code));
    code.plain(" ");
    decl
}

pub fn result<'a>(writer: Writer<'a, '_>, part: SubjectPart, item: ItemId) -> Decl<'a> {
    let scope = writer.scope;
    let function = scope.catalog.function(item);
    let list = PropertyList::result_of(scope.catalog, function)
        .unwrap_or(PropertyList { item, side: Side::Output });
    match part {
        SubjectPart::Type => objects::values(writer, list, Spelling::Value, true),
        _ if scope.generic => {
            let (decl, mut members) = wrappers::bare_output(writer);
            members.push(
                writer.method(
                    "func (o {$Output}) <ToOutput>({context.Context}) {pulumix.Output}[*{$}]",
                ),
            );
            members.extend(scope.fields(list).into_iter().map(|field| {
                let name = identifiers::field(field.name(), None);
                writer.accessor("{$Output}", name, field, Spelling::GenericOutput)
            }));
            assemble(decl, members)
        }
        _ => {
            let variants = scope.analysis.result_variants(scope.catalog, function, list);
            objects::wrapper(writer, part, list, variants)
        }
    }
}
