//! What items and their properties are called, on pages and in addresses.

use std::borrow::Cow;

use serde_json::Value;

use crate::schema::{
    Catalog, EnumValue, Function, Item, NamedType, Property, RECEIVER, Side, TypeBody,
};

/// `Bucket`, `getBucket`, `Provider`, or for a method `Bucket.empty`.
pub fn item_name<'a>(catalog: &'a Catalog, item: Item<'a>) -> Cow<'a, str> {
    if let Some(definition) = &item.head().terraform {
        return definition.name.as_str().into();
    }
    let name = item.head().token.name();
    match item {
        Item::Resource(resource) if resource.is_provider => "Provider".into(),
        Item::Function(Function { receiver: Some(receiver), .. }) => {
            let method = name.rsplit('/').next().unwrap_or(name);
            format!("{}.{method}", item_name(catalog, catalog.item(*receiver))).into()
        }
        _ if name.trim().is_empty() => "(unnamed)".into(),
        _ => name.into(),
    }
}

pub fn item_kind(item: Item<'_>) -> &'static str {
    if let Some(definition) = &item.head().terraform {
        return definition.category.noun();
    }
    match item {
        Item::Resource(resource) if resource.is_provider => "provider",
        Item::Resource(resource) if resource.kind.is_some() => "kind",
        Item::Resource(resource) if resource.is_component => "component",
        Item::Type(NamedType { body: TypeBody::Enum { .. }, .. }) => "enum",
        _ => kind_in_address(item),
    }
}

/// Coarser than [`item_kind`], so that an address outlives a type becoming an enum.
pub fn kind_in_address(item: Item<'_>) -> &'static str {
    if let Some(definition) = &item.head().terraform {
        return definition.category.keyword();
    }
    match item {
        Item::Resource(_) => "resource",
        Item::Function(function) if function.receiver.is_some() => "method",
        Item::Function(_) => "function",
        Item::Type(_) => "type",
    }
}

/// The properties that a reader sees: mandatory ones first where they are to be given, then by name.
pub fn in_reading_order(properties: &[Property], side: Side) -> Vec<&Property> {
    let mut shown: Vec<_> =
        properties.iter().filter(|property| property.name != RECEIVER).collect();
    shown.sort_by_key(|property| (side == Side::Output || !property.mandatory(), &property.name));
    shown
}

pub fn anchor(side: Side, property: &str) -> String {
    let prefix = match side {
        Side::Input => "input-",
        Side::Output => "output-",
        Side::State => "state-",
        Side::List => "list-",
        Side::Field => "field-",
    };
    [prefix, property].concat()
}

/// The anchor of the section that lists one side's properties.
pub fn side_section(side: Side) -> &'static str {
    match side {
        Side::Input => "section-inputs",
        Side::Output => "section-outputs",
        Side::State => "section-state",
        Side::List => "section-list",
        Side::Field => "section-properties",
    }
}

pub fn setting_anchor(name: &str) -> String {
    format!("config-{name}")
}

/// An enum's value as a program sends it: a string without quotes, anything else as JSON.
pub fn value_text(value: &Value) -> Cow<'_, str> {
    value
        .as_str()
        .filter(|text| !text.trim().is_empty())
        .map_or_else(|| value.to_string().into(), Cow::from)
}

pub fn value_name(value: &EnumValue) -> Cow<'_, str> {
    let name = value.name.as_deref().filter(|name| !name.trim().is_empty());
    name.map_or_else(|| value_text(&value.value), Cow::from)
}

pub fn value_anchor(value: &Value) -> String {
    format!("value-{}", value_text(value))
}
