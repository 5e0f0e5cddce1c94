//! Type expressions and the properties that have them.

use arcstr::ArcStr;
use serde_json::Value;
use ustr::Ustr;

use super::{Hints, ItemId, Section, Token};

/// A type of single values.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Primitive {
    Boolean,
    Integer,
    Number,
    String,
}

impl Primitive {
    pub const ALL: [Self; 4] = [Self::Boolean, Self::Integer, Self::Number, Self::String];

    pub fn name(self) -> &'static str {
        match self {
            Self::Boolean => "boolean",
            Self::Integer => "integer",
            Self::Number => "number",
            Self::String => "string",
        }
    }
}

/// A type, as a property or another type uses it.
#[derive(Debug, Clone)]
pub struct TypeRef {
    pub shape: Shape,
    /// As an input, this level takes only a known value.
    pub plain: bool,
    /// The primitive `type` beside a `$ref` or a `oneOf`.
    pub underlying: Option<Primitive>,
}

/// What sort of type it is, with the types inside it.
#[derive(Debug, Clone)]
pub enum Shape {
    Primitive(Primitive),
    Any,
    Json,
    Asset,
    Archive,
    Array(Box<TypeRef>),
    Map(Box<TypeRef>),
    Union(Box<Union>),
    /// An object written inline with its own properties. Pulumi's loader ignores them and sees a map.
    Inline(Box<InlineObject>),
    /// A named type or a resource, in this package or another.
    Named {
        item: ItemId,
        written: Box<str>,
    },
    /// A reference whose target is not at hand.
    Unresolved(Box<Unresolved>),
    /// No usable `type` was given.
    Unknown,
}

/// A value that may have any one of several types.
#[derive(Debug, Clone)]
pub struct Union {
    pub members: Vec<TypeRef>,
    /// The property that selects the member.
    pub discriminator: Option<String>,
    /// The discriminator's values, each with the member that it selects.
    pub mapping: Vec<(String, TypeRef)>,
}

/// An object that lists its properties in place and has no name.
#[derive(Debug, Clone)]
pub struct InlineObject {
    pub properties: Vec<Property>,
    /// The values of the map that Pulumi's loader sees.
    pub element: TypeRef,
}

/// A `$ref` whose target is not among the schemas that were read.
#[derive(Debug, Clone)]
pub struct Unresolved {
    /// The `$ref` as it stands in the schema.
    pub written: String,
    /// The other package's name and version, unless the reference is local.
    pub package: Option<(String, String)>,
    pub section: Section,
    pub token: Token,
}

impl TypeRef {
    pub fn new(shape: Shape) -> Self {
        Self { shape, plain: false, underlying: None }
    }

    /// Calls `visit` on this type and on each inside it, without entering named types.
    pub fn walk<'a>(&'a self, visit: &mut impl FnMut(&'a TypeRef)) {
        visit(self);
        match &self.shape {
            Shape::Array(element) | Shape::Map(element) => element.walk(visit),
            Shape::Inline(object) => object.element.walk(visit),
            Shape::Union(union) => union.members.iter().for_each(|member| member.walk(visit)),
            _ => {}
        }
    }

    /// The named types and resources that this type mentions.
    pub fn named(&self) -> Vec<ItemId> {
        let mut items = Vec::new();
        self.walk(&mut |inner| {
            if let Shape::Named { item, .. } = inner.shape
                && !items.contains(&item)
            {
                items.push(item);
            }
        });
        items
    }
}

/// A named value of a resource, a function, an object type or a provider's configuration.
#[derive(Debug, Clone)]
pub struct Property {
    pub name: Ustr,
    pub ty: TypeRef,
    /// Named in the parent's `required` list.
    pub required: bool,
    /// Markdown; empty when there is none.
    pub description: ArcStr,
    pub deprecation: Option<ArcStr>,
    pub constant: Option<Box<Value>>,
    pub default: Option<Box<Value>>,
    /// Environment variables that give a default.
    pub environment: Box<[String]>,
    pub secret: bool,
    pub replace_on_changes: bool,
    pub will_replace_on_changes: bool,
    pub hints: Option<Hints>,
    pub language: LanguageSettings,
}

/// The `language` key of an item or property. Only `sdk/<language>` knows what is under it.
#[derive(Debug, Clone, Default)]
pub struct LanguageSettings(pub(super) Option<Box<Value>>);

impl LanguageSettings {
    pub fn get(&self, language: &str, key: &str) -> Option<&Value> {
        self.0.as_ref()?.get(language)?.get(key).filter(|value| !value.is_null())
    }
}

impl Property {
    /// Whether a user must give it: the schema says so, or the CRD behind it does.
    pub fn mandatory(&self) -> bool {
        self.hints.as_ref().map_or(self.required, |hints| hints.is_mandatory)
    }

    /// Whether it is mandatory, and nothing stands in for it when a user leaves it out.
    pub fn must_be_given(&self) -> bool {
        self.mandatory() && self.default.is_none() && self.environment.is_empty()
    }

    pub fn forces_replacement(&self) -> bool {
        self.replace_on_changes || self.will_replace_on_changes
    }
}
