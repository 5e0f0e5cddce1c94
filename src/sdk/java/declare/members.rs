//! Writes the signatures of classes, constructors and methods.

use std::borrow::Cow;

use super::File;
use crate::schema::pulumi::{Origin, Property};
use crate::sdk::java::library;
use crate::sdk::java::source::Source;
use crate::sdk::java::types::{Class, Type};
use crate::sdk::{Code, Decl, Kind, Parameters, Text};

/// A parameter of a constructor or method, before it is written.
#[derive(Clone)]
pub struct Parameter<'p, 'a> {
    pub ty: &'p Type<'a>,
    pub name: &'p str,
    pub nullable: bool,
    pub varargs: bool,
    /// Tells its overload from the others. Java goes by erasure, so type arguments play no part.
    pub word: Cow<'p, str>,
    pub doc: Text<'a>,
    /// The property that it stands for, if this is the overload to look it up in.
    pub property: Option<(Origin<'a>, &'a Property)>,
}

impl<'p, 'a> Parameter<'p, 'a> {
    pub fn new(ty: &'p Type<'a>, name: &'p str) -> Self {
        // A data class's name is too long for an address.
        let word = match ty.class.source {
            Some(Source::Data(_, variant)) if variant.is_input() => "Args",
            Some(Source::Data(..)) => "Object",
            _ => &ty.class.name,
        };
        Self {
            ty,
            name,
            nullable: false,
            varargs: false,
            word: word.into(),
            doc: Text::None,
            property: None,
        }
    }

    pub fn nullable(self, nullable: bool) -> Self {
        Self { nullable, ..self }
    }

    pub fn says(self, sentence: &str) -> Self {
        Self { doc: Text::generated(sentence.to_owned()), ..self }
    }
}

impl<'a> File<'a> {
    /// `keywords` end with `class` or `enum`.
    pub fn header(&self, keywords: &str, base: Option<Class<'a>>) -> Decl<'a> {
        let mut code = Code::new();
        code.keyword(keywords).plain(" ").name(&self.class.name);
        if let Some(base) = base {
            self.imports.write(code.plain(" ").keyword("extends").plain(" "), &base.in_full());
        }
        Decl::new(Kind::Class, self.class.name.clone(), code)
    }

    pub fn constructor(&self, name: Cow<'a, str>, parameters: &[Parameter<'_, 'a>]) -> Decl<'a> {
        self.callable(Kind::Constructor, None, name, parameters)
    }

    pub fn method(
        &self,
        returns: &Type<'a>,
        name: impl Into<Cow<'a, str>>,
        parameters: &[Parameter<'_, 'a>],
    ) -> Decl<'a> {
        self.callable(Kind::Method, Some(returns), name.into(), parameters)
    }

    pub fn static_method(
        &self,
        returns: &Type<'a>,
        name: impl Into<Cow<'a, str>>,
        parameters: &[Parameter<'_, 'a>],
    ) -> Decl<'a> {
        self.callable(Kind::StaticMethod, Some(returns), name.into(), parameters)
    }

    fn callable(
        &self,
        kind: Kind,
        returns: Option<&Type<'a>>,
        name: Cow<'a, str>,
        parameters: &[Parameter<'_, 'a>],
    ) -> Decl<'a> {
        let mut code = Code::new();
        code.keyword(if kind == Kind::StaticMethod { "public static" } else { "public" });
        let mut ty = None;
        if let Some(returns) = returns {
            let start = code.plain(" ").text.len();
            self.imports.write(&mut code, returns);
            ty = Some(start..code.text.len());
        }
        let mut list = Parameters::open(code.plain(" ").name(&name));
        let mut overload = String::new();
        for parameter in parameters {
            let mut writer = list.add(&mut code);
            if parameter.nullable {
                writer.annotation(|code| {
                    self.imports.write_class(code.plain("@"), &library::NULLABLE);
                    code.plain(" ");
                });
            }
            writer.ty(|code| {
                self.imports.write(code, parameter.ty);
                code.plain(if parameter.varargs { "..." } else { "" });
            });
            writer.plain(" ").name(parameter.name).doc(parameter.doc.clone());
            if let Some((origin, property)) = parameter.property {
                writer.stands_for(origin, property);
            }
            overload.extend([if overload.is_empty() { "" } else { " " }, &parameter.word]);
        }
        if parameters.is_empty() {
            overload.push_str("no arguments");
        }
        let parameters = Some(list.close(&mut code));
        Decl { parameters, overload, ty, ..Decl::new(kind, name, code) }
    }
}

/// Documents a member that is the same in every SDK.
pub fn says<'a>(mut decl: Decl<'a>, sentence: &str) -> Decl<'a> {
    decl.doc.text = Text::generated(sentence.to_owned());
    decl
}

/// A sentence with a link to a class in it.
pub fn sentence<'a>(start: &str, class: &Class<'a>, end: &str) -> Text<'a> {
    let mut code = Code::new();
    code.plain(start);
    match &class.link {
        Some(link) => code.link(&class.name, link.clone()),
        None => code.plain(&class.name),
    };
    code.plain(end);
    Text::generated(code)
}

/// Gives a getter or a setter what the schema says of its property.
pub fn of_property<'a>(
    mut decl: Decl<'a>,
    origin: Option<Origin<'a>>,
    property: &'a Property,
) -> Decl<'a> {
    decl.origin = origin;
    decl.doc.text = Text::schema(&property.description);
    decl.deprecation = property.deprecation.as_deref().map(Into::into);
    decl
}
