//! The forms of a declaration: a class, a `def` with its parameters, and an annotated name.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::library;
use crate::schema::pulumi::{Origin, Property};
use crate::sdk::parameters::ParameterWriter;
use crate::sdk::{Code, Decl, Kind, Parameters, Subject, Text};

pub const CONSTRUCTOR: &str = "__init__";

/// `class name`, to which a base may be added.
pub fn class<'a>(name: &str) -> Code<'a> {
    let mut code = Code::new();
    code.keyword("class").plain(" ").name(name);
    code
}

/// `class name(base)`, for a base from a library.
pub fn subclass<'a>(name: &str, base: &'static str) -> Code<'a> {
    let mut code = class(name);
    library::write(code.plain("("), base).plain(")");
    code
}

/// `name: annotation`, with the description and deprecation of its property.
pub fn annotated<'a>(
    kind: Kind,
    name: impl Into<Cow<'a, str>>,
    property: &'a Property,
    annotation: impl FnOnce(&mut Code<'a>),
) -> Decl<'a> {
    let name = name.into();
    let mut code = Code::new();
    let start = code.name(&name).plain(": ").text.len();
    annotation(&mut code);
    let mut decl = Decl::new(kind, name, code);
    decl.ty = Some(start..decl.signature.text.len());
    decl.subject = Subject::Output(property);
    decl.doc.text = Text::schema(&property.description);
    decl.deprecation = property.deprecation.as_deref().map(Into::into);
    decl
}

/// Keeps the last member of each name, as a class body does.
pub fn keep_last_bindings(members: &mut Vec<Decl<'_>>) {
    let mut names = FxHashSet::default();
    let is_last = |member: &Decl<'_>| names.insert(member.name.to_string());
    let mut kept: Vec<bool> = members.iter().rev().map(is_last).collect();
    members.retain(|member| kept.pop() == Some(true) || member.kind == Kind::Constructor);
}

/// A function or method that is being written.
pub struct Def<'a> {
    kind: Kind,
    name: Cow<'a, str>,
    code: Code<'a>,
    parameters: Parameters<'a>,
    keyword_only: bool,
}

impl<'a> Def<'a> {
    pub fn new(kind: Kind, name: impl Into<Cow<'a, str>>) -> Self {
        let name = name.into();
        let mut code = Code::new();
        let mut parameters = Parameters::open(code.keyword("def").plain(" ").name(&name));
        if matches!(kind, Kind::Constructor | Kind::Method) {
            parameters.add(&mut code).name("self");
        }
        Self { kind, name, code, parameters, keyword_only: false }
    }

    pub fn constructor() -> Self {
        Self::new(Kind::Constructor, CONSTRUCTOR)
    }

    /// Starts a parameter.
    pub fn parameter(&mut self, name: &str) -> ParameterWriter<'_, 'a> {
        let mut writer = self.parameters.add(&mut self.code);
        writer.name(name);
        writer
    }

    /// Starts a parameter that calls must name. The first brings the `*` with it.
    pub fn keyword_parameter(&mut self, name: &str) -> ParameterWriter<'_, 'a> {
        if !std::mem::replace(&mut self.keyword_only, true) {
            self.parameters.add(&mut self.code).plain("*");
        }
        let mut writer = self.parameter(name);
        writer.keyword_only();
        writer
    }

    /// Adds a parameter that is the same in every SDK. An `Optional` one defaults to `None`.
    pub fn fixed(&mut self, name: &str, annotation: &'static str, doc: &str) {
        let mut writer = self.parameter(name);
        writer.plain(": ").ty(|code| _ = library::write(code, annotation)).doc(sentence(doc));
        if annotation.starts_with("Optional[") {
            writer.default(" = ", "None");
        }
    }

    /// Adds a property as a parameter that defaults to `None`, even if the provider requires it.
    pub fn input(
        &mut self,
        name: &str,
        origin: Origin<'a>,
        property: &'a Property,
        annotation: impl FnOnce(&mut Code<'a>),
    ) {
        let mut writer = self.parameter(name);
        writer.plain(": ").ty(annotation).default(" = ", "None").stands_for(origin, property);
    }

    pub fn finish(mut self) -> Decl<'a> {
        let parameters = self.parameters.close(&mut self.code);
        Decl { parameters: Some(parameters), ..Decl::new(self.kind, self.name, self.code) }
    }

    pub fn returning(self, annotation: impl FnOnce(&mut Code<'a>)) -> Decl<'a> {
        let mut decl = self.finish();
        annotation(decl.signature.plain(" -> "));
        decl
    }
}

pub fn sentence<'a>(text: &str) -> Text<'a> {
    Text::generated(text.to_owned())
}
