//! An enum: its type, which is its own input, its constants, and its conversions to its primitive.

use super::layout::{assemble, constant_block};
use super::wrappers::{self, Element, Holder};
use super::writer::{Writer, described};
use crate::schema::pulumi::{Catalog, EnumValue, ItemId, Primitive, TypeBody};
use crate::sdk::go::definition::SubjectPart;
use crate::sdk::go::identifiers::constant;
use crate::sdk::go::literals;
use crate::sdk::go::spell::{Scope, primitive_names};
use crate::sdk::{Code, Decl, Kind, Style, Subject, Text};

fn body(catalog: &Catalog, item: ItemId) -> (Primitive, &[EnumValue]) {
    match &catalog.named_type(item).body {
        TypeBody::Enum { underlying, values } => (*underlying, values),
        _ => (Primitive::String, &[]),
    }
}

pub fn declare<'a>(writer: Writer<'a, '_>, part: SubjectPart, item: ItemId) -> Decl<'a> {
    let scope = writer.scope;
    let (primitive, values) = body(scope.catalog, item);
    let (go_name, core_name) = primitive_names(primitive);
    let core_pointer = format!("{core_name}Ptr");
    let to_core = |receiver, pointer_only: bool| {
        let targets = [core_name, &core_pointer].into_iter().skip(pointer_only.into());
        targets.flat_map(move |target| conversions(writer.with(target), receiver, "#", "pulumi.#"))
    };
    match part {
        SubjectPart::Type => {
            let mut decl = writer.decl(Kind::Type, "type <$> ");
            decl.signature.link(go_name, scope.library(""));
            let mut methods = Vec::new();
            if scope.analysis.uses.of(item).single.input && !scope.generic {
                methods.push(writer.method("func ({$}) <ElementType>() {reflect.Type}"));
                methods.extend(conversions(writer, "e {$}", "$", "$"));
                methods.extend(conversions(writer, "e {$}", "$Ptr", "$Ptr"));
                methods.extend(to_core("e {$}", false));
            }
            let description = &scope.catalog.named_type(item).head.description;
            assemble(described(decl, description, None), methods)
        }
        SubjectPart::Output => {
            let (decl, mut members) = wrappers::output(writer, Holder::Single, Element::Enum);
            members.extend(wrappers::to_pointer_output(writer));
            members.extend(to_core("o {$Output}", false));
            assemble(decl, members)
        }
        SubjectPart::PtrOutput => {
            let (decl, mut members) = wrappers::output(writer, Holder::Pointer, Element::Enum);
            members.extend(to_core("o {$PtrOutput}", true));
            assemble(decl, members)
        }
        SubjectPart::Input => {
            let current = values.iter().filter(|value| value.deprecation_message.is_none());
            let names = current
                .map(|value| constant(writer.stem, &literals::label(value, primitive), false));
            let sample = Some(names.collect::<Vec<_>>().join("\n")).filter(|text| !text.is_empty());
            let sentence = writer.code(
                "$Input is an input type that accepts values of the {$} enum\n\
                 A concrete instance of `$Input` can be one of the following:",
            );
            let mut decl = wrappers::interface(writer, Holder::Single, false);
            decl.doc.text = Text::Generated { sentence, sample };
            decl
        }
        SubjectPart::PtrInput => wrappers::interface(writer, Holder::Pointer, false),
        SubjectPart::Ptr => {
            writer.decl(Kind::Function, &format!("func <$Ptr>(v {{{go_name}}}) {{$PtrInput}}"))
        }
        _ => wrappers::declare(writer, part, Element::Enum),
    }
}

/// `To<name>Output` without and with a context.
fn conversions<'a>(
    writer: Writer<'a, '_>,
    receiver: &str,
    name: &str,
    result: &str,
) -> [Decl<'a>; 2] {
    [">()", "WithContext>(ctx {context.Context})"].map(|rest| {
        writer.method(&format!("func ({receiver}) <To{name}Output{rest} {{{result}Output}}"))
    })
}

pub fn constants<'a>(scope: Scope<'a>, item: ItemId, names: &'a [(String, usize)]) -> Decl<'a> {
    let (primitive, values) = body(scope.catalog, item);
    let writer = Writer::new(scope, &scope.analysis.names.of(item).name);
    let declare = |(name, position): &'a (String, usize)| {
        let value = &values[*position];
        let mut code = writer.with(name).code("const <#> = {$}(");
        code.marked(&[&literals::source(&value.value, primitive)], Style::Literal).plain(")");
        let description = value.description.as_deref().unwrap_or_default();
        let decl = Decl { subject: Subject::Value(value), ..Decl::new(Kind::Const, name, code) };
        described(decl, description, value.deprecation_message.as_deref())
    };
    let first = names.first().map_or("", |(name, _)| name);
    let mut group = Decl::new(Kind::ConstGroup, first, Code::from(format!("const {first} ...")));
    group.members = names.iter().map(declare).collect();
    group.lines = constant_block(&group.members);
    group
}
