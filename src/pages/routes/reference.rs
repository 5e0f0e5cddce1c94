//! Addresses in the language-neutral view: `<module>/<kind>.<Name>.html`, and anchors there.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::hosts::{self, Host, Hosts};
use super::path_anchors::PathAnchors;
use super::{
    Names, anchor, definition_outline, item_name, kind_in_address, kind_outline, with_anchor,
};
use crate::schema::crd::version_priority;
use crate::schema::{
    Catalog, Head, Item, ItemId, ItemKind, Origin, Package, PackageId, Resource, Side,
};

/// Anchors of items with more properties than this may not all fit on their first page.
pub const MAX_LINKED_PROPERTIES: usize = 1500;
/// With `--pages auto`, a view that would have more files gets pages for items alone.
pub const MAX_NEUTRAL_FILES: usize = 200_000;

pub struct Module {
    /// Empty for the root module.
    pub name: String,
    pub folder: String,
    /// Sorted by name.
    pub items: Vec<ItemId>,
    /// What only an SDK makes of CRDs. No list shows it, and links lead to its kind.
    pub unlisted: Vec<ItemId>,
    /// Whether links may name the anchors of the types on its page.
    linkable: OnceLock<bool>,
}

impl Module {
    pub fn all_items(&self) -> impl Iterator<Item = ItemId> {
        self.items.iter().chain(&self.unlisted).copied()
    }
}

pub struct ReferenceRoutes {
    /// The root module comes first, and is always there.
    pub modules: Vec<Module>,
    /// Whether types, and all that is unlisted, are shown inside other pages and have none.
    pub inlines_types: bool,
    package: PackageId,
    /// By kind and index: the module and the stem of each item that is shown.
    stems: [Vec<Option<(u32, String)>>; 3],
    /// By kind and index, for the items whose pages are one tree of fields.
    tree_anchors: [Vec<Option<OnceLock<PathAnchors>>>; 2],
    has_kinds: bool,
    hosts: OnceLock<Hosts>,
    /// By module, the items that its pages show.
    shown: OnceLock<Vec<Vec<ItemId>>>,
}

/// What the names of the files beside a kind's page start with, in one case or another.
pub fn kind_file_stem(page_stem: &str) -> String {
    let kind = page_stem.strip_prefix("resource.").filter(|kind| !kind.contains('.'));
    Names::default().claim(&kind.map_or_else(|| page_stem.replace('.', "~"), str::to_owned), 200)
}

impl ReferenceRoutes {
    /// Without `inlines_types`, the number of files decides.
    pub fn new(
        catalog: &Catalog,
        package: &Package,
        root: &str,
        shown: impl Fn(&Head) -> bool,
        inlines_types: Option<bool>,
    ) -> Self {
        let (has_kinds, provider) = (package.facts.from_crds, package.provider().head.id);
        let is_extension = package.facts.extension_parameterization.is_some();
        let has_provider = !has_kinds && (package.declares_provider || !is_extension);
        let mut by_module = BTreeMap::from([("", Vec::new())]);
        for item in package.items() {
            let head = item.head();
            if shown(head) && (has_provider || head.id != provider) {
                by_module.entry(&head.module).or_default().push((item_name(catalog, item), item));
            }
        }
        // A module has a page and a list, and an item a page and either a fragment or Markdown.
        let files: usize = by_module.values().map(|items| 2 + 2 * items.len()).sum();
        let mut folders = Names::default();
        let mut modules: Vec<_> = by_module
            .into_iter()
            .map(|(name, items)| (name, format!("{root}{}", folders.folder(name)), items))
            .collect();
        if has_kinds {
            modules.sort_by_key(|&(name, ..)| {
                name.rsplit_once('/').map(|(group, version)| (group, version_priority(version)))
            });
        }

        let lengths = [package.resources.len(), package.functions.len(), package.types.len()];
        let is_terraform = package.facts.terraform.is_some();
        let tree =
            |resource: &Resource| (is_terraform || resource.kind.is_some()).then(OnceLock::new);
        let mut routes = Self {
            modules: Vec::new(),
            inlines_types: is_terraform
                || package.facts.kinds_only
                || inlines_types.unwrap_or(files > MAX_NEUTRAL_FILES),
            package: package.id,
            stems: lengths.map(|length| vec![None; length]),
            tree_anchors: [
                package.resources.iter().map(tree).collect(),
                package.functions.iter().map(|_| is_terraform.then(OnceLock::new)).collect(),
            ],
            has_kinds,
            hosts: OnceLock::new(),
            shown: OnceLock::new(),
        };
        for (module, (name, folder, mut items)) in (0..).zip(modules) {
            let mut names = Names::default();
            // Names are claimed in an order that the file's own order has no say in.
            items.sort_by_cached_key(|(name, item)| {
                (name.to_lowercase(), item.head().id != provider, &item.head().token)
            });
            for (name, item) in &items {
                let Head { id, token, .. } = item.head();
                let wanted = format!("{}.{name}", kind_in_address(*item));
                let stem = names.claim_in("", &wanted, token.as_str(), 200);
                routes.stems[id.kind as usize][id.index as usize] = Some((module, stem));
            }
            let ids = items.iter().map(|(_, item)| item.head().id);
            let (items, unlisted) = ids.partition(|id| !has_kinds || routes.is_kind(*id));
            routes.modules.push(Module {
                name: name.to_owned(),
                folder,
                items,
                unlisted,
                linkable: OnceLock::new(),
            });
        }
        routes
    }

    fn is_kind(&self, item: ItemId) -> bool {
        self.has_kinds && self.tree_anchors(item).is_some()
    }

    fn tree_anchors(&self, item: ItemId) -> Option<&OnceLock<PathAnchors>> {
        self.tree_anchors.get(item.kind as usize)?[item.index as usize].as_ref()
    }

    /// The module and the stem of the page that an item has, or would have at a finer level.
    pub fn stem(&self, item: ItemId) -> Option<(&Module, &str)> {
        let (module, stem) = self.stems[item.kind as usize][item.index as usize].as_ref()?;
        Some((&self.modules[*module as usize], stem))
    }

    /// The position of an item's module.
    pub fn module_of(&self, item: ItemId) -> Option<usize> {
        Some(self.stems[item.kind as usize][item.index as usize].as_ref()?.0 as usize)
    }

    /// The module and the stem of an item's own page.
    pub fn page(&self, item: ItemId) -> Option<(&Module, &str)> {
        let is_guest =
            if self.has_kinds { !self.is_kind(item) } else { item.kind == ItemKind::Type };
        self.stem(item).filter(|_| !(self.inlines_types && is_guest))
    }

    fn hosts(&self, catalog: &Catalog) -> &Hosts {
        let package = &catalog[self.package];
        self.hosts.get_or_init(|| {
            if self.has_kinds {
                return hosts::of_sdk_items(package);
            }
            let all = self.modules.iter().flat_map(|module| &module.items);
            let mut items: Vec<_> = all.filter(|id| id.kind != ItemKind::Type).collect();
            items.sort_by_key(|id| id.kind);
            hosts::of_types(package, items.into_iter().map(|id| catalog.item(*id)))
        })
    }

    /// The types that a module's page shows, as they have no page and no item's page has them.
    /// Each comes with its anchor.
    pub fn loose_types(&self, catalog: &Catalog, module: &Module) -> Vec<(ItemId, &str)> {
        let is_loose =
            |id: &ItemId| self.page(*id).is_none() && !self.hosts(catalog).contains_key(id);
        let loose = module.items.iter().copied().filter(is_loose);
        loose.filter_map(|id| Some((id, self.stem(id)?.1))).collect()
    }

    /// The item on whose page an item is shown, with the path that stands for it there.
    fn host(&self, catalog: &Catalog, item: ItemId) -> Option<&Host> {
        let is_guest = if self.has_kinds { !self.is_kind(item) } else { self.page(item).is_none() };
        is_guest.then(|| self.hosts(catalog).get(&item))?
    }

    /// The page that shows an item, and the path under which its members are, unless their anchors
    /// name their side. Unlike an [address](Self::address), a path may need script to unfold it.
    pub fn place(&self, catalog: &Catalog, item: ItemId) -> Option<(String, Option<String>)> {
        let (module, stem) = self.stem(item)?;
        let ((module, stem), path) = match self.host(catalog, item) {
            Some(host) => (self.page(host.item)?, Some(host.path.clone())),
            None if self.has_kinds => {
                (self.page(item).filter(|_| self.is_kind(item))?, Some("".into()))
            }
            None if self.page(item).is_some() => ((module, stem), None),
            None => ((module, "index"), Some(stem.to_owned())),
        };
        Some(([&module.folder, stem, ".html"].concat(), path))
    }

    /// The items whose [place](Self::place) is in a module's folder.
    pub fn shown_in(&self, catalog: &Catalog, module: usize) -> &[ItemId] {
        let shown = self.shown.get_or_init(|| {
            let mut shown = vec![Vec::new(); self.modules.len()];
            for item in self.modules.iter().flat_map(Module::all_items) {
                let holder = self.host(catalog, item).map_or(item, |host| host.item);
                if let Some(module) = self.module_of(holder) {
                    shown[module].push(item);
                }
            }
            shown
        });
        &shown[module]
    }

    /// Where a reader finds an item or property. In a tree of fields, a property may be a path.
    pub fn address(&self, catalog: &Catalog, origin: Origin<'_>) -> Option<String> {
        let (module, stem) = self.stem(origin.item)?;
        let page = |(module, stem): (&Module, &str)| [&module.folder, stem, ".html"].concat();
        let inside = |path: &str| {
            origin.property.map_or(path.to_owned(), |(_, name)| hosts::join(path, name))
        };
        if self.has_kinds || self.tree_anchors(origin.item).is_some() {
            let (kind, path) = match self.tree_anchors(origin.item).is_some() {
                true => (origin.item, inside("")),
                false => self
                    .hosts(catalog)
                    .get(&origin.item)
                    .map(|host| (host.item, inside(&host.path)))?,
            };
            return Some(with_anchor(
                page(self.page(kind)?),
                &self.field_anchor(catalog, kind, &path),
            ));
        }
        if self.page(origin.item).is_some() {
            let linkable = member_count(catalog.item(origin.item)) <= MAX_LINKED_PROPERTIES;
            let anchor =
                origin.property.filter(|_| linkable).map(|(side, name)| anchor(side, name));
            return Some(with_anchor(page((module, stem)), &anchor.unwrap_or_default()));
        }
        let (page, path) = match self.hosts(catalog).get(&origin.item) {
            Some(host) => (page(self.page(host.item)?), host.path.as_str()),
            None => {
                (page((module, "index")), if self.is_linkable(catalog, module) { stem } else { "" })
            }
        };
        Some(if path.is_empty() { page } else { with_anchor(page, &inside(path)) })
    }

    fn field_anchor(&self, catalog: &Catalog, item: ItemId, path: &str) -> String {
        let Some(anchors) = self.tree_anchors(item).filter(|_| !path.is_empty()) else {
            return String::new();
        };
        let of_page = || match catalog.item(item) {
            Item::Resource(Resource { kind: Some(kind), .. }) => {
                PathAnchors::new(&kind_outline(kind))
            }
            item => match &item.head().terraform {
                Some(definition) => PathAnchors::new(&definition_outline(definition)),
                None => PathAnchors::default(),
            },
        };
        anchors.get_or_init(of_page).find(path)
    }

    fn is_linkable(&self, catalog: &Catalog, module: &Module) -> bool {
        *module.linkable.get_or_init(|| {
            let loose = self.loose_types(catalog, module).into_iter();
            let anchors: usize = loose.map(|(id, _)| 1 + member_count(catalog.item(id))).sum();
            anchors <= MAX_LINKED_PROPERTIES
        })
    }
}

pub fn member_count(item: Item<'_>) -> usize {
    Side::ALL.iter().map(|side| item.properties(*side).len()).sum()
}
