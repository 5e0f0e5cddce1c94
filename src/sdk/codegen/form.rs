//! A type as Pulumi's loader hands it to a generator.

use crate::schema::pulumi::{
    Catalog, ItemId, ItemKind, Primitive, Shape, TypeBody, TypeRef, Unresolved,
};

/// What a type is at its outermost level.
#[derive(Debug, Clone, Copy)]
pub enum Form<'a> {
    Primitive(Primitive),
    Any,
    Json,
    Asset,
    Archive,
    Array(&'a TypeRef),
    Map(&'a TypeRef),
    Union(&'a [TypeRef]),
    Object(ItemId),
    Enum(ItemId, Primitive),
    Resource(ItemId),
    /// A name whose definition is not at hand.
    Absent(&'a Unresolved),
}

impl<'a> Form<'a> {
    pub fn of(catalog: &Catalog, ty: &'a TypeRef) -> Self {
        match &ty.shape {
            Shape::Primitive(primitive) => Self::Primitive(*primitive),
            Shape::Any | Shape::Unknown => Self::Any,
            Shape::Json => Self::Json,
            Shape::Asset => Self::Asset,
            Shape::Archive => Self::Archive,
            Shape::Array(element) => Self::Array(element),
            Shape::Map(element) => Self::Map(element),
            Shape::Inline(object) => Self::Map(&object.element),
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
            // A dangling reference stands for the `type` beside it.
            Shape::Unresolved(absent) => match ty.underlying {
                Some(primitive) if absent.package.is_none() => Self::Primitive(primitive),
                _ => Self::Absent(absent),
            },
        }
    }

    pub fn is_collection(self) -> bool {
        matches!(self, Self::Array(_) | Self::Map(_))
    }
}

/// The module of a type whose schema is not at hand, going by the custom of bridged providers:
/// `s3/bucket` is `s3` for the member `Bucket`.
pub fn guessed_module(absent: &Unresolved) -> &str {
    let module = absent.token.module(None);
    let module = match module.rsplit_once('/') {
        Some((module, last)) if last.eq_ignore_ascii_case(absent.token.name()) => module,
        _ => module,
    };
    if module == "index" { "" } else { module }
}
