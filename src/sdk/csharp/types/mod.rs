//! The C# type that a type of the schema has, which depends on the class that mentions it.

mod references;

use super::class::{Class, Variant};
use super::library::{self, Library};
use super::naming::Naming;
use crate::schema::pulumi::{Property, Shape, TypeRef};
use crate::sdk::codegen::form::Form;

/// A C# type as a signature writes it.
#[derive(Debug, Clone, PartialEq)]
pub enum Type {
    /// With its type arguments.
    Library(&'static Library, Vec<Type>),
    Named(Named),
    Nullable(Box<Type>),
}

/// A type of this SDK or of another provider's.
#[derive(Debug, Clone)]
pub struct Named {
    pub namespace: String,
    /// How much of the end of the namespace is written.
    written: usize,
    pub name: String,
    /// What is meant, unless its schema is not at hand.
    pub class: Option<Class>,
    /// It is from a package whose schema is not at hand.
    pub is_guess: bool,
}

impl Named {
    pub fn qualifier(&self) -> &str {
        &self.namespace[self.namespace.len() - self.written..]
    }
}

/// A union drops the members that are spelled like an earlier one.
impl PartialEq for Named {
    fn eq(&self, other: &Self) -> bool {
        (self.qualifier(), &self.name) == (other.qualifier(), &other.name)
    }
}

impl From<&'static Library> for Type {
    fn from(library: &'static Library) -> Self {
        Self::Library(library, Vec::new())
    }
}

impl Type {
    /// A class by its name alone.
    pub fn bare(name: String, class: Class) -> Self {
        Self::Named(Named {
            namespace: String::new(),
            written: 0,
            name,
            class: Some(class),
            is_guess: false,
        })
    }

    /// A name with its whole namespace. Without a class, it is a guess.
    pub fn qualified(namespace: String, name: String, class: Option<Class>) -> Self {
        let is_guess = class.is_none();
        Self::Named(Named { written: namespace.len(), namespace, name, class, is_guess })
    }

    pub fn inside(self, generic: &'static Library) -> Self {
        Self::Library(generic, vec![self])
    }

    pub fn nullable_if(self, nullable: bool) -> Self {
        if nullable { Self::Nullable(Box::new(self)) } else { self }
    }
}

/// Spells types as the members of one class have them.
pub struct Speller<'n, 'a> {
    naming: &'n Naming<'a>,
    class: Class,
    /// The namespace that names are shortened from.
    here: String,
    variant: Variant,
    /// Where objects are looked for: `Inputs`, `Outputs`, `Types`, or beside the resources.
    folder: &'static str,
}

/// How the levels of a type are written.
#[derive(Clone, Copy)]
struct Mode {
    /// Those that are not `plain` are inputs.
    inputs: bool,
    /// The outermost collection is a `List` or `Dictionary`.
    mutable: bool,
}

const KNOWN: Mode = Mode { inputs: false, mutable: false };

impl<'n, 'a> Speller<'n, 'a> {
    pub fn new(naming: &'n Naming<'a>, class: Class) -> Self {
        let folder = match class {
            _ if class.is_config() => "Types",
            _ if class.is_input() => "Inputs",
            _ => "Outputs",
        };
        let here = naming.module_namespace(class);
        Self { naming, class, here, variant: class.variant(), folder }
    }

    /// For positional parameters and lifted results, where the generator forgets the folder.
    pub fn without_folder(naming: &'n Naming<'a>, class: Class, variant: Variant) -> Self {
        Self { variant, folder: "", ..Self::new(naming, class) }
    }

    /// The type of one of the class's properties. A resource has it inside `Output`.
    pub fn member(&self, property: &Property) -> Type {
        let Property { ty, required, secret, .. } = property;
        let form = Form::of(self.naming.catalog, ty);
        let drops_optional = self.naming.settings.is_kubernetes();
        match self.class {
            // A provider's outputs come back as strings.
            Class::Resource(_) if self.naming.is_of_provider(self.class) => {
                let is_string = matches!(ty.shape, Shape::Primitive(_));
                Type::from(library::STRING).nullable_if(!(*required || drops_optional && is_string))
            }
            Class::Config => self.known(ty, true),
            Class::ConfigType(_) => self.known(ty, !required),
            _ if self.class.is_input() => {
                let inputs = self.variant != Variant::Plain;
                let mutable = form.is_collection() && (ty.plain || !inputs);
                // A collection starts out empty rather than null.
                let nullable = !form.is_collection() && (*secret || !required);
                self.spell(ty, Mode { inputs, mutable }).nullable_if(nullable)
            }
            _ => self.known(ty, !required && !drops_optional),
        }
    }

    /// A value that is not an input. An absent array is an empty one.
    pub fn known(&self, ty: &TypeRef, optional: bool) -> Type {
        let is_array = matches!(Form::of(self.naming.catalog, ty), Form::Array(_));
        self.spell(ty, KNOWN).nullable_if(optional && !is_array)
    }

    /// The type of a positional parameter, without the `?` that marks an optional one.
    pub fn parameter(&self, property: &Property) -> Type {
        let mode = Mode { inputs: false, mutable: true };
        match (self.variant, property.required) {
            (Variant::Output, _) => self.spell(&property.ty, mode),
            (_, true) => self.input(&property.ty, mode),
            (_, false) => self.spell(&property.ty, mode).nullable_if(true).inside(library::INPUT),
        }
    }

    fn spell(&self, ty: &TypeRef, mode: Mode) -> Type {
        if mode.inputs && !ty.plain { self.input(ty, mode) } else { self.unwrapped(ty, mode) }
    }

    fn input(&self, ty: &TypeRef, mode: Mode) -> Type {
        let element = |element| self.spell(element, Mode { inputs: false, ..mode });
        match Form::of(self.naming.catalog, ty) {
            Form::Array(inner) => element(inner).inside(library::INPUT_LIST),
            Form::Map(inner) => element(inner).inside(library::INPUT_MAP),
            Form::Json => library::INPUT_JSON.into(),
            Form::Union(members) => {
                // Each member loses its own `Input`, and a collection all those inside it too.
                let members = distinct(members.iter().map(|member| {
                    let is_collection = Form::of(self.naming.catalog, member).is_collection();
                    let inputs = mode.inputs && (member.plain || !is_collection);
                    self.unwrapped(member, Mode { inputs, mutable: false })
                }));
                union(members, library::INPUT_UNION, |only| only.inside(library::INPUT))
            }
            _ => self.unwrapped(ty, mode).inside(library::INPUT),
        }
    }

    /// A type whose outermost level is no input.
    fn unwrapped(&self, ty: &TypeRef, mode: Mode) -> Type {
        let catalog = self.naming.catalog;
        let inner = |ty| self.spell(ty, Mode { mutable: false, ..mode });
        match Form::of(catalog, ty) {
            Form::Primitive(primitive) => library::primitive(primitive).into(),
            Form::Any => library::OBJECT.into(),
            Form::Json => library::JSON_ELEMENT.into(),
            Form::Asset => library::ASSET_OR_ARCHIVE.into(),
            Form::Archive => library::ARCHIVE.into(),
            Form::Array(element) => inner(element).inside(if mode.mutable {
                library::LIST
            } else {
                library::IMMUTABLE_ARRAY
            }),
            Form::Map(element) => Type::Library(
                if mode.mutable { library::DICTIONARY } else { library::IMMUTABLE_DICTIONARY },
                vec![library::STRING.into(), inner(element)],
            ),
            Form::Union(members) => {
                // An output with an enum among its members may have any value of the enum's type.
                let open_enum = members.iter().find_map(|member| match Form::of(catalog, member) {
                    Form::Enum(_, primitive) if self.variant == Variant::Output => Some(primitive),
                    _ => None,
                });
                match open_enum {
                    Some(primitive) => library::primitive(primitive).into(),
                    None => union(distinct(members.iter().map(inner)), library::UNION, |only| only),
                }
            }
            Form::Object(item) => self.object(item),
            Form::Enum(item, _) => self.enumeration(item),
            Form::Resource(item) => self.resource(item),
            Form::Absent(absent) => self.absent(absent, ty),
        }
    }
}

/// The first three different types, as a union of three is no different from a larger one.
fn distinct(types: impl Iterator<Item = Type>) -> Vec<Type> {
    let mut different = Vec::new();
    for ty in types {
        if different.len() < 3 && !different.contains(&ty) {
            different.push(ty);
        }
    }
    different
}

fn union(mut members: Vec<Type>, pair: &'static Library, single: fn(Type) -> Type) -> Type {
    match members.len() {
        1 => single(members.remove(0)),
        2 => Type::Library(pair, members),
        _ => library::OBJECT.into(),
    }
}
