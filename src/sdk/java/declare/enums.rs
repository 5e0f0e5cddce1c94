//! An enum with its constants.

use super::File;
use super::members::{Parameter, says};
use crate::schema::pulumi::{EnumValue, ItemId, Primitive, TypeBody};
use crate::sdk::codegen::literals;
use crate::sdk::java::types::Type;
use crate::sdk::java::{library, names};
use crate::sdk::{Code, Decl, Kind, Provenance, Style, Subject, Text};

pub fn class<'a>(file: File<'a>, item: ItemId) -> Decl<'a> {
    let named = file.scope.catalog.named_type(item);
    let mut decl = Decl { kind: Kind::Enum, ..file.header("public enum", None) };
    decl.doc.text = Text::schema(&named.head.description);
    let TypeBody::Enum { underlying, values } = &named.body else { return decl };

    decl.members.extend(values.iter().map(|value| constant(value, *underlying)));
    let get_value = file.method(&Type::primitive(*underlying), "getValue", &[]);
    let to_string = file.method(&library::STRING.in_full(), "toString", &[]);
    decl.members.push(says(get_value, "The value that the provider is given."));
    decl.members.push(says(to_string, "The name of the enum, with the constant's value."));

    let enum_type = Type::from(file.class.clone());
    let value_of = file.static_method(
        &enum_type,
        "valueOf",
        &[Parameter::new(&library::STRING.into(), "name")],
    );
    let mut array = enum_type;
    array.class.name += "[]";
    let added = [
        says(value_of, "Returns the constant with exactly this name, and throws if there is none."),
        says(file.static_method(&array, "values", &[]), "Returns all constants, in this order."),
    ];
    decl.members.extend(added.map(|member| Decl { provenance: Provenance::Synthetic, ..member }));
    decl
}

fn constant(value: &EnumValue, primitive: Primitive) -> Decl<'_> {
    let literal = match value.value.as_f64() {
        Some(number) if primitive == Primitive::Number => format!("{number:.6}"),
        _ => literals::source(&value.value, primitive),
    };
    let name = names::enum_constant(value, primitive);
    let mut code = Code::new();
    code.name(&name).plain("(").marked(&[&literal], Style::Literal).plain(")");
    let mut decl = Decl::new(Kind::Entry, name, code);
    decl.doc.text = Text::schema(value.description.as_deref().unwrap_or_default());
    decl.subject = Subject::Value(value);
    decl.deprecation = value.deprecation_message.as_deref().map(Into::into);
    decl
}
