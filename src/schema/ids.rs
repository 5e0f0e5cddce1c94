//! Small values that name a package, an item or a property. Later stages hold these.

/// One version of one package: its position in the catalog.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PackageId(pub u32);

impl PackageId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// Which of a package's lists an item is in. The first three are those of a Pulumi schema.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum ItemKind {
    Resource,
    Function,
    Type,
    /// A Kubernetes kind, in one API version.
    Kind,
    /// A resource, data source or the like of a Terraform provider.
    Definition,
}

impl ItemKind {
    pub const COUNT: usize = 5;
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
    /// A property of an object type, or a path in a tree of fields.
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

/// The path of a field, from that of the field around it, which is empty at the top.
pub fn join_path(path: &str, name: &str) -> String {
    [path, if path.is_empty() { "" } else { "." }, name].concat()
}
