//! Where a Java programmer finds an item or a property. An input is its builder's setter.

use super::names;
use super::plan::{Plan, builder_of};
use super::source::{Source, Variant};
use crate::schema::pulumi::{Catalog, Item, ItemId, Origin, Side};
use crate::sdk::Target;
use crate::sdk::codegen::properties;

pub fn target(catalog: &Catalog, plan: &Plan, origin: Origin<'_>) -> Option<Target> {
    let id = origin.item;
    let data = |variant| Source::Data(id, variant);
    let first_variant = || {
        let variants = [Variant::Args, Variant::Plain, Variant::Output, Variant::Config];
        variants.map(data).into_iter().find(|source| plan.declared(*source).is_some())
    };
    let item = catalog.item(id);
    let Some((side, name)) = origin.property else {
        let source = match item {
            Item::Resource(_) => Source::Resource(id),
            Item::Function(_) => return function(catalog, plan, id),
            Item::Type(_) => first_variant().unwrap_or(Source::Enum(id)),
        };
        return Some(Target::new(plan.declared(source)?, None));
    };

    let find = || item.property(side, name);
    let source = match (item, side) {
        (Item::Function(called), Side::Input) if plan.is_positional(called) => {
            let parameter = names::identifier(names::chosen(find()?)).into_owned();
            return Some(Target { parameter: Some(parameter), ..function(catalog, plan, id)? });
        }
        (Item::Resource(resource), Side::Output) => {
            if resource.is_provider && !properties::is_declared(catalog, id, side, find()?) {
                return None;
            }
            let getter = names::resource_getter(name).into_owned();
            return Some(Target::new(plan.declared(Source::Resource(id))?, Some(getter)));
        }
        (_, Side::Input) => data(Variant::Args),
        (_, Side::State) => data(Variant::State),
        (_, Side::Output) => data(Variant::Output),
        (_, Side::Field) => first_variant()?,
        (_, Side::List) => return None,
    };
    let class = plan.declared(source)?;
    let is_input = matches!(source, Source::Data(_, variant) if variant.is_input());
    let symbol = if is_input { builder_of(class) } else { class };
    Some(Target::new(symbol, Some(names::accessor(name).into_owned())))
}

fn function(catalog: &Catalog, plan: &Plan, id: ItemId) -> Option<Target> {
    let head = &catalog.function(id).head;
    let index =
        plan.modules.binary_search_by(|module| module.name.as_str().cmp(&head.module)).ok()?;
    let token = |id: &ItemId| &catalog.function(*id).head.token;
    plan.modules[index].functions.binary_search_by_key(&&head.token, token).ok()?;
    let class = plan.declared(Source::Functions(index))?;
    Some(Target::new(class, Some(names::function(&head.token))))
}
