//! The order and the anchors of a Pulumi item's properties and values, which all views link to.

use std::borrow::Cow;

use serde_json::Value;

use crate::schema::pulumi::{EnumValue, Property, RECEIVER, Side};

/// Anchors of items with more properties than this may not all fit on their first page.
pub const MAX_LINKED_PROPERTIES: usize = 1500;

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
