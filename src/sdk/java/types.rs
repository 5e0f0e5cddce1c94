//! Java's types, and which of them a schema's type becomes.

use std::borrow::Cow;

use super::imports::Imports;
use super::library;
use super::scope::Scope;
use super::source::{Source, Variant};
use crate::schema::pulumi::{Primitive, TypeRef};
use crate::sdk::Link;
use crate::sdk::codegen::form::Form;

/// A class that code can name, of this SDK or any other.
#[derive(Debug, Clone)]
pub struct Class<'a> {
    /// Empty for a nested class, which is always written by its simple name.
    pub package: Cow<'a, str>,
    pub name: Cow<'a, str>,
    pub link: Option<Link<'a>>,
    /// It is from a package whose schema is not at hand.
    pub is_guess: bool,
    /// What a generated class is made from.
    pub source: Option<Source>,
    /// The generator writes it with its package here, whatever the file imports.
    pub in_full: bool,
}

impl PartialEq for Class<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name && self.package == other.package
    }
}

impl<'a> Class<'a> {
    pub const fn library(package: &'a str, name: &'a str, url: &'a str) -> Self {
        Self {
            package: Cow::Borrowed(package),
            name: Cow::Borrowed(name),
            link: Some(Link::Url(Cow::Borrowed(url))),
            is_guess: false,
            source: None,
            in_full: false,
        }
    }

    pub fn in_full(self) -> Type<'a> {
        Self { in_full: true, ..self }.into()
    }

    /// This generic class with one argument.
    pub fn of(self, argument: Type<'a>) -> Type<'a> {
        Type { class: self, arguments: vec![argument] }
    }
}

/// A class with its type arguments.
#[derive(Debug, Clone, PartialEq)]
pub struct Type<'a> {
    pub class: Class<'a>,
    pub arguments: Vec<Type<'a>>,
}

impl<'a> From<Class<'a>> for Type<'a> {
    fn from(class: Class<'a>) -> Self {
        Self { class, arguments: Vec::new() }
    }
}

impl<'a> Type<'a> {
    pub fn primitive(primitive: Primitive) -> Self {
        Self::from(match primitive {
            Primitive::Boolean => library::BOOLEAN,
            Primitive::Integer => library::INTEGER,
            Primitive::Number => library::DOUBLE,
            Primitive::String => library::STRING,
        })
    }

    /// Its arguments, if it is of this class.
    pub fn inside(&self, class: &Class<'_>) -> Option<&[Type<'a>]> {
        (self.class == *class).then_some(&self.arguments)
    }

    /// `T` for `Output<T>`, and any other type itself.
    pub fn without_output(&self) -> &Self {
        self.inside(&library::OUTPUT).and_then(<[_]>::first).unwrap_or(self)
    }

    /// The two sides of an `Either`, unless they erase to one class and so cannot be overloads.
    pub fn sides(&self) -> Option<[&Self; 2]> {
        match self.inside(&library::EITHER)? {
            [left, right] if left.class != right.class => Some([left, right]),
            _ => None,
        }
    }
}

/// Translates the types of one file. It imports the members of each union, as the generator does
/// when it compares them.
pub struct Translator<'i, 'a> {
    pub scope: Scope<'a>,
    pub imports: &'i mut Imports<'a>,
    /// That of the objects in these types.
    pub variant: Variant,
}

impl<'a> Translator<'_, 'a> {
    /// The type of a property, apart from its being optional.
    pub fn property(&mut self, ty: &'a TypeRef) -> Type<'a> {
        let takes_outputs = self.variant == Variant::Args;
        as_input(self.value(ty, takes_outputs), ty, takes_outputs)
    }

    /// The type without its own `Output`. Nothing inside a list or a map takes outputs.
    pub fn value(&mut self, ty: &'a TypeRef, takes_outputs: bool) -> Type<'a> {
        match self.scope.form(ty) {
            Form::Primitive(primitive) => Type::primitive(primitive),
            Form::Any => library::OBJECT.into(),
            Form::Json => library::JSON_ELEMENT.into(),
            Form::Asset => library::ASSET_OR_ARCHIVE.into(),
            Form::Archive => library::ARCHIVE.into(),
            Form::Array(element) => library::LIST.of(self.value(element, false)),
            Form::Map(element) => Type {
                class: library::MAP,
                arguments: vec![library::STRING.into(), self.value(element, false)],
            },
            Form::Union(members) => self.union(members, takes_outputs),
            Form::Object(item) => self.scope.class(Source::Data(item, self.variant)).into(),
            Form::Enum(item, _) => self.scope.class(Source::Enum(item)).into(),
            Form::Resource(item) => self.scope.class(Source::Resource(item)).into(),
            Form::Absent(absent) => self.scope.absent(absent, self.variant).into(),
        }
    }

    fn union(&mut self, members: &'a [TypeRef], takes_outputs: bool) -> Type<'a> {
        let mut distinct = Vec::new();
        for member in members {
            if let Form::Enum(_, primitive) = self.scope.form(member)
                && !self.variant.is_input()
            {
                return Type::primitive(primitive);
            }
            let ty = self.value(member, takes_outputs);
            self.imports.add_all(&ty);
            // Any more than two make `Object`.
            if distinct.len() <= 2 && !distinct.contains(&ty) {
                distinct.push(ty);
            }
        }
        match distinct.len() {
            1 => as_input(distinct.remove(0), &members[0], takes_outputs),
            2 => Type { class: library::EITHER, arguments: distinct },
            _ => library::OBJECT.into(),
        }
    }
}

fn as_input<'a>(value: Type<'a>, ty: &TypeRef, takes_outputs: bool) -> Type<'a> {
    let is_wrapped = takes_outputs && !ty.plain && value.class != library::OUTPUT;
    if is_wrapped { library::OUTPUT.of(value) } else { value }
}
