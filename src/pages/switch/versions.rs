//! What the version switch cannot tell from addresses alone.

use std::collections::BTreeSet;

use serde_json::json;

use crate::pages::content::{Emit, File};
use crate::pages::site::{Home, Site};
use crate::schema::{ItemId, ItemKind, Origin, PackageId};

/// `history.js`, beside `versions.js` if that lists several: the folders of the versions that have
/// a page of changes, and the neutral pages of each resource under its new and its former name.
pub fn history(site: &Site, newest: PackageId, emit: &mut Emit<'_>) {
    let all = site.catalog.versions(&site.catalog[newest].name);
    let versions: Vec<_> = all.filter(|package| site.version(package.id).is_here()).collect();
    if site.version(newest).home != Home::Newest || versions.len() < 2 {
        return;
    }
    let page = |item: ItemId| {
        let address = site.address(None, Origin::item(item))?;
        Some(address[site.version(item.package).folder.len()..].to_owned())
    };
    let mut renamed = BTreeSet::new();
    for package in &versions {
        for resource in &package.resources {
            let is_gone = |alias: &&String| package.find(ItemKind::Resource, alias).is_none();
            for alias in resource.aliases.iter().filter(is_gone) {
                let former = versions.iter().find_map(|it| it.find(ItemKind::Resource, alias));
                renamed.extend(page(resource.head.id).zip(former.and_then(page)));
            }
        }
    }
    let compared = versions.iter().filter(|it| site.history.previous(it.id).is_some());
    let changes: Vec<_> = compared.map(|it| &site.version(it.id).folder).collect();
    let path = format!("{}history.js", site.version(newest).folder);
    emit(File::script(path, &json!({ "changes": changes, "renamed": renamed })));
}
