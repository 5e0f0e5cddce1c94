//! The Python SDK that Pulumi's `codegen/python` (v3.277.0) generates, as a program imports it.
//!
//! [`plan`] settles what exists and what it is called; [`scope`] then declares one symbol at a time.
//! Annotations are written without `_builtins.` and without the quotes of forward references.

mod annotations;
mod classes;
mod compatible;
mod enums;
mod exports;
mod flaws;
mod functions;
mod language;
mod library;
mod locate;
mod methods;
mod modules;
mod names;
mod plan;
mod reach;
mod references;
mod registry;
mod resources;
mod scope;
mod settings;
mod signature;
mod skeleton;
#[cfg(test)]
mod tests;
mod unions;

use std::sync::Arc;

use super::per_package::PerPackage;
use super::skeleton::Example;
use super::{Api, Decl, Kind, Options, Sdk, SymbolId, Target};
use crate::schema::pulumi::{Catalog, ItemId, Origin, PackageId};
pub use language::LANGUAGE;
use plan::Plan;
use scope::Scope;

struct Python {
    catalog: Arc<Catalog>,
    options: Options,
    plans: PerPackage<Plan>,
}

impl Python {
    fn new(catalog: Arc<Catalog>, options: &Options) -> Self {
        Self { plans: PerPackage::new(&catalog), catalog, options: options.clone() }
    }

    fn plan(&self, package: PackageId) -> &Plan {
        self.plans.get_or_make(package, || Plan::new(&self.catalog, package, &self.options))
    }
}

impl Sdk for Python {
    fn api(&self, package: PackageId) -> &Api {
        &self.plan(package).api
    }

    fn declare(&self, symbol: SymbolId) -> Decl<'_> {
        Scope::declare(self, symbol)
    }

    fn locate(&self, origin: Origin<'_>) -> Option<Target> {
        locate::origin(&self.catalog, self.plan(origin.item.package), origin)
    }

    fn example(&self, item: ItemId, example: Example<'_>) -> Option<String> {
        skeleton::write(self, item, example)
    }

    fn import_line(
        &self,
        package: PackageId,
        namespace: u32,
        symbol: Option<u32>,
    ) -> Option<String> {
        let plan = self.plan(package);
        let module = &plan.api.namespaces[namespace as usize];
        let path = &module.import_path;
        let id = symbol.map(|index| SymbolId { package, namespace, index });
        // A setting is read when it is named, so programs name it through its module.
        match id.filter(|id| plan.api.symbol(*id).kind != Kind::Variable) {
            Some(id) if !plan.definition(id).is_exported => None,
            Some(id) => {
                let outermost = plan.api.symbol(id).name.split('.').next()?;
                Some(format!("from {path} import {outermost}"))
            }
            None => Some(match path.rsplit_once('.') {
                Some((parent, module)) => format!("from {parent} import {module}"),
                None => format!("import {path}"),
            }),
        }
    }
}
