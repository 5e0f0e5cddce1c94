//! Types inside other pages, at the level `item`.

use super::fields::{ItemField, Member, item_outline};
use super::properties::{item_property_field, property_field, value_field};
use super::type_names::type_name;
use crate::pages::reference::article::{Body, Chapter, Field};
use crate::pages::reference::html::own_page;
use crate::pages::reference::text::{Text, Texts};
use crate::pages::reference::tree::Tree;
use crate::pages::routes::{Branch, Node, Outline};
use crate::pages::site::Module;
use crate::schema::pulumi::{Item, Side, TypeBody};

/// One side of an item's properties, each with its types under it.
pub fn property_trees(texts: Texts<'_>, item: Item<'_>, side: Side) -> Vec<Field> {
    if item.properties(side).is_empty() {
        return Vec::new();
    }
    let id = item.head().id;
    let outline = item_outline(
        &texts.scope.site.catalog.schemas[id.package],
        item,
        &texts.scope.version.fields,
    );
    let describe = |branch: &Branch<_>| describe(texts, branch.node);
    let tree = Tree::new(&outline, own_page(texts.scope, id).1, &describe);
    let mut fields = Vec::new();
    for root in &outline.roots {
        if matches!(root.node.member, Member::Property(_, of_root, _) if of_root == side) {
            fields.push(tree.field(root, false));
        }
    }
    fields
}

/// The types of a module that no resource or function uses, each with just its own members.
pub fn loose_types(texts: Texts<'_>, module: &Module) -> Chapter {
    let site = texts.scope.site;
    let package = &site.catalog.schemas[texts.scope.version.package];
    let leaf = |node, path| Branch { node, path, children: Vec::new(), same_as: None };
    let mut roots = Vec::new();
    for (id, anchor) in site.reference(package.id).loose_types(&site.catalog, module) {
        let node = ItemField::of_type(package, site.catalog.schemas.named_type(id));
        let filter = &texts.scope.version.fields;
        let members = node.children().into_iter().filter(|member| !member.is_excluded(filter));
        let children = members.map(|member| leaf(member, format!("{anchor}.{}", member.name())));
        roots.push(Branch { children: children.collect(), ..leaf(node, anchor.to_owned()) });
    }
    let outline = Outline { roots, linkable: true };
    let describe = |branch: &Branch<_>| describe(texts, branch.node);
    let tree = Tree::new(&outline, "index", &describe);
    let fields = outline.roots.iter().map(|root| tree.field(root, false)).collect();
    Chapter::new(
        "section-other-types",
        "Types that no resource or function uses",
        Body::Tree(fields),
    )
}

fn describe(texts: Texts<'_>, node: ItemField<'_>) -> Field {
    let mut field = match node.member {
        Member::Property(Some(item), side, property) => {
            item_property_field(texts, item.head().id, property, side)
        }
        Member::Property(None, side, property) => property_field(texts, property, side),
        Member::Type(named) => {
            let mut field = Field::default();
            field.label.badges.push(texts.scope.site.catalog.item(named.head.id).words.noun);
            field
        }
        Member::Value(item, value) => value_field(texts, item, value),
    };
    if let Some(named) = node.named_type() {
        let of_type = texts.description(&named.head.description);
        let is_same = |text: &Text| {
            if texts.wants_html { text.html == of_type.html } else { *text == of_type }
        };
        if !field.descriptions.iter().any(is_same) {
            field.descriptions.push(of_type);
        }
        field.deprecations.extend(texts.deprecation(named.head.deprecation.as_deref()));
        if let TypeBody::Alias(ty) = &named.body {
            field.types.push(type_name(texts, ty));
        }
    }
    field
}
