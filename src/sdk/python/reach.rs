//! Which classes each object type gets, which depends on what reaches it.

use super::names;
use crate::schema::{Catalog, Head, Package, Property, Side, TypeRef};
use crate::sdk::codegen::form::visit_objects;
use crate::sdk::codegen::properties;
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

#[derive(Debug, Clone, Copy, Default)]
pub struct Reach {
    input: bool,
    function_input: bool,
    output: bool,
    function_output: bool,
}

impl Reach {
    pub fn has(self, shape: Shape) -> bool {
        match shape {
            Shape::Input => self.input,
            Shape::Plain => self.function_input,
            Shape::Output => self.output || self.function_output,
        }
    }

    /// The name of the type's class in one shape, whether or not that is declared.
    pub fn class(self, head: &Head, shape: Shape, compatibility: Compatibility) -> String {
        let is_legacy = compatibility != Compatibility::None;
        let suffix = match shape {
            Shape::Input => "Args",
            Shape::Plain if is_legacy => "Args",
            Shape::Output if is_legacy && (self.function_input || self.function_output) => "Result",
            _ => "",
        };
        names::class(head) + suffix
    }
}

/// The reach of each of a package's types. Overlays reach types as other items do.
pub fn of_types(catalog: &Catalog, package: &Package) -> Vec<Reach> {
    let mut reach = vec![Reach::default(); package.types.len()];
    let mut mark = |properties: &mut dyn Iterator<Item = &Property>,
                    flag: fn(&mut Reach) -> &mut bool| {
        let types: Vec<&TypeRef> = properties.map(|property| &property.ty).collect();
        visit_objects(catalog, types, |item| {
            item.package == package.id
                && !std::mem::replace(flag(&mut reach[item.index as usize]), true)
        });
    };
    mark(&mut package.config.iter(), |reach| &mut reach.output);
    for resource in properties::resources(package) {
        let state = catalog.item(resource.head.id).properties(Side::State);
        mark(&mut resource.inputs.iter().chain(state), |reach| &mut reach.input);
        // A provider keeps no output that is an object.
        if !resource.is_provider {
            mark(&mut resource.outputs.iter(), |reach| &mut reach.output);
        }
    }
    for function in &package.functions {
        let inputs = catalog.item(function.head.id).properties(Side::Input);
        mark(&mut inputs.iter(), |reach| &mut reach.function_input);
        if let Some((owner, side)) = properties::returned_object(catalog, function) {
            let outputs = catalog.item(owner).properties(side);
            mark(&mut outputs.iter(), |reach| &mut reach.function_output);
        }
    }
    reach
}
