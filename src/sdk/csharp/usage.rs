//! Which forms of each object are in use. The SDK has only those, and their names can depend on it.

use itertools::Itertools;

use super::KEY;
use crate::schema::pulumi::{Catalog, Function, Item, ItemId, Package, Returns, Side};
use crate::sdk::codegen::reach::{Reached, types_of};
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

/// The objects that a package uses, in any package, and where from.
pub struct Usage(Reached<(ItemId, Use)>);

impl Usage {
    /// What the generator finds. It follows resources that are overlays, but not such functions.
    pub fn generated(catalog: &Catalog, package: &Package) -> Self {
        let mut usage = Self(Reached::new([]));
        for resource in properties::resources(package).into_iter().map(Item::Resource) {
            usage.add(catalog, resource, Side::Input, Use::ResourceInput);
            usage.add(catalog, resource, Side::State, Use::ResourceState);
            if resource.head().id != package.provider().head.id {
                usage.add(catalog, resource, Side::Output, Use::ResourceOutput);
            }
        }
        for function in package.functions.iter().filter(|one| one.head.overlay.is_none()) {
            usage.add_function(catalog, function);
        }
        usage.0.add_objects(catalog, types_of(&package.config), Use::Config);
        usage
    }

    /// What the functions that are written by hand need.
    pub fn hand_written(catalog: &Catalog, package: &Package) -> Self {
        let mut usage = Self(Reached::new([]));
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

    /// The objects that have a use, in the order of their ids.
    pub fn objects(&self, wanted: Use) -> Vec<ItemId> {
        self.0.iter().filter(|(_, one)| *one == wanted).map(|(item, _)| item).sorted().collect()
    }

    fn add_function(&mut self, catalog: &Catalog, function: &Function) {
        let item = Item::Function(function);
        self.add(catalog, item, Side::Input, Use::PlainInput);
        match &function.returns {
            Returns::Nothing => return,
            Returns::Object(_) => self.add(catalog, item, Side::Output, Use::FunctionResult),
            Returns::Value { ty, .. } => self.0.add_objects(catalog, [ty], Use::FunctionResult),
        }
        self.add(catalog, item, Side::Input, Use::FunctionInput);
    }

    fn add(&mut self, catalog: &Catalog, item: Item<'_>, side: Side, usage: Use) {
        self.0.add_objects(catalog, types_of(item.properties(side)), usage);
    }
}
