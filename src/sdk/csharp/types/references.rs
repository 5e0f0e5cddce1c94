//! How a signature names an object, enum or resource. Each kind is qualified in its own way.

use super::{Named, Speller, Type};
use crate::schema::pulumi::{ItemId, Section, TypeRef, Unresolved};
use crate::sdk::codegen::case;
use crate::sdk::codegen::form::guessed_module;
use crate::sdk::csharp::class::Class;
use crate::sdk::csharp::identifiers;
use crate::sdk::csharp::naming::Naming;
use crate::sdk::csharp::settings::{DEFAULT_ROOT, Settings, dotted};

impl Speller<'_, '_> {
    /// The namespace of an object or resource, by the settings of its own package.
    fn namespace(&self, item: ItemId, folder: &str) -> String {
        let Naming { catalog, package, settings, .. } = self.naming;
        let head = catalog.item(item).head();
        if item.package == package.id {
            settings.token_namespace(&head.token, &head.module, folder)
        } else {
            Settings::of_dependency(&catalog[item.package]).token_namespace(
                &head.token,
                &head.module,
                folder,
            )
        }
    }

    pub(super) fn object(&self, item: ItemId) -> Type {
        let naming = self.naming;
        let namespace = self.namespace(item, self.folder);
        let is_near = item.package == naming.package.id
            && match namespace.strip_prefix(&self.here) {
                Some("") => self.folder.is_empty(),
                Some(rest) => rest.strip_prefix('.') == Some(self.folder),
                None => false,
            };
        // A function whose token names another package is declared outside its module's namespace.
        let is_away = self.folder == "Inputs"
            && self.class.is_of_function()
            && naming.namespace(self.class) != self.here;
        let class = if self.class.is_config() {
            Class::ConfigType(item)
        } else {
            Class::Object(item, self.variant)
        };
        Type::Named(Named {
            written: if is_near && !is_away { self.folder.len() } else { namespace.len() },
            namespace,
            name: naming.name(Class::Object(item, self.variant)),
            class: Some(class),
            is_guess: false,
        })
    }

    /// Even another package's enum follows this package's settings and `moduleFormat`.
    pub(super) fn enumeration(&self, item: ItemId) -> Type {
        let Naming { catalog, package, settings, .. } = self.naming;
        let head = catalog.item(item).head();
        let module = if item.package == package.id {
            &head.module
        } else {
            head.token.module(package.module_format.as_ref())
        };
        let namespace = settings.token_namespace(&head.token, module, "");
        Type::qualified(namespace, identifiers::type_name(head), Some(Class::Enum(item)))
    }

    pub(super) fn resource(&self, item: ItemId) -> Type {
        let Naming { catalog, settings, .. } = self.naming;
        let resource = catalog.resource(item);
        let namespace = if resource.is_provider {
            settings.package_namespace(&catalog[item.package].name)
        } else {
            self.namespace(item, "")
        };
        Type::qualified(namespace, identifiers::resource(resource), Some(Class::Resource(item)))
    }

    /// A type that is not at hand. That of another package is a guess, by the usual settings.
    pub(super) fn absent(&self, absent: &Unresolved, ty: &TypeRef) -> Type {
        let Naming { package: referrer, settings, .. } = self.naming;
        let token = &absent.token;
        let mut name = case::upper_first(token.name());
        let is_type = absent.section == Section::Types;
        let Some((package, _)) = &absent.package else {
            let module = token.module(referrer.module_format.as_ref());
            let namespace =
                settings.token_namespace(token, module, if is_type { self.folder } else { "" });
            let written = if namespace == self.here { 0 } else { namespace.len() };
            return Type::Named(Named { namespace, written, name, class: None, is_guess: false });
        };
        if token.as_str().starts_with("pulumi:providers:") {
            return Type::qualified(settings.package_namespace(package), "Provider".into(), None);
        }
        // Only a reference to an enum has a primitive `type` beside it.
        let is_object = is_type && ty.underlying.is_none();
        if is_object {
            name += self.naming.suffix(None, self.variant);
        }
        let folder = if is_object { self.folder } else { "" };
        let parts = [DEFAULT_ROOT, &dotted(package), &dotted(guessed_module(absent)), folder];
        let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
        Type::qualified(parts.join("."), name, None)
    }
}
