//! The C# SDK that Pulumi's .NET generator (v3.112.1) writes.
//!
//! [`usage`] finds the forms in which each object is used, [`naming`] says what each [`class`] is
//! called, and [`plan`] lists those that exist. [`declare`] then writes one class at a time.

mod candidates;
mod class;
mod declare;
mod flaws;
mod identifiers;
mod language;
mod library;
mod locate;
mod naming;
mod plan;
mod registry;
mod settings;
mod skeleton;
#[cfg(test)]
mod tests;
mod types;
mod usage;

use std::sync::Arc;

use super::per_package::PerPackage;
use super::skeleton::Example;
use super::{Api, Decl, Sdk, SymbolId, Target};
use crate::schema::pulumi::{Catalog, ItemId, Origin, PackageId};
pub use language::LANGUAGE;
use naming::Naming;
use plan::Plan;

/// The language's key in a schema's settings.
const KEY: &str = "csharp";

struct CSharp {
    catalog: Arc<Catalog>,
    plans: PerPackage<Plan>,
}

impl CSharp {
    fn new(catalog: Arc<Catalog>) -> Self {
        Self { plans: PerPackage::new(&catalog), catalog }
    }

    fn plan(&self, package: PackageId) -> &Plan {
        self.plans.get_or_make(package, || Plan::new(&self.catalog, package))
    }

    fn naming(&self, package: PackageId) -> Naming<'_> {
        Naming::new(&self.catalog, package, &self.plan(package).usage)
    }
}

impl Sdk for CSharp {
    fn api(&self, package: PackageId) -> &Api {
        &self.plan(package).api
    }

    fn declare(&self, symbol: SymbolId) -> Decl<'_> {
        declare::symbol(self, symbol)
    }

    fn locate(&self, origin: Origin<'_>) -> Option<Target> {
        locate::origin(&self.catalog, self.plan(origin.item.package), origin)
    }

    fn example(&self, item: ItemId, example: Example<'_>) -> Option<String> {
        skeleton::write(self, item, example)
    }

    fn import_line(&self, package: PackageId, namespace: u32, _: Option<u32>) -> Option<String> {
        Some(format!("using {};", self.api(package).namespaces[namespace as usize].name))
    }
}
