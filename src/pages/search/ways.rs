//! The shortest way to each type from a resource, or failing that from a function.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::schema::pulumi::{Catalog, ItemId, ItemKind, Origin, Property, Shape, Side};

/// A type that lies deeper goes by its own name.
const MAX_DEPTH: usize = 24;

/// A property on the way to a type.
#[derive(Clone, Copy)]
pub struct Step<'a> {
    pub item: ItemId,
    side: Side,
    pub property: &'a Property,
}

impl<'a> Step<'a> {
    pub fn origin(self) -> Origin<'a> {
        Origin::property(self.item, self.side, &self.property.name)
    }
}

/// For each type, the property that leads to it.
pub struct Ways<'a>(FxHashMap<ItemId, Step<'a>>);

impl<'a> Ways<'a> {
    pub fn new(catalog: &'a Catalog, items: &[ItemId]) -> Self {
        let mut steps = FxHashMap::default();
        for kind in [ItemKind::Resource, ItemKind::Function] {
            let roots = items.iter().filter(|id| id.kind == kind);
            let mut waiting: VecDeque<_> = roots.map(|id| (*id, 0)).collect();
            while let Some((item, depth)) = waiting.pop_front().filter(|next| next.1 < MAX_DEPTH) {
                for (side, property) in catalog.item(item).all_properties() {
                    for used in property.ty.named() {
                        let is_own = used.kind == ItemKind::Type && used.package == item.package;
                        if is_own && !steps.contains_key(&used) {
                            steps.insert(used, Step { item, side, property });
                            waiting.push_back((used, depth + 1));
                        }
                    }
                }
            }
        }
        Self(steps)
    }

    /// The steps from a resource or function, or none.
    pub fn to(&self, mut id: ItemId) -> Vec<Step<'a>> {
        let mut way = Vec::new();
        while let Some(&step) = self.0.get(&id) {
            way.push(step);
            id = step.item;
        }
        way.reverse();
        way
    }
}

/// Whether a page shows the fields of a property's type right under it, and not under one of several types.
pub fn is_direct(item: ItemId, property: &Property) -> bool {
    let mut is_direct = matches!(property.ty.named()[..], [only] if only.package == item.package);
    property.ty.walk(&mut |inner| is_direct &= !matches!(inner.shape, Shape::Inline(_)));
    is_direct
}
