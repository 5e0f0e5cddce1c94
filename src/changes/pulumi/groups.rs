//! Puts each change under the resource that it concerns.

use rustc_hash::FxHashMap;

use super::enums;
use super::versions::Versions;
use crate::changes::{Change, Group, Member};
use crate::schema::join_path;
use crate::schema::pulumi::{Item, ItemId, ItemKind, Package};

/// For each type that is used, the only item that uses it, or `None` if several do.
type Owners = FxHashMap<ItemId, Option<ItemId>>;

pub fn assign(versions: &Versions<'_>, changes: &mut [Change<'_>]) {
    let mut owners = owners_in(versions.old);
    owners.extend(owners_in(versions.new));
    for change in changes {
        let member = match change.member {
            Some(Member::Setting(name)) => {
                change.group = Group { title: "config".into(), item: None, path: name.into() };
                continue;
            }
            Some(Member::Value(value)) => Some(enums::name(value)),
            None => None,
        };
        let Some(origin) = change.new.or(change.old) else { continue };
        let mut path = member.or(origin.property.map(|(_, name)| name.to_owned()));
        let mut item = in_new_version(versions, origin.item);
        let mut move_to = |item: &mut ItemId, outer: ItemId, name: &str| {
            path = Some(path.take().map_or(name.to_owned(), |path| join_path(name, &path)));
            *item = in_new_version(versions, outer);
        };
        if let Some(&Some(owner)) = owners.get(&item) {
            let name = versions.catalog.item(item).head().token.name();
            move_to(&mut item, owner, name);
        }
        if let Some((resource, name)) = versions.method(item) {
            move_to(&mut item, resource, name);
        }
        let title = versions.subject(item);
        change.group = Group { title, item: Some(item), path: path.unwrap_or_default() };
    }
}

fn in_new_version(versions: &Versions<'_>, item: ItemId) -> ItemId {
    versions.counterpart(item).filter(|other| other.package == versions.new.id).unwrap_or(item)
}

/// A function that looks a resource up often shares its types, which stay the resource's.
fn owners_in(package: &Package) -> Owners {
    let mut owners = spread(package, package.functions.iter().map(Item::Function));
    owners.extend(spread(package, package.resources.iter().map(Item::Resource)));
    owners
}

fn spread<'a>(package: &'a Package, users: impl Iterator<Item = Item<'a>>) -> Owners {
    let mut owners = Owners::default();
    let mut pending: Vec<_> = users.map(|item| (item, Some(item.head().id))).collect();
    while let Some((item, owner)) = pending.pop() {
        for used in item.all_properties().flat_map(|(_, property)| property.ty.named()) {
            if used.package != package.id || used.kind != ItemKind::Type {
                continue;
            }
            let known = owners.get(&used).copied();
            let settled = owner.filter(|_| known.is_none_or(|known| known == owner));
            if known != Some(settled) {
                owners.insert(used, settled);
                pending.push((package.item(used), settled));
            }
        }
    }
    owners
}
