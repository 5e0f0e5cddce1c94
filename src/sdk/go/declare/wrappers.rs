//! The input and output types around a subject, which are alike for objects, enums and resources.

use super::layout::assemble;
use super::pen::Pen;
use crate::schema::TypeRef;
use crate::sdk::go::recipe::Part;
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
pub fn declare<'a>(pen: Pen<'a, '_>, part: Part, element: Element<'a>) -> Decl<'a> {
    match part {
        Part::Ptr => pen.decl(Kind::Function, "func <$Ptr>(v *{$Args}) {$PtrInput}"),
        Part::PtrInput => explained_interface(pen, Holder::Pointer),
        Part::CollectionInput(of) => explained_interface(pen, Holder::Collection(of)),
        Part::Collection(of) => {
            let pen = pen.with(of.suffix());
            let mut decl = pen.decl(Kind::Type, "type <$#> ");
            pen.scope.collection_prefix(&mut decl.signature, of);
            let is_enum = matches!(element, Element::Enum);
            pen.write(&mut decl.signature, if is_enum { "{$}" } else { "{$Input}" });
            let mut methods = vec![
                pen.method("func ({$#}) <ElementType>() {reflect.Type}"),
                pen.method("func (i {$#}) <To$#Output>() {$#Output}"),
                pen.method(
                    "func (i {$#}) <To$#OutputWithContext>(ctx {context.Context}) {$#Output}",
                ),
            ];
            methods.extend(input_to_generic(pen, "(i {$#})", Holder::Collection(of), element));
            assemble(decl, methods)
        }
        Part::CollectionOutput(of) => {
            let (decl, mut members) = output(pen, Holder::Collection(of), element);
            members.push(pen.method(match of {
                Collection::Array => {
                    "func (o {$ArrayOutput}) <Index>(i {pulumi.IntInput}) {$Output}"
                }
                Collection::Map => {
                    "func (o {$MapOutput}) <MapIndex>(k {pulumi.StringInput}) {$Output}"
                }
            }));
            assemble(decl, members)
        }
        _ => explained_interface(pen, Holder::Single),
    }
}

/// An output type with the members that all have, to be assembled with those of its own.
pub fn output<'a>(pen: Pen<'a, '_>, holder: Holder, of: Element<'a>) -> (Decl<'a>, Vec<Decl<'a>>) {
    let pen = pen.with(holder.suffix());
    let (decl, mut members) = bare_output(pen);
    members.extend([
        pen.method("func (o {$#Output}) <To$#Output>() {$#Output}"),
        pen.method("func (o {$#Output}) <To$#OutputWithContext>(ctx {context.Context}) {$#Output}"),
    ]);
    if let Holder::Pointer = holder {
        members.push(pen.method("func (o {$PtrOutput}) <Elem>() {$Output}"));
    }
    if matches!(pen.scope.survey.settings.generics, Generics::SideBySide | Generics::Only) {
        members.push(to_generic(pen, "(o {$#Output})", holder, of));
    }
    (decl, members)
}

/// The least that an output type has.
pub fn bare_output<'a>(pen: Pen<'a, '_>) -> (Decl<'a>, Vec<Decl<'a>>) {
    let mut members = Vec::with_capacity(8);
    members.push(pen.embedded("OutputState", "*{pulumi.OutputState}"));
    members.push(pen.method("func ({$#Output}) <ElementType>() {reflect.Type}"));
    (pen.decl(Kind::Struct, "type <$#Output> struct"), members)
}

/// The two methods that turn an output into the output of a pointer.
pub fn to_pointer_output<'a>(pen: Pen<'a, '_>) -> [Decl<'a>; 2] {
    [
        pen.method("func (o {$Output}) <To$PtrOutput>() {$PtrOutput}"),
        pen.method(
            "func (o {$Output}) <To$PtrOutputWithContext>(ctx {context.Context}) {$PtrOutput}",
        ),
    ]
}

/// `ToOutput` on an input, which it has only beside the generic variant.
pub fn input_to_generic<'a>(
    pen: Pen<'a, '_>,
    receiver: &str,
    holder: Holder,
    element: Element<'a>,
) -> Option<Decl<'a>> {
    let side_by_side = pen.scope.survey.settings.generics == Generics::SideBySide;
    side_by_side.then(|| to_generic(pen, receiver, holder, element))
}

fn to_generic<'a>(pen: Pen<'a, '_>, receiver: &str, holder: Holder, of: Element<'a>) -> Decl<'a> {
    let mut decl = pen.method(&format!(
        "func {receiver} <ToOutput>(ctx {{context.Context}}) {{pulumix.Output}}["
    ));
    let code = &mut decl.signature;
    match holder {
        Holder::Single => {}
        Holder::Pointer => pen.write(code, "*"),
        Holder::Collection(collection) => pen.scope.collection_prefix(code, collection),
    }
    match of {
        Element::Nested(ty) => pen.scope.spell(code, Spelling::Value, ty, false),
        Element::Resource if !pen.scope.generic => pen.write(code, "*{$}"),
        _ => pen.write(code, "{$}"),
    }
    code.plain("]");
    decl
}

/// An input's interface. Only a resource's names the parameter for its context.
pub fn interface<'a>(pen: Pen<'a, '_>, holder: Holder, names_context: bool) -> Decl<'a> {
    let pen = pen.with(holder.suffix());
    let with_context = match names_context {
        true => "<To$#OutputWithContext>(ctx {context.Context}) {$#Output}",
        false => "<To$#OutputWithContext>({context.Context}) {$#Output}",
    };
    let members = vec![
        pen.embedded("Input", "{pulumi.Input}"),
        pen.decl(Kind::InterfaceMethod, "<To$#Output>() {$#Output}"),
        pen.decl(Kind::InterfaceMethod, with_context),
    ];
    assemble(pen.decl(Kind::Interface, "type <$#Input> interface"), members)
}

/// The generator words this comment by how the name ends, whatever the type is.
fn explained_interface<'a>(pen: Pen<'a, '_>, holder: Holder) -> Decl<'a> {
    let name = [pen.stem, holder.suffix()].concat();
    let (accepts, base, sample) = match name.strip_suffix("Ptr") {
        Some(base) => ("{#Args}, $", base, format!("{base}Args{{...}}\n\nor:\n\nnil")),
        None if name.ends_with("Array") || name.ends_with("Map") => ("{$}", "", sample(pen, &name)),
        None => ("{$Args}", "", format!("{name}Args{{...}}")),
    };
    let words = Pen::new(pen.scope, &name).with(base);
    let mut sentence = words.code("$Input is an input type that accepts ");
    words.write(&mut sentence, accepts);
    words.write(
        &mut sentence,
        " and {$Output} values.\nYou can construct a concrete instance of `$Input` via:",
    );
    let mut decl = interface(pen, holder, false);
    decl.doc.text = Text::Generated { sentence, sample: Some(sample) };
    decl
}

/// A literal of a collection, down to the item inside it.
fn sample(pen: Pen<'_, '_>, mut name: &str) -> String {
    let (mut opened, mut depth) = (String::new(), 0);
    while depth == 0 || !pen.scope.is_claimed(name) {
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
