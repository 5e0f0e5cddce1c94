//! The walk that finds all that some roots lead to. Each generator says what leads where.

use std::hash::Hash;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::form::Form;
use crate::schema::pulumi::{Catalog, ItemId, Property, Side, TypeRef};

/// What a walk has reached, each once and in order. It does not recurse, so depth is no danger.
#[derive(Clone)]
pub struct Reached<T> {
    all: IndexSet<T, FxBuildHasher>,
    /// How many [`Self::next_to_follow`] has given.
    followed: usize,
}

impl<T: Copy + Eq + Hash> Reached<T> {
    pub fn new(roots: impl IntoIterator<Item = T>) -> Self {
        Self { all: roots.into_iter().collect(), followed: 0 }
    }

    pub fn insert(&mut self, node: T) {
        self.all.insert(node);
    }

    /// The next one whose successors the caller has yet to insert.
    pub fn next_to_follow(&mut self) -> Option<T> {
        let node = *self.all.get_index(self.followed)?;
        self.followed += 1;
        Some(node)
    }

    pub fn contains(&self, node: &T) -> bool {
        self.all.contains(node)
    }

    pub fn iter(&self) -> impl Iterator<Item = T> {
        self.all.iter().copied()
    }
}

/// Objects, each with one of a generator's ways to use it.
impl<Use: Copy + Eq + Hash> Reached<(ItemId, Use)> {
    /// Adds each object that the types hold, at any depth and in any package.
    pub fn add_objects<'a>(
        &mut self,
        catalog: &Catalog,
        types: impl IntoIterator<Item = &'a TypeRef>,
        usage: Use,
    ) {
        self.add_objects_if(catalog, types, usage, |_| true);
    }

    /// The same, but it neither adds nor enters the objects that are not wanted.
    pub fn add_objects_if<'a>(
        &mut self,
        catalog: &Catalog,
        types: impl IntoIterator<Item = &'a TypeRef>,
        usage: Use,
        is_wanted: impl Fn(ItemId) -> bool,
    ) {
        let add = |reached: &mut Self, ty: &TypeRef| {
            ty.walk(&mut |inner| match Form::of(catalog, inner) {
                Form::Object(item) if is_wanted(item) => reached.insert((item, usage)),
                _ => {}
            });
        };
        types.into_iter().for_each(|ty| add(self, ty));
        while let Some((object, _)) = self.next_to_follow() {
            types_of(catalog.item(object).properties(Side::Field)).for_each(|ty| add(self, ty));
        }
    }
}

pub fn types_of(properties: &[Property]) -> impl Iterator<Item = &TypeRef> {
    properties.iter().map(|property| &property.ty)
}

pub fn has_default(property: &Property) -> bool {
    property.default.is_some() || !property.environment.is_empty()
}

/// Those of these objects, and of the objects that they hold directly, that have a property with
/// a default, or directly hold an object that has.
pub fn objects_with_defaults(catalog: &Catalog, mut objects: Reached<ItemId>) -> Reached<ItemId> {
    let mut with_defaults = Reached::new([]);
    let mut holders: FxHashMap<ItemId, Vec<ItemId>> = FxHashMap::default();
    while let Some(object) = objects.next_to_follow() {
        for property in catalog.item(object).properties(Side::Field) {
            if has_default(property) {
                with_defaults.insert(object);
            }
            if let Form::Object(held) = Form::of(catalog, &property.ty) {
                holders.entry(held).or_default().push(object);
                objects.insert(held);
            }
        }
    }
    while let Some(object) = with_defaults.next_to_follow() {
        for holder in holders.remove(&object).unwrap_or_default() {
            with_defaults.insert(holder);
        }
    }
    with_defaults
}
