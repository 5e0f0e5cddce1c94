//! The input and output types around a subject, which are alike for objects, enums and resources.

use super::layout::assemble;
use super::writer::Writer;
use crate::schema::pulumi::TypeRef;
use crate::sdk::go::definition::SubjectPart;
use crate::sdk::go::settings::Generics;
use crate::sdk::go::shapes::Collection;
use crate::sdk::go::spell::Spelling;
use crate::sdk::{Decl, Kind, Text};

/// What a wrapper's subject is.
#[derive(Clone, Copy)]
pub enum Element<'a> {
    Object,
    Enum,
    Resource,
    Nested(&'a TypeRef),
}

/// How a wrapper holds its subject.
#[derive(Clone, Copy)]
pub enum Holder {
    Single,
    Pointer,
    Collection(Collection),
}

impl Holder {
    fn suffix(self) -> &'static str {
        match self {
            Self::Single => "",
            Self::Pointer => "Ptr",
            Self::Collection(collection) => collection.suffix(),
        }
    }
}

/// The parts that need nothing from their subject but its name.
pub fn declare<'a>(writer: Writer<'a, '_>, part: SubjectPart, element: Element<'a>) -> Decl<'a> {
    match part {
        SubjectPart::Ptr => writer.decl(Kind::Function, "func <$Ptr>(v *{$Args}) {$PtrInput}"),
        SubjectPart::PtrInput => explained_interface(writer, Holder::Pointer),
        SubjectPart::CollectionInput(of) => explained_interface(writer, Holder::Collection(of)),
        SubjectPart::Collection(of) => {
            let writer = writer.with(of.suffix());
            let mut decl = writer.decl(Kind::Type, "type <$#> ");
            writer.scope.collection_prefix(&mut decl.signature, of);
            let is_enum = matches!(element, Element::Enum);
            writer.write(&mut decl.signature, if is_enum { "{$}" } else { "{$Input}" });
            let mut methods = vec![
                writer.method("func ({$#}) <ElementType>() {reflect.Type}"),
                writer.method("func (i {$#}) <To$#Output>() {$#Output}"),
                writer.method(
                    "func (i {$#}) <To$#OutputWithContext>(ctx {context.Context}) {$#Output}",
                ),
            ];
            methods.extend(input_to_generic(writer, "(i {$#})", Holder::Collection(of), element));
            assemble(decl, methods)
        }
        SubjectPart::CollectionOutput(of) => {
            let (decl, mut members) = output(writer, Holder::Collection(of), element);
            members.push(writer.method(match of {
                Collection::Array => {
                    "func (o {$ArrayOutput}) <Index>(i {pulumi.IntInput}) {$Output}"
                }
                Collection::Map => {
                    "func (o {$MapOutput}) <MapIndex>(k {pulumi.StringInput}) {$Output}"
                }
            }));
            assemble(decl, members)
        }
        _ => explained_interface(writer, Holder::Single),
    }
}

/// An output type with the members that all have, to be assembled with those of its own.
pub fn output<'a>(
    writer: Writer<'a, '_>,
    holder: Holder,
    of: Element<'a>,
) -> (Decl<'a>, Vec<Decl<'a>>) {
    let writer = writer.with(holder.suffix());
    let (decl, mut members) = bare_output(writer);
    members.extend([
        writer.method("func (o {$#Output}) <To$#Output>() {$#Output}"),
        writer.method(
            "func (o {$#Output}) <To$#OutputWithContext>(ctx {context.Context}) {$#Output}",
        ),
    ]);
    if let Holder::Pointer = holder {
        members.push(writer.method("func (o {$PtrOutput}) <Elem>() {$Output}"));
    }
    if matches!(writer.scope.analysis.settings.generics, Generics::SideBySide | Generics::Only) {
        members.push(to_generic(writer, "(o {$#Output})", holder, of));
    }
    (decl, members)
}

/// The least that an output type has.
pub fn bare_output<'a>(writer: Writer<'a, '_>) -> (Decl<'a>, Vec<Decl<'a>>) {
    let mut members = Vec::with_capacity(8);
    members.push(writer.embedded("OutputState", "*{pulumi.OutputState}"));
    members.push(writer.method("func ({$#Output}) <ElementType>() {reflect.Type}"));
    (writer.decl(Kind::Struct, "type <$#Output> struct"), members)
}

/// The two methods that turn an output into the output of a pointer.
pub fn to_pointer_output<'a>(writer: Writer<'a, '_>) -> [Decl<'a>; 2] {
    [
        writer.method("func (o {$Output}) <To$PtrOutput>() {$PtrOutput}"),
        writer.method(
            "func (o {$Output}) <To$PtrOutputWithContext>(ctx {context.Context}) {$PtrOutput}",
        ),
    ]
}

/// `ToOutput` on an input, which it has only beside the generic variant.
pub fn input_to_generic<'a>(
    writer: Writer<'a, '_>,
    receiver: &str,
    holder: Holder,
    element: Element<'a>,
) -> Option<Decl<'a>> {
    let side_by_side = writer.scope.analysis.settings.generics == Generics::SideBySide;
    side_by_side.then(|| to_generic(writer, receiver, holder, element))
}

fn to_generic<'a>(
    writer: Writer<'a, '_>,
    receiver: &str,
    holder: Holder,
    of: Element<'a>,
) -> Decl<'a> {
    let mut decl = writer.method(&format!(
        "func {receiver} <ToOutput>(ctx {{context.Context}}) {{pulumix.Output}}["
    ));
    let code = &mut decl.signature;
    match holder {
        Holder::Single => {}
        Holder::Pointer => writer.write(code, "*"),
        Holder::Collection(collection) => writer.scope.collection_prefix(code, collection),
    }
    match of {
        Element::Nested(ty) => writer.scope.spell(code, Spelling::Value, ty, false),
        Element::Resource if !writer.scope.generic => writer.write(code, "*{$}"),
        _ => writer.write(code, "{$}"),
    }
    code.plain("]");
    decl
}

/// An input's interface. Only a resource's names the parameter for its context.
pub fn interface<'a>(writer: Writer<'a, '_>, holder: Holder, names_context: bool) -> Decl<'a> {
    let writer = writer.with(holder.suffix());
    let with_context = if names_context {
        "<To$#OutputWithContext>(ctx {context.Context}) {$#Output}"
    } else {
        "<To$#OutputWithContext>({context.Context}) {$#Output}"
    };
    let members = vec![
        writer.embedded("Input", "{pulumi.Input}"),
        writer.decl(Kind::InterfaceMethod, "<To$#Output>() {$#Output}"),
        writer.decl(Kind::InterfaceMethod, with_context),
    ];
    assemble(writer.decl(Kind::Interface, "type <$#Input> interface"), members)
}

/// The generator words this comment by how the name ends, whatever the type is.
fn explained_interface<'a>(writer: Writer<'a, '_>, holder: Holder) -> Decl<'a> {
    let name = [writer.stem, holder.suffix()].concat();
    let (accepts, base, sample) = match name.strip_suffix("Ptr") {
        Some(base) => ("{#Args}, $", base, format!("{base}Args{{...}}\n\nor:\n\nnil")),
        None if name.ends_with("Array") || name.ends_with("Map") => {
            ("{$}", "", sample(writer, &name))
        }
        None => ("{$Args}", "", format!("{name}Args{{...}}")),
    };
    let words = Writer::new(writer.scope, &name).with(base);
    let mut sentence = words.code("$Input is an input type that accepts ");
    words.write(&mut sentence, accepts);
    words.write(
        &mut sentence,
        " and {$Output} values.\nYou can construct a concrete instance of `$Input` via:",
    );
    let mut decl = interface(writer, holder, false);
    decl.doc.text = Text::Generated { sentence, sample: Some(sample) };
    decl
}

/// A literal of a collection, down to the item inside it.
fn sample(writer: Writer<'_, '_>, mut name: &str) -> String {
    let mut opened = String::new();
    let mut depth = 0;
    while depth == 0 || !writer.scope.is_claimed(name) {
        let (element, opening) = match (name.strip_suffix("Array"), name.strip_suffix("Map")) {
            (Some(element), _) => (element, "{ "),
            (_, Some(element)) => (element, "{ \"key\": "),
            _ => break,
        };
        opened.extend([name, opening]);
        (name, depth) = (element, depth + 1);
    }
    format!("{opened}{name}Args{{...}}{}", " }".repeat(depth))
}
