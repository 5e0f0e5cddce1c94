//! An object type: its struct, its `Args`, and the outputs that select its properties.

use super::layout::assemble;
use super::wrappers::{self, Element, Holder};
use super::writer::{Writer, described};
use crate::schema::pulumi::ItemId;
use crate::sdk::go::analysis::Variants;
use crate::sdk::go::definition::SubjectPart;
use crate::sdk::go::identifiers;
use crate::sdk::go::shapes::{PropertyList, StructField};
use crate::sdk::go::spell::Spelling;
use crate::sdk::{Decl, Kind};

pub fn declare<'a>(writer: Writer<'a, '_>, part: SubjectPart, item: ItemId) -> Decl<'a> {
    let list = PropertyList::fields_of(item);
    let variants = writer.scope.analysis.uses.of(item);
    match part {
        SubjectPart::Type if writer.scope.generic => {
            values(writer, list, Spelling::GenericValue, true)
        }
        SubjectPart::Type => values(writer, list, Spelling::Value, true),
        SubjectPart::Args => args(writer, list, variants),
        _ => wrapper(writer, part, list, variants),
    }
}

/// The struct `$#` of plain values.
pub fn values<'a>(
    writer: Writer<'a, '_>,
    list: PropertyList,
    spelling: Spelling,
    defaults: bool,
) -> Decl<'a> {
    let mut members = tagged_fields(writer, list, |_| spelling);
    members.extend(defaults_method(writer, list).filter(|_| defaults));
    assemble(head(writer, list), members)
}

/// The fields of a struct of inputs.
pub fn input_fields<'a>(writer: Writer<'a, '_>, list: PropertyList) -> Vec<Decl<'a>> {
    tagged_fields(writer, list, |field| match (writer.scope.generic, field.ty().plain) {
        (false, _) => Spelling::Argument,
        (true, true) => Spelling::GenericArgument,
        (true, false) => Spelling::GenericInput,
    })
}

/// `type $# struct`, with the object's description.
pub fn head<'a>(writer: Writer<'a, '_>, list: PropertyList) -> Decl<'a> {
    described(
        writer.decl(Kind::Struct, "type <$#> struct"),
        list.description(writer.scope.catalog),
        None,
    )
}

fn tagged_fields<'a>(
    writer: Writer<'a, '_>,
    list: PropertyList,
    spelling: impl Fn(StructField<'_>) -> Spelling,
) -> Vec<Decl<'a>> {
    let fields = writer.scope.fields(list);
    let mut members = Vec::with_capacity(fields.len() + 7);
    members.extend(fields.into_iter().map(|field| {
        writer.field(identifiers::field(field.name(), None), field, spelling(field), true)
    }));
    members
}

fn defaults_method<'a>(writer: Writer<'a, '_>, list: PropertyList) -> Option<Decl<'a>> {
    writer.scope.analysis.has_defaults(writer.scope.catalog, list).then(|| {
        let mut method = writer.method("func (val *{$#}) <Defaults>() *{$#}");
        method.doc.text = writer.says("Defaults sets the appropriate defaults for $#");
        method
    })
}

fn args<'a>(writer: Writer<'a, '_>, list: PropertyList, variants: Variants) -> Decl<'a> {
    let mut members = input_fields(writer, list);
    members.extend(defaults_method(writer.with("Args"), list));
    members.push(writer.method("func ({$Args}) <ElementType>() {reflect.Type}"));
    let has_pointer = variants.pointer.input && !writer.scope.generic;
    for writer in [writer, writer.with("Ptr")].into_iter().take(1 + usize::from(has_pointer)) {
        members.extend([
            writer.method("func (i {$Args}) <To$#Output>() {$#Output}"),
            writer.method(
                "func (i {$Args}) <To$#OutputWithContext>(ctx {context.Context}) {$#Output}",
            ),
        ]);
    }
    if writer.scope.generic {
        members.push(writer.method(
            "func (i *{$Args}) <ToOutput>(ctx {context.Context}) {pulumix.Output}[*{$Args}]",
        ));
    } else {
        members.extend(wrappers::input_to_generic(
            writer,
            "(i {$Args})",
            Holder::Single,
            Element::Object,
        ));
    }
    assemble(head(writer.with("Args"), list), members)
}

/// The wrappers of an object, be it a named type or a function's result.
pub fn wrapper<'a>(
    writer: Writer<'a, '_>,
    part: SubjectPart,
    list: PropertyList,
    variants: Variants,
) -> Decl<'a> {
    let scope = writer.scope;
    match part {
        SubjectPart::Output => {
            let (decl, mut members) = wrappers::output(writer, Holder::Single, Element::Object);
            if variants.pointer.input && !scope.generic {
                members.extend(wrappers::to_pointer_output(writer));
            }
            members.extend(scope.fields(list).into_iter().map(|field| {
                let name = identifiers::accessor(field.name(), None);
                writer.accessor("{$Output}", name, field, scope.output())
            }));
            assemble(described(decl, list.description(scope.catalog), None), members)
        }
        SubjectPart::PtrOutput => {
            let (decl, mut members) = wrappers::output(writer, Holder::Pointer, Element::Object);
            members.extend(scope.fields(list).into_iter().map(|field| {
                let name = identifiers::pointer_accessor(field.name());
                let field = StructField { optional: true, ..field };
                writer.accessor("{$PtrOutput}", name, field, Spelling::Output)
            }));
            assemble(decl, members)
        }
        _ => wrappers::declare(writer, part, Element::Object),
    }
}
