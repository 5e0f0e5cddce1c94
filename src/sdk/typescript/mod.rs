//! The TypeScript SDK that Pulumi's `codegen/nodejs` (v3.277.0) generates.
//!
//! [`plan`] settles what each module exports; [`declare`] then writes one symbol at a time.
//! Where the generator would stop or its SDK would not compile, all is still declared, and
//! [`flaws`] warns.

mod declare;
mod exports;
mod flaws;
mod identifiers;
mod language;
mod library;
mod locate;
mod part;
mod plan;
mod reach;
mod registry;
mod settings;
mod skeleton;
#[cfg(test)]
mod tests;
mod types;

use std::sync::Arc;

use super::per_package::PerPackage;
use super::skeleton::Example;
use super::{Api, Decl, Namespace, Options, Sdk, SymbolId, Target};
use crate::schema::pulumi::{Catalog, ItemId, Origin, PackageId};
pub use language::LANGUAGE;
use part::ModulePart;
use plan::Plan;
use settings::Settings;

struct TypeScript {
    catalog: Arc<Catalog>,
    options: Options,
    settings: PerPackage<Settings>,
    plans: PerPackage<Plan>,
}

impl TypeScript {
    fn new(catalog: Arc<Catalog>, options: &Options) -> Self {
        let settings = PerPackage::new(&catalog);
        Self { plans: PerPackage::new(&catalog), settings, catalog, options: options.clone() }
    }

    fn settings(&self, package: PackageId) -> &Settings {
        self.settings.get_or_make(package, || Settings::new(&self.catalog[package], &self.options))
    }

    fn plan(&self, package: PackageId) -> &Plan {
        let new = || Plan::new(&self.catalog, &self.catalog[package], self.settings(package));
        self.plans.get_or_make(package, new)
    }

    /// The symbol of a part, if its package's SDK has it.
    fn symbol(&self, part: ModulePart) -> Option<SymbolId> {
        self.plan(part.item()?.package).find(part)
    }
}

impl Sdk for TypeScript {
    fn api(&self, package: PackageId) -> &Api {
        &self.plan(package).api
    }

    fn declare(&self, symbol: SymbolId) -> Decl<'_> {
        declare::symbol(self, symbol)
    }

    fn locate(&self, origin: Origin<'_>) -> Option<Target> {
        locate::origin(self, origin)
    }

    fn example(&self, item: ItemId, example: Example<'_>) -> Option<String> {
        skeleton::write(self, item, example)
    }

    fn import_line(&self, package: PackageId, _: u32, _: Option<u32>) -> Option<String> {
        Some(self.settings(package).import_line())
    }

    /// Pulumi publishes no pages for a provider's TypeScript SDK, only those for all languages.
    fn public_address(&self, namespace: &Namespace, _: Option<&str>) -> Option<String> {
        library::provider_address(namespace.import_path.strip_prefix("@pulumi/")?)
    }
}
