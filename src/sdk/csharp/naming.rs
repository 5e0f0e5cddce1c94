//! What each class is called, and the namespace that declares it.

use super::class::{Class, Variant};
use super::identifiers;
use super::settings::Settings;
use super::usage::{Usage, Use};
use crate::schema::pulumi::{Catalog, Head, ItemId, Package, PackageId};
use crate::sdk::codegen::settings::Compatibility;

/// Gives the classes of one package their names and namespaces.
pub struct Naming<'a> {
    pub catalog: &'a Catalog,
    pub package: &'a Package,
    pub settings: Settings<'a>,
    pub usage: &'a Usage,
}

impl<'a> Naming<'a> {
    pub fn new(catalog: &'a Catalog, package: PackageId, usage: &'a Usage) -> Self {
        let package = &catalog[package];
        Self { catalog, package, settings: Settings::of(package), usage }
    }

    /// A nested class has its whole path.
    pub fn name(&self, class: Class) -> String {
        let resource = |item| identifiers::resource(self.catalog.resource(item));
        let function = |item| identifiers::function(self.catalog.function(item));
        let type_name = |item| identifiers::type_name(self.catalog.item(item).head());
        let method = |item| {
            let method = self.catalog.function(item);
            let owner = method.receiver.map(resource).unwrap_or_default();
            owner + &identifiers::method(self.catalog, method)
        };
        match class {
            Class::Resource(item) => resource(item),
            Class::ResourceArgs(item) => resource(item) + "Args",
            Class::ResourceState(item) => resource(item) + "State",
            Class::MethodArgs(item) => method(item) + "Args",
            Class::MethodResult(item) => method(item) + "Result",
            Class::Function(item) => function(item),
            Class::FunctionArgs(item) => function(item) + "Args",
            Class::InvokeArgs(item) => function(item) + "InvokeArgs",
            Class::FunctionResult(item) => function(item) + "Result",
            Class::Object(item, variant) => type_name(item) + self.suffix(Some(item), variant),
            Class::Enum(item) => type_name(item),
            Class::Config => "Config".into(),
            Class::ConfigTypes => "Config.Types".into(),
            Class::ConfigType(item) => format!("Config.Types.{}", type_name(item)),
            Class::KubernetesResource => "KubernetesResource".into(),
        }
    }

    /// What follows an object's name. This package decides it even for the objects of others.
    pub fn suffix(&self, object: Option<ItemId>, variant: Variant) -> &'static str {
        let is_compatible = self.settings.compatibility != Compatibility::None;
        let has = |uses| is_compatible && object.is_some_and(|item| self.usage.has(item, uses));
        match variant {
            Variant::State => "GetArgs",
            Variant::Args if has(&[Use::FunctionInput]) => "InputArgs",
            Variant::Args => "Args",
            Variant::Plain if is_compatible => "Args",
            Variant::Output if has(&[Use::PlainInput, Use::FunctionResult]) => "Result",
            Variant::Plain | Variant::Output => "",
        }
    }

    /// The item in whose file a class is written: for a method's classes, the resource.
    pub fn owner(&self, class: Class) -> Option<&'a Head> {
        let item = match class {
            Class::MethodArgs(item) | Class::MethodResult(item) => {
                self.catalog.function(item).receiver
            }
            _ => class.item().filter(|_| !class.is_config()),
        };
        Some(self.catalog.item(item?).head())
    }

    /// The namespace of a class's module, from which the generator shortens names.
    pub fn module_namespace(&self, class: Class) -> String {
        self.settings.module_namespace(self.owner(class).map_or("", |head| &head.module))
    }

    /// `Inputs` or `Outputs` for a class that is not beside its resource or function.
    pub fn folder(&self, class: Class) -> &'static str {
        match class {
            Class::Object(_, Variant::Output) => "Outputs",
            Class::Object(..) => "Inputs",
            Class::ResourceArgs(_)
            | Class::ResourceState(_)
            | Class::MethodArgs(_)
            | Class::MethodResult(_)
                if self.settings.is_kubernetes() && !self.is_of_provider(class) =>
            {
                "Inputs"
            }
            _ => "",
        }
    }

    pub fn is_of_provider(&self, class: Class) -> bool {
        self.owner(class).is_some_and(|head| head.id == self.package.provider().head.id)
    }

    pub fn namespace(&self, class: Class) -> String {
        let folder = self.folder(class);
        match self.owner(class) {
            Some(head) if class.is_of_function() || !folder.is_empty() => {
                self.settings.token_namespace(&head.token, &head.module, folder)
            }
            _ => self.module_namespace(class),
        }
    }
}
