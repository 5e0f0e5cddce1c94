//! Where a C# reader finds an item or property of the schema.

use super::class::{self, Class, Variant};
use super::identifiers;
use super::plan::Plan;
use crate::schema::pulumi::{Catalog, Function, Item, Origin, Property, Side};
use crate::sdk::Target;
use crate::sdk::codegen::properties;

pub fn origin(catalog: &Catalog, plan: &Plan, origin: Origin<'_>) -> Option<Target> {
    let id = origin.item;
    let item = catalog.item(origin.item);
    let side = origin.property.map(|(side, _)| side);
    let property = match origin.property {
        Some((side, name)) => Some(properties::find(catalog, id, side, name)?),
        None => None,
    };
    // What a program writes comes first.
    let classes: &[Class] = match (item, side) {
        (Item::Resource(_), None | Some(Side::Output)) => &[Class::Resource(id)],
        (Item::Resource(_), Some(Side::Input)) => &[Class::ResourceArgs(id)],
        (Item::Resource(_), Some(Side::State)) => &[Class::ResourceState(id)],
        (Item::Resource(_), _) => &[],
        (Item::Function(function @ Function { receiver: Some(_), .. }), _) => match side {
            Some(Side::Input) => &[Class::MethodArgs(id)],
            Some(_) if class::lifted_property(catalog, function).is_none() => {
                &[Class::MethodResult(id)]
            }
            _ => return method(catalog, plan, function),
        },
        (Item::Function(_), None) => &[Class::Function(id)],
        (Item::Function(function @ Function { positional: Some(_), .. }), Some(Side::Input)) => {
            return parameter(plan, function, property?);
        }
        (Item::Function(_), Some(Side::Input)) => &[Class::InvokeArgs(id), Class::FunctionArgs(id)],
        (Item::Function(_), _) => &[Class::FunctionResult(id)],
        (Item::Type(_), _) => &[
            Class::Object(id, Variant::Args),
            Class::Object(id, Variant::Plain),
            Class::Object(id, Variant::Output),
            Class::Enum(id),
            Class::ConfigType(id),
        ],
    };
    let (class, symbol) = classes.iter().find_map(|class| Some((class, plan.declared(*class)?)))?;
    let name = |property| class.member_name(catalog, &catalog[id.package], property).into_owned();
    Some(Target::new(symbol, property.map(name)))
}

fn method(catalog: &Catalog, plan: &Plan, function: &Function) -> Option<Target> {
    let resource = plan.declared(Class::Resource(function.receiver?))?;
    Some(Target::new(resource, Some(identifiers::method(catalog, function))))
}

fn parameter(plan: &Plan, function: &Function, input: &Property) -> Option<Target> {
    Some(Target {
        symbol: plan.declared(Class::Function(function.head.id))?,
        member: Some("InvokeAsync".into()),
        parameter: Some(identifiers::parameter(&input.name)),
    })
}
