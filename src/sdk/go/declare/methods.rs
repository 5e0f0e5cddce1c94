//! A resource's methods, with their arguments and results.

use super::layout::assemble;
use super::pen::{Pen, TAG, described};
use super::{objects, resources, wrappers};
use crate::schema::{ItemId, Method, Origin, RECEIVER, Returns, Side};
use crate::sdk::go::exceptions::PLAIN_RESULT_FIELD;
use crate::sdk::go::identifiers::{self, title};
use crate::sdk::go::recipe::Part;
use crate::sdk::go::shapes::{Bag, Field};
use crate::sdk::go::spell::{Scope, Spelling};
use crate::sdk::{Decl, Kind, Parameters};

fn arguments<'a>(scope: Scope<'a>, method: &Method) -> impl Iterator<Item = Field<'a>> {
    let inputs = scope.fields(Bag { item: method.function, side: Side::Input });
    inputs.into_iter().filter(|field| field.name() != RECEIVER)
}

pub fn method<'a>(pen: Pen<'a, '_>, method: &Method) -> Decl<'a> {
    let scope = pen.scope;
    let function = scope.catalog.function(method.function);
    let name = title(&method.name);
    let pen = pen.with(&name);
    let mut decl = pen.head(Kind::Method, "func (r *{$}) <#>");
    let code = &mut decl.signature;
    let mut parameters = Parameters::open(code);
    pen.parameter(&mut parameters, code, "ctx *{pulumi.Context}");
    if arguments(scope, method).next().is_some() {
        pen.parameter(&mut parameters, code, "args *{$#Args}");
    }
    decl.parameters = Some(parameters.close(code));
    match (Bag::result_of(scope.catalog, function), &function.returns) {
        (Some(_), _) if function.returns_plain => pen.write(code, " (o {$#Result}, e {error})"),
        (Some(result), _) if scope.survey.lifts(scope.catalog, result) => {
            let only = scope.fields(result)[0];
            scope.spell(code.plain(" ("), scope.output(), only.ty(), only.optional);
            pen.write(code, ", {error})");
        }
        (Some(_), _) => pen.write(code, " ({$#ResultOutput}, {error})"),
        (None, Returns::Value { ty, .. }) if function.returns_plain => {
            scope.spell(code.plain(" (o "), Spelling::Value, ty, false);
            pen.write(code, ", e {error})");
        }
        (None, _) => pen.write(code, " {error}"),
    }
    decl.origin = Some(Origin::item(method.function));
    described(decl, &function.head.description, function.head.deprecation.as_deref())
}

pub fn args<'a>(pen: Pen<'a, '_>, resource: ItemId, method: &Method) -> Decl<'a> {
    let scope = pen.scope;
    let spelling = if scope.generic { Spelling::GenericInputOfValue } else { Spelling::Argument };
    let fields = arguments(scope, method)
        .map(|field| pen.field(identifiers::field(field.name(), None), field, spelling, false));
    let mut decl = resources::inputs(pen.with("Args"), fields);
    decl.doc.text = Pen::new(scope, &scope.survey.names.of(resource).name)
        .with(&title(&method.name))
        .says("The set of arguments for the # method of the {$} resource.");
    decl
}

pub fn result<'a>(pen: Pen<'a, '_>, part: Part, method: &Method) -> Decl<'a> {
    let scope = pen.scope;
    let function = scope.catalog.function(method.function);
    let object = Bag::result_of(scope.catalog, function);
    let value = match &function.returns {
        Returns::Value { ty, .. } if object.is_none() => Some(ty),
        _ => None,
    };
    let value_name = title(PLAIN_RESULT_FIELD);
    if part == Part::Output {
        let (decl, mut members) = wrappers::bare_output(pen);
        let fields = object.into_iter().flat_map(|bag| scope.fields(bag));
        members
            .extend(fields.map(|f| pen.accessor("{$Output}", title(f.name()), f, scope.output())));
        members.extend(
            value.map(|ty| pen.getter("{$Output}", &value_name, scope.output(), ty, false)),
        );
        return assemble(decl, members);
    }
    if let Some(bag) = object {
        return objects::values(pen, bag, Spelling::Value, false);
    }
    let field = value.map(|ty| {
        let mut field = pen.with(&value_name).decl(Kind::Field, "<#> ");
        scope.spell(&mut field.signature, Spelling::Value, ty, false);
        field.signature.plain(TAG).plain(PLAIN_RESULT_FIELD).plain("\"`");
        field
    });
    assemble(pen.decl(Kind::Struct, "type <$> struct"), field.into_iter().collect())
}
