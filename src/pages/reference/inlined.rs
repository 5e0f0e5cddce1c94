//! Types inside other pages, at the level `item`.

use super::properties::{property_entry, value_entry};
use super::tree::Tree;
use super::type_names::type_html;
use crate::pages::content::{Anchors, Emit, Entry, File, Label, PropertyRow, Section};
use crate::pages::routes::{
    Branch, ItemField, Module, Node, Outline, Part, item_kind, item_outline, root_fields,
    with_anchor,
};
use crate::pages::scope::Scope;
use crate::schema::crd::type_suffix;
use crate::schema::{Item, ItemId, Origin, Side, TypeBody};

/// One side of an item's properties, each with its types under it.
pub fn property_trees(
    scope: &Scope<'_>,
    id: ItemId,
    side: Side,
    anchors: &mut Anchors,
) -> Vec<Entry> {
    let catalog = &scope.site.catalog;
    let page = scope.site.reference(id.package).page(id);
    let Some((_, stem)) = page.filter(|_| !catalog.item(id).properties(side).is_empty()) else {
        return Vec::new();
    };
    let outline = item_outline(&catalog[id.package], catalog.item(id));
    let (file, describe) =
        (format!("{stem}.html"), |branch: &Branch<_>| describe(scope, branch.node));
    let tree = Tree::new(&outline, &file, &describe);
    let is_wanted = |root: &&Branch<ItemField<'_>>| matches!(root.node.part, Part::Property(_, own, _) if own == side);
    outline.roots.iter().filter(is_wanted).map(|root| tree.entry(root, false, anchors)).collect()
}

/// The types of a module that no resource or function uses, each with just its own members.
pub fn loose_types(scope: &Scope<'_>, module: &Module, anchors: &mut Anchors) -> Section {
    let (catalog, package) = (&scope.site.catalog, scope.version.package);
    let leaf = |node, path| Branch { node, path, children: Vec::new(), same_as: None };
    let mut roots = Vec::new();
    for (id, anchor) in scope.site.reference(package).loose_types(catalog, module) {
        let node = ItemField::of_type(&catalog[package], catalog.named_type(id));
        let members = node.children().into_iter();
        let children = members.map(|member| leaf(member, format!("{anchor}.{}", member.name())));
        roots.push(Branch { children: children.collect(), ..leaf(node, anchor.to_owned()) });
    }
    let outline = Outline { roots, linkable: true };
    let describe = |branch: &Branch<_>| describe(scope, branch.node);
    let tree = Tree::new(&outline, "index.html", &describe);
    let entries = outline.roots.iter().map(|root| tree.entry(root, false, anchors)).collect();
    Section::fields("section-other-types", "Types that no resource or function uses", entries)
}

fn describe(scope: &Scope<'_>, field: ItemField<'_>) -> PropertyRow {
    let mut entry = match field.part {
        Part::Property(item, side, property) => {
            let origin = item.map(|item| Origin::property(item.head().id, side, &property.name));
            let mut views = origin.map(|origin| scope.views(Some(origin))).unwrap_or_default();
            views.retain(|view| view.href.contains('#'));
            let mut row = PropertyRow { views, ..property_entry(scope, property, side) };
            row.label.added = scope.added(origin);
            row
        }
        Part::Type(named) => {
            let label = Label { badges: vec![item_kind(Item::Type(named))], ..Label::default() };
            PropertyRow { label, ..PropertyRow::default() }
        }
        Part::Value(item, value) => value_entry(scope, item, value),
    };
    if let Some(named) = field.named_type() {
        let own = scope.prose(&named.head.description);
        if own != entry.details.prose {
            entry.details.prose.extend(own);
        }
        entry.details.deprecation.extend(scope.deprecation(named.head.deprecation.as_deref()));
        if let TypeBody::Alias(ty) = &named.body {
            entry.details.code.push(type_html(scope, ty).into());
        }
    }
    entry
}

/// `moved.js`, from which `404.html` learns where the items without a page are.
pub fn forwarding(scope: &Scope<'_>, module: &Module, emit: &mut Emit<'_>) {
    let routes = scope.site.reference(scope.version.package);
    let row = |id: ItemId| {
        let (_, stem) = routes.stem(id).filter(|_| routes.page(id).is_none())?;
        Some((stem.to_owned(), scope.origin_href(Origin::item(id))?))
    };
    let mut rows: Vec<_> = module.all_items().filter_map(row).collect();
    if scope.site.catalog[scope.version.package].facts.kinds_only {
        module.items.iter().for_each(|id| add_sdk_names(scope, *id, &mut rows));
    }
    if !rows.is_empty() {
        emit(File::script(format!("{}moved.js", module.folder), &rows));
    }
}

/// The pages that a kind's types would have, had they been derived.
fn add_sdk_names(scope: &Scope<'_>, id: ItemId, rows: &mut Vec<(String, String)>) {
    let Some(kind) = &scope.site.catalog.resource(id).kind else { return };
    let Some(page) = scope.origin_href(Origin::item(id)) else { return };
    let mut add = |stem: String, address: String| {
        rows.extend([(format!("{stem}Patch"), address.clone()), (stem, address)]);
    };
    let (own, list) = (&kind.crd.kind, &kind.crd.list_kind);
    for stem in [["resource", own], ["type", own], ["resource", list], ["type", list]] {
        add(stem.join("."), page.clone());
    }
    let roots =
        root_fields(kind).into_iter().map(|root| (format!("type.{own}"), String::new(), root));
    let mut waiting: Vec<_> = roots.collect();
    while let Some((outer, path, field)) = waiting.pop() {
        let children = field.children();
        if !children.is_empty() {
            let (stem, path) = (outer + &type_suffix(field.name), path + field.name);
            waiting.extend(children.into_iter().map(|it| (stem.clone(), format!("{path}."), it)));
            add(stem, with_anchor(page.clone(), &path));
        }
    }
}
