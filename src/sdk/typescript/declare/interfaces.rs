//! Interfaces: arguments, results, state and object types.

use rustc_hash::FxHashSet;

use super::signature::{self, described_or, property_head};
use crate::schema::pulumi::{Catalog, ItemId, Object, Origin, Returns, Side};
use crate::sdk::codegen::properties;
use crate::sdk::typescript::identifiers;
use crate::sdk::typescript::part::{MethodId, ModulePart, Usage, type_name};
use crate::sdk::typescript::settings::KEY;
use crate::sdk::typescript::types::Speller;
use crate::sdk::{Code, Decl, Kind, Subject, Text};

pub fn interface<'a>(speller: Speller<'a>, part: ModulePart, name: &'a str) -> Decl<'a> {
    let catalog = &*speller.sdk.catalog;

    let mut code = Code::new();
    code.keyword("interface").plain(" ").name(part.own_name(name));
    let mut decl = Decl::new(Kind::Interface, name, code);
    decl.doc.text = description(catalog, part);

    let Some((item, side, usage)) = part.properties(catalog) else { return decl };
    let is_readonly = matches!(part, ModulePart::FunctionResult(_) | ModulePart::MethodResult(_));
    let required = required_instead(catalog, part);
    for property in properties::sorted(catalog, item, side) {
        let is_optional =
            !required.as_ref().map_or(property.required, |names| names.contains(&*property.name));
        let mut head = property_head(&property.name, is_readonly);
        head.plain(if is_optional { "?" } else { "" });
        let origin = match part.item() {
            // A method may return another package's object.
            Some(method) if item.package != speller.package => Origin::item(method),
            _ => Origin::property(item, side, &property.name),
        };
        let ty = speller.member(property, usage, is_optional);
        let subject = Subject::of(property, usage != Usage::Output);
        decl.members.push(Decl { subject, ..signature::property(origin, property, head, &ty) });
    }
    decl
}

/// The names that an object's settings put in the place of its `required`.
pub fn required_instead(catalog: &Catalog, part: ModulePart) -> Option<FxHashSet<&str>> {
    let ModulePart::Object(item, usage) = part else { return None };
    // crd2pulumi lists every field of every object so.
    if usage == Usage::Output && catalog[item.package].is_by_crd2pulumi() {
        let fields = catalog.item(item).properties(Side::Field);
        return Some(fields.iter().map(|field| field.name.as_str()).collect());
    }
    let key = if usage == Usage::Output { "requiredOutputs" } else { "requiredInputs" };
    let names = catalog.item(item).head().language.get(KEY, key)?.as_array()?;
    Some(names.iter().filter_map(|name| name.as_str()).collect())
}

fn description(catalog: &Catalog, part: ModulePart) -> Text<'_> {
    fn of(object: Option<&Object>) -> &str {
        object.map_or("", |object| &object.description)
    }
    let inputs = |item: ItemId| of(catalog.function(item).inputs.as_ref());
    let result = |item: ItemId| match &catalog.function(item).returns {
        Returns::Object(Object { description, .. }) | Returns::Value { description, .. } => {
            description.as_str()
        }
        Returns::Nothing => "",
    };
    let function = |item, usage| {
        ModulePart::Function(item, usage).name(catalog, &catalog[item.package], false)
    };
    let method = |id: MethodId| identifiers::camel(id.written_name(catalog));
    match part {
        ModulePart::Args(item) => {
            Text::generated(format!("The inputs of a new {}.", type_name(catalog, item)))
        }
        ModulePart::State(item) => described_or(of(catalog.resource(item).state.as_ref()), || {
            format!("What helps to find an existing {}.", type_name(catalog, item))
        }),
        ModulePart::FunctionArgs(item, usage) => {
            described_or(inputs(item), || format!("The arguments of {}.", function(item, usage)))
        }
        ModulePart::FunctionResult(item) => described_or(result(item), || {
            format!("The result of {}.", function(item, Usage::Plain))
        }),
        ModulePart::MethodArgs(id) => {
            described_or(inputs(id.function), || format!("The arguments of {}.", method(id)))
        }
        ModulePart::MethodResult(id) => {
            described_or(result(id.function), || format!("The result of {}.", method(id)))
        }
        _ => part
            .item()
            .map_or(Text::None, |item| Text::schema(&catalog.item(item).head().description)),
    }
}
