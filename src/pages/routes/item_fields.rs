//! The properties of a resource or function as a tree, with its package's types inside.

use std::borrow::Cow;

use super::items::{anchor, in_reading_order, value_name};
use super::outline::{Node, Outline};
use crate::schema::{
    EnumValue, Item, ItemId, ItemKind, NamedType, Package, Property, Shape, Side, TypeBody, TypeRef,
};

#[derive(Clone, Copy)]
pub struct ItemField<'a> {
    package: &'a Package,
    pub part: Part<'a>,
}

#[derive(Clone, Copy)]
pub enum Part<'a> {
    /// With the item that has it, unless it is in an inline object.
    Property(Option<Item<'a>>, Side, &'a Property),
    /// One of several types that a property may have.
    Type(&'a NamedType),
    /// With its enum.
    Value(ItemId, &'a EnumValue),
}

impl<'a> ItemField<'a> {
    pub fn of_type(package: &'a Package, named: &'a NamedType) -> Self {
        Self { package, part: Part::Type(named) }
    }

    /// The type whose members are this field's children.
    pub fn named_type(&self) -> Option<&'a NamedType> {
        match self.part {
            Part::Type(named) => Some(named),
            Part::Property(.., property) => match self.inside(&property.ty)[..] {
                [Part::Type(only)] => Some(only),
                _ => None,
            },
            Part::Value(..) => None,
        }
    }

    /// The package's own types, and the properties of inline objects, in a type expression.
    fn inside(&self, ty: &'a TypeRef) -> Vec<Part<'a>> {
        let own = ty
            .named()
            .into_iter()
            .filter(|item| item.kind == ItemKind::Type && item.package == self.package.id);
        let mut parts: Vec<_> =
            own.map(|item| Part::Type(&self.package.types[item.index as usize])).collect();
        ty.walk(&mut |inner| {
            if let Shape::Inline(object) = &inner.shape {
                parts.extend(properties(None, Side::Field, &object.properties));
            }
        });
        parts
    }
}

fn properties<'a>(item: Option<Item<'a>>, side: Side, all: &'a [Property]) -> Vec<Part<'a>> {
    let ordered = in_reading_order(all, side).into_iter();
    ordered.map(|property| Part::Property(item, side, property)).collect()
}

impl Node for ItemField<'_> {
    const MAX_DEPTH: usize = 24;

    fn name(&self) -> Cow<'_, str> {
        match self.part {
            Part::Property(.., property) => property.name.as_str().into(),
            Part::Type(named) => named.head.token.name().into(),
            Part::Value(_, value) => value_name(value),
        }
    }

    fn identity(&self) -> Option<usize> {
        match (self.named_type(), self.part) {
            (Some(named), _) => Some(std::ptr::from_ref(named).addr()),
            (None, Part::Property(.., property)) if !self.inside(&property.ty).is_empty() => {
                Some(std::ptr::from_ref(property).addr())
            }
            _ => None,
        }
    }

    fn children(&self) -> Vec<Self> {
        let parts = match (self.named_type(), self.part) {
            (Some(named), _) => match &named.body {
                TypeBody::Object(fields) => {
                    properties(Some(Item::Type(named)), Side::Field, fields)
                }
                TypeBody::Enum { values, .. } => {
                    values.iter().map(|value| Part::Value(named.head.id, value)).collect()
                }
                TypeBody::Alias(ty) => self.inside(ty),
            },
            (None, Part::Property(.., property)) => self.inside(&property.ty),
            _ => Vec::new(),
        };
        parts.into_iter().map(|part| Self { part, ..*self }).collect()
    }

    fn weight(&self) -> usize {
        let of_type = self.named_type().map_or(0, |named| named.head.description.len());
        match self.part {
            // Each has a link to every view.
            Part::Property(.., property) => 600 + property.description.len() + of_type,
            Part::Type(_) => of_type,
            Part::Value(_, value) => value.description.as_ref().map_or(0, String::len),
        }
    }
}

/// The properties of all sides, as `input-a`, `input-a.b` and so on.
pub fn item_outline<'a>(package: &'a Package, item: Item<'a>) -> Outline<ItemField<'a>> {
    let mut roots = Vec::new();
    for side in Side::ALL {
        for part in properties(Some(item), side, item.properties(side)) {
            let field = ItemField { package, part };
            roots.push((anchor(side, &field.name()), field));
        }
    }
    Outline::new(&roots)
}
