//! JSON Schema's spellings, which people carry over to Pulumi's format. Each is read and marked,
//! so that the binder can warn of it.

use std::fmt;
use std::marker::PhantomData;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error, MapAccess, SeqAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::spec::{EnumValue, Required, TypeSpec};
use crate::source::syntax::lenient::{describe, truth};

/// A list of names, or a boolean.
pub fn required<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Required, D::Error> {
    Ok(match OrScalar::deserialize(deserializer)? {
        OrScalar::Usual(names) => Required { names, is_boolean: false },
        OrScalar::Scalar(value) => {
            Required { names: Vec::new(), is_boolean: is_boolean(&value, "a list of names")? }
        }
    })
}

/// A type, or a boolean.
pub fn additional_properties<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Box<TypeSpec>>, D::Error> {
    Ok(match OrScalar::deserialize(deserializer)? {
        OrScalar::Usual(spec) => Some(spec),
        OrScalar::Scalar(value) => is_boolean(&value, "a map with `type` or `$ref`")?
            .then(|| Box::new(TypeSpec { is_boolean: true, ..TypeSpec::default() })),
    })
}

/// A list of maps with `value`, or of the values themselves.
pub fn enum_values<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<Vec<EnumValue>>, D::Error> {
    let value = |written| match written {
        OrScalar::Usual(value) => value,
        OrScalar::Scalar(value) => EnumValue { value, is_bare: true, ..EnumValue::default() },
    };
    let list = Option::<Vec<OrScalar<EnumValue>>>::deserialize(deserializer)?;
    Ok(list.map(|list| list.into_iter().map(value).collect()))
}

/// False for `null`, and an error for what is neither.
fn is_boolean<E: Error>(value: &Value, expected: &str) -> Result<bool, E> {
    if truth(value).is_none() && !value.is_null() {
        return Err(E::invalid_type(Unexpected::Other(describe(value)), &expected));
    }
    Ok(!value.is_null())
}

/// Unlike serde's untagged enums, this keeps the place and the cause of an error inside `T`.
enum OrScalar<T> {
    Usual(T),
    Scalar(Value),
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for OrScalar<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(OrScalarVisitor(PhantomData))
    }
}

struct OrScalarVisitor<T>(PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for OrScalarVisitor<T> {
    type Value = OrScalar<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
        T::deserialize(MapAccessDeserializer::new(map)).map(OrScalar::Usual)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, list: A) -> Result<Self::Value, A::Error> {
        T::deserialize(SeqAccessDeserializer::new(list)).map(OrScalar::Usual)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Self::Value, E> {
        Ok(OrScalar::Scalar(value.into()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Self::Value, E> {
        Ok(OrScalar::Scalar(value.into()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Self::Value, E> {
        Ok(OrScalar::Scalar(value.into()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Self::Value, E> {
        Ok(OrScalar::Scalar(value.into()))
    }

    fn visit_str<E>(self, value: &str) -> Result<Self::Value, E> {
        Ok(OrScalar::Scalar(value.into()))
    }

    fn visit_unit<E>(self) -> Result<Self::Value, E> {
        Ok(OrScalar::Scalar(Value::Null))
    }
}
