//! Finds the page that shows a type inside it: that of the first item that uses it.

use super::fields::item_outline;
use crate::pages::routes::FieldFilter;
use crate::pages::site::{Host, Hosts};
use crate::schema::pulumi::{ItemId, ItemKind, Package};

pub fn of_types(package: &Package, with_pages: &[ItemId], filter: &FieldFilter) -> Hosts {
    let mut hosts = Hosts::default();
    for item in with_pages.iter().map(|id| package.item(*id)) {
        let mut used = item.all_properties().flat_map(|(_, property)| property.ty.named());
        if used.all(|used| used.kind != ItemKind::Type || hosts.contains_key(&used)) {
            continue;
        }
        let outline = item_outline(package, item, filter);
        for branch in outline.branches().filter(|branch| branch.same_as.is_none()) {
            // At the deepest level a type is only named.
            if let Some(named) = branch.node.named_type().filter(|_| !branch.children.is_empty()) {
                hosts.entry(named.head.id).or_insert_with(|| {
                    let path = if outline.linkable { branch.path.clone() } else { String::new() };
                    Host { item: item.head().id, path }
                });
            }
        }
    }
    hosts
}
