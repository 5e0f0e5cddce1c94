//! What in a schema each generated class is made from.

use crate::schema::pulumi::{ItemId, ItemKind, Property, Side};
use crate::sdk::Subject;

/// The thing in a schema that a class is made from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Source {
    Resource(ItemId),
    Enum(ItemId),
    /// A class with getters and a builder: of an object type, a resource or a function.
    Data(ItemId, Variant),
    /// The functions of the module with this index in the plan.
    Functions(usize),
    Config,
}

/// Which of an item's data classes is meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Variant {
    /// An input class whose properties take outputs.
    Args,
    /// The same, for looking up a resource.
    State,
    /// An input class whose properties take only known values.
    Plain,
    Output,
    /// An output class that lies among the inputs, as the objects of `Config` do.
    Config,
}

impl Source {
    pub fn item(self) -> Option<ItemId> {
        match self {
            Self::Resource(item) | Self::Enum(item) | Self::Data(item, _) => Some(item),
            Self::Functions(_) | Self::Config => None,
        }
    }

    /// The list of properties that the class has getters for, and the variant of the objects in them.
    pub fn contents(self) -> Option<(ItemId, Side, Variant)> {
        match self {
            Self::Resource(item) => Some((item, Side::Output, Variant::Output)),
            Self::Data(item, variant) => Some((item, variant.side(item), variant.of_members())),
            _ => None,
        }
    }
}

impl Variant {
    pub fn subject(self, property: &Property) -> Subject<'_> {
        Subject::of(property, self.is_input())
    }

    pub fn is_input(self) -> bool {
        matches!(self, Self::Args | Self::State | Self::Plain)
    }

    pub fn side(self, item: ItemId) -> Side {
        match self {
            _ if item.kind == ItemKind::Type => Side::Field,
            Self::Args | Self::Plain => Side::Input,
            Self::State => Side::State,
            Self::Output | Self::Config => Side::Output,
        }
    }

    pub fn of_members(self) -> Self {
        match self {
            Self::State => Self::Args,
            Self::Config => Self::Output,
            _ => self,
        }
    }

    /// Whether a property's `language.java.name` counts. A function's `Args` never see it.
    pub fn follows_chosen_names(self, item: ItemId) -> bool {
        (item.kind, self) != (ItemKind::Function, Self::Args)
    }

    /// The package of an object type's class, below that of its module.
    pub fn folder(self) -> &'static str {
        if self == Self::Output { ".outputs" } else { ".inputs" }
    }

    /// What follows an object type's name.
    pub fn suffix(self) -> &'static str {
        if self == Self::Args { "Args" } else { "" }
    }
}
