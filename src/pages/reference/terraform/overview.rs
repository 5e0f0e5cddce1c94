//! A provider as a whole: the lists of all that it has.

use std::collections::BTreeMap;

use super::written;
use crate::pages::content::{Label, Section, TableRow, escaped, linked};
use crate::pages::reference::lists::item_row;
use crate::pages::scope::Scope;
use crate::pages::site::{Module, Site};
use crate::schema::terraform::{Category, Package};
use crate::schema::{ItemId, Origin};

/// A row of the list of subcategories names this many items, and any more go on in further rows.
const ITEMS_PER_ROW: usize = 500;

/// `3 resources, 1 data source`.
pub fn contents(package: &Package) -> String {
    let mut counts: BTreeMap<_, usize> = BTreeMap::new();
    for (_, definition) in package.definitions().skip(1) {
        *counts.entry(definition.category).or_default() += 1;
    }
    let part = |(category, count): (Category, usize)| match count {
        1 => format!("1 {}", category.noun()),
        _ => format!("{count} {}", category.title().to_lowercase()),
    };
    counts.into_iter().map(part).collect::<Vec<_>>().join(", ")
}

/// An item with what it is listed under.
struct Grouped<'s> {
    id: ItemId,
    category: Category,
    subcategory: &'s str,
}

/// A module's items: those without a subcategory first, then by category and name.
fn sorted<'s>(site: &'s Site, package: &Package, module: &Module) -> Vec<Grouped<'s>> {
    let mut items = Vec::new();
    for id in module.items.iter().copied() {
        let category = package.definition(id).category;
        items.push(Grouped { id, category, subcategory: written::subcategory(site, package, id) });
    }
    items.sort_by_cached_key(|item| {
        (item.subcategory.to_lowercase(), item.subcategory, item.category)
    });
    items
}

/// Each item with the label that it stands under. The provider's own configuration has none.
pub fn in_sidebar_order<'s>(
    site: &'s Site,
    package: &Package,
    module: &Module,
) -> Vec<(ItemId, &'s str)> {
    let labelled = |Grouped { id, category, subcategory }| match (category, subcategory) {
        (Category::Provider, _) => (id, ""),
        (_, "") => (id, category.title()),
        _ => (id, subcategory),
    };
    sorted(site, package, module).into_iter().map(labelled).collect()
}

pub fn item_sections(scope: &Scope<'_>, package: &Package, module: &Module) -> Vec<Section> {
    let items = sorted(scope.site, package, module);
    let (loose, grouped) =
        items.split_at(items.partition_point(|item| item.subcategory.is_empty()));
    let mut sections = Vec::new();
    for alike in loose.chunk_by(|a, b| a.category == b.category) {
        let category = alike[0].category;
        let mut rows: Vec<_> = alike.iter().map(|item| item_row(scope, item.id)).collect();
        if category == Category::Provider {
            rows[0].summary = "Its configuration.".into();
        }
        sections.push(Section::table(section_id(category), category.title(), rows));
    }
    let mut rows = Vec::new();
    for group in grouped.chunk_by(|a, b| a.subcategory == b.subcategory) {
        rows.extend(group.chunks(ITEMS_PER_ROW).map(|items| subcategory_row(scope, items)));
    }
    sections.push(Section::table("section-subcategories", "By subcategory", rows));
    sections
}

fn subcategory_row(scope: &Scope<'_>, items: &[Grouped<'_>]) -> TableRow {
    let link = |item: &Grouped<'_>| {
        let name = escaped(scope.site.catalog.item(item.id).name);
        linked(&name, scope.origin_href(Origin::item(item.id)).as_deref())
    };
    let mut summary = String::new();
    for alike in items.chunk_by(|a, b| a.category == b.category) {
        let links: Vec<_> = alike.iter().map(link).collect();
        summary += &format!("<p>{}: {}</p>", alike[0].category.title(), links.join(", "));
    }
    TableRow::new(Label::new(items[0].subcategory), summary)
}

fn section_id(category: Category) -> &'static str {
    match category {
        Category::Provider => "section-provider",
        Category::Resource => "section-resources",
        Category::DataSource => "section-data-sources",
        Category::Ephemeral => "section-ephemeral-resources",
        Category::Function => "section-functions",
        Category::Action => "section-actions",
        Category::List => "section-list-resources",
        Category::Identity => "section-identities",
        Category::StateStore => "section-state-stores",
    }
}
