//! Packages and their items: resources, functions and named types, all in the order of the file.

use std::sync::Arc;

use regex::Regex;
use rustc_hash::FxHashMap;
use semver::Version;

use super::{CrdFacts, EnumValue, LanguageSettings, Primitive, Property, Token, TypeRef};
use crate::diagnostic::{Place, SourceFile};
use crate::source::spec::PackageSpec;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PackageId(pub u32);

impl PackageId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum ItemKind {
    Resource,
    Function,
    Type,
}

/// An item of any package: its place in that package's list of its kind.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ItemId {
    pub package: PackageId,
    pub kind: ItemKind,
    pub index: u32,
}

/// Which of an item's lists a member is in.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Side {
    /// An input of a resource or function.
    Input,
    /// An output of a resource or function.
    Output,
    /// An argument for looking up an existing resource.
    State,
    /// An argument for listing resources.
    List,
    /// A property of an object type.
    Field,
}

impl Side {
    pub const ALL: [Self; 5] = [Self::Input, Self::Output, Self::State, Self::List, Self::Field];
}

/// The part of a schema that something stems from: an item, and perhaps one of its properties.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Origin<'a> {
    pub item: ItemId,
    pub property: Option<(Side, &'a str)>,
}

impl<'a> Origin<'a> {
    pub fn item(item: ItemId) -> Self {
        Self { item, property: None }
    }

    pub fn property(item: ItemId, side: Side, name: &'a str) -> Self {
        Self { item, property: Some((side, name)) }
    }
}

#[derive(Debug)]
pub struct Package {
    pub id: PackageId,
    pub name: String,
    pub version: Option<Version>,
    /// It only resolves references and gets no pages.
    pub imported: bool,
    pub file: Arc<SourceFile>,
    pub digest: u128,
    /// The top-level facts and `language` settings. Its items have been moved to the lists below.
    pub facts: PackageSpec,
    /// `meta.moduleFormat`, when it is given and valid.
    pub module_format: Option<Regex>,
    pub config: Vec<Property>,
    /// The provider comes first, even when the schema leaves it out.
    pub resources: Vec<Resource>,
    /// Whether the schema has a `provider` key.
    pub declares_provider: bool,
    pub functions: Vec<Function>,
    pub types: Vec<NamedType>,
    pub(super) tokens: Arc<TokenIndex>,
}

/// For each [`ItemKind`], the index of the item with a token.
pub(super) type TokenIndex = [FxHashMap<String, u32>; 3];

impl Package {
    pub fn provider(&self) -> &Resource {
        &self.resources[0]
    }

    pub fn find(&self, kind: ItemKind, token: &str) -> Option<ItemId> {
        let index = *self.tokens[kind as usize].get(token)?;
        Some(ItemId { package: self.id, kind, index })
    }

    /// Resources, then functions (methods too), then types.
    pub fn items(&self) -> impl Iterator<Item = Item<'_>> {
        let resources = self.resources.iter().map(Item::Resource);
        let functions = self.functions.iter().map(Item::Function);
        resources.chain(functions).chain(self.types.iter().map(Item::Type))
    }

    /// One key of `language.<language>`.
    pub fn setting(&self, language: &str, key: &str) -> Option<&serde_json::Value> {
        self.facts.language.get(language)?.get(key).filter(|value| !value.is_null())
    }

    /// `name`, or `name@version`.
    pub fn label(&self) -> String {
        match &self.version {
            Some(version) => format!("{}@{version}", self.name),
            None => self.name.clone(),
        }
    }
}

/// What every item has.
#[derive(Debug)]
pub struct Head {
    pub id: ItemId,
    pub token: Token,
    /// Under `meta.moduleFormat`; empty for the root module.
    pub module: String,
    /// Markdown; empty when there is none.
    pub description: String,
    pub deprecation: Option<String>,
    /// For an item written by hand, the languages that have it; empty means all.
    pub overlay: Option<Vec<String>>,
    pub language: LanguageSettings,
    /// Set only for items converted from CRDs. See [`super::Catalog::place`].
    pub(super) place: Option<Box<Place>>,
}

#[derive(Debug)]
pub struct Resource {
    pub head: Head,
    pub inputs: Vec<Property>,
    pub outputs: Vec<Property>,
    pub state: Option<Object>,
    pub list_inputs: Option<Object>,
    /// Earlier tokens.
    pub aliases: Vec<String>,
    pub methods: Vec<Method>,
    pub is_provider: bool,
    pub is_component: bool,
    pub crd: Option<Box<CrdFacts>>,
}

#[derive(Debug)]
pub struct Method {
    pub name: String,
    pub function: ItemId,
}

/// An object without a token of its own: state, or a function's inputs or outputs.
#[derive(Debug, Default)]
pub struct Object {
    pub description: String,
    pub properties: Vec<Property>,
    pub language: LanguageSettings,
}

#[derive(Debug)]
pub struct Function {
    pub head: Head,
    /// A method's inputs include [`RECEIVER`].
    pub inputs: Option<Object>,
    /// `multiArgumentInputs`: the inputs as positional parameters, in this order.
    pub positional: Option<Vec<String>>,
    pub returns: Returns,
    /// Whether the schema has an `outputs` key, even an empty one.
    pub declares_outputs: bool,
    /// `outputs.plain`: the result is not wrapped as an output.
    pub returns_plain: bool,
    /// `plain`: whether there is a direct form beside the output form.
    pub has_direct_form: bool,
    /// The resource whose method this is.
    pub receiver: Option<ItemId>,
}

/// The input through which a method gets its resource.
pub const RECEIVER: &str = "__self__";

#[derive(Debug)]
pub enum Returns {
    Nothing,
    Object(Object),
    Value { ty: TypeRef, description: String },
}

#[derive(Debug)]
pub struct NamedType {
    pub head: Head,
    pub body: TypeBody,
}

#[derive(Debug)]
pub enum TypeBody {
    Object(Vec<Property>),
    Enum {
        underlying: Primitive,
        values: Vec<EnumValue>,
    },
    /// Neither an object nor an enum, which today's loader rejects.
    Alias(TypeRef),
}

#[derive(Debug, Clone, Copy)]
pub enum Item<'a> {
    Resource(&'a Resource),
    Function(&'a Function),
    Type(&'a NamedType),
}

impl<'a> Item<'a> {
    pub fn head(self) -> &'a Head {
        match self {
            Self::Resource(resource) => &resource.head,
            Self::Function(function) => &function.head,
            Self::Type(named) => &named.head,
        }
    }

    pub fn properties(self, side: Side) -> &'a [Property] {
        let of = |object: &'a Option<Object>| object.as_ref().map_or(&[][..], |o| &o.properties);
        match (self, side) {
            (Self::Resource(resource), Side::Input) => &resource.inputs,
            (Self::Resource(resource), Side::Output) => &resource.outputs,
            (Self::Resource(resource), Side::State) => of(&resource.state),
            (Self::Resource(resource), Side::List) => of(&resource.list_inputs),
            (Self::Function(function), Side::Input) => of(&function.inputs),
            (Self::Function(Function { returns: Returns::Object(object), .. }), Side::Output) => {
                &object.properties
            }
            (Self::Type(NamedType { body: TypeBody::Object(fields), .. }), Side::Field) => fields,
            _ => &[],
        }
    }

    /// Every property, with the list that it is in.
    pub fn all_properties(self) -> impl Iterator<Item = (Side, &'a Property)> {
        Side::ALL
            .into_iter()
            .flat_map(move |side| self.properties(side).iter().map(move |found| (side, found)))
    }
}
