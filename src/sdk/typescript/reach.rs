//! Which interfaces an object type gets: one for each way in which something reaches it.

use rustc_hash::{FxHashMap, FxHashSet};

use super::part::{Usage, returns_nothing};
use super::settings::KEY;
use crate::schema::{Catalog, Item, ItemId, Package, Property, Resource, Returns, Side, TypeRef};
use crate::sdk::codegen::form::{Form, visit_objects};
use crate::sdk::codegen::{properties, settings};

/// It also holds the objects of other packages that this one reaches.
#[derive(Default)]
pub struct Reach {
    pub generated: FxHashSet<(ItemId, Usage)>,
    /// The same, and what only overlay resources use.
    pub shown: FxHashSet<(ItemId, Usage)>,
    /// The inputs of functions' output forms.
    pub in_output_forms: FxHashSet<ItemId>,
    /// The objects with a default of their own, or in an object that they hold directly.
    pub with_defaults: FxHashSet<ItemId>,
}

impl Reach {
    pub fn new(catalog: &Catalog, package: &Package) -> Self {
        let mut reach = Self::default();
        let all = properties::resources(package).into_iter();
        let (overlays, resources): (Vec<_>, _) = all.partition(|one| one.head.overlay.is_some());
        let found = &mut reach.generated;
        mark(catalog, found, types_of(&package.config), Usage::Output);
        resources.iter().for_each(|resource| mark_resource(catalog, found, resource));
        for function in &package.functions {
            let [inputs, outputs] =
                [Side::Input, Side::Output].map(|side| Item::Function(function).properties(side));
            mark(catalog, found, types_of(inputs), Usage::Plain);
            mark(catalog, found, types_of(outputs), Usage::Output);
            if let Returns::Value { ty, .. } = &function.returns {
                mark(catalog, found, [ty], Usage::Output);
            }
            if !returns_nothing(function) {
                mark(catalog, found, types_of(inputs), Usage::Input);
                visit_objects(catalog, types_of(inputs), |item| reach.in_output_forms.insert(item));
            }
        }
        reach.shown = reach.generated.clone();
        for overlay in overlays.iter().filter(|one| settings::is_available(&one.head, KEY)) {
            mark_resource(catalog, &mut reach.shown, overlay);
        }
        reach.with_defaults = with_defaults(catalog, &reach.generated);
        reach
    }
}

fn types_of(properties: &[Property]) -> impl Iterator<Item = &TypeRef> {
    properties.iter().map(|property| &property.ty)
}

fn mark<'a>(
    catalog: &'a Catalog,
    found: &mut FxHashSet<(ItemId, Usage)>,
    types: impl IntoIterator<Item = &'a TypeRef>,
    usage: Usage,
) {
    visit_objects(catalog, types, |item| found.insert((item, usage)));
}

fn mark_resource(catalog: &Catalog, found: &mut FxHashSet<(ItemId, Usage)>, resource: &Resource) {
    let sides =
        [(Side::Input, Usage::Input), (Side::State, Usage::Input), (Side::Output, Usage::Output)];
    for (side, usage) in sides {
        let all = Item::Resource(resource).properties(side).iter();
        let declared =
            all.filter(|one| properties::is_declared(catalog, resource.head.id, side, one));
        mark(catalog, found, declared.map(|property| &property.ty), usage);
    }
}

fn with_defaults(catalog: &Catalog, reached: &FxHashSet<(ItemId, Usage)>) -> FxHashSet<ItemId> {
    let mut holders: FxHashMap<ItemId, Vec<ItemId>> = FxHashMap::default();
    let mut open = Vec::new();
    for &(item, _) in reached {
        for property in catalog.item(item).properties(Side::Field) {
            if property.default.is_some() || !property.environment.is_empty() {
                open.push(item);
            } else if let Form::Object(held) = Form::of(catalog, &property.ty) {
                holders.entry(held).or_default().push(item);
            }
        }
    }
    let mut found = FxHashSet::default();
    while let Some(item) = open.pop() {
        found.insert(item);
        open.extend(holders.remove(&item).unwrap_or_default());
    }
    found
}
