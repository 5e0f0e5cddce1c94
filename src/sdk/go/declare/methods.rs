//! A resource's methods, with their arguments and results.

use super::layout::assemble;
use super::writer::{Writer, described, write_tag};
use super::{objects, resources, wrappers};
use crate::schema::pulumi::{ItemId, Method, Origin, RECEIVER, Returns, Side};
use crate::sdk::go::definition::SubjectPart;
use crate::sdk::go::exceptions::PLAIN_RESULT_FIELD;
use crate::sdk::go::identifiers::{self, title};
use crate::sdk::go::shapes::{PropertyList, StructField};
use crate::sdk::go::spell::{Scope, Spelling};
use crate::sdk::{Decl, Kind, Parameters};

fn arguments<'a>(scope: Scope<'a>, method: &Method) -> impl Iterator<Item = StructField<'a>> {
    let inputs = scope.fields(PropertyList { item: method.function, side: Side::Input });
    inputs.into_iter().filter(|field| field.name() != RECEIVER)
}

pub fn method<'a>(writer: Writer<'a, '_>, method: &Method) -> Decl<'a> {
    let scope = writer.scope;
    let function = scope.catalog.function(method.function);
    let name = title(&method.name);
    let writer = writer.with(&name);
    let mut decl = writer.head(Kind::Method, "func (r *{$}) <#>");
    let code = &mut decl.signature;
    let mut parameters = Parameters::open(code);
    writer.parameter(&mut parameters, code, "ctx *{pulumi.Context}");
    if arguments(scope, method).next().is_some() {
        writer.parameter(&mut parameters, code, "args *{$#Args}");
    }
    decl.parameters = Some(parameters.close(code));
    match (PropertyList::result_of(scope.catalog, function), &function.returns) {
        (Some(_), _) if function.returns_plain => writer.write(code, " (o {$#Result}, e {error})"),
        (Some(result), _) if scope.analysis.lifts(scope.catalog, result) => {
            let only = scope.fields(result)[0];
            scope.spell(code.plain(" ("), scope.output(), only.ty(), only.optional);
            writer.write(code, ", {error})");
        }
        (Some(_), _) => writer.write(code, " ({$#ResultOutput}, {error})"),
        (None, Returns::Value { ty, .. }) if function.returns_plain => {
            scope.spell(code.plain(" (o "), Spelling::Value, ty, false);
            writer.write(code, ", e {error})");
        }
        (None, _) => writer.write(code, " {error}"),
    }
    decl.origin = Some(Origin::item(method.function));
    described(decl, &function.head.description, function.head.deprecation.as_deref())
}

pub fn args<'a>(writer: Writer<'a, '_>, resource: ItemId, method: &Method) -> Decl<'a> {
    let scope = writer.scope;
    let spelling = if scope.generic { Spelling::GenericInputOfValue } else { Spelling::Argument };
    let fields = arguments(scope, method)
        .map(|field| writer.field(identifiers::field(field.name(), None), field, spelling, false));
    let mut decl = resources::inputs(writer.with("Args"), fields);
    decl.doc.text = Writer::new(scope, &scope.analysis.names.of(resource).name)
        .with(&title(&method.name))
        .says("The set of arguments for the # method of the {$} resource.");
    decl
}

pub fn result<'a>(writer: Writer<'a, '_>, part: SubjectPart, method: &Method) -> Decl<'a> {
    let scope = writer.scope;
    let function = scope.catalog.function(method.function);
    let object = PropertyList::result_of(scope.catalog, function);
    let value = match &function.returns {
        Returns::Value { ty, .. } if object.is_none() => Some(ty),
        _ => None,
    };
    let value_name = title(PLAIN_RESULT_FIELD);
    if part == SubjectPart::Output {
        let (decl, mut members) = wrappers::bare_output(writer);
        let fields = object.into_iter().flat_map(|list| scope.fields(list));
        members.extend(
            fields.map(|f| writer.accessor("{$Output}", title(f.name()), f, scope.output())),
        );
        members.extend(
            value.map(|ty| writer.getter("{$Output}", &value_name, scope.output(), ty, false)),
        );
        return assemble(decl, members);
    }
    if let Some(list) = object {
        return objects::values(writer, list, Spelling::Value, false);
    }
    let field = value.map(|ty| {
        let mut field = writer.with(&value_name).decl(Kind::Field, "<#> ");
        scope.spell(&mut field.signature, Spelling::Value, ty, false);
        write_tag(&mut field.signature, PLAIN_RESULT_FIELD);
        field
    });
    assemble(writer.decl(Kind::Struct, "type <$> struct"), field.into_iter().collect())
}
