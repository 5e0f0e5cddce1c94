//! A resource: its struct, the functions that make or find it, and their arguments.

use super::layout::{assemble, wrapped};
use super::methods;
use super::pen::{Pen, described};
use super::wrappers::{self, Element, Holder};
use crate::schema::{ItemId, Resource, Side};
use crate::sdk::go::identifiers;
use crate::sdk::go::recipe::Part;
use crate::sdk::go::shapes::{Bag, Field};
use crate::sdk::go::spell::Spelling;
use crate::sdk::{Decl, Kind};

pub fn declare<'a>(pen: Pen<'a, '_>, part: Part, item: ItemId) -> Decl<'a> {
    let scope = pen.scope;
    let fields = |side| scope.fields(Bag { item, side }).into_iter();
    let input = |field: Field<'a>, spelling| {
        pen.field(identifiers::field(field.name(), Some(pen.stem)), field, spelling, false)
    };
    match part {
        Part::Type => resource(pen, scope.catalog.resource(item)),
        Part::New => function(
            pen,
            "func <New$>(ctx *{pulumi.Context}, name {string}, args *{$Args}, \
             opts ...{pulumi.ResourceOption}) (*{$}, {error})",
            "New$ registers a new resource with the given unique name, arguments, and options.",
        ),
        Part::Get => function(
            pen,
            "func <Get$>(ctx *{pulumi.Context}, name {string}, id {pulumi.IDInput}, \
             state *{$State}, opts ...{pulumi.ResourceOption}) (*{$}, {error})",
            "Get$ gets an existing $ resource's state with the given name, ID, and optional\n\
             state properties that are used to uniquely qualify the lookup (nil if not required).",
        ),
        Part::Exists => function(
            pen,
            "func <$Exists>(ctx *{pulumi.Context}, id {pulumi.StringInput}, state *{$State}, \
             opts ...{pulumi.ResourceOption}) {pulumi.BoolOutput}",
            "$Exists checks whether an existing $ resource with the given ID exists.",
        ),
        Part::Args => {
            let members =
                fields(Side::Input).map(|field| match (scope.generic, field.ty().plain) {
                    (false, _) => input(field, Spelling::Argument),
                    (true, true) => input(field, Spelling::Value),
                    (true, false) => input(field, Spelling::GenericInput),
                });
            let mut decl = inputs(pen.with("Args"), members);
            decl.doc.text = pen.says("The set of arguments for constructing a {$} resource.");
            decl
        }
        Part::State => {
            let members = fields(Side::State).map(|field| match scope.generic {
                false => input(field, Spelling::State),
                true => input(Field { optional: true, ..field }, Spelling::GenericInput),
            });
            inputs(pen.with("State"), members)
        }
        Part::Input => wrappers::interface(pen, Holder::Single, true),
        Part::Output => {
            let (decl, mut members) = wrappers::output(pen, Holder::Single, Element::Resource);
            members.extend(fields(Side::Output).map(|field| {
                let name = identifiers::accessor(field.name(), Some(pen.stem));
                pen.accessor("{$Output}", name, field, scope.output())
            }));
            assemble(decl, members)
        }
        _ => wrappers::declare(pen, part, Element::Resource),
    }
}

/// The struct `$#` of these fields, which is an input.
pub fn inputs<'a>(pen: Pen<'a, '_>, fields: impl Iterator<Item = Decl<'a>>) -> Decl<'a> {
    let element_type = pen.method("func ({$#}) <ElementType>() {reflect.Type}");
    assemble(pen.decl(Kind::Struct, "type <$#> struct"), fields.chain([element_type]).collect())
}

fn function<'a>(pen: Pen<'a, '_>, signature: &str, comment: &str) -> Decl<'a> {
    let mut decl = pen.decl(Kind::Function, signature);
    decl.lines = wrapped(&decl);
    decl.doc.text = pen.says(comment);
    decl
}

fn resource<'a>(pen: Pen<'a, '_>, resource: &'a Resource) -> Decl<'a> {
    let (scope, head) = (pen.scope, &resource.head);
    let state = match (resource.is_provider, resource.is_component) {
        (true, _) => "ProviderResourceState",
        (_, true) => "ResourceState",
        _ => "CustomResourceState",
    };
    let mut members = vec![pen.with(state).embedded(state, "{pulumi.#}")];
    members.extend(scope.fields(Bag { item: head.id, side: Side::Output }).into_iter().map(
        |field| {
            pen.field(identifiers::field(field.name(), Some(pen.stem)), field, scope.output(), true)
        },
    ));
    members.extend(resource.methods.iter().map(|method| methods::method(pen, method)));
    if !scope.generic {
        members.extend([
            pen.method("func (*{$}) <ElementType>() {reflect.Type}"),
            pen.method("func (i *{$}) <To$Output>() {$Output}"),
            pen.method("func (i *{$}) <To$OutputWithContext>(ctx {context.Context}) {$Output}"),
        ]);
        members.extend(wrappers::input_to_generic(
            pen,
            "(i *{$})",
            Holder::Single,
            Element::Resource,
        ));
    }
    let decl = pen.decl(Kind::Struct, "type <$> struct");
    assemble(described(decl, &head.description, head.deprecation.as_deref()), members)
}
