//! The parts that all of a class's signatures are made of.

use std::borrow::Cow;

use crate::schema::pulumi::{Origin, Property};
use crate::sdk::csharp::CSharp;
use crate::sdk::csharp::class::Class;
use crate::sdk::csharp::library::{self, Library};
use crate::sdk::csharp::naming::Naming;
use crate::sdk::csharp::types::{Speller, Type};
use crate::sdk::{Code, Decl, Kind, Link, Parameters, Subject, Symbol, Text};

/// Writes the signatures of one class.
pub struct Writer<'a> {
    pub sdk: &'a CSharp,
    pub naming: Naming<'a>,
    pub class: Class,
    pub symbol: &'a Symbol,
}

/// A parameter of a constructor or method.
pub struct Argument<'a> {
    pub ty: Type,
    pub name: Cow<'a, str>,
    /// It is nullable, and null by default.
    pub optional: bool,
    pub note: &'static str,
    pub property: Option<(Origin<'a>, &'a Property)>,
}

impl Argument<'_> {
    pub fn new(ty: impl Into<Type>, name: &'static str, note: &'static str) -> Self {
        Self { ty: ty.into(), name: name.into(), optional: false, note, property: None }
    }

    pub fn optional_if(self, optional: bool) -> Self {
        Self { optional, ..self }
    }
}

/// Code that starts with these keywords.
pub fn modifiers<'a>(keywords: &str) -> Code<'a> {
    let mut code = Code::new();
    code.keyword(keywords).plain(" ");
    code
}

/// Writes a type of the core SDK in full, as the generator does where it fears a clash.
pub fn global<'c, 'a>(code: &'c mut Code<'a>) -> &'c mut Code<'a> {
    code.keyword("global").plain("::Pulumi.")
}

pub fn note<'a>(sentence: impl Into<String>) -> Text<'a> {
    Text::generated(sentence.into())
}

impl<'a> Writer<'a> {
    /// The class's own name, without those around it.
    pub fn name(&self) -> &'a str {
        if self.class.is_config() {
            self.symbol.name.splitn(3, '.').last().unwrap_or_default()
        } else {
            &self.symbol.name
        }
    }

    /// A class of this package, by its name alone.
    pub fn neighbour(&self, class: Class) -> Type {
        Type::bare(self.naming.name(class), class)
    }

    pub fn ty(&self, code: &mut Code<'a>, ty: &Type) {
        match ty {
            Type::Library(library, arguments) => {
                code.link(library.name, Link::Url(library.url.into()));
                for (index, argument) in arguments.iter().enumerate() {
                    self.ty(code.plain(if index == 0 { "<" } else { ", " }), argument);
                }
                code.plain(if arguments.is_empty() { "" } else { ">" });
            }
            Type::Named(named) => {
                if !named.qualifier().is_empty() {
                    code.plain(named.qualifier()).plain(".");
                }
                match named.class.and_then(|class| self.link(class)) {
                    Some(link) => code.link(&named.name, link),
                    None if named.is_guess => code.guess(&named.name),
                    None => code.plain(&named.name),
                };
            }
            Type::Nullable(inner) => {
                self.ty(code, inner);
                code.plain("?");
            }
        }
    }

    fn link(&self, class: Class) -> Option<Link<'a>> {
        let owner = class.item().filter(|_| !class.is_config()).map(|item| item.package);
        let plan = self.sdk.plan(owner.unwrap_or(self.naming.package.id));
        plan.named_for(class).map(Link::Id)
    }

    /// A sentence that ends in a link to another class.
    pub fn note_about(&self, start: &str, class: Class) -> Text<'a> {
        let mut sentence = Code::new();
        self.ty(sentence.plain(start), &self.neighbour(class));
        sentence.plain(".");
        Text::generated(sentence)
    }

    /// The class itself, as yet without members.
    pub fn head(&self, keywords: &str, base: Option<&'static Library>) -> Decl<'a> {
        let mut code = modifiers(keywords);
        code.name(self.name());
        if let Some(base) = base {
            self.ty(global(code.plain(" : ")), &base.into());
        }
        Decl::new(self.symbol.kind, self.symbol.name.as_str(), code)
    }

    /// A field, or with accessors such as `get; set;` a property.
    pub fn member(
        &self,
        keywords: &str,
        ty: &Type,
        name: Cow<'a, str>,
        accessors: &[&str],
    ) -> Decl<'a> {
        let mut code = modifiers(keywords);
        let start = code.text.len();
        self.ty(&mut code, ty);
        let ty = Some(start..code.text.len());
        code.plain(" ").name(&name);
        if accessors.is_empty() {
            return Decl { ty, ..Decl::new(Kind::Field, name, code) };
        }
        code.plain(" { ");
        for accessor in accessors {
            code.keyword(accessor).plain("; ");
        }
        code.plain("}");
        Decl { ty, ..Decl::new(Kind::Property, name, code) }
    }

    /// The members that stand for the schema's properties.
    pub fn properties(&self, keywords: &str, accessors: &[&str]) -> Vec<Decl<'a>> {
        let Naming { catalog, package, .. } = self.naming;
        let speller = Speller::new(&self.naming, self.class);
        let source = self.class.source(catalog).filter(|(item, _)| item.package == package.id);
        let declare = |property: &'a Property| {
            let mut ty = speller.member(property);
            if let Class::Resource(_) = self.class {
                ty = ty.inside(library::OUTPUT);
            }
            let name = self.class.member_name(catalog, package, property);
            let mut decl = self.member(keywords, &ty, name, accessors);
            decl.doc.text = Text::schema(&property.description);
            decl.deprecation = property.deprecation.as_deref().map(Into::into);
            decl.subject = match self.class {
                Class::Config => Subject::Setting(property),
                class => Subject::of(property, class.is_input()),
            };
            decl.origin = source.map(|(item, side)| Origin::property(item, side, &property.name));
            decl
        };
        self.class.properties(catalog, package).into_iter().map(declare).collect()
    }

    /// A constructor, method or operator, given its signature up to the parameters.
    pub fn callable(
        &self,
        kind: Kind,
        name: impl Into<Cow<'a, str>>,
        mut code: Code<'a>,
        arguments: impl IntoIterator<Item = Argument<'a>>,
    ) -> Decl<'a> {
        let mut parameters = Parameters::open(&mut code);
        for argument in arguments {
            let mut parameter = parameters.add(&mut code);
            // The `?` is left out of the type, so that a parameter may become optional unharmed.
            parameter.ty(|code| self.ty(code, &argument.ty));
            parameter.plain(if argument.optional { "? " } else { " " }).name(&argument.name);
            if argument.optional {
                parameter.default(" = ", "null");
            }
            if let Some((origin, property)) = argument.property {
                parameter.stands_for(origin, property);
            } else if !argument.note.is_empty() {
                parameter.doc(note(argument.note));
            }
        }
        let parameters = Some(parameters.close(&mut code));
        Decl { parameters, ..Decl::new(kind, name, code) }
    }

    pub fn constructor(&self, arguments: impl IntoIterator<Item = Argument<'a>>) -> Decl<'a> {
        let mut code = modifiers("public");
        code.name(self.name());
        self.callable(Kind::Constructor, self.name(), code, arguments)
    }

    pub fn method(
        &self,
        keywords: &str,
        result: &Type,
        name: &'static str,
        arguments: impl IntoIterator<Item = Argument<'a>>,
    ) -> Decl<'a> {
        let mut code = modifiers(keywords);
        self.ty(&mut code, result);
        code.plain(" ").name(name);
        self.callable(Kind::Method, name, code, arguments)
    }
}
