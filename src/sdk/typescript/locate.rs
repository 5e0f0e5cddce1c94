//! Where a TypeScript reader finds an item or a property.

use super::part::{ModulePart, Usage, Via, is_positional};
use super::{TypeScript, identifiers};
use crate::schema::pulumi::{Function, Item, Origin, RECEIVER, Side};
use crate::sdk::Target;
use crate::sdk::codegen::properties;

pub fn origin(sdk: &TypeScript, Origin { item, property }: Origin<'_>) -> Option<Target> {
    let (side, name) = property.unzip();
    let symbol = match (sdk.catalog.item(item), side) {
        (Item::Function(function), _) => return in_function(sdk, function, property),
        (Item::Resource(_), None) => sdk.symbol(ModulePart::Class(item)),
        (Item::Resource(resource), Some(Side::Output)) => {
            let is_declared = !resource.is_provider
                || properties::find(&sdk.catalog, item, Side::Output, name?).is_some();
            sdk.symbol(ModulePart::Class(item)).filter(|_| is_declared)
        }
        (Item::Resource(_), Some(Side::Input)) => sdk.symbol(ModulePart::Args(item)),
        (Item::Resource(_), Some(Side::State)) => sdk.symbol(ModulePart::State(item)),
        (Item::Resource(_), _) => None,
        (Item::Type(_), _) => {
            let objects = Usage::ALL.map(|usage| ModulePart::Object(item, usage));
            let enums = [Via::Module, Via::Types].map(|via| ModulePart::Enum(item, via));
            objects.into_iter().chain(enums).find_map(|part| sdk.symbol(part))
        }
    };
    Some(Target::new(symbol?, name.map(|name| identifiers::visible(name).into())))
}

fn in_function(
    sdk: &TypeScript,
    function: &Function,
    property: Option<(Side, &str)>,
) -> Option<Target> {
    let item = function.head.id;
    let member = |part, name: &str| {
        Some(Target::new(sdk.symbol(part)?, Some(identifiers::visible(name).into())))
    };
    if let Some(&method) = sdk.plan(item.package).methods.get(&item) {
        return match property {
            None if method.is_declared(&sdk.catalog) => {
                let name = identifiers::camel(method.written_name(&sdk.catalog));
                member(ModulePart::Class(method.resource), &name)
            }
            None | Some((Side::Input, RECEIVER)) => None,
            Some((Side::Input, name)) => member(ModulePart::MethodArgs(method), name),
            Some((_, name)) => member(ModulePart::MethodResult(method), name),
        };
    }
    let usage = if function.has_direct_form { Usage::Plain } else { Usage::Input };
    let whole = || Some(Target::new(sdk.symbol(ModulePart::Function(item, usage))?, None));
    match property {
        None => whole(),
        Some((Side::Input, name)) if is_positional(function) => {
            Some(Target { parameter: Some(name.to_owned()), ..whole()? })
        }
        Some((Side::Input, name)) => member(ModulePart::FunctionArgs(item, usage), name),
        Some((_, name)) => member(ModulePart::FunctionResult(item), name),
    }
}
