//! What a front page lists of its package: the guides, and the modules with all their items where those are few.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::changes::path_label;
use crate::pages::content::{Label, Section, TableRow, escaped, linked};
use crate::pages::guides;
use crate::pages::reference::{counts_line, item_row};
use crate::pages::scope::Scope;
use crate::pages::site::{GUIDES, Module};
use crate::schema::{Item, ItemKind, Origin};

const MAX_GUIDES: usize = 20;
/// More items than this have no summaries.
const MAX_DESCRIBED_ITEMS: usize = 30;
/// More items than this in one row are only counted.
const MAX_NAMED_ITEMS: usize = 60;
/// More modules than this are mere names, in columns.
const MAX_DESCRIBED_MODULES: usize = 40;
const MAX_MODULES: usize = 400;

pub fn guides(scope: &Scope<'_>) -> Section {
    let mut rows = guides::list(scope);
    let count = rows.len();
    if count > MAX_GUIDES {
        let href = scope.href(&format!("{}{GUIDES}index.html", scope.version.folder));
        rows.truncate(MAX_GUIDES);
        rows.push(TableRow::new(Label::link(format!("All {count} guides"), href), String::new()));
    }
    Section::table("section-guides", "Guides", rows)
}

/// The items of the root module, or of the only module that has any.
pub fn items(scope: &Scope<'_>) -> Section {
    let module = shown_in_full(scope);
    let items = listed(scope, module);
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for item in &items {
        groups.entry(item.words.group).or_default().push(*item);
    }
    let mut rows = Vec::new();
    for ((_, title), group) in &groups {
        if items.len() > MAX_DESCRIBED_ITEMS {
            let all = || linked(&format!("All {}", group.len()), Some(&href(scope, module)));
            rows.push(TableRow::new(Label::new(*title), links(scope, group).unwrap_or_else(all)));
            continue;
        }
        for item in group {
            let mut row = item_row(scope, item.id);
            row.label.added.clear();
            if groups.len() > 1 {
                row.label.badges = vec![item.words.noun];
            }
            rows.push(row);
        }
    }
    let title = groups.keys().exactly_one().map_or("Contents", |(_, title)| title);
    Section::table("section-resources", title, rows)
}

pub fn modules(scope: &Scope<'_>) -> Section {
    let all = &scope.site.reference(scope.version.package).modules;
    let modules = &all[1..];
    let title = scope.site.catalog[scope.version.package].words.modules;
    if modules.len() > MAX_DESCRIBED_MODULES {
        let label = |module: &Module| Label::link(&module.name, href(scope, module));
        let mut lines: Vec<_> =
            modules.iter().take(MAX_MODULES).map(|module| label(module).into()).collect();
        let rest = modules.len() - lines.len();
        if rest > 0 {
            lines.push(Label::link(format!("and {rest} more"), href(scope, &all[0])).into());
        }
        return Section::index("section-modules", title, lines);
    }
    let shown_above = shown_in_full(scope);
    let mut rows = Vec::new();
    for module in modules {
        let links =
            links(scope, &listed(scope, module)).filter(|_| module.name != shown_above.name);
        let label = path_label(&module.name, href(scope, module));
        rows.push(TableRow::new(label, links.unwrap_or_else(|| counts(scope, module))));
    }
    Section::table("section-modules", title, rows)
}

fn shown_in_full<'a>(scope: &Scope<'a>) -> &'a Module {
    let modules = &scope.site.reference(scope.version.package).modules;
    let with_items = modules.iter().filter(|module| !listed(scope, module).is_empty());
    with_items.exactly_one().unwrap_or(&modules[0])
}

/// The items that a program or a manifest names for themselves.
fn listed<'a>(scope: &Scope<'a>, module: &Module) -> Vec<Item<'a>> {
    let ids = module.items.iter().filter(|id| id.kind != ItemKind::Type);
    let items = ids.map(|id| scope.site.catalog.item(*id));
    items.filter(|item| !["provider", "method"].contains(&item.words.noun)).collect()
}

/// A link to each item, unless there are none or too many.
fn links(scope: &Scope<'_>, items: &[Item<'_>]) -> Option<String> {
    let link = |item: &Item<'_>| {
        linked(&escaped(item.name), scope.origin_href(Origin::item(item.id)).as_deref())
    };
    (1..=MAX_NAMED_ITEMS).contains(&items.len()).then(|| items.iter().map(link).join(", "))
}

/// `3 resources, 1 function`.
fn counts(scope: &Scope<'_>, module: &Module) -> String {
    let words = module.items.iter().map(|id| scope.site.catalog.item(*id).words);
    let nouns = words.map(|words| (words.group.0, words.noun)).sorted().dedup_with_count();
    counts_line(nouns.map(|(count, (_, noun))| (count, noun)))
}

fn href(scope: &Scope<'_>, module: &Module) -> String {
    scope.href(&module.folder) + "index.html"
}
