//! The properties of a resource or function as a tree, with its package's types inside.

use std::borrow::Cow;

use crate::pages::routes::{FieldFilter, Node, Outline, anchor, in_reading_order, value_name};
use crate::schema::pulumi::{
    EnumValue, Item, ItemId, ItemKind, NamedType, Package, Property, Shape, Side, TypeBody, TypeRef,
};

/// Every language has up to three trees of an item, so these say a repeated branch once sooner than Reference's.
const MAX_UNSHARED_FIELDS: usize = 600;

/// A node in the tree of a resource or function.
#[derive(Clone, Copy)]
pub struct ItemField<'a> {
    package: &'a Package,
    pub member: Member<'a>,
}

/// What such a node stands for.
#[derive(Clone, Copy)]
pub enum Member<'a> {
    /// With the item that has it, unless it is in an inline object.
    Property(Option<Item<'a>>, Side, &'a Property),
    /// One of several types that a property may have.
    Type(&'a NamedType),
    /// With its enum.
    Value(ItemId, &'a EnumValue),
}

impl<'a> ItemField<'a> {
    pub fn of_type(package: &'a Package, named: &'a NamedType) -> Self {
        Self { package, member: Member::Type(named) }
    }

    /// A property is left out of a type wherever that is shown.
    pub fn is_excluded(&self, filter: &FieldFilter) -> bool {
        let Member::Property(Some(item), _, property) = self.member else { return false };
        filter.excludes(&item.head().name, &property.name)
    }

    /// The type whose members are this field's children.
    pub fn named_type(&self) -> Option<&'a NamedType> {
        match self.member {
            Member::Type(named) => Some(named),
            Member::Property(.., property) => match self.inside(&property.ty)[..] {
                [Member::Type(only)] => Some(only),
                _ => None,
            },
            Member::Value(..) => None,
        }
    }

    /// The package's own types, and the properties of inline objects, in a type expression.
    fn inside(&self, ty: &'a TypeRef) -> Vec<Member<'a>> {
        let types = ty
            .named()
            .into_iter()
            .filter(|item| item.kind == ItemKind::Type && item.package == self.package.id);
        let mut members: Vec<_> =
            types.map(|item| Member::Type(&self.package.types[item.index as usize])).collect();
        ty.walk(&mut |inner| {
            if let Shape::Inline(object) = &inner.shape {
                members.extend(properties(None, Side::Field, &object.properties));
            }
        });
        members
    }
}

fn properties<'a>(item: Option<Item<'a>>, side: Side, all: &'a [Property]) -> Vec<Member<'a>> {
    let ordered = in_reading_order(all, side).into_iter();
    ordered.map(|property| Member::Property(item, side, property)).collect()
}

impl Node for ItemField<'_> {
    const MAX_DEPTH: usize = 24;

    fn name(&self) -> Cow<'_, str> {
        match self.member {
            Member::Property(.., property) => property.name.as_str().into(),
            Member::Type(named) => named.head.token.name().into(),
            Member::Value(_, value) => value_name(value),
        }
    }

    fn description(&self) -> &str {
        match self.member {
            Member::Property(.., property) => &property.description,
            Member::Type(_) => "",
            Member::Value(_, value) => value.description.as_deref().unwrap_or_default(),
        }
    }

    fn identity(&self) -> Option<usize> {
        match (self.named_type(), self.member) {
            (Some(named), _) => Some(std::ptr::from_ref(named).addr()),
            (None, Member::Property(.., property)) if !self.inside(&property.ty).is_empty() => {
                Some(std::ptr::from_ref(property).addr())
            }
            _ => None,
        }
    }

    fn children(&self) -> Vec<Self> {
        let members = match (self.named_type(), self.member) {
            (Some(named), _) => match &named.body {
                TypeBody::Object(fields) => {
                    properties(Some(Item::Type(named)), Side::Field, fields)
                }
                TypeBody::Enum { values, .. } => {
                    values.iter().map(|value| Member::Value(named.head.id, value)).collect()
                }
                TypeBody::Alias(ty) => self.inside(ty),
            },
            (None, Member::Property(.., property)) => self.inside(&property.ty),
            _ => Vec::new(),
        };
        members.into_iter().map(|member| Self { member, ..*self }).collect()
    }

    fn weight(&self) -> usize {
        let of_type = self.named_type().map_or(0, |named| named.head.description.len());
        // A property has a link to every view.
        let links = if matches!(self.member, Member::Property(..)) { 600 } else { 0 };
        links + self.description().len() + of_type
    }
}

/// The properties of all sides, as `input-a`, `input-a.b` and so on.
pub fn item_outline<'a>(
    package: &'a Package,
    item: Item<'a>,
    filter: &FieldFilter,
) -> Outline<ItemField<'a>> {
    let roots = Side::ALL.into_iter().flat_map(|side| roots(package, item, side)).collect();
    Outline::new(roots, &|_, field, _| field.is_excluded(filter))
}

/// The same for one side on a language's page, whose branches repeat none of another side's.
pub fn side_outline<'a>(
    package: &'a Package,
    item: Item<'a>,
    side: Side,
    filter: &FieldFilter,
) -> Outline<ItemField<'a>> {
    let roots = roots(package, item, side);
    Outline::within(MAX_UNSHARED_FIELDS, roots, &|_, field, _| field.is_excluded(filter))
}

fn roots<'a>(package: &'a Package, item: Item<'a>, side: Side) -> Vec<(String, ItemField<'a>)> {
    let mut roots = Vec::new();
    for member in properties(Some(item), side, item.properties(side)) {
        let field = ItemField { package, member };
        roots.push((anchor(side, &field.name()), field));
    }
    roots
}
