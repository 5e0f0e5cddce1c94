//! Addresses in the language-neutral view: `<module>/<kind>.<Name>.html`.

use std::collections::BTreeMap;

use super::{Names, item_name, kind_in_address};
use crate::schema::{Catalog, Head, ItemId, Package};

pub struct Module {
    /// Empty for the root module.
    pub name: String,
    pub folder: String,
    /// Sorted by name.
    pub items: Vec<ItemId>,
}

pub struct ReferenceRoutes {
    /// The root module comes first, and is always there.
    pub modules: Vec<Module>,
    /// By kind and index: the module and the stem of each item that has a page.
    pages: [Vec<Option<(u32, String)>>; 3],
}

/// What the names of the files beside a kind's page start with, in one case or another.
pub fn kind_file_stem(page_stem: &str) -> String {
    let kind = page_stem.strip_prefix("resource.").filter(|kind| !kind.contains('.'));
    Names::default().claim(&kind.map_or_else(|| page_stem.replace('.', "~"), str::to_owned), 200)
}

impl ReferenceRoutes {
    pub fn new(
        catalog: &Catalog,
        package: &Package,
        root: &str,
        shown: impl Fn(&Head) -> bool,
    ) -> Self {
        let mut by_module = BTreeMap::from([("", Vec::new())]);
        for item in package.items().filter(|item| shown(item.head())) {
            let head = item.head();
            by_module.entry(&head.module).or_default().push((item_name(catalog, item), item));
        }
        let lengths = [package.resources.len(), package.functions.len(), package.types.len()];
        let mut routes =
            Self { modules: Vec::new(), pages: lengths.map(|length| vec![None; length]) };
        let mut folders = Names::default();
        for (module, (name, mut items)) in (0..).zip(by_module) {
            let mut names = Names::default();
            // Names are claimed in an order that the file's own order has no say in.
            items.sort_by_cached_key(|(name, item)| {
                let is_provider = item.head().id == package.provider().head.id;
                (name.to_lowercase(), !is_provider, &item.head().token)
            });
            for (name, item) in &items {
                let Head { id, token, .. } = item.head();
                let wanted = format!("{}.{name}", kind_in_address(*item));
                let stem = names.claim_in("", &wanted, token.as_str(), 200);
                routes.pages[id.kind as usize][id.index as usize] = Some((module, stem));
            }
            routes.modules.push(Module {
                name: name.to_owned(),
                folder: format!("{root}{}", folders.folder(name)),
                items: items.iter().map(|(_, item)| item.head().id).collect(),
            });
        }
        routes
    }

    /// The module and the stem of an item's page.
    pub fn page(&self, item: ItemId) -> Option<(&Module, &str)> {
        let (module, stem) = self.pages[item.kind as usize][item.index as usize].as_ref()?;
        Some((&self.modules[*module as usize], stem))
    }
}
