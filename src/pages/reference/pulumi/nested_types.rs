//! The types that an item uses, at the end of its Markdown version. They have no Markdown of their own.

use std::sync::OnceLock;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::properties::{inline_fields, type_fields};
use crate::pages::reference::article::Field;
use crate::pages::reference::markdown::push_subsection;
use crate::pages::reference::text::Texts;
use crate::pages::routes::in_reading_order;
use crate::pages::scope::Scope;
use crate::pages::site::Site;
use crate::prose::markdown_link;
use crate::schema::pulumi::{Function, Item, ItemId, ItemKind, Origin, Returns, Side, TypeRef};

/// Types are written out, nearest first, where the page stays within this. The others are linked.
const MAX_BYTES: usize = 48 * 1024;

pub fn append(out: &mut String, scope: &Scope<'_>, item: Item<'_>) {
    let mut types = IndexSet::default();
    add_used_types(&mut types, item);
    if !types.is_empty() {
        out.push_str("\n## Types\n");
    }
    let mut links = String::new();
    let mut next = 0;
    while let Some(&id) = types.get_index(next) {
        next += 1;
        let named = scope.site.catalog.schemas.item(id);
        if out.len() + section_bytes(scope.site, id) <= MAX_BYTES {
            push_section(out, scope, id);
            add_used_types(&mut types, named);
        } else if let Some(href) = scope.origin_href(Origin::item(id)) {
            links.extend(["\n", &markdown_link(&named.head().name, &href), "\n"]);
        }
    }
    out.push_str(&links);
}

/// In the order in which the item's Markdown names them.
fn add_used_types(types: &mut IndexSet<ItemId, FxBuildHasher>, item: Item<'_>) {
    let mut add = |ty: &TypeRef| {
        types.extend(ty.named().into_iter().filter(|used| used.kind == ItemKind::Type));
    };
    for side in [Side::Input, Side::Output, Side::Field] {
        for property in in_reading_order(item.properties(side), side) {
            add(&property.ty);
            inline_fields(property, side).iter().for_each(|(_, inner)| add(&inner.ty));
        }
    }
    if let Item::Function(Function { returns: Returns::Value { ty, .. }, .. }) = item {
        add(ty);
    }
}

/// The size of a type's section. It is measured once, however many pages cannot hold the type.
fn section_bytes(site: &Site, id: ItemId) -> usize {
    let unmeasured = || vec![OnceLock::new(); site.catalog.schemas[id.package].types.len()];
    let sizes = site.version(id.package).markdown_sizes.get_or_init(unmeasured);
    *sizes[id.index as usize].get_or_init(|| {
        let mut section = String::new();
        push_section(&mut section, &Scope::new(site, id.package, ""), id);
        section.len()
    })
}

fn push_section(out: &mut String, scope: &Scope<'_>, id: ItemId) {
    let texts = Texts { wants_html: false, ..Texts::new(scope) };
    let named = scope.site.catalog.schemas.named_type(id);
    let overview = Field {
        deprecations: texts.deprecation(named.head.deprecation.as_deref()),
        descriptions: vec![texts.description(&named.head.description)],
        ..Field::default()
    };
    push_subsection(out, &named.head.name, &overview, &type_fields(texts, named));
}
