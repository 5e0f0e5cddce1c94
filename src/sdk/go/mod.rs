//! The Go SDK of a schema, as `codegen/go` of `github.com/pulumi/pulumi/pkg/v3` v3.277.0 writes it.
//!
//! 1. [`analysis`] settles, from one package alone, each item's name and the variants of each type.
//! 2. [`plan`] lists the symbols that follow from that, each with a definition.
//! 3. [`declare`] turns a definition into a declaration, and [`spell`] writes the types in it.

mod analysis;
mod declare;
mod definition;
mod exceptions;
mod identifiers;
mod language;
mod locate;
mod order;
mod plan;
mod registry;
mod settings;
mod shapes;
mod skeleton;
mod spell;
mod synopsis;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::codegen::literals;
use super::per_package::PerPackage;
use super::skeleton::Example;
use super::{Api, Decl, Namespace, Options, Sdk, SymbolId, Target};
use crate::schema::pulumi::{Catalog, ItemId, Origin, PackageId};
use analysis::Analysis;
pub use language::LANGUAGE;
use plan::Plan;

struct Go {
    catalog: Arc<Catalog>,
    options: Options,
    /// A plan needs the analyses of other packages and an analysis needs nothing, so none waits for itself.
    analyses: PerPackage<Analysis>,
    plans: PerPackage<Plan>,
}

impl Go {
    fn new(catalog: Arc<Catalog>, options: &Options) -> Self {
        let analyses = PerPackage::new(&catalog);
        Self { plans: PerPackage::new(&catalog), analyses, catalog, options: options.clone() }
    }

    fn analysis(&self, package: PackageId) -> &Analysis {
        self.analyses.get_or_make(package, || Analysis::new(&self.catalog, package, &self.options))
    }

    fn plan(&self, package: PackageId) -> &Plan {
        self.plans.get_or_make(package, || Plan::new(self, package))
    }
}

impl Sdk for Go {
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

    fn import_line(&self, package: PackageId, namespace: u32, _: Option<u32>) -> Option<String> {
        Some(self.api(package).namespaces[namespace as usize].import_path.clone())
    }

    fn public_address(&self, namespace: &Namespace, symbol: Option<&str>) -> Option<String> {
        let path = &namespace.import_path;
        let has_host = path.split('/').next().is_some_and(|host| host.contains('.'));
        let anchor = symbol.map(|name| format!("#{name}")).unwrap_or_default();
        has_host.then(|| format!("{}{path}{anchor}", settings::DOCS))
    }

    fn synopsis(&self, decl: &Decl<'_>) -> Option<String> {
        Some(synopsis::of(self, decl))
    }
}
