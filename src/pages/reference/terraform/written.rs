//! What a provider's authors wrote about an item, with its links leading into this site.

use std::sync::LazyLock;

use super::Subject;
use crate::pages::scope::Scope;
use crate::pages::site::Site;
use crate::prose;
use crate::schema::terraform::{Category, Written};
use crate::schema::{ItemId, ItemKind};

/// Older versions get it too, as most of it held for them, and the schema may have no prose at all.
pub fn written(site: &Site, id: ItemId) -> &Written {
    static NOTHING: LazyLock<Written> = LazyLock::new(Written::default);
    let token = site.catalog.item(id).head().token.as_str();
    let options = site.package_options(id.package);
    options.and_then(|options| options.written.get(token)).unwrap_or(&NOTHING)
}

/// An identity has no page in a repository, and belongs where its resource does.
pub fn subcategory(site: &Site, id: ItemId) -> &str {
    let definition = site.catalog.item(id).head().terraform.as_deref();
    let owner = match definition {
        Some(found) if found.category == Category::Provider => return "",
        Some(found) if found.category == Category::Identity => {
            site.catalog[id.package].find(ItemKind::Resource, &found.name)
        }
        _ => None,
    };
    &written(site, owner.unwrap_or(id)).subcategory
}

/// The Markdown that an item's summary is the first sentence of, whatever its source.
pub fn summary_of(site: &Site, id: ItemId) -> &str {
    let own = &site.catalog.item(id).head().description;
    if own.is_empty() { &written(site, id).introduction } else { own }
}

pub(super) fn html(scope: &Scope<'_>, _subject: &Subject<'_>, text: &str) -> Vec<String> {
    scope.prose(text)
}

pub(super) fn markdown(scope: &Scope<'_>, _subject: &Subject<'_>, text: &str) -> String {
    scope.read(text, prose::markdown)
}
