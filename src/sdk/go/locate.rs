//! Where a Go programmer finds an item or one of its properties.

use super::Go;
use super::definition::SubjectPart;
use super::identifiers::{self, is_exported, title};
use super::settings::Generics;
use super::shapes::PropertyList;
use crate::schema::pulumi::{Function, Item, ItemId, Origin, RECEIVER, Side};
use crate::sdk::{SymbolId, Target};

pub fn origin(go: &Go, origin: Origin<'_>) -> Option<Target> {
    let item = origin.item;
    let analysis = go.analysis(origin.item.package);
    let name = &analysis.names.of(item).name;
    let side = origin.property.map(|(side, _)| side);
    let find = |part: SubjectPart| symbol(go, item, &part.name(name), item);
    let mut resource_name = None;
    let symbol = match (go.catalog.item(item), side) {
        (Item::Resource(_), side) => {
            resource_name = Some(name.as_str());
            find(match side {
                Some(Side::Input) => SubjectPart::Args,
                Some(Side::State) => SubjectPart::State,
                Some(Side::List) => return None,
                _ => SubjectPart::Type,
            })?
        }
        (Item::Type(_), _) => {
            let args = analysis.uses.is_resource_input(item).then(|| find(SubjectPart::Args));
            args.flatten().or_else(|| find(SubjectPart::Type))?
        }
        (Item::Function(function @ Function { receiver: Some(resource), .. }), _) => {
            return method(go, origin, function, *resource);
        }
        (Item::Function(function), side) => {
            let holder = match side {
                Some(Side::Input) => find(SubjectPart::Args),
                Some(_) => symbol(go, item, &format!("{name}Result"), item),
                None => None,
            };
            let Some(holder) = holder else {
                let part = if function.has_direct_form {
                    SubjectPart::Func
                } else {
                    SubjectPart::OutputFunc
                };
                return Some(Target::new(find(part)?, None));
            };
            holder
        }
    };
    field(go, symbol, origin, resource_name)
}

fn method(go: &Go, origin: Origin<'_>, function: &Function, resource: ItemId) -> Option<Target> {
    let methods = &go.catalog.resource(resource).methods;
    let name = title(&methods.iter().find(|method| method.function == function.head.id)?.name);
    let owner = &go.analysis(resource.package).names.of(resource).name;
    let suffix = match origin.property {
        None | Some((_, RECEIVER)) => None,
        Some((Side::Input, _)) => Some("Args"),
        Some(_) => Some("Result"),
    };
    match suffix.and_then(|end| symbol(go, resource, &format!("{owner}{name}{end}"), origin.item)) {
        Some(holder) => field(go, holder, origin, None),
        None => {
            let member = Some(name).filter(|name| is_exported(name));
            Some(Target::new(symbol(go, resource, owner, resource)?, member))
        }
    }
}

/// The origin's property in a struct, or the struct itself if the origin has none.
fn field(go: &Go, symbol: SymbolId, origin: Origin<'_>, resource: Option<&str>) -> Option<Target> {
    let Some((side, property)) = origin.property else {
        return Some(Target::new(symbol, None));
    };
    let name = identifiers::field(property, resource);
    // Only a provider declares fewer properties than its schema has.
    let list = PropertyList { item: origin.item, side };
    let catalog = &*go.catalog;
    let is_provider = resource.is_some() && catalog.resource(origin.item).is_provider;
    let declared = !is_provider
        || catalog
            .item(origin.item)
            .property(side, property)
            .is_some_and(|it| list.declares(catalog, it));
    (declared && is_exported(&name)).then_some(Target::new(symbol, Some(name)))
}

/// The symbol of this name in the package of `neighbour`, if it stems from `origin`.
pub fn symbol(go: &Go, neighbour: ItemId, name: &str, origin: ItemId) -> Option<SymbolId> {
    let package = neighbour.package;
    let analysis = go.analysis(package);
    let api = &go.plan(package).api;
    let generic = analysis.settings.generics == Generics::Only;
    let namespace =
        api.namespace(analysis.namespace(analysis.names.of(neighbour).module, generic))?;
    let index = api.namespaces[namespace as usize].find(name)?;
    let id = SymbolId { package, namespace, index };
    (api.symbol(id).origin == Some(origin)).then_some(id)
}
