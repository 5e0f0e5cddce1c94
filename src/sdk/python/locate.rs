//! Finds the declaration that a reader wants for a part of the schema.

use super::plan::{ItemPart, Plan};
use super::reach::Shape;
use super::{methods, names, resources, signature};
use crate::schema::pulumi::{Catalog, Function, Item, ItemId, Origin, RECEIVER, Resource, Side};
use crate::sdk::codegen::properties;
use crate::sdk::{SymbolId, Target};

pub fn origin(catalog: &Catalog, plan: &Plan, origin: Origin<'_>) -> Option<Target> {
    let Origin { item, property } = origin;
    match catalog.item(item) {
        Item::Resource(resource) => {
            in_resource(catalog, plan.find(item, ItemPart::Resource)?, resource, property)
        }
        Item::Function(Function { receiver: Some(owner), .. }) => {
            in_method(plan, catalog.resource(*owner), item, property)
        }
        Item::Function(_) => {
            let function = || first(plan, item, &[ItemPart::Function, ItemPart::OutputFunction]);
            match property {
                None => Some(Target::new(function()?, None)),
                Some((Side::Input, name)) => Some(parameter(function()?, None, names::snake(name))),
                Some((_, name)) => Some(member(plan.find(item, ItemPart::Result)?, name)),
            }
        }
        Item::Type(_) => {
            let [input, plain, output] =
                [Shape::Input, Shape::Plain, Shape::Output].map(ItemPart::Class);
            let symbol =
                first(plan, item, &[input, plain, output, ItemPart::Result, ItemPart::Enum])?;
            Some(property.map_or(Target::new(symbol, None), |(_, name)| member(symbol, name)))
        }
    }
}

fn in_resource(
    catalog: &Catalog,
    class: SymbolId,
    resource: &Resource,
    property: Option<(Side, &str)>,
) -> Option<Target> {
    let of =
        |method: &str, name| parameter(class, Some(method.into()), names::resource_parameter(name));
    match property {
        None => Some(Target::new(class, None)),
        Some((Side::Input, name)) => Some(of(signature::CONSTRUCTOR, name)),
        Some((Side::State, name)) => has_get(resource).then(|| of(resources::GET, name)),
        Some((Side::Output, name)) if resource.is_provider => {
            properties::find(catalog, resource.head.id, Side::Output, name)
                .map(|_| member(class, name))
        }
        Some((Side::Output, name)) => Some(member(class, name)),
        Some((Side::List | Side::Field, _)) => None,
    }
}

/// An output or method of that name hides it.
pub fn has_get(resource: &Resource) -> bool {
    let is_output = |name: &&str| Item::Resource(resource).property(Side::Output, name).is_some();
    let outputs = ["get", "Get", "GET"].into_iter().filter(is_output);
    let mut members = outputs.chain(resource.methods.iter().map(|method| method.name.as_str()));
    resources::is_custom(resource)
        && !members.any(|name| name.len() == 3 && names::snake(name) == resources::GET)
}

fn in_method(
    plan: &Plan,
    owner: &Resource,
    function: ItemId,
    property: Option<(Side, &str)>,
) -> Option<Target> {
    let all = methods::sorted(owner);
    let position = all.iter().position(|(_, method)| method.function == function)?;
    let index = all[position].0;
    let name = names::snake(&all[position].1.name);
    if all[position + 1..].iter().any(|(_, later)| names::snake(&later.name) == name) {
        return None;
    }
    let class = plan.find(owner.head.id, ItemPart::Resource)?;
    match property {
        None => Some(Target::new(class, Some(name))),
        Some((Side::Input, RECEIVER)) => None,
        Some((Side::Input, input)) => Some(parameter(class, Some(name), names::snake(input))),
        Some((_, output)) => {
            Some(member(plan.find(owner.head.id, ItemPart::MethodResult(index))?, output))
        }
    }
}

fn first(plan: &Plan, item: ItemId, parts: &[ItemPart]) -> Option<SymbolId> {
    parts.iter().find_map(|part| plan.find(item, *part))
}

fn member(symbol: SymbolId, property: &str) -> Target {
    Target::new(symbol, Some(names::snake(property)))
}

fn parameter(symbol: SymbolId, member: Option<String>, name: String) -> Target {
    Target { symbol, member, parameter: Some(name) }
}
