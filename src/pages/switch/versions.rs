//! What the version switch cannot tell from addresses alone.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use crate::pages::content::{Emit, File};
use crate::pages::site::{Home, Site, version_label};
use crate::schema::{ItemId, ItemKind, Origin, PackageId};

/// `history.js`, beside `versions.js` if the package has a history. `themes/scripts/versions/history.js`
/// describes it.
pub fn history(site: &Site, newest: PackageId, emit: &mut Emit<'_>) {
    let all = site.catalog.versions(&site.catalog[newest].name);
    let versions: Vec<_> =
        all.iter().filter(|package| site.version(package.id).is_here()).collect();
    if site.version(newest).home != Home::Newest || !site.catalog.has_history(&site.catalog[newest])
    {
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
    let mut rows = Vec::new();
    let mut stand_ins = BTreeMap::new();
    // From the highest version down, so that this is the next one with pages.
    let mut stand_in = site.version(newest);
    for package in all.iter().rev() {
        let version = site.version(package.id);
        let label = version_label(package);
        let permanent = version.permanent_folder.as_ref().filter(|_| package.version.is_some());
        rows.extend(version.changes_folder().map(|folder| json!([label, folder, permanent])));
        if !version.is_here() {
            stand_ins.extend(permanent.map(|folder| (folder, (label, &stand_in.folder))));
        } else if package.version.is_some() {
            stand_in = version;
        }
    }
    let data = json!({ "all": rows, "standIns": stand_ins, "renamed": renamed, "names": names });
    emit(File::script(format!("{}history.js", site.version(newest).folder), &data));
}
