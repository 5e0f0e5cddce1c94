//! A schema's types and properties as the generator sees them.

use rustc_hash::FxHashMap;

use crate::schema::{
    Catalog, Function, Item, ItemId, ItemKind, NamedType, Origin, Primitive, Property, Returns,
    Section, Shape, Side, TypeBody, TypeRef, Unresolved,
};

/// What a type is at its outermost level.
#[derive(Clone, Copy)]
pub enum Form<'a> {
    Primitive(Primitive),
    Any,
    Asset,
    Archive,
    Collection(Collection, &'a TypeRef),
    Union(&'a [TypeRef]),
    Object(ItemId),
    Enum(ItemId, Primitive),
    Resource(ItemId),
    /// A name whose definition is not at hand.
    Absent(&'a Unresolved),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Collection {
    Array,
    Map,
}

impl Collection {
    pub fn suffix(self) -> &'static str {
        match self {
            Self::Array => "Array",
            Self::Map => "Map",
        }
    }
}

impl<'a> Form<'a> {
    pub fn of(catalog: &Catalog, ty: &'a TypeRef) -> Self {
        match &ty.shape {
            Shape::Primitive(primitive) => Self::Primitive(*primitive),
            Shape::Any | Shape::Json | Shape::Unknown => Self::Any,
            Shape::Asset => Self::Asset,
            Shape::Archive => Self::Archive,
            Shape::Array(element) => Self::Collection(Collection::Array, element),
            Shape::Map(element) => Self::Collection(Collection::Map, element),
            Shape::Inline(object) => Self::Collection(Collection::Map, &object.element),
            Shape::Union(union) => Self::Union(&union.members),
            Shape::Named { item, .. } if item.kind != ItemKind::Type => Self::Resource(*item),
            Shape::Named { item, .. } => match &catalog.named_type(*item).body {
                TypeBody::Object(_) => Self::Object(*item),
                TypeBody::Enum { underlying, .. } => Self::Enum(*item, *underlying),
                TypeBody::Alias(TypeRef { shape: Shape::Primitive(primitive), .. }) => {
                    Self::Primitive(*primitive)
                }
                TypeBody::Alias(_) => Self::Any,
            },
            Shape::Unresolved(absent) => match ty.underlying {
                Some(primitive) if absent.package.is_none() => Self::Primitive(primitive),
                _ => Self::Absent(absent),
            },
        }
    }

    /// The same, but a union is the primitive of its first enum, or else anything.
    /// With `plain_only`, enums that are inputs are overlooked.
    pub fn collapsed(catalog: &Catalog, ty: &'a TypeRef, plain_only: bool) -> Self {
        let form = Self::of(catalog, ty);
        let Self::Union(members) = form else { return form };
        let mut members = members.iter().filter(|member| member.plain || !plain_only);
        let open_enum = members.find_map(|member| match Self::of(catalog, member) {
            Self::Enum(_, primitive) => Some(Self::Primitive(primitive)),
            _ => None,
        });
        open_enum.unwrap_or(Self::Any)
    }

    /// A type of an absent package is taken for an object.
    pub fn is_object(self) -> bool {
        match self {
            Self::Absent(absent) => absent.section == Section::Types && absent.package.is_some(),
            _ => matches!(self, Self::Object(_)),
        }
    }

    pub fn is_resource(self) -> bool {
        match self {
            Self::Absent(absent) => absent.section != Section::Types,
            _ => matches!(self, Self::Resource(_)),
        }
    }

    /// Whether `nil` is a value of it, so that being optional changes nothing.
    pub fn has_nil(self) -> bool {
        self.is_resource()
            || matches!(self, Self::Any | Self::Asset | Self::Archive | Self::Collection(..))
    }
}

/// The type inside all arrays and maps.
pub fn innermost<'a>(catalog: &Catalog, mut ty: &'a TypeRef) -> &'a TypeRef {
    while let Form::Collection(_, element) = Form::of(catalog, ty) {
        ty = element;
    }
    ty
}

/// One of an item's lists of properties.
#[derive(Clone, Copy)]
pub struct PropertyList {
    pub item: ItemId,
    pub side: Side,
}

impl PropertyList {
    pub fn fields_of(item: ItemId) -> Self {
        Self { item, side: Side::Field }
    }

    /// The properties of a function's result, if that is an object: its own, or a named type's.
    pub fn result_of(catalog: &Catalog, function: &Function) -> Option<Self> {
        match &function.returns {
            Returns::Object(_) => Some(Self { item: function.head.id, side: Side::Output }),
            Returns::Value { ty, .. } => match Form::of(catalog, ty) {
                Form::Object(item) => Some(Self::fields_of(item)),
                _ => None,
            },
            Returns::Nothing => None,
        }
    }

    pub fn properties(self, catalog: &Catalog) -> &[Property] {
        catalog.item(self.item).properties(self.side)
    }

    pub fn description(self, catalog: &Catalog) -> &str {
        match (catalog.item(self.item), self.side) {
            (Item::Type(NamedType { head, .. }), _) => &head.description,
            (Item::Function(Function { inputs: Some(object), .. }), Side::Input)
            | (Item::Function(Function { returns: Returns::Object(object), .. }), Side::Output) => {
                &object.description
            }
            _ => "",
        }
    }

    /// Of a provider's outputs SDKs keep only the strings, since the others travel as JSON.
    pub fn declares(self, catalog: &Catalog, property: &Property) -> bool {
        let is_provider =
            self.item.kind == ItemKind::Resource && catalog.resource(self.item).is_provider;
        !(is_provider && self.side == Side::Output)
            || matches!(
                Form::of(catalog, &property.ty),
                Form::Primitive(Primitive::String) | Form::Enum(_, Primitive::String)
            )
    }

    /// The properties that the generator declares, in its order, as the schema requires them.
    pub fn sorted(self, catalog: &Catalog) -> Vec<Field<'_>> {
        let field = |property| Field { list: self, property, optional: !property.required };
        let declared = self.properties(catalog).iter().filter(|p| self.declares(catalog, p));
        let mut fields: Vec<_> = declared.map(field).collect();
        fields.sort_unstable_by_key(|field| &field.property.name);
        if let (Item::Function(Function { positional: Some(order), .. }), Side::Input) =
            (catalog.item(self.item), self.side)
        {
            let positions: FxHashMap<_, usize> = order.iter().zip(0..).collect();
            fields.sort_by_key(|field| positions.get(&field.property.name));
        }
        fields
    }
}

#[derive(Clone, Copy)]
pub struct Field<'a> {
    pub list: PropertyList,
    pub property: &'a Property,
    pub optional: bool,
}

impl<'a> Field<'a> {
    pub fn name(self) -> &'a str {
        &self.property.name
    }

    pub fn ty(self) -> &'a TypeRef {
        &self.property.ty
    }

    pub fn origin(self) -> Origin<'a> {
        Origin::property(self.list.item, self.list.side, self.name())
    }
}
