//! What the generator settles about a package before it writes anything.

mod cycles;
mod defaults;
mod names;
mod qualifiers;
mod variants;

pub use names::{Names, type_name};
pub use variants::{Nested, Uses, Variants};

use self::qualifiers::Naming;
use super::settings::{Generics, Settings};
use super::shapes::{PropertyList, StructField};
use crate::diagnostic::Diagnostic;
use crate::schema::pulumi::{
    Catalog, Function, Head, ItemId, Origin, Package, PackageId, Side, Token,
};
use crate::sdk::Options;
use crate::sdk::codegen::reach::Reached;

/// The names and variants of one package's items.
pub struct Analysis {
    pub settings: Settings,
    pub names: Names,
    pub uses: Uses,
    loosened: cycles::Loosened,
    /// The object types, of any package, that have a `Defaults` method.
    with_defaults: Reached<ItemId>,
}

impl Analysis {
    pub fn new(catalog: &Catalog, package: PackageId, options: &Options) -> Self {
        let package = &catalog[package];
        let settings = Settings::new(package, options);
        let loosened = cycles::loosen(catalog, package);
        Self {
            names: Names::new(catalog, package, &settings),
            uses: Uses::new(catalog, package, &settings, &loosened),
            with_defaults: defaults::objects_with_defaults(catalog, package),
            settings,
            loosened,
        }
    }

    pub fn fields<'a>(&self, catalog: &'a Catalog, list: PropertyList) -> Vec<StructField<'a>> {
        self.loosened.fields(catalog, list)
    }

    /// The name of a module's namespace, in the generic variant or the other.
    pub fn namespace(&self, module: u32, generic: bool) -> &str {
        let module = self.names.module(module);
        match self.settings.generics {
            Generics::SideBySide | Generics::Other if generic => &module.generic_namespace,
            _ => module.namespace(),
        }
    }

    /// The module in which this package would put a token, if it has that module.
    pub fn module_of(&self, package: &Package, token: &Token) -> Option<u32> {
        let module = token.module(package.module_format.as_ref());
        self.names.module_at(&self.settings.directory(module))
    }

    /// What other packages write before the object types of a directory.
    pub fn qualifier_of_objects(&self, package: &Package, directory: &str) -> String {
        Naming::Object.qualifier(package, &self.settings, directory).text
    }

    /// Whether a method returns the one property of its result in place of the result.
    pub fn lifts(&self, catalog: &Catalog, result: PropertyList) -> bool {
        self.settings.lift_single_results && result.properties(catalog).len() == 1
    }

    /// A result that is a named type of the function's module takes on that type's variants.
    pub fn result_variants(
        &self,
        catalog: &Catalog,
        function: &Function,
        result: PropertyList,
    ) -> Variants {
        let id = function.head.id;
        let shares_module = result.side == Side::Field
            && self.module_of(&catalog[id.package], &catalog.item(result.item).head().token)
                == Some(self.names.of(id).module);
        if shares_module { self.uses.of(result.item) } else { Variants::default() }
    }

    pub fn has_defaults(&self, catalog: &Catalog, list: PropertyList) -> bool {
        self.settings.object_defaults
            && match list.side {
                Side::Field => self.with_defaults.contains(&list.item),
                _ => defaults::any_in(catalog, list, &self.with_defaults),
            }
    }
}

/// Items in the order in which the generator meets them.
pub fn by_token<'a, T>(items: &'a [T], head: impl Fn(&'a T) -> &'a Head) -> Vec<&'a T> {
    let mut sorted: Vec<_> = items.iter().collect();
    sorted.sort_by_key(|item| &head(item).token);
    sorted
}

/// A warning that the real SDK cannot be made or used as the schema stands.
pub fn flaw(catalog: &Catalog, origin: Origin<'_>, message: String) -> Diagnostic {
    Diagnostic::warning("go-sdk", message).at(catalog.place(origin))
}
