//! Which classes each object type gets, which depends on what reaches it.

use super::names;
use crate::schema::pulumi::{Catalog, Head, ItemId, Package, Property, Side};
use crate::sdk::codegen::properties;
use crate::sdk::codegen::reach::{Reached, types_of};
use crate::sdk::codegen::settings::Compatibility;

/// The ways in which a type is used, each of which has a class of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Shape {
    /// By a resource: every level also takes an output.
    Input,
    /// By a function: known values only.
    Plain,
    Output,
}

/// The shapes in which one type is used.
#[derive(Debug, Clone, Copy, Default)]
pub struct Reach {
    shapes: [bool; 3],
    by_function: bool,
}

impl Reach {
    pub fn has(self, shape: Shape) -> bool {
        self.shapes[shape as usize]
    }

    /// The name of the type's class in one shape, whether or not that is declared.
    pub fn class(self, head: &Head, shape: Shape, compatibility: Compatibility) -> String {
        let is_legacy = compatibility != Compatibility::None;
        let suffix = match shape {
            Shape::Input => "Args",
            Shape::Plain if is_legacy => "Args",
            Shape::Output if is_legacy && self.by_function => "Result",
            _ => "",
        };
        names::class(head) + suffix
    }
}

/// The reach of each of a package's types. Overlays reach types as other items do.
pub fn of_types(catalog: &Catalog, package: &Package) -> Vec<Reach> {
    let mut reached = Reached::new([]);
    let mut add = |properties: &[Property], shape, by_function| {
        let is_local = |object: ItemId| object.package == package.id;
        reached.add_objects_if(catalog, types_of(properties), (shape, by_function), is_local);
    };
    add(&package.config, Shape::Output, false);
    for resource in properties::resources(package) {
        add(&resource.inputs, Shape::Input, false);
        add(catalog.item(resource.head.id).properties(Side::State), Shape::Input, false);
        // A provider keeps no output that is an object.
        if !resource.is_provider {
            add(&resource.outputs, Shape::Output, false);
        }
    }
    for function in &package.functions {
        add(catalog.item(function.head.id).properties(Side::Input), Shape::Plain, true);
        if let Some((owner, side)) = properties::returned_object(catalog, function) {
            add(catalog.item(owner).properties(side), Shape::Output, true);
        }
    }
    let mut reach = vec![Reach::default(); package.types.len()];
    for (object, (shape, by_function)) in reached.iter() {
        reach[object.index as usize].shapes[shape as usize] = true;
        reach[object.index as usize].by_function |= by_function;
    }
    reach
}
