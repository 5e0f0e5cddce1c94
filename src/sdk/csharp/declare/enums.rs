//! An enum of integers is a C# `enum`. Any other is a struct with a static property for each value.

use super::writer::{Argument, Writer, modifiers, note};
use crate::schema::pulumi::{EnumValue, NamedType, Primitive, TypeBody};
use crate::sdk::codegen::literals;
use crate::sdk::csharp::types::Type;
use crate::sdk::csharp::{identifiers, library};
use crate::sdk::{Code, Decl, Kind, Style, Subject, Text};

pub fn declare<'a>(writer: &Writer<'a>, named: &'a NamedType) -> Decl<'a> {
    let is_struct = writer.symbol.kind == Kind::Struct;
    let keywords = if is_struct { "public readonly struct" } else { "public enum" };
    let mut decl = writer.head(keywords, None);
    decl.doc.text = Text::schema(&named.head.description);
    if let TypeBody::Enum { underlying, values } = &named.body {
        let enum_type = writer.neighbour(writer.class);
        decl.members =
            values.iter().map(|one| value(writer, &enum_type, one, *underlying)).collect();
        if is_struct {
            writer.ty(decl.signature.plain(" : "), &enum_type.clone().inside(library::EQUATABLE));
            decl.members.extend(methods(writer, &enum_type));
            decl.members.extend(operators(writer, &enum_type, *underlying));
        }
    }
    decl
}

fn value<'a>(
    writer: &Writer<'a>,
    enum_type: &Type,
    value: &'a EnumValue,
    of: Primitive,
) -> Decl<'a> {
    let name = identifiers::enum_member(writer.name(), value, of);
    let literal = literals::source(&value.value, of);
    let mut decl = if of == Primitive::Integer {
        let mut code = Code::new();
        code.name(&name).plain(" = ").marked(&[&literal], Style::Literal);
        Decl::new(Kind::Entry, name, code)
    } else {
        let mut decl = writer.member("public static", enum_type, name.into(), &["get"]);
        let code = decl.signature.plain(" = ").keyword("new").plain(" ").plain(writer.name());
        code.plain("(").marked(&[&literal], Style::Literal).plain(")");
        Decl { kind: Kind::Const, ..decl }
    };
    decl.doc.text = Text::schema(value.description.as_deref().unwrap_or_default());
    decl.subject = Subject::Value(value);
    decl.deprecation = value.deprecation_message.as_deref().map(Into::into);
    decl
}

fn methods<'a>(writer: &Writer<'a>, enum_type: &Type) -> [Decl<'a>; 4] {
    let method = |keywords, result, name, argument: Option<Argument<'a>>, sentence: &str| {
        let mut decl = writer.method(keywords, &Type::Library(result, Vec::new()), name, argument);
        decl.doc.text = note(sentence);
        decl
    };
    let equals = |keywords, ty, name, overload: &str| {
        let sentence = "Whether the other is the same value.";
        let argument = Some(Argument::new(ty, name, ""));
        let decl = method(keywords, library::BOOL, "Equals", argument, sentence);
        Decl { overload: overload.into(), ..decl }
    };
    let object = Type::from(library::OBJECT).nullable_if(true);
    [
        equals("public", enum_type.clone(), "other", writer.name()),
        equals("public override", object, "obj", "object"),
        method("public override", library::INT, "GetHashCode", None, "The value's hash code."),
        method("public override", library::STRING, "ToString", None, "The value as text."),
    ]
}

/// They have the names that the runtime gives them.
fn operators<'a>(writer: &Writer<'a>, enum_type: &Type, underlying: Primitive) -> [Decl<'a>; 3] {
    let operator = |name: &'static str, code, operands: &[&'static str], sentence: &str| {
        let operands = operands.iter().map(|operand| Argument::new(enum_type.clone(), operand, ""));
        let mut decl = writer.callable(Kind::Operator, name, code, operands);
        decl.doc.text = note(sentence);
        decl
    };
    let comparison = |name, sign, sentence| {
        let mut code = modifiers("public static");
        writer.ty(&mut code, &library::BOOL.into());
        code.plain(" ").keyword("operator").plain(" ").name(sign);
        operator(name, code, &["left", "right"], sentence)
    };
    let mut cast = modifiers("public static explicit operator");
    writer.ty(&mut cast, &library::primitive(underlying).into());
    [
        comparison("op_Equality", "==", "Whether both are the same value."),
        operator("op_Explicit", cast, &["value"], "Gives the value as the provider takes it."),
        comparison("op_Inequality", "!=", "Whether the values differ."),
    ]
}
