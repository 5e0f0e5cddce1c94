//! An object type: its struct, its `Args`, and the outputs that select its properties.

use super::layout::assemble;
use super::pen::{Pen, described};
use super::wrappers::{self, Element, Holder};
use crate::schema::ItemId;
use crate::sdk::go::identifiers;
use crate::sdk::go::recipe::Part;
use crate::sdk::go::shapes::{Bag, Field};
use crate::sdk::go::spell::Spelling;
use crate::sdk::go::survey::Variants;
use crate::sdk::{Decl, Kind};

pub fn declare<'a>(pen: Pen<'a, '_>, part: Part, item: ItemId) -> Decl<'a> {
    let (bag, variants) = (Bag::fields_of(item), pen.scope.survey.uses.of(item));
    match part {
        Part::Type if pen.scope.generic => values(pen, bag, Spelling::GenericValue, true),
        Part::Type => values(pen, bag, Spelling::Value, true),
        Part::Args => args(pen, bag, variants),
        _ => wrapper(pen, part, bag, variants),
    }
}

/// The struct `$#` of plain values.
pub fn values<'a>(pen: Pen<'a, '_>, bag: Bag, spelling: Spelling, defaults: bool) -> Decl<'a> {
    let mut members = tagged_fields(pen, bag, |_| spelling);
    members.extend(defaults_method(pen, bag).filter(|_| defaults));
    assemble(head(pen, bag), members)
}

/// The fields of a struct of inputs.
pub fn input_fields<'a>(pen: Pen<'a, '_>, bag: Bag) -> Vec<Decl<'a>> {
    tagged_fields(pen, bag, |field| match (pen.scope.generic, field.ty().plain) {
        (false, _) => Spelling::Argument,
        (true, true) => Spelling::GenericArgument,
        (true, false) => Spelling::GenericInput,
    })
}

/// `type $# struct`, with the object's description.
pub fn head<'a>(pen: Pen<'a, '_>, bag: Bag) -> Decl<'a> {
    described(pen.decl(Kind::Struct, "type <$#> struct"), bag.description(pen.scope.catalog), None)
}

fn tagged_fields<'a>(
    pen: Pen<'a, '_>,
    bag: Bag,
    spelling: impl Fn(Field<'_>) -> Spelling,
) -> Vec<Decl<'a>> {
    let fields = pen.scope.fields(bag);
    let mut members = Vec::with_capacity(fields.len() + 7);
    members.extend(fields.into_iter().map(|field| {
        pen.field(identifiers::field(field.name(), None), field, spelling(field), true)
    }));
    members
}

fn defaults_method<'a>(pen: Pen<'a, '_>, bag: Bag) -> Option<Decl<'a>> {
    pen.scope.survey.has_defaults(pen.scope.catalog, bag).then(|| {
        let mut method = pen.method("func (val *{$#}) <Defaults>() *{$#}");
        method.doc.text = pen.says("Defaults sets the appropriate defaults for $#");
        method
    })
}

fn args<'a>(pen: Pen<'a, '_>, bag: Bag, variants: Variants) -> Decl<'a> {
    let mut members = input_fields(pen, bag);
    members.extend(defaults_method(pen.with("Args"), bag));
    members.push(pen.method("func ({$Args}) <ElementType>() {reflect.Type}"));
    let has_pointer = variants.pointer.input && !pen.scope.generic;
    for pen in [pen, pen.with("Ptr")].into_iter().take(1 + usize::from(has_pointer)) {
        members.extend([
            pen.method("func (i {$Args}) <To$#Output>() {$#Output}"),
            pen.method(
                "func (i {$Args}) <To$#OutputWithContext>(ctx {context.Context}) {$#Output}",
            ),
        ]);
    }
    if pen.scope.generic {
        members.push(pen.method(
            "func (i *{$Args}) <ToOutput>(ctx {context.Context}) {pulumix.Output}[*{$Args}]",
        ));
    } else {
        members.extend(wrappers::input_to_generic(
            pen,
            "(i {$Args})",
            Holder::Single,
            Element::Object,
        ));
    }
    assemble(head(pen.with("Args"), bag), members)
}

/// The wrappers of an object, be it a named type or a function's result.
pub fn wrapper<'a>(pen: Pen<'a, '_>, part: Part, bag: Bag, variants: Variants) -> Decl<'a> {
    let scope = pen.scope;
    match part {
        Part::Output => {
            let (decl, mut members) = wrappers::output(pen, Holder::Single, Element::Object);
            if variants.pointer.input && !scope.generic {
                members.extend(wrappers::to_pointer_output(pen));
            }
            members.extend(scope.fields(bag).into_iter().map(|field| {
                let name = identifiers::accessor(field.name(), None);
                pen.accessor("{$Output}", name, field, scope.output())
            }));
            assemble(described(decl, bag.description(scope.catalog), None), members)
        }
        Part::PtrOutput => {
            let (decl, mut members) = wrappers::output(pen, Holder::Pointer, Element::Object);
            members.extend(scope.fields(bag).into_iter().map(|field| {
                let name = identifiers::pointer_accessor(field.name());
                let field = Field { optional: true, ..field };
                pen.accessor("{$PtrOutput}", name, field, Spelling::Output)
            }));
            assemble(decl, members)
        }
        _ => wrappers::declare(pen, part, Element::Object),
    }
}
