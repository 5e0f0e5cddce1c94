//! Properties and enum values as fields, with all that the schema knows of them.

use super::type_names::{type_name, type_text};
use crate::pages::content::{Fact, Label};
use crate::pages::reference::article::{Field, Note};
use crate::pages::reference::html;
use crate::pages::reference::text::Texts;
use crate::pages::routes::{anchor, in_reading_order, value_anchor, value_name, value_text};
use crate::pages::scope::Scope;
use crate::schema::pulumi::{
    EnumValue, Item, ItemId, ItemKind, NamedType, Origin, Property, Shape, Side, TypeBody, TypeRef,
};

/// An enum with more or longer values than this is only linked from a property, not spelled out there.
const MAX_INLINE_VALUES: usize = 12;
const MAX_INLINE_BYTES: usize = 2 * 1024;

const FORCES_REPLACEMENT: &str = "forces replacement";

/// One side of an item's properties, as a flat list.
pub fn property_fields(texts: Texts<'_>, item: Item<'_>, side: Side) -> Vec<Field> {
    let mut fields = Vec::new();
    for property in in_reading_order(item.properties(side), side) {
        if texts.scope.version.fields.excludes(&item.head().name, &property.name) {
            continue;
        }
        let field = item_property_field(texts, item.head().id, property, side);
        fields.push(Field { anchor: anchor(side, &property.name), ..field });
        for (path, inner) in inline_fields(property, side) {
            let mut field = property_field(texts, inner, side);
            field.anchor = anchor(side, &path);
            field.label.name = path;
            fields.push(field);
        }
    }
    fields
}

/// The fields of objects that SDKs see as mere maps, each with its path, such as `tiers.*.weight`.
pub fn inline_fields(property: &Property, side: Side) -> Vec<(String, &Property)> {
    fn collect<'a>(
        ty: &'a TypeRef,
        path: &str,
        side: Side,
        fields: &mut Vec<(String, &'a Property)>,
    ) {
        match &ty.shape {
            Shape::Array(element) => collect(element, &format!("{path}[]"), side, fields),
            Shape::Map(element) => collect(element, &format!("{path}.*"), side, fields),
            Shape::Union(union) => {
                union.members.iter().for_each(|member| collect(member, path, side, fields))
            }
            Shape::Inline(object) => {
                for field in in_reading_order(&object.properties, side) {
                    let path = format!("{path}.{}", field.name);
                    fields.push((path.clone(), field));
                    collect(&field.ty, &path, side, fields);
                }
            }
            _ => {}
        }
    }
    let mut fields = Vec::new();
    collect(&property.ty, &property.name, side, &mut fields);
    fields
}

/// A property that an item has itself, and which therefore has a history and a place in other views.
pub fn item_property_field(
    texts: Texts<'_>,
    item: ItemId,
    property: &Property,
    side: Side,
) -> Field {
    let origin = Origin::property(item, side, &property.name);
    let mut field = property_field(texts, property, side);
    field.label.added = texts.scope.added(Some(origin));
    if texts.wants_html {
        field.views = texts.scope.property_views(origin);
    }
    field
}

pub fn property_field(texts: Texts<'_>, property: &Property, side: Side) -> Field {
    Field {
        types: vec![type_name(texts, &property.ty)],
        descriptions: vec![texts.description(&property.description)],
        ..marked_field(texts, property, side)
    }
}

/// A property with all its marks, but without its type and its description.
pub fn marked_field(texts: Texts<'_>, property: &Property, side: Side) -> Field {
    Field {
        label: Label {
            badges: badges(property, side),
            deprecated: property.deprecation.is_some(),
            ..Label::new(property.name.as_str())
        },
        deprecations: texts.deprecation(property.deprecation.as_deref()),
        notes: notes(texts.scope, property),
        ..Field::default()
    }
}

fn badges(property: &Property, side: Side) -> Vec<&'static str> {
    let is_output = side == Side::Output;
    let all = [
        ("required", !is_output && property.must_be_given()),
        ("optional", is_output && !property.required),
        ("secret", property.secret),
        (FORCES_REPLACEMENT, property.forces_replacement()),
        ("cannot be an output", !is_output && property.ty.plain),
    ];
    all.into_iter().filter(|(_, applies)| *applies).map(|(badge, _)| badge).collect()
}

/// Whether these properties only find something, so that changing them replaces nothing.
pub fn is_lookup(item: ItemId, side: Side) -> bool {
    item.kind == ItemKind::Function || matches!(side, Side::State | Side::List)
}

/// Takes the mark of a replacement from fields, and from all under them.
pub fn mark_as_lookup(fields: &mut [Field]) {
    for field in fields {
        field.label.badges.retain(|badge| *badge != FORCES_REPLACEMENT);
        if let Some(inner) = &mut field.inner {
            mark_as_lookup(&mut inner.fields);
        }
    }
}

/// The marks of a property beside an SDK's member or parameter, whose signature says the rest.
pub fn declared_badges(
    property: &Property,
    origin: Option<Origin<'_>>,
    is_given: bool,
) -> Vec<&'static str> {
    let only_finds = origin.is_some_and(|origin| {
        origin.property.is_some_and(|(side, _)| is_lookup(origin.item, side))
    });
    let all = [
        ("required", is_given && property.must_be_given()),
        ("secret", property.secret),
        (FORCES_REPLACEMENT, property.forces_replacement() && !only_finds),
    ];
    all.into_iter().filter(|(_, applies)| *applies).map(|(badge, _)| badge).collect()
}

/// A property's default, environment variables and allowed values.
pub fn property_facts(scope: &Scope<'_>, property: &Property) -> Vec<Fact> {
    html::facts(notes(scope, property))
}

/// The same as plain text, for comments.
pub fn property_lines(scope: &Scope<'_>, property: &Property) -> Vec<String> {
    let notes = notes(scope, property).into_iter().filter(|note| !note.is_empty());
    notes.map(|note| format!("{}: {}", note.label, note.code.join(", "))).collect()
}

/// A property's default, constant and allowed values.
fn notes(scope: &Scope<'_>, property: &Property) -> Vec<Note> {
    let has_value = property.constant.is_some() || property.default.is_some();
    let is_primitive = matches!(property.ty.shape, Shape::Primitive(_));
    if is_primitive && !has_value && property.environment.is_empty() {
        return Vec::new();
    }
    let mut allowed = Vec::new();
    for item in property.ty.named().into_iter().filter(|item| item.kind == ItemKind::Type) {
        if let TypeBody::Enum { values, .. } = &scope.site.catalog.schemas.named_type(item).body
            && values.len() <= MAX_INLINE_VALUES
            && values.iter().map(|entry| value_text(&entry.value).len()).sum::<usize>()
                <= MAX_INLINE_BYTES
        {
            allowed.extend(values.iter().map(|entry| &entry.value));
        }
    }
    let usual = [
        Note::code("Constant", &property.constant),
        Note::code("Default", &property.default),
        Note::code("Environment", &property.environment),
        Note::code("Values", allowed),
    ];
    let mut notes: Vec<_> = usual.into_iter().filter(|note| !note.is_empty()).collect();
    property.ty.walk(&mut |ty| {
        if let Shape::Union(union) = &ty.shape {
            let choice =
                |(value, member): &(String, _)| format!("{value}: {}", type_text(scope, member));
            notes.push(Note::code("Selected by", &union.discriminator));
            notes.push(Note::code("Choices", union.mapping.iter().map(choice)));
        }
    });
    notes
}

pub fn value_field(texts: Texts<'_>, item: ItemId, value: &EnumValue) -> Field {
    Field {
        label: Label {
            added: texts.scope.value_added(item, value),
            deprecated: value.deprecation_message.is_some(),
            ..Label::new(value_name(value))
        },
        anchor: value_anchor(&value.value),
        types: vec![texts.type_name(&value.value.to_string(), None)],
        deprecations: texts.deprecation(value.deprecation_message.as_deref()),
        descriptions: vec![texts.description(value.description.as_deref().unwrap_or_default())],
        ..Field::default()
    }
}

/// A value that is no property, such as a function's result.
pub fn plain_field(texts: Texts<'_>, name: &str, ty: &TypeRef, description: &str) -> Field {
    Field {
        label: Label::new(name),
        types: vec![type_name(texts, ty)],
        descriptions: vec![texts.description(description)],
        ..Field::default()
    }
}

/// The properties of an object type, the values of an enum, or what an alias stands for.
pub fn type_fields(texts: Texts<'_>, named: &NamedType) -> Vec<Field> {
    match &named.body {
        TypeBody::Object(_) => property_fields(texts, Item::Type(named), Side::Field),
        TypeBody::Enum { values, .. } => {
            values.iter().map(|value| value_field(texts, named.head.id, value)).collect()
        }
        TypeBody::Alias(ty) => vec![plain_field(texts, "value", ty, "")],
    }
}
