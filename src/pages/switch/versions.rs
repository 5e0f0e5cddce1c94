//! What the version switch cannot tell from addresses alone.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use crate::pages::content::{Emit, File};
use crate::pages::site::{Home, Site};
use crate::schema::{ItemId, ItemKind, Origin, PackageId};

/// `history.js`, beside `versions.js` if that lists several: the folders of the versions that have
/// a page of changes, Reference's pages of each resource under its new and its former name, and
/// the name on each of those pages.
pub fn history(site: &Site, newest: PackageId, emit: &mut Emit<'_>) {
    let all = site.catalog.versions(&site.catalog[newest].name);
    let versions: Vec<_> =
        all.iter().filter(|package| site.version(package.id).is_here()).collect();
    if site.version(newest).home != Home::Newest || versions.len() < 2 {
        return;
    }
    let mut names = BTreeMap::new();
    let mut page = |item: ItemId| {
        let address = site.address(None, Origin::item(item))?;
        let page = address[site.version(item.package).folder.len()..].to_owned();
        names.insert(page.clone(), site.catalog.item(item).name);
        Some(page)
    };
    let mut renamed = BTreeSet::new();
    for package in versions.iter().filter_map(|version| version.sdk_schema()) {
        for resource in &package.resources {
            let is_gone = |alias: &&String| package.find(ItemKind::Resource, alias).is_none();
            for alias in resource.aliases.iter().filter(is_gone) {
                let former =
                    versions.iter().find_map(|version| version.find(ItemKind::Resource, alias));
                if let Some(former) = former {
                    renamed.extend(page(resource.head.id).zip(page(former)));
                }
            }
        }
    }
    let compared = versions.iter().filter(|version| site.catalog.previous(version.id).is_some());
    let changes: Vec<_> = compared.map(|version| &site.version(version.id).folder).collect();
    let path = format!("{}history.js", site.version(newest).folder);
    emit(File::script(path, &json!({ "changes": changes, "renamed": renamed, "names": names })));
}
