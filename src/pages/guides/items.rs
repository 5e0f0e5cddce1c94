//! Finds the item that a guide's link names: by its token, or by its address in the Pulumi Registry.

use crate::pages::scope::mention_target;
use crate::pages::site::Site;
use crate::schema::{ItemId, ItemKind, Origin, Package, PackageId};

/// The versions in which a guide's tokens are sought: its own, its package's others, then all.
fn packages(site: &Site, own: PackageId) -> impl Iterator<Item = &Package> {
    let mut all: Vec<_> = site.catalog.packages.iter().collect();
    let name = &site.catalog[own].name;
    all.sort_by_key(|it| (it.id != own, it.name != *name, std::cmp::Reverse(it.id)));
    all.into_iter()
}

fn is_shown(site: &Site, item: ItemId) -> bool {
    site.address(None, Origin::item(item)).is_some()
}

/// `#/resources/…`, as in a `$ref`.
pub fn by_reference<'a>(site: &'a Site, own: PackageId, target: &str) -> Option<Origin<'a>> {
    let found = packages(site, own).filter_map(|it| mention_target(&site.catalog, it.id, target));
    found.into_iter().find(|origin| is_shown(site, origin.item))
}

/// The item of this very version that has a whole token.
pub fn own_by_token(site: &Site, package: PackageId, token: &str) -> Option<ItemId> {
    // Only Pulumi has several lists of items, and its items have no written pages.
    site.catalog[package].find(ItemKind::Resource, token)
}

/// A whole token, or as Pulumi YAML shortens it: `shop:store:Bucket`, `shop:Bucket`.
pub fn by_token(site: &Site, own: PackageId, token: &str) -> Option<ItemId> {
    let parts: Vec<_> = token.split(':').collect();
    packages(site, own).find_map(|package| {
        let lists = [ItemKind::Resource, ItemKind::Function, ItemKind::Type].into_iter();
        let exact =
            lists.filter_map(|list| package.find(list, token)).find(|id| is_shown(site, *id));
        let short = || {
            let (module, name) = match parts[..] {
                [first, name] if first == package.name => (None, name),
                [first, "index", name] if first == package.name => (Some(""), name),
                [first, module, name] if first == package.name => (Some(module), name),
                _ => return None,
            };
            let named = package.items().filter(|item| item.name == name && is_shown(site, item.id));
            let fitting = named.filter(|it| module.is_none_or(|module| it.module == module));
            Some(fitting.min_by_key(|item| (item.id.kind, !item.module.is_empty()))?.id)
        };
        exact.or_else(short)
    })
}

/// The page for what follows `api-docs/` in the Registry: a module and a name, in small letters.
pub fn by_registry_path(site: &Site, package: PackageId, path: &str) -> Option<String> {
    let path = path.trim_matches('/').to_lowercase();
    let modules = &site.reference(package).modules;
    let module = |name: &str| modules.iter().find(|module| module.name.to_lowercase() == name);
    if let Some(module) = module(&path) {
        return Some(site.reference(package).index(module));
    }
    let (folder, name) = path.rsplit_once('/').unwrap_or(("", &path));
    let is_named = |id: &&ItemId| site.catalog.item(**id).name.to_lowercase() == name;
    let item = module(folder)?.items.iter().filter(is_named).min_by_key(|id| id.kind)?;
    site.address(None, Origin::item(*item))
}
