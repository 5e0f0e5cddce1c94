//! Chooses what a skeleton says: the inputs of a resource or function, each with a value to start from.
//!
//! This is the one walk of the schema for all languages. Each only prints the resulting tree.

use serde_json::Value as Json;

use crate::schema::pulumi::{
    Catalog, EnumValue, Function, ItemId, ItemKind, Primitive, Property, Shape, Side, TypeBody,
    TypeRef,
};

/// Past either limit, nested objects are [`Value::Omitted`].
const MAX_DEPTH: usize = 8;
const MAX_NESTED_FIELDS: usize = 80;
/// Past this, the objects of a full example have just their mandatory fields.
const MAX_OPTIONAL_FIELDS: usize = 800;
/// Past this even the resource's own inputs stop, as a page could not hold them in every language.
const MAX_INPUTS: usize = 300;
/// A longer value gives way to a placeholder, and a field with a longer name is left out.
const MAX_TEXT_BYTES: usize = 200;

/// What a program does with a resource or function.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Example<'a> {
    /// Creates or calls it with its mandatory inputs.
    Minimal,
    /// The same with every input.
    Full,
    /// Reads the existing resource with this id, which needs no escaping in any language's strings.
    Lookup(&'a str),
}

/// The inputs that a program gives.
pub struct Skeleton<'a> {
    /// In the order of the schema.
    pub inputs: Vec<Assignment<'a>>,
    /// How many more there are, for a comment to say.
    pub left_out: usize,
}

impl<'a> Skeleton<'a> {
    /// The arguments of a function that takes its inputs by position, with `None` for one that is not given.
    pub fn by_position(&self, function: &Function) -> Option<Vec<Option<&Assignment<'a>>>> {
        let given = |name: &String| self.inputs.iter().find(|input| input.property.name == *name);
        Some(function.positional.as_ref()?.iter().map(given).collect())
    }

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
    /// With its chosen fields, in the order of the schema.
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

/// The skeleton of a resource or function.
pub fn of<'a>(catalog: &'a Catalog, item: ItemId, example: Example<'_>) -> Skeleton<'a> {
    let is_full = example == Example::Full;
    let wanted = |input: &&Property| {
        is_full || input.mandatory() || input.hints.as_ref().is_some_and(|hints| hints.is_usual)
    };
    let wanted: Vec<_> = catalog.item(item).properties(Side::Input).iter().filter(wanted).collect();
    let optional_room = if is_full { MAX_OPTIONAL_FIELDS } else { 0 };
    let mut walker = Walker { catalog, open: Vec::new(), nested_fields: 0, optional_room };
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
    /// How many more fields may be in objects that are written out whole.
    optional_room: usize,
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
        let may_open = self.open.len() < MAX_DEPTH && !self.open.contains(&item);
        let has_short_name = |field: &Property| field.name.len() <= MAX_TEXT_BYTES;
        let mut chosen: Vec<_> = properties.iter().collect();
        if may_open && chosen.len() <= self.optional_room && properties.iter().all(has_short_name) {
            self.optional_room -= chosen.len();
        } else {
            chosen.retain(|field| field.mandatory());
            let has_room = may_open
                && self.nested_fields + chosen.len() <= MAX_NESTED_FIELDS
                && chosen.iter().all(|field| has_short_name(field));
            if !has_room && !chosen.is_empty() {
                return Value::Omitted(item);
            }
            self.nested_fields += chosen.len();
        }
        self.open.push(item);
        let fields = chosen.into_iter().map(|field| self.field(field)).collect();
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
