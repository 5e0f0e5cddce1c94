//! Enums, and the variables of `config`.

use serde_json::Value;

use super::scope::Scope;
use super::{library, names, signature};
use crate::schema::pulumi::{NamedType, Primitive, Property, Shape, TypeBody};
use crate::sdk::codegen::literals;
use crate::sdk::{Code, Decl, Kind, Style, Subject, Text};

impl<'a> Scope<'a> {
    pub fn enumeration(&self, name: &'a str, named: &'a NamedType) -> Decl<'a> {
        let mut decl = Decl::new(Kind::Enum, name, signature::class(name));
        decl.doc.text = Text::schema(&named.head.description);
        let TypeBody::Enum { underlying, values } = &named.body else { return decl };
        library::write(decl.signature.plain("("), library::primitive(*underlying));
        library::write(&mut decl.signature, ", Enum").plain(")");
        for value in values {
            let member = names::member(name, &literals::label(value, *underlying));
            let literal = match value.value {
                Value::Bool(value) => names::boolean(value).into(),
                _ => literals::source(&value.value, *underlying),
            };
            let mut code = Code::new();
            code.name(&member).plain(" = ").marked(&[&literal], Style::Literal);
            let mut member = Decl::new(Kind::Entry, member, code);
            member.doc.text = Text::schema(value.description.as_deref().unwrap_or_default());
            member.subject = Subject::Value(value);
            member.deprecation = value.deprecation_message.as_deref().map(Into::into);
            decl.members.push(member);
        }
        signature::keep_last_bindings(&mut decl.members);
        decl
    }

    /// A setting that is no number or boolean is read as its text, an object as JSON.
    pub fn setting(&self, name: &'a str, setting: &'a Property) -> Decl<'a> {
        let primitive = match setting.ty.shape {
            Shape::Primitive(primitive) => primitive,
            _ => Primitive::String,
        };
        let decl = signature::annotated(Kind::Variable, name, setting, |code| {
            let (opening, closing) =
                if setting.default.is_some() { ("", "") } else { ("Optional[", "]") };
            library::write(code, opening);
            library::write(code, library::primitive(primitive)).plain(closing);
        });
        Decl { subject: Subject::Setting(setting), ..decl }
    }
}
