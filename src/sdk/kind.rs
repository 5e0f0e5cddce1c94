//! The kinds of declaration. Each language says what it calls those that it has.

/// What sort of thing a declaration is, in any language.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    Class,
    Struct,
    Interface,
    /// A class with one instance.
    Object,
    Enum,
    /// An alias, or a type that is none of the above.
    Type,
    /// One of an enum's values.
    Entry,
    Constructor,
    Field,
    Property,
    Method,
    StaticMethod,
    /// A method that is a line of its interface and has no page.
    InterfaceMethod,
    Operator,
    Function,
    /// The overloads of a top-level function, which are its members. Only they are in listings.
    Overloads,
    Variable,
    Const,
    /// A block of constants, which are its members. Only they are in listings.
    ConstGroup,
}

impl Kind {
    pub fn is_type(self) -> bool {
        self.has_members() || self == Self::Type
    }

    /// Whether it is a type with a body of members.
    pub fn has_members(self) -> bool {
        matches!(self, Self::Class | Self::Struct | Self::Interface | Self::Object | Self::Enum)
    }

    /// Whether it only holds other declarations, and is none itself.
    pub fn is_group(self) -> bool {
        matches!(self, Self::Overloads | Self::ConstGroup)
    }
}
