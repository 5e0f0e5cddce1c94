//! Properties and enum values as entries, with all that the schema knows of them.

use std::borrow::Cow;

use serde_json::Value;

use super::kind;
use super::type_names::{type_html, type_text};
use crate::pages::content::{
    Anchors, Details, Fact, Label, PIECE_BYTES, PropertyRow, code_span, escaped, pieces,
};
use crate::pages::routes::{anchor, in_reading_order, value_anchor, value_name, value_text};
use crate::pages::scope::Scope;
use crate::schema::{
    EnumValue, ItemId, ItemKind, Origin, Property, Shape, Side, TypeBody, TypeRef,
};

/// An enum with more or longer values than this is only linked from a property, not spelled out there.
const MAX_INLINE_VALUES: usize = 12;
const MAX_INLINE_BYTES: usize = 2 * 1024;

pub fn property_entries(
    scope: &Scope<'_>,
    item: ItemId,
    side: Side,
    anchors: &mut Anchors,
) -> Vec<PropertyRow> {
    let entries = |property: &Property| {
        let origin = Origin::property(item, side, &property.name);
        let mut views = scope.views(Some(origin));
        views.retain(|view| view.href.contains('#'));
        let id = anchors.claim(anchor(side, &property.name));
        let mut row = PropertyRow { id, views, ..property_entry(scope, property, side) };
        row.label.added = scope.added(Some(origin));
        let mut entries = vec![row];
        for (path, field) in inline_fields(property, side) {
            let mut row = property_entry(scope, field, side);
            row.id = anchors.claim(anchor(side, &path));
            row.label.name = path;
            entries.push(row);
        }
        entries
    };
    in_reading_order(scope.site.catalog.item(item).properties(side), side)
        .into_iter()
        .flat_map(entries)
        .collect()
}

/// The fields of objects that SDKs see as mere maps, each with its path, such as `tiers.*.weight`.
pub fn inline_fields(property: &Property, side: Side) -> Vec<(String, &Property)> {
    fn collect<'a>(
        ty: &'a TypeRef,
        path: &str,
        side: Side,
        found: &mut Vec<(String, &'a Property)>,
    ) {
        match &ty.shape {
            Shape::Array(element) => collect(element, &format!("{path}[]"), side, found),
            Shape::Map(element) => collect(element, &format!("{path}.*"), side, found),
            Shape::Union(union) => {
                union.members.iter().for_each(|member| collect(member, path, side, found))
            }
            Shape::Inline(object) => {
                for field in in_reading_order(&object.properties, side) {
                    let path = format!("{path}.{}", field.name);
                    found.push((path.clone(), field));
                    collect(&field.ty, &path, side, found);
                }
            }
            _ => {}
        }
    }
    let mut found = Vec::new();
    collect(&property.ty, &property.name, side, &mut found);
    found
}

pub fn property_entry(scope: &Scope<'_>, property: &Property, side: Side) -> PropertyRow {
    let fact = |(label, values): (&'static str, Vec<Cow<'_, str>>)| value_facts(label, &values);
    let mut facts: Vec<_> = value_lists(scope, property).into_iter().flat_map(fact).collect();
    facts.extend(property.crd_schema().into_iter().flat_map(kind::rule_facts));
    let ty =
        crd_type(property).map_or_else(|| type_html(scope, &property.ty), |name| escaped(&name));
    PropertyRow {
        label: Label {
            badges: badges(property, side),
            deprecated: property.deprecation.is_some(),
            ..Label::new(property.name.as_str())
        },
        details: Details {
            code: vec![ty.into()],
            deprecation: scope.deprecation(property.deprecation.as_deref()),
            prose: scope.prose(&property.description),
            facts,
        },
        ..PropertyRow::default()
    }
}

/// The type that a CRD gives a property, where the SDK's has no name to link and may be less true.
fn crd_type(property: &Property) -> Option<String> {
    property.crd_schema().filter(|_| property.ty.named().is_empty()).map(kind::type_name)
}

pub fn badges(property: &Property, side: Side) -> Vec<&'static str> {
    let is_output = side == Side::Output;
    let all = [
        ("required", !is_output && property.must_be_given()),
        ("optional", is_output && !property.required),
        ("secret", property.secret),
        ("forces replacement", property.forces_replacement()),
        ("cannot be an output", !is_output && property.ty.plain),
    ];
    all.into_iter().filter(|(_, applies)| *applies).map(|(badge, _)| badge).collect()
}

/// A property's default, constant and allowed values, each as a label and values.
pub fn value_lists<'a>(
    scope: &Scope<'a>,
    property: &'a Property,
) -> Vec<(&'static str, Vec<Cow<'a, str>>)> {
    let json = |value: &Value| Cow::from(value.to_string());
    let mut allowed = Vec::new();
    for item in property.ty.named().into_iter().filter(|item| item.kind == ItemKind::Type) {
        if let TypeBody::Enum { values, .. } = &scope.site.catalog.named_type(item).body
            && values.len() <= MAX_INLINE_VALUES
            && values.iter().map(|entry| value_text(&entry.value).len()).sum::<usize>()
                <= MAX_INLINE_BYTES
        {
            allowed.extend(values.iter().map(|entry| json(&entry.value)));
        }
    }
    let mut lists = vec![
        ("Constant", property.constant.as_deref().map(json).into_iter().collect()),
        ("Default", property.default.as_deref().map(json).into_iter().collect()),
        ("Environment", property.environment.iter().map(Cow::from).collect()),
        ("Values", allowed),
    ];
    property.ty.walk(&mut |ty| {
        if let Shape::Union(union) = &ty.shape {
            let choice = |(value, member): &(String, _)| {
                format!("{value}: {}", type_text(scope, member)).into()
            };
            lists.push(("Selected by", union.discriminator.iter().map(Cow::from).collect()));
            lists.push(("Choices", union.mapping.iter().map(choice).collect()));
        }
    });
    lists.retain(|(_, values)| !values.is_empty());
    lists
}

/// Values as code, in as many facts as their size calls for.
pub fn value_facts(label: &str, values: &[impl AsRef<str>]) -> Vec<Fact> {
    let mut facts: Vec<Fact> = Vec::new();
    for piece in values.iter().flat_map(|value| pieces(value.as_ref())) {
        match facts.last_mut().filter(|fact| fact.html.len() < PIECE_BYTES) {
            Some(fact) => fact.html.extend([" ", &code_span(piece)]),
            None => facts.push(Fact::new(label, code_span(piece))),
        }
    }
    facts
}

pub fn value_entries(
    scope: &Scope<'_>,
    item: ItemId,
    values: &[EnumValue],
    anchors: &mut Anchors,
) -> Vec<PropertyRow> {
    let entry = |value: &EnumValue| PropertyRow {
        id: anchors.claim(value_anchor(&value.value)),
        ..value_entry(scope, item, value)
    };
    values.iter().map(entry).collect()
}

pub fn value_entry(scope: &Scope<'_>, item: ItemId, value: &EnumValue) -> PropertyRow {
    PropertyRow {
        label: Label {
            added: scope.value_added(item, value),
            deprecated: value.deprecation_message.is_some(),
            ..Label::new(value_name(value))
        },
        details: Details {
            code: vec![escaped(&value.value.to_string()).into()],
            deprecation: scope.deprecation(value.deprecation_message.as_deref()),
            prose: scope.prose(value.description.as_deref().unwrap_or_default()),
            facts: Vec::new(),
        },
        ..PropertyRow::default()
    }
}
