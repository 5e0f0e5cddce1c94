//! The Java SDK that pulumi-java (v1.34.0) generates.
//!
//! [`plan`] settles which classes exist and where; [`declare`] then makes one class at a time.
//! `docs/accuracy.md` lists the deliberate differences from the generator.

mod case_clashes;
mod checks;
mod declare;
mod flaws;
mod imports;
mod language;
mod library;
mod locate;
mod names;
mod packages;
mod plan;
mod reach;
mod samples;
mod scope;
mod skeleton;
mod source;
#[cfg(test)]
mod tests;
mod types;

use std::ptr;
use std::sync::Arc;

use super::per_package::PerPackage;
use super::skeleton::Example;
use super::{Api, Decl, Namespace, Options, Sdk, SymbolId, Target};
use crate::schema::pulumi::{Catalog, ItemId, Origin, Package, PackageId};
pub use language::LANGUAGE;
use plan::Plan;
use scope::Scope;

struct Java {
    catalog: Arc<Catalog>,
    options: Options,
    plans: PerPackage<Plan>,
}

impl Java {
    fn new(catalog: Arc<Catalog>, options: Options) -> Self {
        Self { plans: PerPackage::new(&catalog), catalog, options }
    }

    fn plan(&self, package: PackageId) -> &Plan {
        self.plans.get_or_make(package, || Plan::new(&self.catalog, package, &self.options))
    }
}

impl Sdk for Java {
    fn api(&self, package: PackageId) -> &Api {
        &self.plan(package).api
    }

    fn declare(&self, symbol: SymbolId) -> Decl<'_> {
        declare::symbol(Scope::new(self, symbol.package), symbol)
    }

    fn locate(&self, origin: Origin<'_>) -> Option<Target> {
        locate::target(&self.catalog, self.plan(origin.item.package), origin)
    }

    fn example(&self, item: ItemId, example: Example<'_>) -> Option<String> {
        skeleton::write(Scope::new(self, item.package), item, example)
    }

    fn import_line(
        &self,
        package: PackageId,
        namespace: u32,
        symbol: Option<u32>,
    ) -> Option<String> {
        let namespace = &self.api(package).namespaces[namespace as usize];
        // A builder is reached through its class.
        let class = symbol.map_or("*", |index| {
            let outer = namespace.symbols[index as usize].under.unwrap_or(index);
            &namespace.symbols[outer as usize].name
        });
        Some(format!("import {}.{class};", namespace.name))
    }

    fn public_address(&self, namespace: &Namespace, symbol: Option<&str>) -> Option<String> {
        // Several packages can have a namespace of one name.
        let owns = |plan: &Plan| {
            let namesake = plan.api.namespace(&namespace.name);
            namesake.is_some_and(|index| ptr::eq(&plan.api.namespaces[index as usize], namespace))
        };
        let is_owner = |package: &&Package| self.plans.get(package.id).is_some_and(owns);
        packages::javadoc(self.catalog.packages().find(is_owner)?, &namespace.name, symbol)
    }
}
