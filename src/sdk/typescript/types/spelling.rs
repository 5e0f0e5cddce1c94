//! How one file of the SDK spells the schema's types.

use super::Type;
use crate::schema::pulumi::{
    ItemId, ItemKind, PackageId, Primitive, Property, Section, Shape, TypeRef, Unresolved,
};
use crate::sdk::codegen::form::{Form, guessed_module};
use crate::sdk::codegen::settings::Compatibility;
use crate::sdk::codegen::{case, literals};
use crate::sdk::typescript::part::{ModulePart, Usage, Via, type_name};
use crate::sdk::typescript::{TypeScript, identifiers, library};

/// Turns the schema's types into TypeScript's, as one file names them.
#[derive(Clone, Copy)]
pub struct Speller<'a> {
    pub sdk: &'a TypeScript,
    pub package: PackageId,
    /// The module that the file is in, or none for the files of `types`.
    pub module: Option<&'a str>,
}

impl Speller<'_> {
    /// The type of an interface's member. Of those that are optional, only an `Input` names `undefined`.
    pub fn member(self, property: &Property, usage: Usage, is_optional: bool) -> Type {
        let is_wrapped = usage == Usage::Input && !property.ty.plain;
        let ty = match (&property.ty.shape, property.constant.as_deref()) {
            (Shape::Primitive(Primitive::String), Some(serde_json::Value::String(constant))) => {
                Type::Literal(literals::quoted(constant))
            }
            _ => self.unwrapped(&property.ty, usage, is_wrapped),
        };
        if is_wrapped {
            input(ty, is_optional && self.sdk.settings(self.package).optional_inside_input)
        } else {
            ty
        }
    }

    /// A parameter of a function's output form, which is an `Input` only at the top.
    pub fn positional_input(self, property: &Property) -> Type {
        let ty = self.of(&property.ty, Usage::Plain);
        if self.sdk.settings(self.package).optional_inside_input || property.required {
            input(ty, !property.required)
        } else {
            ty.or_undefined().inside(library::INPUT)
        }
    }

    pub fn of(self, ty: &TypeRef, usage: Usage) -> Type {
        if usage == Usage::Input && !ty.plain {
            input(self.unwrapped(ty, usage, true), false)
        } else {
            self.unwrapped(ty, usage, false)
        }
    }

    /// The type without an `Input` around it. Directly inside one, a union's members have none either.
    fn unwrapped(self, ty: &TypeRef, usage: Usage, is_in_input: bool) -> Type {
        if let Shape::Unresolved(absent) = &ty.shape {
            return guess(absent, usage);
        }
        match Form::of(&self.sdk.catalog, ty) {
            Form::Primitive(kind) => primitive(kind),
            Form::Any | Form::Json | Form::Absent(_) => Type::ANY,
            Form::Asset => Type::union([library::ASSET, library::ARCHIVE].map(Type::Library)),
            Form::Archive => Type::Library(library::ARCHIVE),
            Form::Array(element) => Type::Array(Box::new(self.of(element, usage))),
            Form::Map(element) => Type::Map(Box::new(self.of(element, usage))),
            Form::Union(_)
                if usage == Usage::Output && !self.sdk.settings(self.package).has_output_unions =>
            {
                ty.underlying.map_or(Type::ANY, primitive)
            }
            Form::Union(members) => Type::union(members.iter().map(|member| {
                if is_in_input {
                    self.unwrapped(member, usage, false)
                } else {
                    self.of(member, usage)
                }
            })),
            Form::Object(item) => self.object(item, usage),
            Form::Enum(item, _) => {
                let symbol = |via| self.sdk.symbol(ModulePart::Enum(item, via));
                Type::Named {
                    qualifier: self.qualifier(item, "enums", ""),
                    name: type_name(&self.sdk.catalog, item),
                    symbol: symbol(Via::Module).or_else(|| symbol(Via::Types)),
                }
            }
            Form::Resource(item) => self.resource(item),
        }
    }

    /// A declaration of the same file, which needs no qualifier.
    pub fn local(self, part: ModulePart) -> Type {
        let catalog = &self.sdk.catalog;
        let symbol = self.sdk.symbol(part);
        let name = match symbol {
            Some(symbol) => self.sdk.plan(self.package).api.symbol(symbol).name.to_owned(),
            None => part.name(catalog, &catalog[self.package], false),
        };
        Type::Named { qualifier: String::new(), name, symbol }
    }

    fn object(self, item: ItemId, usage: Usage) -> Type {
        let qualifier = match usage {
            Usage::Output => self.qualifier(item, "outputs", "types.output"),
            _ => self.qualifier(item, "inputs", "types.input"),
        };
        let mut name = type_name(&self.sdk.catalog, item);
        if usage == Usage::Input && self.has_args_suffix(item) {
            name.push_str("Args");
        }
        Type::Named { qualifier, name, symbol: self.sdk.symbol(ModulePart::Object(item, usage)) }
    }

    /// The compatibility modes keep `Args` for what a function's output form takes, but only
    /// `types` and the module that this package would give the token know which objects those are.
    fn has_args_suffix(self, item: ItemId) -> bool {
        let is_at_home = |module| {
            let format = self.sdk.catalog[self.package].module_format.as_ref();
            let home = self.sdk.catalog.item(item).head().token.module(format);
            self.sdk.settings(self.package).module(home) == module
        };
        self.sdk.settings(item.package).compatibility == Compatibility::None
            || (self.sdk.plan(self.package).in_output_forms.contains(&item)
                && self.module.is_none_or(is_at_home))
    }

    fn resource(self, item: ItemId) -> Type {
        let catalog = &self.sdk.catalog;
        let settings = self.sdk.settings(self.package);
        let local = &catalog[self.package].name;
        let owner = &catalog[item.package].name;
        let is_provider = catalog.resource(item).is_provider;
        let qualifier = if is_provider && owner != local {
            identifiers::foreign_package(owner) + "."
        } else if is_provider && settings.qualifies_own_provider {
            format!("{local}.")
        } else if !is_provider && item.package != self.package {
            self.qualifier(item, "", "")
        } else {
            String::new()
        };
        let symbol = self.sdk.symbol(ModulePart::Class(item));
        Type::Named { qualifier, name: type_name(catalog, item), symbol }
    }

    /// The path to an item, which starts with `local` in this package and has `foreign` in another.
    fn qualifier(self, item: ItemId, local: &str, foreign: &str) -> String {
        let catalog = &self.sdk.catalog;
        let module = self.sdk.settings(item.package).module(&catalog.item(item).head().module);
        let namespace = identifiers::namespace(module);
        if item.package == self.package {
            return identifiers::path(&[local, &namespace]) + ".";
        }
        let package = identifiers::foreign_package(&catalog[item.package].name);
        identifiers::path(&[&package, foreign, &namespace]) + "."
    }
}

/// `any` takes an output as it is.
fn input(ty: Type, is_optional: bool) -> Type {
    let is_any = matches!(ty, Type::Keyword("any"));
    let ty = if is_optional { ty.or_undefined() } else { ty };
    if is_any { ty } else { ty.inside(library::INPUT) }
}

fn primitive(primitive: Primitive) -> Type {
    Type::Keyword(match primitive {
        Primitive::Integer => "number",
        _ => primitive.name(),
    })
}

/// A reference without a target is a bare name. A type of an absent package is taken for an object.
fn guess(absent: &Unresolved, usage: Usage) -> Type {
    let mut name = case::pascal(absent.token.name());
    let is_provider = absent.section == Section::Provider
        || absent.token.as_str().starts_with("pulumi:providers:");
    let Some((package, _)) = &absent.package else {
        return Type::Named { qualifier: String::new(), name, symbol: None };
    };
    let root = match (absent.section.kind(), usage) {
        (ItemKind::Type, Usage::Output) => "types.output",
        (ItemKind::Type, _) => "types.input",
        _ => "",
    };
    if is_provider {
        name = "Provider".into();
    } else if !root.is_empty() && usage == Usage::Input {
        name.push_str("Args");
    }
    let namespace = identifiers::namespace(guessed_module(absent));
    let qualifier = identifiers::path(&[&identifiers::foreign_package(package), root, &namespace]);
    Type::Guess(format!("{qualifier}.{name}"))
}
