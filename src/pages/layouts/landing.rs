//! The namespaces that hold resources and functions, each with those, for a view's first page.

use std::collections::BTreeMap;

use crate::pages::content::{Declaration, Fact, Label, escaped, linked};
use crate::pages::scope::Scope;
use crate::pages::site::View;
use crate::schema::{ItemKind, Origin};
use crate::sdk::Namespace;

/// A longer list is in several facts, between which a page can be split.
const LINKS_TOGETHER: usize = 400;

/// An entry for each such namespace, by its index. `name` says what to call one.
pub fn main_namespaces(
    scope: &Scope<'_>,
    view: View<'_>,
    name: fn(&Namespace) -> &str,
) -> BTreeMap<u32, Declaration> {
    let package = &scope.site.catalog[view.package];
    let listed = scope.site.reference(view.package).modules.iter().flat_map(|module| &module.items);
    let mut links = BTreeMap::<_, Vec<_>>::new();
    for item in listed.filter_map(|item| package.sdk_item(*item)) {
        let is_function = item.kind == ItemKind::Function;
        let is_method = is_function && scope.site.catalog.schemas.function(item).receiver.is_some();
        if item.kind == ItemKind::Type || is_method {
            continue;
        }
        let origin = Origin::item(item);
        if let Some(target) = view.sdk.locate(origin).filter(|it| it.symbol.package == view.package)
            && let Some(name) = view.name_of(Origin::item(item))
        {
            let link = linked(&escaped(&name), scope.origin_href(origin).as_deref());
            links.entry((target.symbol.namespace, is_function)).or_default().push(link);
        }
    }
    let mut entries = BTreeMap::new();
    for ((namespace, is_function), links) in links {
        let Some(folder) = view.routes.folder(namespace) else { continue };
        let link = scope.index_link(name(view.namespace(namespace)), folder);
        let entry = entries.entry(namespace).or_insert_with(|| Declaration {
            label: Label::link(link.label, link.href),
            ..Declaration::default()
        });
        let label = if is_function { "Functions" } else { "Resources" };
        for some in links.chunks(LINKS_TOGETHER) {
            let html = format!("<ul class=\"names\"><li>{}</ul>", some.join("<li>"));
            entry.details.facts.push(Fact::new(label, html));
        }
    }
    entries
}
