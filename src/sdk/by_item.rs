//! The symbols that stem from each item, in one list, since a large SDK has millions.

use super::{Api, SymbolId};
use crate::schema::pulumi::{ItemId, PackageId};

/// An index from an item of the schema to the symbols that stem from it.
#[derive(Debug)]
pub struct ByItem {
    /// Sorted by [`slot`], and then by the item's package.
    ids: Vec<SymbolId>,
    /// Where each slot starts in `ids`, and last where all end.
    starts: Vec<u32>,
    /// The plan's package, unless some symbol stems from another's item.
    only_package: Option<PackageId>,
}

impl ByItem {
    pub fn new(api: &Api, package: PackageId) -> Self {
        let with_item = |id| api.symbol(id).origin.map(|item| (slot(item), item.package, id));
        let mut all: Vec<_> = api.symbol_ids(package).filter_map(with_item).collect();
        all.sort_unstable();
        let mut starts = Vec::new();
        for (position, (slot, ..)) in (0..).zip(&all) {
            starts.resize(*slot as usize + 1, position);
        }
        starts.push(all.len() as u32);
        let only_package = all.iter().all(|(_, of_item, _)| *of_item == package).then_some(package);
        Self { ids: all.iter().map(|(.., id)| *id).collect(), starts, only_package }
    }

    pub fn get(&self, api: &Api, item: ItemId) -> &[SymbolId] {
        let slot = slot(item) as usize;
        let Some(&[start, end]) = self.starts.get(slot..slot + 2) else { return &[] };
        let ids = &self.ids[start as usize..end as usize];
        if let Some(only) = self.only_package {
            return if item.package == only { ids } else { &[] };
        }
        let mut by_package = ids.chunk_by(|a, b| api.symbol(*a).origin == api.symbol(*b).origin);
        by_package.find(|ids| api.symbol(ids[0]).origin == Some(item)).unwrap_or_default()
    }
}

/// Unique among the items of one package.
fn slot(item: ItemId) -> u32 {
    item.index * 3 + item.kind as u32
}
