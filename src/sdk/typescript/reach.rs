//! Which interfaces an object type gets: one for each way in which something reaches it.

use rustc_hash::FxHashSet;

use super::part::{Usage, returns_nothing};
use super::settings::KEY;
use crate::schema::pulumi::{Catalog, Item, ItemId, Package, Resource, Returns, Side};
use crate::sdk::codegen::reach::{Reached, objects_with_defaults, types_of};
use crate::sdk::codegen::{properties, settings};

/// The objects that a package uses, also those of other packages, and in which ways.
pub struct Reach {
    pub generated: Reached<(ItemId, Usage)>,
    /// The same, and what only overlay resources use.
    pub shown: Reached<(ItemId, Usage)>,
    /// The inputs of functions' output forms.
    pub in_output_forms: FxHashSet<ItemId>,
    pub with_defaults: Reached<ItemId>,
}

impl Reach {
    pub fn new(catalog: &Catalog, package: &Package) -> Self {
        let mut generated = Reached::new([]);
        let mut in_output_forms = Reached::new([]);
        let resources = properties::resources(package);
        generated.add_objects(catalog, types_of(&package.config), Usage::Output);
        for resource in resources.iter().filter(|one| one.head.overlay.is_none()) {
            add_resource(catalog, &mut generated, resource);
        }
        for function in &package.functions {
            let types = |side| types_of(Item::Function(function).properties(side));
            generated.add_objects(catalog, types(Side::Input), Usage::Plain);
            generated.add_objects(catalog, types(Side::Output), Usage::Output);
            if let Returns::Value { ty, .. } = &function.returns {
                generated.add_objects(catalog, [ty], Usage::Output);
            }
            if !returns_nothing(function) {
                generated.add_objects(catalog, types(Side::Input), Usage::Input);
                in_output_forms.add_objects(catalog, types(Side::Input), ());
            }
        }
        let mut shown = generated.clone();
        for overlay in resources.iter().filter(|one| one.head.overlay.is_some()) {
            if settings::is_available(&overlay.head, KEY) {
                add_resource(catalog, &mut shown, overlay);
            }
        }
        let objects = Reached::new(generated.iter().map(|(object, _)| object));
        let with_defaults = objects_with_defaults(catalog, objects);
        let in_output_forms = in_output_forms.iter().map(|(object, ())| object).collect();
        Self { generated, shown, in_output_forms, with_defaults }
    }
}

fn add_resource(catalog: &Catalog, reached: &mut Reached<(ItemId, Usage)>, resource: &Resource) {
    let sides =
        [(Side::Input, Usage::Input), (Side::State, Usage::Input), (Side::Output, Usage::Output)];
    for (side, usage) in sides {
        let all = Item::Resource(resource).properties(side).iter();
        let declared =
            all.filter(|one| properties::is_declared(catalog, resource.head.id, side, one));
        reached.add_objects(catalog, declared.map(|property| &property.ty), usage);
    }
}
