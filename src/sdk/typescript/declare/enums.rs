//! An enum is a constant object, and a type of the same name for its values.

use crate::schema::pulumi::{Catalog, ItemId, NamedType, TypeBody};
use crate::sdk::codegen::literals;
use crate::sdk::typescript::{LANGUAGE, identifiers};
use crate::sdk::{Code, Decl, Kind, Line, Style, Subject, Text};

pub fn constant<'a>(catalog: &'a Catalog, item: ItemId, name: &'a str) -> Decl<'a> {
    let NamedType { head, body } = catalog.named_type(item);
    let mut code = Code::new();
    code.keyword("const").plain(" ").name(name);
    let mut decl = Decl::new(Kind::Enum, name, code);
    decl.doc.text = Text::schema(&head.description);
    let TypeBody::Enum { underlying, values } = body else { return decl };
    for value in values {
        let key = identifiers::enum_member(name, value, *underlying);
        let literal = literals::source(&value.value, *underlying);
        let mut code = Code::new();
        code.name(&key).plain(": ").marked(&[&literal], Style::Literal);
        let mut member = Decl::new(Kind::Entry, key, code);
        member.doc.text = Text::schema(value.description.as_deref().unwrap_or_default());
        member.subject = Subject::Value(value);
        member.deprecation = value.deprecation_message.as_deref().map(Into::into);
        decl.members.push(member);
    }
    decl
}

pub fn alias(name: &str) -> Decl<'_> {
    let mut head = Code::new();
    let mut values = Code::new();
    head.keyword("type").plain(" ").name(name).plain(" =");
    values.plain("(").keyword("typeof").plain(" ").plain(name).plain(")[");
    values.keyword("keyof typeof").plain(" ").plain(name).plain("]");
    let mut decl = Decl::new(Kind::Type, name, head.clone());
    decl.signature.plain(" ").append(&values);
    if decl.signature.text.chars().count() > LANGUAGE.format.width {
        let mut below = Code::new();
        below.plain(LANGUAGE.format.indent).append(&values);
        decl.lines = [head, below].map(|code| Line { code, member: None }).into();
    }
    decl
}
