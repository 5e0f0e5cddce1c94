//! Which forms of each object are in use. The SDK has only those, and their names can depend on it.

use rustc_hash::FxHashSet;

use super::KEY;
use crate::schema::{Catalog, Function, Item, ItemId, Package, Returns, Side, TypeRef};
use crate::sdk::codegen::form::visit_objects;
use crate::sdk::codegen::{properties, settings};

/// Where an object is reached from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Use {
    ResourceInput,
    ResourceState,
    ResourceOutput,
    /// The inputs of any function or method.
    PlainInput,
    /// The inputs of one that returns something, and so also has a form that takes outputs.
    FunctionInput,
    FunctionResult,
    Config,
}

#[derive(Default)]
pub struct Usage(FxHashSet<(ItemId, Use)>);

impl Usage {
    /// What the generator finds. It follows resources that are overlays, but not such functions.
    pub fn generated(catalog: &Catalog, package: &Package) -> Self {
        let mut usage = Self::default();
        for resource in properties::resources(package) {
            let item = Item::Resource(resource);
            usage.add(catalog, Use::ResourceInput, types(item, Side::Input));
            usage.add(catalog, Use::ResourceState, types(item, Side::State));
            if !resource.is_provider {
                usage.add(catalog, Use::ResourceOutput, types(item, Side::Output));
            }
        }
        for function in package.functions.iter().filter(|one| one.head.overlay.is_none()) {
            usage.add_function(catalog, function);
        }
        usage.add(catalog, Use::Config, package.config.iter().map(|variable| &variable.ty));
        usage
    }

    /// What the functions that are written by hand need.
    pub fn hand_written(catalog: &Catalog, package: &Package) -> Self {
        let mut usage = Self::default();
        for function in &package.functions {
            if function.head.overlay.is_some() && settings::is_available(&function.head, KEY) {
                usage.add_function(catalog, function);
            }
        }
        usage
    }

    pub fn has(&self, object: ItemId, uses: &[Use]) -> bool {
        uses.iter().any(|one| self.0.contains(&(object, *one)))
    }

    /// The objects that have a use, in any package, in the order of their ids.
    pub fn objects(&self, wanted: Use) -> Vec<ItemId> {
        let mut found: Vec<_> =
            self.0.iter().filter(|(_, one)| *one == wanted).map(|(item, _)| *item).collect();
        found.sort_unstable();
        found
    }

    fn add_function(&mut self, catalog: &Catalog, function: &Function) {
        let item = Item::Function(function);
        self.add(catalog, Use::PlainInput, types(item, Side::Input));
        match &function.returns {
            Returns::Nothing => return,
            Returns::Object(_) => self.add(catalog, Use::FunctionResult, types(item, Side::Output)),
            Returns::Value { ty, .. } => self.add(catalog, Use::FunctionResult, [ty]),
        }
        self.add(catalog, Use::FunctionInput, types(item, Side::Input));
    }

    fn add<'a>(
        &mut self,
        catalog: &'a Catalog,
        found: Use,
        types: impl IntoIterator<Item = &'a TypeRef>,
    ) {
        visit_objects(catalog, types, |object| self.0.insert((object, found)));
    }
}

fn types(item: Item<'_>, side: Side) -> impl Iterator<Item = &TypeRef> {
    item.properties(side).iter().map(|property| &property.ty)
}
