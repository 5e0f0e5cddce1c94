//! What each type of the SDK stands for, and which properties of the schema are its members.

use std::borrow::Cow;

use super::{KEY, identifiers};
use crate::schema::pulumi::{Catalog, Function, ItemId, Package, Property, Resource, Side};
use crate::sdk::codegen::{case, properties, settings};

/// One of the classes that an object can become.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Variant {
    /// Takes inputs.
    Args,
    /// Takes inputs, as part of the state that `Get` is given.
    State,
    /// Takes known values, for `InvokeAsync`.
    Plain,
    Output,
}

/// A type of the SDK, known by what in the schema it stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Class {
    Resource(ItemId),
    ResourceArgs(ItemId),
    ResourceState(ItemId),
    /// These two have the method's function.
    MethodArgs(ItemId),
    MethodResult(ItemId),
    Function(ItemId),
    FunctionArgs(ItemId),
    InvokeArgs(ItemId),
    FunctionResult(ItemId),
    Object(ItemId, Variant),
    Enum(ItemId),
    Config,
    ConfigTypes,
    /// An object that the configuration holds, even one of another package.
    ConfigType(ItemId),
    /// The base class of resources under `kubernetes20`, which the provider writes by hand.
    KubernetesResource,
}

impl Class {
    pub fn item(self) -> Option<ItemId> {
        match self {
            Self::Resource(item)
            | Self::ResourceArgs(item)
            | Self::ResourceState(item)
            | Self::MethodArgs(item)
            | Self::MethodResult(item)
            | Self::Function(item)
            | Self::FunctionArgs(item)
            | Self::InvokeArgs(item)
            | Self::FunctionResult(item)
            | Self::Object(item, _)
            | Self::Enum(item)
            | Self::ConfigType(item) => Some(item),
            Self::Config | Self::ConfigTypes | Self::KubernetesResource => None,
        }
    }

    /// The form of the objects that its members hold.
    pub fn variant(self) -> Variant {
        match self {
            Self::ResourceArgs(_) | Self::MethodArgs(_) | Self::InvokeArgs(_) => Variant::Args,
            Self::ResourceState(_) => Variant::State,
            Self::FunctionArgs(_) => Variant::Plain,
            Self::Object(_, variant) => variant,
            _ => Variant::Output,
        }
    }

    /// Whether a program fills it in.
    pub fn is_input(self) -> bool {
        self.variant() != Variant::Output
    }

    pub fn is_of_function(self) -> bool {
        matches!(
            self,
            Self::Function(_)
                | Self::FunctionArgs(_)
                | Self::InvokeArgs(_)
                | Self::FunctionResult(_)
        )
    }

    pub fn is_config(self) -> bool {
        matches!(self, Self::Config | Self::ConfigTypes | Self::ConfigType(_))
    }

    /// An item's deprecation does not extend to the classes of its arguments and results.
    pub fn deprecation(self, catalog: &Catalog) -> Option<&str> {
        match self {
            Self::Resource(item)
            | Self::Function(item)
            | Self::Object(item, _)
            | Self::Enum(item) => catalog.item(item).head().deprecation.as_deref(),
            _ => None,
        }
    }

    /// The list of properties that its members stand for.
    pub fn source(self, catalog: &Catalog) -> Option<(ItemId, Side)> {
        Some(match self {
            Self::Resource(item) | Self::FunctionResult(item) => (item, Side::Output),
            Self::ResourceArgs(item)
            | Self::MethodArgs(item)
            | Self::FunctionArgs(item)
            | Self::InvokeArgs(item) => (item, Side::Input),
            Self::ResourceState(item) => (item, Side::State),
            Self::Object(item, _) | Self::ConfigType(item) => (item, Side::Field),
            Self::MethodResult(item) => {
                return properties::returned_object(catalog, catalog.function(item));
            }
            _ => return None,
        })
    }

    /// The properties that it declares, in order.
    pub fn properties<'a>(self, catalog: &'a Catalog, package: &'a Package) -> Vec<&'a Property> {
        if self == Self::Config {
            let mut variables: Vec<_> = package.config.iter().collect();
            variables.sort_unstable_by_key(|variable| &variable.name);
            return variables;
        }
        let source = self.source(catalog);
        source.map(|(item, side)| properties::sorted(catalog, item, side)).unwrap_or_default()
    }

    /// What one of its properties is called.
    pub fn member_name<'a>(
        self,
        catalog: &Catalog,
        package: &Package,
        property: &'a Property,
    ) -> Cow<'a, str> {
        let given = property.language.get(KEY, "name").and_then(|name| name.as_str());
        match given.filter(|name| !name.is_empty() && self.takes_given_names(catalog, package)) {
            Some(name) => name.into(),
            None => identifiers::or_unnamed(if package.is_by_crd2pulumi() {
                self.crd_member_name(catalog, &property.name)
            } else {
                case::pascal(&property.name)
            })
            .into(),
        }
    }

    /// The generator forgets to look for `language.csharp.name` in some lists.
    fn takes_given_names(self, catalog: &Catalog, package: &Package) -> bool {
        match self {
            Self::Resource(item) | Self::ResourceState(item) => !catalog.resource(item).is_provider,
            Self::MethodArgs(_) | Self::InvokeArgs(_) => false,
            Self::MethodResult(item) if catalog.function(item).head.overlay.is_some() => {
                matches!(self.source(catalog), Some((object, Side::Field)) if object.package == package.id)
            }
            Self::ConfigType(item) => item.package == package.id,
            _ => true,
        }
    }

    /// crd2pulumi renames the fields that start with `$` or are called like their type.
    fn crd_member_name(self, catalog: &Catalog, field: &str) -> String {
        let name = case::pascal(field.strip_prefix('$').unwrap_or(field));
        let owner = self.item().map(|item| catalog.item(item).head().token.name());
        if owner == Some(&name) { name + "Value" } else { name }
    }
}

/// A resource's methods, by name. A function that several resources list belongs to the first.
pub fn methods<'a>(catalog: &'a Catalog, resource: &Resource) -> Vec<&'a Function> {
    let mut methods: Vec<_> = resource.methods.iter().collect();
    methods.sort_unstable_by_key(|method| &method.name);
    let functions = methods.iter().map(|method| catalog.function(method.function));
    functions.filter(|function| function.receiver == Some(resource.head.id)).collect()
}

/// The one property of a method's result, if the package hides the class around it.
pub fn lifted_property<'a>(catalog: &'a Catalog, method: &Function) -> Option<&'a Property> {
    let (item, side) = properties::returned_object(catalog, method)?;
    let lifts =
        settings::flag(&catalog[method.head.id.package], KEY, "liftSingleValueMethodReturns");
    match catalog.item(item).properties(side) {
        [only] if lifts => Some(only),
        _ => None,
    }
}
