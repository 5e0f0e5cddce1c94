//! A schema's types and properties as the generator sees them.

use rustc_hash::FxHashMap;

use crate::schema::pulumi::{
    Catalog, Function, Item, ItemId, NamedType, Origin, Primitive, Property, RECEIVER, Returns,
    Section, Side, TypeRef, Unresolved,
};
use crate::sdk::codegen::form::Form as Loaded;
use crate::sdk::codegen::properties;

/// What a type is at its outermost level, to a generator that treats lists and maps alike.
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

/// The two kinds of type that hold elements.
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
        match Loaded::of(catalog, ty) {
            Loaded::Primitive(primitive) => Self::Primitive(primitive),
            Loaded::Any | Loaded::Json => Self::Any,
            Loaded::Asset => Self::Asset,
            Loaded::Archive => Self::Archive,
            Loaded::Array(element) => Self::Collection(Collection::Array, element),
            Loaded::Map(element) => Self::Collection(Collection::Map, element),
            Loaded::Union(members) => Self::Union(members),
            Loaded::Object(item) => Self::Object(item),
            Loaded::Enum(item, primitive) => Self::Enum(item, primitive),
            Loaded::Resource(item) => Self::Resource(item),
            Loaded::Absent(absent) => Self::Absent(absent),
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
        properties::returned_object(catalog, function).map(|(item, side)| Self { item, side })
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

    pub fn declares(self, catalog: &Catalog, property: &Property) -> bool {
        // A method's receiver stays in the list, and is left out where arguments are written.
        property.name == RECEIVER
            || properties::is_declared(catalog, self.item, self.side, property)
    }

    /// The properties that the generator declares, in its order, as the schema requires them.
    pub fn sorted(self, catalog: &Catalog) -> Vec<StructField<'_>> {
        let field = |property| StructField { list: self, property, optional: !property.required };
        let declared = self.properties(catalog).iter().filter(|p| self.declares(catalog, p));
        let mut fields: Vec<_> = declared.map(field).collect();
        fields.sort_unstable_by_key(|field| &field.property.name);
        if let (Item::Function(Function { positional: Some(order), .. }), Side::Input) =
            (catalog.item(self.item), self.side)
        {
            let positions: FxHashMap<_, usize> =
                order.iter().map(String::as_str).zip(0..).collect();
            fields.sort_by_key(|field| positions.get(field.property.name.as_str()));
        }
        fields
    }
}

/// A property as the field of a struct.
#[derive(Clone, Copy)]
pub struct StructField<'a> {
    pub list: PropertyList,
    pub property: &'a Property,
    pub optional: bool,
}

impl<'a> StructField<'a> {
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
