//! The two forms of signature: a name with a type, and a name with parameters.

use std::borrow::Cow;

use crate::schema::pulumi::{Origin, Property};
use crate::sdk::typescript::types::{self, Type};
use crate::sdk::typescript::{LANGUAGE, identifiers};
use crate::sdk::{Code, Decl, Kind, Parameters, Subject, Text};

/// `head: type`.
pub fn typed<'a>(kind: Kind, name: &'a str, head: Code<'a>, ty: &Type) -> Decl<'a> {
    let head_end = head.text.len();
    let mut decl = Decl::new(kind, identifiers::visible(name), head);
    let start = decl.signature.plain(": ").text.len();
    ty.write(&mut decl.signature);
    decl.ty = Some(start..decl.signature.text.len());
    if decl.signature.text.len() > LANGUAGE.format.width {
        decl.lines = types::lines(&decl.signature.part(0..head_end), ty);
    }
    decl
}

/// The start of a property's signature.
pub fn property_head<'a>(name: &str, is_readonly: bool) -> Code<'a> {
    let mut head = Code::new();
    if is_readonly {
        head.keyword("readonly").plain(" ");
    }
    head.name(&identifiers::property(name));
    head
}

pub fn property<'a>(origin: Origin<'a>, of: &'a Property, head: Code<'a>, ty: &Type) -> Decl<'a> {
    let mut decl = typed(Kind::Property, &of.name, head, ty);
    decl.origin = Some(origin);
    decl.subject = Subject::Output(of);
    decl.doc.text = Text::schema(&of.description);
    decl.deprecation = of.deprecation.as_deref().map(Into::into);
    decl
}

/// The description, or else a sentence that says what the declaration is for.
pub fn described_or(description: &str, sentence: impl FnOnce() -> String) -> Text<'_> {
    match Text::schema(description) {
        Text::None => Text::generated(sentence()),
        text => text,
    }
}

/// A function, method or constructor that is being written.
pub struct Callable<'a> {
    decl: Decl<'a>,
    parameters: Parameters<'a>,
}

impl<'a> Callable<'a> {
    pub fn new(kind: Kind, name: impl Into<Cow<'a, str>>) -> Self {
        let mut decl = Decl::new(kind, name, Code::new());
        match kind {
            Kind::Function => _ = decl.signature.keyword("function").plain(" "),
            Kind::StaticMethod => _ = decl.signature.keyword("static").plain(" "),
            _ => {}
        }
        let parameters = Parameters::open(decl.signature.name(&decl.name));
        Self { decl, parameters }
    }

    /// Adds a parameter with a note, which may be empty.
    pub fn parameter(&mut self, name: &str, is_optional: bool, ty: &Type, note: &str) {
        let mut parameter = self.parameters.add(&mut self.decl.signature);
        parameter.name(name);
        if is_optional {
            parameter.plain("?").optional();
        }
        parameter.plain(": ").ty(|code| ty.write(code));
        if !note.is_empty() {
            parameter.doc(Text::generated(note.to_owned()));
        }
    }

    /// Adds a parameter that stands for a property.
    pub fn positional(&mut self, origin: Origin<'a>, property: &'a Property, ty: &Type) {
        self.parameter(&property.name, !property.required, ty, "");
        if let Some(added) = self.parameters.list.last_mut() {
            added.property = Some((origin, property));
            added.doc = Text::schema(&property.description);
        }
    }

    pub fn finish(mut self, result: Option<&Type>, text: Text<'a>) -> Decl<'a> {
        self.decl.parameters = Some(self.parameters.close(&mut self.decl.signature));
        if let Some(result) = result {
            result.write(self.decl.signature.plain(": "));
        }
        self.decl.doc.text = text;
        self.decl
    }
}
