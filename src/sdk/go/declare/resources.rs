//! A resource: its struct, the functions that make or find it, and their arguments.

use super::layout::{assemble, wrapped};
use super::methods;
use super::wrappers::{self, Element, Holder};
use super::writer::{Writer, described};
use crate::schema::pulumi::{ItemId, Resource, Side};
use crate::sdk::go::definition::SubjectPart;
use crate::sdk::go::identifiers;
use crate::sdk::go::shapes::{PropertyList, StructField};
use crate::sdk::go::spell::Spelling;
use crate::sdk::{Decl, Kind};

pub fn declare<'a>(writer: Writer<'a, '_>, part: SubjectPart, item: ItemId) -> Decl<'a> {
    let scope = writer.scope;
    let fields = |side| scope.fields(PropertyList { item, side }).into_iter();
    let input = |field: StructField<'a>, spelling| {
        writer.field(identifiers::field(field.name(), Some(writer.stem)), field, spelling, false)
    };
    match part {
        SubjectPart::Type => resource(writer, scope.catalog.resource(item)),
        SubjectPart::New => function(
            writer,
            "func <New$>(ctx *{pulumi.Context}, name {string}, args *{$Args}, \
             opts ...{pulumi.ResourceOption}) (*{$}, {error})",
            "New$ registers a new resource with the given unique name, arguments, and options.",
        ),
        SubjectPart::Get => function(
            writer,
            "func <Get$>(ctx *{pulumi.Context}, name {string}, id {pulumi.IDInput}, \
             state *{$State}, opts ...{pulumi.ResourceOption}) (*{$}, {error})",
            "Get$ gets an existing $ resource's state with the given name, ID, and optional\n\
             state properties that are used to uniquely qualify the lookup (nil if not required).",
        ),
        SubjectPart::Exists => function(
            writer,
            "func <$Exists>(ctx *{pulumi.Context}, id {pulumi.StringInput}, state *{$State}, \
             opts ...{pulumi.ResourceOption}) {pulumi.BoolOutput}",
            "$Exists checks whether an existing $ resource with the given ID exists.",
        ),
        SubjectPart::Args => {
            let members =
                fields(Side::Input).map(|field| match (scope.generic, field.ty().plain) {
                    (false, _) => input(field, Spelling::Argument),
                    (true, true) => input(field, Spelling::Value),
                    (true, false) => input(field, Spelling::GenericInput),
                });
            let mut decl = inputs(writer.with("Args"), members);
            decl.doc.text = writer.says("The set of arguments for constructing a {$} resource.");
            decl
        }
        SubjectPart::State => {
            let members = fields(Side::State).map(|field| {
                if scope.generic {
                    input(StructField { optional: true, ..field }, Spelling::GenericInput)
                } else {
                    input(field, Spelling::State)
                }
            });
            inputs(writer.with("State"), members)
        }
        SubjectPart::Input => wrappers::interface(writer, Holder::Single, true),
        SubjectPart::Output => {
            let (decl, mut members) = wrappers::output(writer, Holder::Single, Element::Resource);
            members.extend(fields(Side::Output).map(|field| {
                let name = identifiers::accessor(field.name(), Some(writer.stem));
                writer.accessor("{$Output}", name, field, scope.output())
            }));
            assemble(decl, members)
        }
        _ => wrappers::declare(writer, part, Element::Resource),
    }
}

/// The struct `$#` of these fields, which is an input.
pub fn inputs<'a>(writer: Writer<'a, '_>, fields: impl Iterator<Item = Decl<'a>>) -> Decl<'a> {
    let element_type = writer.method("func ({$#}) <ElementType>() {reflect.Type}");
    assemble(writer.decl(Kind::Struct, "type <$#> struct"), fields.chain([element_type]).collect())
}

fn function<'a>(writer: Writer<'a, '_>, signature: &str, comment: &str) -> Decl<'a> {
    let mut decl = writer.decl(Kind::Function, signature);
    decl.lines = wrapped(&decl);
    decl.doc.text = writer.says(comment);
    decl
}

fn resource<'a>(writer: Writer<'a, '_>, resource: &'a Resource) -> Decl<'a> {
    let scope = writer.scope;
    let head = &resource.head;
    let state = match (resource.is_provider, resource.is_component) {
        (true, _) => "ProviderResourceState",
        (_, true) => "ResourceState",
        _ => "CustomResourceState",
    };
    let mut members = vec![writer.with(state).embedded(state, "{pulumi.#}")];
    members.extend(
        scope.fields(PropertyList { item: head.id, side: Side::Output }).into_iter().map(|field| {
            writer.field(
                identifiers::field(field.name(), Some(writer.stem)),
                field,
                scope.output(),
                true,
            )
        }),
    );
    members.extend(resource.methods.iter().map(|method| methods::method(writer, method)));
    if !scope.generic {
        members.extend([
            writer.method("func (*{$}) <ElementType>() {reflect.Type}"),
            writer.method("func (i *{$}) <To$Output>() {$Output}"),
            writer.method("func (i *{$}) <To$OutputWithContext>(ctx {context.Context}) {$Output}"),
        ]);
        members.extend(wrappers::input_to_generic(
            writer,
            "(i *{$})",
            Holder::Single,
            Element::Resource,
        ));
    }
    let decl = writer.decl(Kind::Struct, "type <$> struct");
    assemble(described(decl, &head.description, head.deprecation.as_deref()), members)
}
