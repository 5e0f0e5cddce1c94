//! Addresses in Reference: `<module>/<keyword>.<Name>.html`, or `.md` in a docs site, and anchors there.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use rustc_hash::FxHashSet;

use super::source::{Host, Hosts, Listing, source_of};
use super::{PackageVersion, Site};
use crate::pages::routes::{
    FieldFilter, MAX_LINKED_PROPERTIES, Names, PathAnchors, REFERENCE, anchor, with_anchor,
};
use crate::prose::dialect::Dialect;
use crate::schema::{Catalog, Item, ItemId, ItemKind, Origin, Package, PackageId, join_path};

/// A folder of Reference, with a page that lists its items.
pub struct Module {
    /// Empty for the root module.
    pub name: String,
    pub folder: String,
    /// Sorted by name.
    pub items: Vec<ItemId>,
    /// What only an SDK has, also sorted by name.
    pub sdk_items: Vec<ItemId>,
    /// Whether links may name the anchors of the types on its page.
    linkable: OnceLock<bool>,
}

/// Where each item of one package version is in Reference.
pub struct ReferenceRoutes {
    /// The root module comes first, and is always there.
    pub modules: Vec<Module>,
    /// Whether types are shown inside other pages, and have none of their own.
    pub inlines_types: bool,
    package: PackageId,
    dialect: Option<&'static Dialect>,
    fields: FieldFilter,
    /// By the kind and index of each item that is shown.
    routes: [Vec<Option<ItemRoute>>; ItemKind::COUNT],
    hosts: OnceLock<Hosts>,
    /// By module, the SDKs' items that its pages show.
    shown: OnceLock<Vec<Vec<ItemId>>>,
}

struct ItemRoute {
    module: usize,
    /// That of the page that it has, or would have at a finer level. Empty if it is not listed.
    stem: String,
    field_anchors: OnceLock<Option<Box<PathAnchors>>>,
    generated_anchors: OnceLock<FxHashSet<String>>,
}

impl ReferenceRoutes {
    pub fn new(
        package: &Package,
        version: &PackageVersion,
        dialect: Option<&'static Dialect>,
        inlines_types: bool,
    ) -> Self {
        let source = source_of(package);
        let mut by_module = BTreeMap::from([("", Vec::new())]);
        for item in package.items() {
            if version.shows(package, item.id) && source.listing(item) != Listing::Hidden {
                by_module.entry(item.module).or_default().push(item);
            }
        }
        let mut folders = Names::default();
        let mut modules = Vec::new();
        for (name, items) in by_module {
            let folder = match dialect {
                None => format!("{REFERENCE}/{}", folders.folder(name)),
                Some(_) => flat_folder(name, &mut folders),
            };
            modules.push((name, format!("{}{folder}", version.folder), items));
        }
        modules.sort_by(|(a, ..), (b, ..)| source.compare_modules(a, b));

        let mut routes = Self {
            modules: Vec::new(),
            inlines_types: !source.has_types() || inlines_types,
            package: package.id,
            dialect,
            fields: version.fields.clone(),
            routes: Default::default(),
            hosts: OnceLock::new(),
            shown: OnceLock::new(),
        };
        for (name, folder, items) in modules {
            routes.add_module(package, name, folder, items);
        }
        routes
    }

    fn add_module(
        &mut self,
        package: &Package,
        name: &str,
        folder: String,
        mut items: Vec<Item<'_>>,
    ) {
        // Names are claimed in an order that the file's own order has no say in.
        items.sort_by_cached_key(|item| {
            (item.name.to_lowercase(), item.words.noun != "provider", item.token)
        });
        let mut module = Module {
            name: name.to_owned(),
            folder,
            items: Vec::new(),
            sdk_items: Vec::new(),
            linkable: OnceLock::new(),
        };
        let mut names = Names::default();
        for item in items {
            // A kind's resource in the SDKs is in the module too, though no list has it.
            if let Some(in_sdks) = package.sdk_item(item.id) {
                self.add_route(in_sdks, String::new());
            }
            if source_of(package).listing(item) == Listing::Listed {
                let wanted = format!("{}.{}", item.words.keyword, item.name);
                self.add_route(item.id, names.claim_in("", &wanted, item.token, 200));
                module.items.push(item.id);
            } else {
                module.sdk_items.push(item.id);
            }
        }
        self.modules.push(module);
    }

    /// The item is in the module that is being added.
    fn add_route(&mut self, item: ItemId, stem: String) {
        let routes = &mut self.routes[item.kind as usize];
        let index = item.index as usize;
        routes.resize_with(routes.len().max(index + 1), || None);
        let module = self.modules.len();
        routes[index] = Some(ItemRoute {
            module,
            stem,
            field_anchors: OnceLock::new(),
            generated_anchors: OnceLock::new(),
        });
    }

    fn route(&self, item: ItemId) -> Option<&ItemRoute> {
        self.routes[item.kind as usize].get(item.index as usize)?.as_ref()
    }

    /// The module and the stem of the page that an item has, or would have at a finer level.
    pub fn stem(&self, item: ItemId) -> Option<(&Module, &str)> {
        let route = self.route(item).filter(|route| !route.stem.is_empty())?;
        Some((&self.modules[route.module], &route.stem))
    }

    /// The position of an item's module.
    pub fn module_of(&self, item: ItemId) -> Option<usize> {
        Some(self.route(item)?.module)
    }

    /// The module and the stem of an item's own page.
    pub fn page(&self, item: ItemId) -> Option<(&Module, &str)> {
        self.stem(item).filter(|_| !(self.inlines_types && item.kind == ItemKind::Type))
    }

    fn page_address(&self, item: ItemId) -> Option<String> {
        let (module, stem) = self.page(item)?;
        let extension = if self.dialect.is_some() { ".md" } else { ".html" };
        Some([&module.folder, stem, extension].concat())
    }

    /// The address of a module's page.
    pub fn index(&self, module: &Module) -> String {
        [module.folder.as_str(), self.dialect.map_or("index.html", |dialect| dialect.index)]
            .concat()
    }

    /// The item on whose page an item without one is shown, with the path that stands for it there.
    fn host(&self, catalog: &Catalog, item: ItemId) -> Option<&Host> {
        if self.page(item).is_some() {
            return None;
        }
        let hosts = self.hosts.get_or_init(|| {
            let listed = self.modules.iter().flat_map(|module| &module.items).copied();
            let mut with_pages: Vec<_> = listed.filter(|id| self.page(*id).is_some()).collect();
            with_pages.sort_by_key(|id| id.kind);
            source_of(&catalog[self.package]).hosts(&with_pages, &self.fields)
        });
        hosts.get(&item)
    }

    /// The types that a module's page shows, as they have no page and no item's page has them.
    /// Each comes with its anchor.
    pub fn loose_types(&self, catalog: &Catalog, module: &Module) -> Vec<(ItemId, &str)> {
        let is_loose = |id: &ItemId| self.page(*id).is_none() && self.host(catalog, *id).is_none();
        let loose = module.items.iter().copied().filter(is_loose);
        loose.filter_map(|id| Some((id, self.stem(id)?.1))).collect()
    }

    /// The page that shows an SDK's item, and the path under which its members are, unless their
    /// anchors name their side. Unlike an [address](Self::address), a path may need script to unfold it.
    pub fn place(&self, catalog: &Catalog, item: ItemId) -> Option<(String, Option<String>)> {
        self.route(item)?;
        if let Some(page) = self.page_address(item) {
            return Some((page, None));
        } else if let Some(host) = self.host(catalog, item) {
            return Some((self.page_address(host.item)?, Some(host.path.clone())));
        }
        let (module, stem) = self.stem(item)?;
        Some((self.index(module), Some(stem.to_owned())))
    }

    /// The SDKs' items whose [place](Self::place) is in a module's folder.
    pub fn shown_in(&self, catalog: &Catalog, module: usize) -> &[ItemId] {
        let shown = self.shown.get_or_init(|| {
            let mut shown = vec![Vec::new(); self.modules.len()];
            let items =
                self.modules.iter().flat_map(|module| module.items.iter().chain(&module.sdk_items));
            for item in items.filter_map(|item| catalog[self.package].sdk_item(*item)) {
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
    pub fn address(&self, catalog: &Catalog, mut origin: Origin<'_>) -> Option<String> {
        self.route(origin.item)?;
        if self.fields.excludes_any() {
            let item = catalog.item(origin.item).name;
            origin.property.take_if(|(_, name)| self.fields.excludes(item, name));
        }
        let host = self.host(catalog, origin.item);
        let holder = host.map_or(origin.item, |host| host.item);
        let inside = |path: &str| match origin.property {
            Some((_, name)) => join_path(path, name),
            None => path.to_owned(),
        };
        let Some(page) = self.page_address(holder) else {
            let (module, stem) = self.stem(origin.item)?;
            let path = if self.is_linkable(catalog, module) { inside(stem) } else { String::new() };
            return Some(with_anchor(self.index(module), &path));
        };
        if host.is_none() && origin.property.is_none() {
            return Some(page);
        }
        let id = match (self.field_anchors(catalog, holder), host, origin.property) {
            (Some(anchors), ..) => anchors.find(&inside(host.map_or("", |host| &host.path))),
            (None, Some(host), _) if !host.path.is_empty() => inside(&host.path),
            (None, None, Some((side, name)))
                if catalog.schemas.item(holder).property_count() <= MAX_LINKED_PROPERTIES =>
            {
                anchor(side, name)
            }
            _ => String::new(),
        };
        Some(with_anchor(page, &id))
    }

    fn field_anchors(&self, catalog: &Catalog, item: ItemId) -> Option<&PathAnchors> {
        let of_page =
            || source_of(&catalog[self.package]).field_anchors(item, &self.fields).map(Box::new);
        self.route(item)?.field_anchors.get_or_init(of_page).as_deref()
    }

    /// Whether an item's page has one of the anchors that an author's text may have moved to.
    pub fn has_generated_anchor(&self, site: &Site, item: ItemId, anchor: &str) -> bool {
        let of_page = || site.source(self.package).generated_anchors(site, item);
        self.route(item)
            .is_some_and(|it| it.generated_anchors.get_or_init(of_page).contains(anchor))
    }

    fn is_linkable(&self, catalog: &Catalog, module: &Module) -> bool {
        *module.linkable.get_or_init(|| {
            let anchors = |(id, _)| 1 + catalog.schemas.item(id).property_count();
            let count: usize = self.loose_types(catalog, module).into_iter().map(anchors).sum();
            count <= MAX_LINKED_PROPERTIES
        })
    }
}

/// One folder for a whole module, as a docs site's navigation has a level for each folder.
fn flat_folder(module: &str, folders: &mut Names) -> String {
    if module.is_empty() {
        return String::new();
    }
    // Docusaurus passes over a name that starts with `_`, and cuts a number off.
    let start = if module.starts_with(|c: char| c.is_ascii_alphabetic()) { "" } else { "m" };
    folders.claim_in("", &format!("{start}{}", module.replace('/', "-")), module, 200) + "/"
}
