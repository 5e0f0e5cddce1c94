//! Two versions of a package, and which item of one is which of the other.

use rustc_hash::FxHashMap;

use super::direction;
use super::direction::Direction;
use crate::schema::pulumi::{
    Catalog, Item, ItemId, ItemKind, Method, Package, PackageId, Resource,
};

/// Two versions of a schema, with their items paired.
pub struct Versions<'a> {
    pub catalog: &'a Catalog,
    pub old: &'a Package,
    pub new: &'a Package,
    /// For the items of either version, the same item in the other.
    counterparts: FxHashMap<ItemId, ItemId>,
    /// For each item that only repeats another, as a `Patch` does, that other.
    pub principals: FxHashMap<ItemId, ItemId>,
    /// For each function that is a method, its resource and its name there.
    methods: FxHashMap<ItemId, (ItemId, &'a str)>,
    /// How each type is used, in the old version and in the new.
    directions: [Vec<Direction>; 2],
}

impl<'a> Versions<'a> {
    pub fn new(catalog: &'a Catalog, old: PackageId, new: PackageId) -> Self {
        let old = &catalog[old];
        let new = &catalog[new];
        let directions = [old, new].map(direction::of_types);
        let mut methods = FxHashMap::default();
        for package in [old, new] {
            for resource in &package.resources {
                for Method { name, function } in &resource.methods {
                    if let Item::Function(called) = catalog.item(*function)
                        && called.receiver == Some(resource.head.id)
                    {
                        methods.entry(*function).or_insert((resource.head.id, name.as_str()));
                    }
                }
            }
        }
        let counterparts = FxHashMap::default();
        let principals = FxHashMap::default();
        let mut versions =
            Self { catalog, old, new, counterparts, principals, methods, directions };
        versions.pair(old.provider().head.id, new.provider().head.id);
        for head in old.items().map(Item::head) {
            if let Some(counterpart) = find(new, old, head.id.kind, head.token.as_str()) {
                versions.pair(head.id, counterpart);
            }
        }
        // Aliases count in both directions, so that going back is a rename too.
        for (package, other) in [(new, old), (old, new)] {
            for Resource { head, aliases, .. } in &package.resources {
                for counterpart in aliases
                    .iter()
                    .filter_map(|alias| find(other, package, ItemKind::Resource, alias))
                {
                    versions.pair(head.id, counterpart);
                }
            }
        }
        versions
    }

    fn pair(&mut self, a: ItemId, b: ItemId) {
        if !self.counterparts.contains_key(&a) && !self.counterparts.contains_key(&b) {
            self.counterparts.extend([(a, b), (b, a)]);
        }
    }

    pub fn counterpart(&self, item: ItemId) -> Option<ItemId> {
        self.counterparts.get(&item).copied()
    }

    /// The item under which the differences of an item are reported, which is mostly itself.
    pub fn principal(&self, item: ItemId) -> ItemId {
        let of = |id: ItemId| self.principals.get(&id).copied();
        let in_both = |_: &ItemId| self.counterpart(item).is_none_or(|other| of(other).is_some());
        of(item).filter(in_both).unwrap_or(item)
    }

    /// The ways in which a program written for the old version can still use a type.
    pub fn direction(&self, old: ItemId, new: ItemId) -> Direction {
        let before = self.directions[0][old.index as usize];
        let still = before.and(self.directions[1][new.index as usize]);
        // A type that nothing here uses may be used by other packages, in any way.
        [still, before]
            .into_iter()
            .find(|direction| *direction != Direction::NONE)
            .unwrap_or(Direction::BOTH)
    }

    /// `module.Name`, with a method named after its resource.
    pub fn subject(&self, id: ItemId) -> String {
        let head = match self.catalog.item(id) {
            Item::Resource(Resource { is_provider: true, .. }) => return "Provider".into(),
            item => item.head(),
        };
        match self.method(id) {
            Some((resource, name)) => format!("{}.{name}", self.subject(resource)),
            None if head.module.is_empty() => head.token.name().to_owned(),
            None => format!("{}.{}", head.module, head.token.name()),
        }
    }

    /// The resource and name of a function that is a method.
    pub fn method(&self, id: ItemId) -> Option<(ItemId, &'a str)> {
        self.methods.get(&id).copied()
    }
}

/// A token without the name of its own package, which the two versions need not share.
pub fn local_token<'t>(package: &Package, token: &'t str) -> &'t str {
    token.strip_prefix(package.name.as_str()).filter(|rest| rest.starts_with(':')).unwrap_or(token)
}

/// The item of `package` for a token as `other` writes it.
fn find(package: &Package, other: &Package, kind: ItemKind, token: &str) -> Option<ItemId> {
    let renamed = || package.find(kind, &format!("{}{}", package.name, local_token(other, token)));
    package.find(kind, token).or_else(renamed)
}
