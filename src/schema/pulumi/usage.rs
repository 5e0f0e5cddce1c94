//! The usage graph: for each type or resource, what takes or returns it.

use rustc_hash::FxHashMap;

use super::{
    Catalog, Function, Item, ItemId, NamedType, Origin, Package, RECEIVER, Returns, Side, TypeBody,
};

/// One mention: an item, and the position of the property if the item itself is not the user.
type Mention = (ItemId, Option<(Side, u32)>);

/// For each type or resource, the items and properties that mention it.
#[derive(Debug)]
pub struct Usage(FxHashMap<ItemId, Vec<Mention>>);

impl Usage {
    /// Collects the mentions in these packages.
    pub fn new<'a>(packages: impl Iterator<Item = &'a Package>) -> Self {
        let mut mentions: FxHashMap<ItemId, Vec<Mention>> = FxHashMap::default();
        for item in packages.flat_map(Package::items) {
            let user = item.head().id;
            for side in Side::ALL {
                for (position, property) in (0..).zip(item.properties(side)) {
                    for used in
                        property.ty.named().into_iter().filter(|_| property.name != RECEIVER)
                    {
                        mentions.entry(used).or_default().push((user, Some((side, position))));
                    }
                }
            }
            if let Item::Function(Function { returns: Returns::Value { ty, .. }, .. })
            | Item::Type(NamedType { body: TypeBody::Alias(ty), .. }) = item
            {
                for used in ty.named() {
                    mentions.entry(used).or_default().push((user, None));
                }
            }
        }
        Self(mentions)
    }

    pub fn users<'a>(
        &'a self,
        catalog: &'a Catalog,
        used: ItemId,
    ) -> impl Iterator<Item = Origin<'a>> {
        self.0.get(&used).into_iter().flatten().map(|&(item, property)| Origin {
            item,
            property: property.map(|(side, position)| {
                (side, catalog.item(item).properties(side)[position as usize].name.as_str())
            }),
        })
    }
}
