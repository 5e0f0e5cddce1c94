//! The data by which the switches between views and between versions keep a reader's place.
//!
//! Scripts load it on demand, so that a page need not carry a link for each member and view.

mod lists;
mod table;
mod versions;

use serde_json::json;

use super::content::{Emit, File};
use super::routes::REFERENCE;
use super::site::Site;
use crate::schema::{ItemId, PackageId};
pub use lists::anchor_lists;
use table::Table;
pub use versions::history;

/// A module with more items has its table in several parts.
const PART_ITEMS: usize = 400;

/// How many parts a module's table has. Without a language there is nothing to switch to.
pub fn parts(site: &Site, package: PackageId, module: usize) -> usize {
    if site.languages(package).next().is_none() {
        return 0;
    }
    site.reference(package).shown_in(&site.catalog, module).len().div_ceil(PART_ITEMS).max(1)
}

/// The part of a module's table that a file of this name is or goes with.
pub fn part_of_file(file: &str) -> Option<usize> {
    match file.strip_prefix("views")?.strip_suffix(".js")? {
        "" => Some(0),
        number => number.strip_prefix('~')?.parse().ok(),
    }
}

/// `views.js`, which has a module's namespaces, and its table unless that is in `views~0.js` and so on.
pub fn table(site: &Site, package: PackageId, module: usize, part: usize, emit: &mut Emit<'_>) {
    let routes = site.reference(package);
    let parts = parts(site, package, module);
    let root = &site.version(package).folder;
    let folder = &routes.modules[module].folder;
    let is_in_part = |item: &&ItemId| {
        let place = routes.place(&site.catalog, **item);
        place.is_some_and(|(page, _)| part_of_page(&page[folder.len()..], parts) == part)
    };
    let mut table = Table::new(site, package);
    for item in routes.shown_in(&site.catalog, module).iter().filter(is_in_part) {
        table.add(*item);
    }
    if module == 0 && part_of_page("index.html", parts) == part {
        table.add_settings(package, &format!("{}index.html", &folder[root.len()..]));
    }
    let mut data = table.into_json();
    if parts > 1 {
        emit(File::script(format!("{folder}views~{part}.js"), &data));
        data = json!({ "parts": parts });
    }
    if part == 0 {
        let mut views = vec![REFERENCE];
        let mut namespaces = vec![&folder[root.len()..]];
        for view in site.views(package) {
            views.push(view.language.id);
            namespaces.push(&view.module_folder(site, module)[root.len()..]);
        }
        data["views"] = json!(views);
        data["namespaces"] = json!(namespaces);
        emit(File::script(format!("{folder}views.js"), &data));
    }
}

/// The part of a module's table that has a page's items. `themes/scripts/views/table.js` works it out too.
fn part_of_page(file: &str, parts: usize) -> usize {
    file.bytes().fold(0, |hash, byte| (hash * 31 + usize::from(byte)) % 65_521) % parts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_is_in_the_part_where_scripts_look_for_it() {
        let vectors = include_str!("../../../tests/vectors/table-parts.json");
        for (file, parts, part) in
            serde_json::from_str::<Vec<(String, usize, usize)>>(vectors).unwrap()
        {
            assert_eq!(part_of_page(&file, parts), part, "{file}");
        }
    }
}
