//! The Kotlin SDK that pulumi-kotlin (commit e133fd9) generates, in the words and order of Dokka.
//!
//! [`plan`] settles what exists and what it is called; [`scope`] then declares one symbol at a time.
//!
//! The deliberate differences from pulumi-kotlin:
//! - A percent-encoded reference resolves like a plain one, where the generator makes it a `String`.
//! - `@JvmName` annotations are left out, since they differ on every run.
//! - Where the generator aborts, the rest is declared and [`flaws`] warns. A `/` in a module becomes
//!   a dot, a function without `outputs` returns nothing, and an enum value without a usable name is
//!   named after its value. Keys that the generator does not know are ignored in silence.
//! - Overlays, which the generator drops, are shown as hand-written classes if Java has them.
//! - Data classes, enums and entries keep their deprecation, every setter documents its parameter,
//!   and descriptions are passed on untouched.

mod builders;
mod classes;
mod enums;
mod exceptions;
mod files;
mod flaws;
mod functions;
mod language;
mod library;
mod names;
mod node;
mod package_list;
mod packages;
mod plan;
mod reach;
mod resources;
mod samples;
mod scope;
mod signature;
mod skeleton;
#[cfg(test)]
mod tests;
mod types;

use std::sync::Arc;

use super::per_package::PerPackage;
use super::skeleton::Example;
use super::{Addresser, Api, Decl, Sdk, SymbolId, Target};
use crate::schema::pulumi::{Catalog, ItemId, Origin, PackageId};
pub use language::LANGUAGE;
use plan::Plan;
use scope::Scope;

struct Kotlin {
    catalog: Arc<Catalog>,
    plans: PerPackage<Plan>,
}

impl Kotlin {
    fn new(catalog: Arc<Catalog>) -> Self {
        Self { plans: PerPackage::new(&catalog), catalog }
    }

    fn plan(&self, package: PackageId) -> &Plan {
        self.plans.get_or_make(package, || Plan::new(&self.catalog, package))
    }

    fn scope(&self, package: PackageId) -> Scope<'_> {
        Scope::new(&self.catalog, package, self.plan(package))
    }
}

impl Sdk for Kotlin {
    fn api(&self, package: PackageId) -> &Api {
        &self.plan(package).api
    }

    fn declare(&self, symbol: SymbolId) -> Decl<'_> {
        self.scope(symbol.package).declare(symbol).into_decl()
    }

    fn locate(&self, origin: Origin<'_>) -> Option<Target> {
        self.scope(origin.item.package).locate(origin)
    }

    fn example(&self, item: ItemId, example: Example<'_>) -> Option<String> {
        skeleton::write(self.scope(item.package), item, example)
    }

    fn import_line(
        &self,
        package: PackageId,
        namespace: u32,
        symbol: Option<u32>,
    ) -> Option<String> {
        let namespace = &self.api(package).namespaces[namespace as usize];
        Some(names::import(&namespace.name, &namespace.symbols[symbol? as usize].name))
    }

    fn companion_files(
        &self,
        package: PackageId,
        address: &Addresser<'_>,
    ) -> Vec<(String, String)> {
        vec![("package-list".into(), package_list::write(self.scope(package), address))]
    }
}
