//! A provider as a whole: how to require it, and the lists of all that it has.

use std::collections::BTreeMap;

use super::{hcl, written};
use crate::pages::content::{Label, Section, TableRow, escaped, linked};
use crate::pages::reference::module::item_row;
use crate::pages::routes::Module;
use crate::pages::scope::Scope;
use crate::pages::site::Site;
use crate::schema::terraform::{Category, Definition};
use crate::schema::{ItemId, Origin, Package};

/// A row of the list of subcategories names this many items, and any more go on in further rows.
const ITEMS_PER_ROW: usize = 500;

pub fn required_providers(package: &Package) -> Option<String> {
    let provider = package.facts.terraform.as_ref()?;
    Some(hcl::required_providers(provider, package.version.as_ref()))
}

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

/// An item with its subcategory.
type Grouped<'a> = (&'a str, ItemId, &'a Definition);

/// A module's items: those without a subcategory first, then by category and name.
fn sorted<'a>(site: &'a Site, module: &Module) -> Vec<Grouped<'a>> {
    let described = |id: &ItemId| {
        let definition = site.catalog.item(*id).head().terraform.as_deref()?;
        Some((written::subcategory(site, *id), *id, definition))
    };
    let mut items: Vec<_> = module.items.iter().filter_map(described).collect();
    items.sort_by_cached_key(|(group, _, it)| (group.to_lowercase(), *group, it.category));
    items
}

/// Each item with the label that it stands under. The provider's own configuration has none.
pub fn in_sidebar_order<'a>(site: &'a Site, module: &Module) -> Vec<(ItemId, &'a str)> {
    let label =
        |(subcategory, id, definition): Grouped<'a>| match (definition.category, subcategory) {
            (Category::Provider, _) => (id, ""),
            (category, "") => (id, category.title()),
            _ => (id, subcategory),
        };
    sorted(site, module).into_iter().map(label).collect()
}

pub fn item_sections(scope: &Scope<'_>, module: &Module) -> Vec<Section> {
    let items = sorted(scope.site, module);
    let (loose, grouped) = items.split_at(items.partition_point(|(group, ..)| group.is_empty()));
    let row = |&(_, id, definition): &Grouped<'_>| {
        let summary = match definition.category {
            Category::Provider => "Its configuration.".into(),
            _ => scope.sentence_html(written::summary_of(scope.site, id)),
        };
        TableRow { summary, ..item_row(scope, id) }
    };
    let mut sections = Vec::new();
    for alike in loose.chunk_by(|a, b| a.2.category == b.2.category) {
        let category = alike[0].2.category;
        let rows = alike.iter().map(row).collect();
        sections.push(Section::table(section_id(category), category.title(), rows));
    }
    let groups = grouped.chunk_by(|a, b| a.0 == b.0).flat_map(|all| all.chunks(ITEMS_PER_ROW));
    let rows = groups.map(|group| subcategory_row(scope, group)).collect();
    sections.push(Section::table("section-subcategories", "By subcategory", rows));
    sections
}

fn subcategory_row(scope: &Scope<'_>, items: &[Grouped<'_>]) -> TableRow {
    let link = |&(_, id, definition): &Grouped<'_>| {
        linked(&escaped(&definition.name), scope.origin_href(Origin::item(id)).as_deref())
    };
    let line = |alike: &[Grouped<'_>]| {
        let links: Vec<_> = alike.iter().map(link).collect();
        format!("<p>{}: {}</p>", alike[0].2.category.title(), links.join(", "))
    };
    let summary = items.chunk_by(|a, b| a.2.category == b.2.category).map(line).collect();
    TableRow::new(Label::new(items[0].0), summary)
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
