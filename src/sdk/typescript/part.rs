//! The declarations that an item can give, and their names.

use super::identifiers::camel;
use crate::schema::pulumi::{Catalog, Function, ItemId, Package, Returns, Side};
use crate::sdk::Kind;
use crate::sdk::codegen::{case, properties};

/// Which way a value travels, which decides how its type is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Usage {
    /// Given by a program, perhaps as an output that is not yet known.
    Input,
    /// Given by a program as a known value.
    Plain,
    Output,
}

impl Usage {
    /// In the order in which links prefer them.
    pub const ALL: [Self; 3] = [Self::Input, Self::Plain, Self::Output];
}

/// Which of the two modules that export an enum is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Via {
    Module,
    Types,
}

/// A method, as its resource and its place among that resource's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct MethodId {
    pub resource: ItemId,
    pub function: ItemId,
    pub index: u32,
}

/// A declaration of a module, known by what in the schema it stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum ModulePart {
    Class(ItemId),
    Args(ItemId),
    State(ItemId),
    MethodArgs(MethodId),
    MethodResult(MethodId),
    /// The direct form takes [`Usage::Plain`], and the output form [`Usage::Input`].
    Function(ItemId, Usage),
    FunctionArgs(ItemId, Usage),
    FunctionResult(ItemId),
    Object(ItemId, Usage),
    /// The function that fills in an object's defaults.
    Defaults(ItemId, Usage),
    Enum(ItemId, Via),
    EnumType(ItemId, Via),
    /// A configuration variable, by its place in the package's list.
    Variable(u32),
}

impl ModulePart {
    pub fn item(self) -> Option<ItemId> {
        match self {
            Self::MethodArgs(method) | Self::MethodResult(method) => Some(method.function),
            Self::Class(item)
            | Self::Args(item)
            | Self::State(item)
            | Self::Function(item, _)
            | Self::FunctionArgs(item, _)
            | Self::FunctionResult(item)
            | Self::Object(item, _)
            | Self::Defaults(item, _)
            | Self::Enum(item, _)
            | Self::EnumType(item, _) => Some(item),
            Self::Variable(_) => None,
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Self::Class(_) => Kind::Class,
            Self::Function(..) | Self::Defaults(..) => Kind::Function,
            Self::Enum(..) => Kind::Enum,
            Self::EnumType(..) => Kind::Type,
            Self::Variable(_) => Kind::Variable,
            _ => Kind::Interface,
        }
    }

    /// The part on whose page, or in whose folder, this one stands.
    pub fn outer(self) -> Option<Self> {
        match self {
            Self::MethodArgs(method) | Self::MethodResult(method) => {
                Some(Self::Class(method.resource))
            }
            Self::EnumType(item, via) => Some(Self::Enum(item, via)),
            _ => None,
        }
    }

    /// Its name without that of the class around it.
    pub fn own_name(self, name: &str) -> &str {
        self.outer().and_then(|_| name.split_once('.')).map_or(name, |(_, inner)| inner)
    }

    /// `has_args_suffix` says it of an object that is an [`Usage::Input`].
    pub fn name(self, catalog: &Catalog, package: &Package, has_args_suffix: bool) -> String {
        let of_function = |item| case::upper_first(&camel(&type_name(catalog, item)));
        let of_object = |item, usage| {
            if usage == Usage::Input && has_args_suffix {
                type_name(catalog, item) + "Args"
            } else {
                type_name(catalog, item)
            }
        };
        let of_method = |method: MethodId, suffix| {
            let class = type_name(catalog, method.resource);
            format!("{class}.{}{suffix}", case::upper_first(method.written_name(catalog)))
        };
        match self {
            Self::Class(item) | Self::Enum(item, _) | Self::EnumType(item, _) => {
                type_name(catalog, item)
            }
            Self::Args(item) => type_name(catalog, item) + "Args",
            Self::State(item) => type_name(catalog, item) + "State",
            Self::MethodArgs(method) => of_method(method, "Args"),
            Self::MethodResult(method) => of_method(method, "Result"),
            Self::Function(item, Usage::Input) => camel(&type_name(catalog, item)) + "Output",
            Self::Function(item, _) => camel(&type_name(catalog, item)),
            Self::FunctionArgs(item, Usage::Input) => of_function(item) + "OutputArgs",
            Self::FunctionArgs(item, _) => of_function(item) + "Args",
            Self::FunctionResult(item) => of_function(item) + "Result",
            Self::Object(item, usage) => of_object(item, usage),
            Self::Defaults(item, usage) => camel(&of_object(item, usage)) + "ProvideDefaults",
            Self::Variable(index) => package.config[index as usize].name.to_string(),
        }
    }

    /// The list of properties that a class or interface declares, and how it writes their types.
    pub fn properties(self, catalog: &Catalog) -> Option<(ItemId, Side, Usage)> {
        Some(match self {
            Self::Class(item) | Self::FunctionResult(item) => (item, Side::Output, Usage::Output),
            Self::Args(item) => (item, Side::Input, Usage::Input),
            Self::State(item) => (item, Side::State, Usage::Input),
            Self::MethodArgs(method) => (method.function, Side::Input, Usage::Input),
            Self::MethodResult(method) => {
                let (item, side) = method.result(catalog)?;
                (item, side, Usage::Output)
            }
            Self::FunctionArgs(item, usage) => (item, Side::Input, usage),
            Self::Object(item, usage) => (item, Side::Field, usage),
            _ => return None,
        })
    }

    pub fn deprecation<'a>(self, catalog: &'a Catalog, package: &'a Package) -> Option<&'a str> {
        match self {
            Self::Variable(index) => package.config[index as usize].deprecation.as_deref(),
            Self::Class(item)
            | Self::Function(item, _)
            | Self::Object(item, _)
            | Self::Enum(item, _) => catalog.item(item).head().deprecation.as_deref(),
            _ => None,
        }
    }
}

/// The name of an item's class, interface or enum, without any suffix.
pub fn type_name(catalog: &Catalog, item: ItemId) -> String {
    if catalog[item.package].provider().head.id == item {
        "Provider".into()
    } else {
        case::pascal(catalog.item(item).head().token.name())
    }
}

impl MethodId {
    pub fn all(catalog: &Catalog, resource: ItemId) -> impl Iterator<Item = Self> {
        let methods = (0..).zip(&catalog.resource(resource).methods);
        methods.map(move |(index, method)| Self { resource, function: method.function, index })
    }

    pub fn written_name(self, catalog: &Catalog) -> &str {
        &catalog.resource(self.resource).methods[self.index as usize].name
    }

    /// The properties of the object that it returns, whether that is inline or named.
    pub fn result(self, catalog: &Catalog) -> Option<(ItemId, Side)> {
        properties::returned_object(catalog, catalog.function(self.function))
    }

    /// The generator skips a method whose result is neither plain nor an object.
    pub fn is_declared(self, catalog: &Catalog) -> bool {
        let function = catalog.function(self.function);
        function.returns_plain || returns_nothing(function) || self.result(catalog).is_some()
    }
}

pub fn returns_nothing(function: &Function) -> bool {
    matches!(function.returns, Returns::Nothing)
}

/// Whether its inputs are parameters, not an interface.
pub fn is_positional(function: &Function) -> bool {
    function.positional.as_ref().is_some_and(|order| !order.is_empty())
}
