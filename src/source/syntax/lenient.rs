//! Deserializers for values as people write them.

use std::fmt;
use std::marker::PhantomData;

use indexmap::map::Entry;
use serde::de::{Error, MapAccess, Unexpected, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::source::pulumi::spec::Ordered;

/// Takes `null` for the default.
pub fn nullable<'de, D: Deserializer<'de>, T: Default + Deserialize<'de>>(
    deserializer: D,
) -> Result<T, D::Error> {
    Option::<T>::deserialize(deserializer).map(Option::unwrap_or_default)
}

/// A boolean in any of YAML 1.1's spellings, quoted or not.
pub fn truth(value: &Value) -> Option<bool> {
    match value.as_str().map(str::to_ascii_lowercase).as_deref() {
        Some("true" | "yes" | "on" | "y") => Some(true),
        Some("false" | "no" | "off" | "n") => Some(false),
        _ => value.as_bool(),
    }
}

pub fn flag<'de, D: Deserializer<'de>>(deserializer: D) -> Result<bool, D::Error> {
    let value = Value::deserialize(deserializer)?;
    truth(&value).or(value.is_null().then_some(false)).ok_or_else(|| {
        Error::invalid_type(Unexpected::Other(describe(&value)), &"`true` or `false`")
    })
}

pub fn text_or_number<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<Option<String>, D::Error> {
    match Value::deserialize(deserializer)? {
        Value::Null => Ok(None),
        Value::String(text) => Ok(Some(text)),
        Value::Number(number) => Ok(Some(number.to_string())),
        other => Err(Error::invalid_type(Unexpected::Other(describe(&other)), &"a version")),
    }
}

/// What sort of value this is, for a message.
pub fn describe(value: &Value) -> &'static str {
    match value {
        Value::Null => "nothing",
        Value::Bool(_) => "a boolean",
        Value::Number(_) => "a number",
        Value::String(_) => "text",
        Value::Array(_) => "a list",
        Value::Object(_) => "a map",
    }
}

/// Whether a value is of the type that JSON Schema calls `kind`. Any value is of an unknown type.
pub fn is_of_type(value: &Value, kind: &str) -> bool {
    match kind {
        "boolean" => value.is_boolean(),
        "integer" => value.as_f64().is_some_and(|number| number.fract() == 0.0),
        "number" => value.is_number(),
        "string" => value.is_string(),
        "array" => value.is_array(),
        "object" => value.is_object(),
        _ => true,
    }
}

/// A map that may be `null`, as may its values. A repeated key is an error.
pub fn entries<'de, D: Deserializer<'de>, T: Default + Deserialize<'de>>(
    deserializer: D,
) -> Result<Ordered<T>, D::Error> {
    Option::<Entries<T>>::deserialize(deserializer).map(|map| map.unwrap_or_default().0)
}

pub fn boxed_entries<'de, D: Deserializer<'de>, T: Default + Deserialize<'de>>(
    deserializer: D,
) -> Result<Option<Box<Ordered<T>>>, D::Error> {
    Option::<Entries<T>>::deserialize(deserializer).map(|map| map.map(|map| Box::new(map.0)))
}

#[derive(Default)]
struct Entries<T>(Ordered<T>);

impl<'de, T: Default + Deserialize<'de>> Deserialize<'de> for Entries<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(EntriesVisitor(PhantomData))
    }
}

struct EntriesVisitor<T>(PhantomData<T>);

impl<'de, T: Default + Deserialize<'de>> Visitor<'de> for EntriesVisitor<T> {
    type Value = Entries<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a map")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut access: A) -> Result<Self::Value, A::Error> {
        let mut map = Ordered::default();
        while let Some(key) = access.next_key()? {
            match map.entry(key) {
                Entry::Vacant(slot) => {
                    slot.insert(access.next_value::<Option<T>>()?.unwrap_or_default());
                }
                // Worded as serde words a repeated field.
                Entry::Occupied(slot) => {
                    return Err(Error::custom(format_args!("duplicate field `{}`", slot.key())));
                }
            }
        }
        Ok(Entries(map))
    }
}
