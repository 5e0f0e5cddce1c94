//! Finds the page that shows an item inside it: for a type, that of the first item that uses it.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::item_fields::item_outline;
use crate::schema::{Item, ItemId, ItemKind, Package, Resource, Side};

#[derive(Clone)]
pub struct Host {
    /// The item whose page it is.
    pub item: ItemId,
    /// The path of the field that stands for the guest; empty for the whole page.
    pub path: String,
}

pub type Hosts = FxHashMap<ItemId, Host>;

/// For types, among the pages of `items`.
pub fn of_types<'a>(package: &'a Package, items: impl Iterator<Item = Item<'a>>) -> Hosts {
    let mut hosts = Hosts::default();
    for item in items {
        let mut used = item.all_properties().flat_map(|(_, property)| property.ty.named());
        if used.all(|used| used.kind != ItemKind::Type || hosts.contains_key(&used)) {
            continue;
        }
        let outline = item_outline(package, item);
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

/// For all that an SDK makes of CRDs, among the pages of their kinds.
pub fn of_sdk_items(package: &Package) -> Hosts {
    let mut hosts = Hosts::default();
    let mut waiting = VecDeque::new();
    for Resource { head, kind, .. } in &package.resources {
        let Some(kind) = kind else { continue };
        let (crd, version) = (&kind.crd, kind.version());
        let names = [&crd.kind, &crd.list_kind].map(|name| [name.clone(), format!("{name}Patch")]);
        for name in names.as_flattened() {
            let token = crd.token(version, name);
            let found = [ItemKind::Resource, ItemKind::Type].map(|sort| package.find(sort, &token));
            // A kind may have the name that another's variant would get.
            let other_kind = found[0]
                .filter(|id| *id != head.id && package.resources[id.index as usize].kind.is_some());
            for id in found.into_iter().flatten().filter(|_| other_kind.is_none()) {
                waiting.push_back((id, Host { item: head.id, path: String::new() }));
            }
        }
    }
    while let Some((id, host)) = waiting.pop_front() {
        if id.package != package.id || hosts.contains_key(&id) {
            continue;
        }
        if id.kind == ItemKind::Type {
            for field in Item::Type(&package.types[id.index as usize]).properties(Side::Field) {
                let path = join(&host.path, &field.name);
                let inner = field.ty.named().into_iter();
                waiting.extend(inner.map(|inner| (inner, Host { path: path.clone(), ..host })));
            }
        }
        hosts.insert(id, host);
    }
    hosts
}

pub fn join(path: &str, name: &str) -> String {
    [path, if path.is_empty() { "" } else { "." }, name].concat()
}
