//! Chooses what a skeleton says: a resource's mandatory inputs, each with a value to start from.
//!
//! This is the one walk of the schema for all languages. Each only prints the resulting tree.

use serde_json::Value as Json;

use crate::schema::pulumi::{
    Catalog, EnumValue, ItemId, ItemKind, Primitive, Property, Shape, Side, TypeBody, TypeRef,
};

/// Past either limit, nested objects are [`Value::Omitted`].
const MAX_DEPTH: usize = 8;
const MAX_NESTED_FIELDS: usize = 80;
/// Past this even the resource's own inputs stop, as a page could not hold them in every language.
const MAX_INPUTS: usize = 300;
/// A longer value gives way to a placeholder, and a field with a longer name is left out.
const MAX_TEXT_BYTES: usize = 200;

/// The inputs of the shortest program that creates a resource.
pub struct Skeleton<'a> {
    /// In the order of the schema.
    pub inputs: Vec<Assignment<'a>>,
    /// How many more there are, for a comment to say.
    pub left_out: usize,
}

impl Skeleton<'_> {
    /// The text of a comment on the inputs that are left out, if any are.
    pub fn remark(&self) -> Option<String> {
        (self.left_out > 0).then(|| format!("and {} more", self.left_out))
    }
}

/// A property, with a value for it.
pub struct Assignment<'a> {
    pub property: &'a Property,
    pub sample: Sample<'a>,
}

/// A value, with the type that asks for it.
pub struct Sample<'a> {
    pub ty: &'a TypeRef,
    pub value: Value<'a>,
}

/// A value to start from, which each language prints in its own way.
pub enum Value<'a> {
    /// With the constant or default that the schema gives, if that is of this type.
    Primitive(Primitive, Option<&'a Json>),
    /// The schema's choice among the values, or else the first that is not deprecated.
    Enum(ItemId, &'a EnumValue),
    /// With its mandatory fields, in the order of the schema.
    Object(ItemId, Vec<Assignment<'a>>),
    /// An object that holds itself, or for whose fields there is no room.
    Omitted(ItemId),
    /// With one element.
    List(Box<Sample<'a>>),
    /// With one entry.
    Map(Box<Sample<'a>>),
    /// With its first member.
    Union(Box<Sample<'a>>),
    Resource(ItemId),
    Asset,
    Archive,
    /// Anything at all, or a type that is not at hand.
    Any,
}

/// The skeleton of a resource.
pub fn of(catalog: &Catalog, resource: ItemId) -> Skeleton<'_> {
    let resource = catalog.resource(resource);
    let wanted = |input: &&Property| {
        input.mandatory() || input.hints.as_ref().is_some_and(|hints| hints.is_usual)
    };
    let wanted: Vec<_> = resource.inputs.iter().filter(wanted).collect();
    let mut walker = Walker { catalog, open: Vec::new(), nested_fields: 0 };
    let shown = wanted.iter().filter(|input| input.name.len() <= MAX_TEXT_BYTES).take(MAX_INPUTS);
    let inputs: Vec<_> = shown.map(|input| walker.field(input)).collect();
    Skeleton { left_out: wanted.len() - inputs.len(), inputs }
}

/// The value that the schema gives for a property, of whatever type.
pub fn suggested(property: &Property) -> Option<&Json> {
    let sample = property.hints.as_ref().and_then(|hints| hints.sample.as_deref());
    property.constant.as_deref().or(property.default.as_deref()).or(sample)
}

/// Entries between two lines, each line of theirs indented.
pub fn block(open: &str, entries: &[String], close: &str, indent: &str) -> String {
    let lines = entries.iter().flat_map(|entry| entry.lines());
    let inner: String = lines.flat_map(|line| [indent, line, "\n"]).collect();
    format!("{open}\n{inner}{close}")
}

struct Walker<'a> {
    catalog: &'a Catalog,
    /// The named types around the value that is being chosen.
    open: Vec<ItemId>,
    nested_fields: usize,
}

impl<'a> Walker<'a> {
    fn field(&mut self, property: &'a Property) -> Assignment<'a> {
        Assignment { property, sample: self.sample(&property.ty, suggested(property)) }
    }

    fn sample(&mut self, ty: &'a TypeRef, known: Option<&'a Json>) -> Sample<'a> {
        let mut inner = |ty, known| Box::new(self.sample(ty, known));
        let value = match &ty.shape {
            Shape::Primitive(primitive) => {
                Value::Primitive(*primitive, known.filter(|known| fits(known, *primitive)))
            }
            Shape::Array(element) => Value::List(inner(element, None)),
            Shape::Map(element) => Value::Map(inner(element, None)),
            Shape::Inline(object) => Value::Map(inner(&object.element, None)),
            Shape::Union(union) => {
                union.members.first().map_or(Value::Any, |first| Value::Union(inner(first, known)))
            }
            Shape::Named { item, .. } if item.kind == ItemKind::Type => self.named(*item, known),
            Shape::Named { item, .. } => Value::Resource(*item),
            Shape::Asset => Value::Asset,
            Shape::Archive => Value::Archive,
            Shape::Any | Shape::Json | Shape::Unresolved(_) | Shape::Unknown => Value::Any,
        };
        Sample { ty, value }
    }

    fn named(&mut self, item: ItemId, known: Option<&'a Json>) -> Value<'a> {
        match &self.catalog.named_type(item).body {
            TypeBody::Enum { values, .. } => {
                let given = values.iter().find(|value| Some(&value.value) == known);
                let first = || values.iter().min_by_key(|one| one.deprecation_message.is_some());
                given
                    .or_else(first)
                    .filter(|value| is_short(value))
                    .map_or(Value::Any, |value| Value::Enum(item, value))
            }
            TypeBody::Object(_) => self.object(item),
            TypeBody::Alias(_) => Value::Any,
        }
    }

    fn object(&mut self, item: ItemId) -> Value<'a> {
        let properties = self.catalog.item(item).properties(Side::Field);
        let mandatory: Vec<_> = properties.iter().filter(|field| field.mandatory()).collect();
        let has_room = self.open.len() < MAX_DEPTH
            && self.nested_fields + mandatory.len() <= MAX_NESTED_FIELDS
            && mandatory.iter().all(|field| field.name.len() <= MAX_TEXT_BYTES)
            && !self.open.contains(&item);
        if !has_room && !mandatory.is_empty() {
            return Value::Omitted(item);
        }
        self.nested_fields += mandatory.len();
        self.open.push(item);
        let fields = mandatory.into_iter().map(|field| self.field(field)).collect();
        self.open.pop();
        Value::Object(item, fields)
    }
}

fn is_short(value: &EnumValue) -> bool {
    let texts = [value.name.as_deref(), value.value.as_str()];
    texts.into_iter().flatten().all(|text| text.len() <= MAX_TEXT_BYTES)
}

fn fits(value: &Json, primitive: Primitive) -> bool {
    match primitive {
        Primitive::Boolean => value.is_boolean(),
        // No SDK's integer is surely wider.
        Primitive::Integer => value.as_i64().is_some_and(|number| i32::try_from(number).is_ok()),
        Primitive::Number => value.is_number(),
        Primitive::String => value.as_str().is_some_and(|text| text.len() <= MAX_TEXT_BYTES),
    }
}
