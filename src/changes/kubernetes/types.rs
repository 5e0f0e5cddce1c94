//! Which types of value a schema admits, and its type in words.

use crate::schema::kubernetes::{Schema, Type};

pub const ALL: [Type; 6] =
    [Type::Boolean, Type::Integer, Type::Number, Type::String, Type::Array, Type::Object];

pub fn admits(schema: &Schema, ty: Type) -> bool {
    match schema.ty {
        _ if schema.int_or_string => matches!(ty, Type::Integer | Type::String),
        Some(Type::Number) => matches!(ty, Type::Integer | Type::Number),
        declared => declared.is_none_or(|declared| declared == ty),
    }
}

pub fn is_within(narrow: &Schema, wide: &Schema) -> bool {
    ALL.into_iter().all(|ty| !admits(narrow, ty) || admits(wide, ty))
}

pub fn describe(schema: &Schema) -> String {
    match (schema.ty, &schema.items, &schema.values) {
        _ if schema.int_or_string => "integer | string".into(),
        (Some(Type::Array), Some(items), _) => format!("list<{}>", describe(items)),
        (Some(Type::Object), _, Some(values)) => format!("map<{}>", describe(values)),
        (ty, ..) => ty.map_or("any", Type::name).into(),
    }
}
