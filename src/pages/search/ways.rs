//! The shortest way to each type from a resource, or failing that from a function.

use std::borrow::Cow;
use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::schema::pulumi::{Catalog, ItemId, ItemKind};

/// A type that lies deeper goes by its own name.
const MAX_DEPTH: usize = 24;

/// For each type, the item and the property that lead to it.
pub struct Ways<'a>(FxHashMap<ItemId, (ItemId, &'a str)>);

impl<'a> Ways<'a> {
    pub fn new(catalog: &'a Catalog, items: &[ItemId]) -> Self {
        let mut steps = FxHashMap::default();
        for kind in [ItemKind::Resource, ItemKind::Function] {
            let roots = items.iter().filter(|id| id.kind == kind);
            let mut waiting: VecDeque<_> = roots.map(|id| (*id, 0)).collect();
            while let Some((id, depth)) = waiting.pop_front().filter(|next| next.1 < MAX_DEPTH) {
                for (_, property) in catalog.item(id).all_properties() {
                    for used in property.ty.named() {
                        let is_own = used.kind == ItemKind::Type && used.package == id.package;
                        if is_own && !steps.contains_key(&used) {
                            steps.insert(used, (id, property.name.as_str()));
                            waiting.push_back((used, depth + 1));
                        }
                    }
                }
            }
        }
        Self(steps)
    }

    /// The name of a resource or function, then those of properties; or nothing.
    pub fn to(&self, catalog: &'a Catalog, mut id: ItemId) -> Vec<Cow<'a, str>> {
        let mut names = Vec::new();
        while let Some(&(user, property)) = self.0.get(&id) {
            names.push(property.into());
            id = user;
        }
        if !names.is_empty() {
            names.push(catalog.item(id).head().name.as_str().into());
        }
        names.reverse();
        names
    }
}
