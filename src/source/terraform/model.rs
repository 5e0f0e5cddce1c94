//! A provider's schema as Terraform understands it.

use std::sync::Arc;

use rustc_hash::FxHashSet;

/// What a package has of its provider, beside the definitions.
#[derive(Debug, Clone)]
pub struct Provider {
    /// `aws`: what a configuration calls it.
    pub name: String,
    /// For `required_providers`. Terraform 0.12 had none.
    pub source: Option<String>,
    /// Only then is the package's version known to be this provider's.
    pub is_alone_in_file: bool,
}

/// What sort of thing a definition is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Category {
    Provider,
    Resource,
    DataSource,
    Ephemeral,
    Function,
    Action,
    List,
    Identity,
    StateStore,
}

impl Category {
    pub const ALL: [Self; 9] = [
        Self::Provider,
        Self::Resource,
        Self::DataSource,
        Self::Ephemeral,
        Self::Function,
        Self::Action,
        Self::List,
        Self::Identity,
        Self::StateStore,
    ];

    /// Its word in HCL, which also starts its pages' names.
    pub fn keyword(self) -> &'static str {
        self.words()[0]
    }

    pub fn noun(self) -> &'static str {
        self.words()[1]
    }

    /// The heading over all of them.
    pub fn title(self) -> &'static str {
        self.words()[2]
    }

    /// Its key in a provider's JSON.
    pub fn key(self) -> &'static str {
        self.words()[3]
    }

    fn words(self) -> [&'static str; 4] {
        match self {
            Self::Provider => ["provider", "provider", "Provider", "provider"],
            Self::Resource => ["resource", "resource", "Resources", "resource_schemas"],
            Self::DataSource => ["data", "data source", "Data sources", "data_source_schemas"],
            Self::Ephemeral => [
                "ephemeral",
                "ephemeral resource",
                "Ephemeral resources",
                "ephemeral_resource_schemas",
            ],
            Self::Function => ["function", "function", "Functions", "functions"],
            Self::Action => ["action", "action", "Actions", "action_schemas"],
            Self::List => ["list", "list resource", "List resources", "list_resource_schemas"],
            Self::Identity => ["identity", "identity", "Identities", "resource_identity_schemas"],
            Self::StateStore => {
                ["state_store", "state store", "State stores", "state_store_schemas"]
            }
        }
    }

    /// What an item goes by: `aws_vpc`, or with its keyword, as in `data.aws_vpc`.
    pub fn token(self, name: &str) -> String {
        if self == Self::Resource { name.into() } else { [self.keyword(), ".", name].concat() }
    }

    /// Whether other parts of a configuration can read its attributes.
    pub fn is_readable(self) -> bool {
        matches!(self, Self::Resource | Self::DataSource | Self::Ephemeral)
    }
}

/// A resource, data source or the like, or the provider's own configuration.
#[derive(Debug)]
pub struct Definition {
    pub category: Category,
    pub name: String,
    /// Markdown.
    pub description: String,
    pub deprecation: Option<String>,
    /// Rises when stored state must be upgraded.
    pub schema_version: u64,
    /// For a function, its parameters in order.
    pub body: Arc<Block>,
    /// What a function returns.
    pub result: Option<Field>,
    /// Leads from the top of the file to it.
    pub pointer: String,
}

impl Definition {
    pub fn token(&self) -> String {
        self.category.token(&self.name)
    }

    /// All fields at any depth, with those of a block that repeats counted once.
    pub fn distinct_field_count(&self) -> usize {
        let mut seen = FxHashSet::default();
        let mut waiting = vec![&self.body];
        let mut count = 0;
        while let Some(block) = waiting.pop() {
            count += block.fields.len();
            let inner = block.fields.iter().filter_map(Field::inner);
            waiting.extend(inner.filter(|inner| seen.insert(inner.digest)));
        }
        count
    }

    /// Calls `visit` with the path of every field, repeated or not.
    pub fn visit_paths(&self, mut visit: impl FnMut(&str)) {
        self.body.visit_paths(&mut String::new(), &mut visit);
    }
}

/// The fields of a block, a nested attribute or an object. Equal ones are one `Arc`.
#[derive(Debug)]
pub struct Block {
    /// By name, but those of a tuple or a function in order.
    pub fields: Vec<Field>,
    /// Of all that is in it, so it is equal for equal blocks of two versions.
    pub digest: u128,
}

impl Block {
    fn visit_paths(&self, path: &mut String, visit: &mut impl FnMut(&str)) {
        let start = path.len();
        for field in &self.fields {
            path.push_str(&field.name);
            visit(path);
            if let Some(inner) = field.inner() {
                path.push('.');
                inner.visit_paths(path, visit);
            }
            path.truncate(start);
        }
    }
}

impl std::hash::Hash for Block {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        self.digest.hash(state);
    }
}

/// An attribute, a nested block, a member of an object or a parameter.
#[derive(Debug, Hash)]
pub struct Field {
    pub name: String,
    /// Markdown.
    pub description: String,
    /// The message, which is mostly empty.
    pub deprecation: Option<String>,
    pub presence: Presence,
    pub sensitive: bool,
    pub write_only: bool,
    /// A parameter that takes `null`.
    pub nullable: bool,
    pub shape: Shape,
}

impl Field {
    /// The fields inside it, through any lists, sets and maps.
    pub fn inner(&self) -> Option<&Arc<Block>> {
        match &self.shape {
            Shape::Value(ty) => ty.members(),
            Shape::Nested(nested) | Shape::Block(nested) => Some(&nested.body),
        }
    }

    /// Its type as HCL writes it, or for a block its nesting. Members beyond a line's worth are `…`.
    pub fn type_name(&self) -> String {
        match &self.shape {
            Shape::Value(ty) => ty.name(),
            Shape::Nested(nested) => match nested.nesting.collection() {
                Some(collection) => format!("{collection}(object({{…}}))"),
                None => "object({…})".into(),
            },
            Shape::Block(nested) => match nested.nesting.collection() {
                Some(collection) => format!("block {collection}"),
                None => "block".into(),
            },
        }
    }
}

/// Whether a field must, may or cannot be given.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Presence {
    Required,
    /// Of an object or tuple type: it is given whenever the value is.
    Member,
    Optional,
    /// The provider chooses a value unless one is given.
    OptionalComputed,
    /// A last parameter that takes any number of values.
    Variadic,
    ReadOnly,
}

/// How a field is written in HCL.
#[derive(Debug, Hash)]
pub enum Shape {
    /// `name = value`.
    Value(Type),
    /// `name = { … }`, where each field has rules of its own.
    Nested(Nested),
    /// `name { … }`.
    Block(Nested),
}

/// The fields inside a block or nested attribute, and how often it may be given.
#[derive(Debug, Hash)]
pub struct Nested {
    pub nesting: Nesting,
    pub min_items: u64,
    /// 0 is no limit.
    pub max_items: u64,
    pub body: Arc<Block>,
}

/// Whether a block is given once, or in a collection.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Nesting {
    Single,
    /// As `Single`, but one that is left out reads as empty and not as `null`.
    Group,
    List,
    Set,
    Map,
}

impl Nesting {
    pub fn collection(self) -> Option<&'static str> {
        match self {
            Self::Single | Self::Group => None,
            Self::List => Some("list"),
            Self::Set => Some("set"),
            Self::Map => Some("map"),
        }
    }
}

/// The type of a plain attribute.
#[derive(Debug, Hash)]
pub enum Type {
    String,
    Number,
    Bool,
    Any,
    /// The nesting is `List`, `Set` or `Map`.
    Collection(Nesting, Box<Type>),
    Object(Arc<Block>),
    /// Its elements are fields named `0`, `1` and so on.
    Tuple(Arc<Block>),
}

/// A longer tuple is written `tuple([…])`.
const MAX_TUPLE_ELEMENTS: usize = 4;

impl Type {
    pub fn members(&self) -> Option<&Arc<Block>> {
        match self {
            Self::Collection(_, element) => element.members(),
            Self::Object(members) | Self::Tuple(members) => Some(members),
            _ => None,
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::String => "string".into(),
            Self::Number => "number".into(),
            Self::Bool => "bool".into(),
            Self::Any => "any".into(),
            Self::Collection(nesting, element) => {
                format!("{}({})", nesting.collection().unwrap_or_default(), element.name())
            }
            Self::Object(members) if members.fields.is_empty() => "object({})".into(),
            Self::Object(_) => "object({…})".into(),
            Self::Tuple(elements) => {
                let fields = &elements.fields;
                if fields.len() > MAX_TUPLE_ELEMENTS || fields.iter().any(|f| f.inner().is_some()) {
                    return "tuple([…])".into();
                }
                let names: Vec<_> = fields.iter().map(Field::type_name).collect();
                format!("tuple([{}])", names.join(", "))
            }
        }
    }
}
