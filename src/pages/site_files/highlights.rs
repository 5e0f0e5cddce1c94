//! What a front page picks out of its package: guides, main resources and modules.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::pages::content::{Label, Section, TableRow};
use crate::pages::guides;
use crate::pages::reference::item_row;
use crate::pages::scope::Scope;
use crate::pages::site::{GUIDES, Module, ResourceFacts};

const MAX_GUIDES: usize = 20;
const MAX_RESOURCES: usize = 12;
/// More modules than this are mere names, in columns.
const MAX_DESCRIBED_MODULES: usize = 12;
const MAX_MODULES: usize = 400;

fn row(name: impl Into<String>, href: String) -> TableRow {
    TableRow::new(Label::link(name, href), String::new())
}

fn reference_href(scope: &Scope<'_>) -> String {
    scope.href(&scope.site.reference(scope.version.package).modules[0].folder) + "index.html"
}

pub fn guides(scope: &Scope<'_>) -> Section {
    let mut rows = guides::list(scope);
    let count = rows.len();
    if count > MAX_GUIDES {
        let folder = &scope.version.folder;
        rows.truncate(MAX_GUIDES);
        rows.push(row(
            format!("All {count} guides"),
            scope.href(&format!("{folder}{GUIDES}index.html")),
        ));
    }
    Section::table("section-guides", "Guides", rows)
}

/// All resources of a small package. Of a large one, those that the others point to most.
pub fn resources(scope: &Scope<'_>) -> Section {
    let site = scope.site;
    let package = &site.catalog[scope.version.package];
    let mut ranked = Vec::new();
    for resources in site.source(package.id).resources(site) {
        let pointers = pointers(&resources);
        for resource in resources.into_iter().filter(|resource| resource.label.is_some()) {
            let uses = pointers.get(&resource.name.to_lowercase().replace('_', "")).copied();
            let is_current = package.item(resource.id).deprecation.is_none();
            ranked.push(((is_current, uses, resource.inputs.len()), ranked.len(), resource));
        }
    }
    let count = ranked.len();
    ranked.sort_by_key(|(rank, ..)| std::cmp::Reverse(*rank));
    if count > MAX_RESOURCES {
        let mut names = FxHashSet::default();
        ranked.retain(|(.., resource)| !resource.has_twins || names.insert(resource.name));
    }
    ranked.truncate(MAX_RESOURCES);
    ranked.sort_by_key(|(_, position, _)| *position);

    let mut rows = Vec::new();
    for (.., resource) in ranked {
        let mut row = item_row(scope, resource.id);
        row.label.name = resource.label.unwrap_or_default();
        row.label.added.clear();
        rows.push(row);
    }
    let words = package.words;
    if count == rows.len() {
        return Section::table("section-resources", words.resources, rows);
    }
    rows.push(row(
        format!("All {count} {}", words.resources.to_lowercase()),
        reference_href(scope),
    ));
    Section::table("section-resources", words.main_resources, rows)
}

/// How many inputs, such as `bucket`, `bucketId` or `bucketRef`, seem to point to a thing of each name.
fn pointers(resources: &[ResourceFacts<'_>]) -> FxHashMap<String, usize> {
    let mut counts = FxHashMap::default();
    for input in resources.iter().flat_map(|resource| &resource.inputs) {
        let name = input.to_lowercase().replace('_', "");
        let ends = ["id", "ids", "arn", "name", "ref", "refs"];
        let stem = ends.iter().find_map(|end| name.strip_suffix(end)).unwrap_or(&name);
        *counts.entry(stem.to_owned()).or_default() += 1;
    }
    counts
}

pub fn modules(scope: &Scope<'_>) -> Section {
    let package = scope.version.package;
    let modules = &scope.site.reference(package).modules[1..];
    let title = scope.site.catalog[package].words.modules;
    let label =
        |module: &Module| Label::link(&module.name, scope.href(&module.folder) + "index.html");
    let described = |module: &Module| {
        Some(TableRow::new(label(module), scope.site.source(package).module_contents(module)?))
    };
    if modules.len() <= MAX_DESCRIBED_MODULES
        && let Some(rows) = modules.iter().map(described).collect()
    {
        return Section::table("section-modules", title, rows);
    }
    let mut lines: Vec<_> =
        modules.iter().take(MAX_MODULES).map(|module| label(module).into()).collect();
    let rest = modules.len() - lines.len();
    if rest > 0 {
        lines.push(Label::link(format!("and {rest} more"), reference_href(scope)).into());
    }
    Section::index("section-modules", title, lines)
}
