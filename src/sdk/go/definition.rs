//! What a symbol is made from: a subject in the schema, and the part of it that the symbol is.

use super::shapes::Collection;
use crate::schema::pulumi::ItemId;
use crate::sdk::{Kind, Role};

/// What one symbol is declared from.
#[derive(Debug, Clone, Copy)]
pub struct Definition {
    pub subject: Subject,
    pub part: SubjectPart,
    pub module: u32,
    /// It belongs to the variant of the SDK that uses generics.
    pub generic: bool,
}

/// The thing in a schema that a family of symbols is about.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Subject {
    Object(ItemId),
    Enum(ItemId),
    Resource(ItemId),
    Function(ItemId),
    /// The object that a function returns.
    Result(ItemId),
    /// A resource, and the position of one of its methods.
    Method(ItemId, u32),
    /// The object that such a method returns.
    MethodResult(ItemId, u32),
    /// An entry of [`super::plan::Plan::nested`].
    Nested(u32),
    /// An enum, and an entry of [`super::plan::Plan::constants`].
    Constants(ItemId, u32),
    /// The position of a variable in the package's configuration.
    Config(u32),
}

/// Which of a subject's symbols is meant. They are described for a subject `X`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SubjectPart {
    /// The type `X`.
    Type,
    /// The function `X`.
    Func,
    Constants,
    New,
    Get,
    Exists,
    Args,
    State,
    /// The function `XOutput`.
    OutputFunc,
    OutputArgs,
    Input,
    Output,
    /// The function `XPtr`.
    Ptr,
    PtrInput,
    PtrOutput,
    Collection(Collection),
    CollectionInput(Collection),
    CollectionOutput(Collection),
}

impl SubjectPart {
    /// What stands before and after the subject's name.
    fn affixes(self) -> (&'static str, &'static str) {
        match self {
            Self::Type | Self::Func | Self::Constants => ("", ""),
            Self::New => ("New", ""),
            Self::Get => ("Get", ""),
            Self::Exists => ("", "Exists"),
            Self::Args => ("", "Args"),
            Self::State => ("", "State"),
            Self::OutputArgs => ("", "OutputArgs"),
            Self::Input => ("", "Input"),
            Self::Output | Self::OutputFunc => ("", "Output"),
            Self::Ptr => ("", "Ptr"),
            Self::PtrInput => ("", "PtrInput"),
            Self::PtrOutput => ("", "PtrOutput"),
            Self::Collection(collection) => ("", collection.suffix()),
            Self::CollectionInput(Collection::Array) => ("", "ArrayInput"),
            Self::CollectionInput(Collection::Map) => ("", "MapInput"),
            Self::CollectionOutput(Collection::Array) => ("", "ArrayOutput"),
            Self::CollectionOutput(Collection::Map) => ("", "MapOutput"),
        }
    }

    pub fn name(self, stem: &str) -> String {
        let (before, after) = self.affixes();
        [before, stem, after].concat()
    }

    /// The subject's name within a name that [`Self::name`] made.
    pub fn stem(self, name: &str) -> &str {
        let (before, after) = self.affixes();
        &name[before.len()..name.len() - after.len()]
    }
}

impl Definition {
    pub fn kind(self) -> Kind {
        match self.part {
            SubjectPart::Type if matches!(self.subject, Subject::Enum(_)) => Kind::Type,
            SubjectPart::Collection(_) => Kind::Type,
            SubjectPart::Constants => Kind::ConstGroup,
            SubjectPart::Input | SubjectPart::PtrInput | SubjectPart::CollectionInput(_) => {
                Kind::Interface
            }
            SubjectPart::Func
            | SubjectPart::New
            | SubjectPart::Get
            | SubjectPart::Exists
            | SubjectPart::OutputFunc
            | SubjectPart::Ptr => Kind::Function,
            SubjectPart::Type
            | SubjectPart::Args
            | SubjectPart::State
            | SubjectPart::OutputArgs
            | SubjectPart::Output
            | SubjectPart::PtrOutput
            | SubjectPart::CollectionOutput(_) => Kind::Struct,
        }
    }

    pub fn role(self) -> Role {
        match self.part {
            SubjectPart::Input
            | SubjectPart::Output
            | SubjectPart::Ptr
            | SubjectPart::PtrInput
            | SubjectPart::PtrOutput
            | SubjectPart::Collection(_)
            | SubjectPart::CollectionInput(_)
            | SubjectPart::CollectionOutput(_) => Role::Support,
            _ => Role::Main,
        }
    }
}
