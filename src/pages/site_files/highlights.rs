//! What a front page picks out of its package: guides, main resources, modules and what is new.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::changes;
use crate::changes::{Change, ChangeKind};
use crate::pages::content::{Label, Section, TableRow, escaped};
use crate::pages::guides;
use crate::pages::reference::item_counts;
use crate::pages::reference::terraform::summary_of;
use crate::pages::routes::{Module, item_kind, item_name};
use crate::pages::scope::Scope;
use crate::pages::site::{GUIDES, version_label};
use crate::schema::crd::{Field, Kind};
use crate::schema::terraform::{Category, Presence};
use crate::schema::{Item, ItemKind, Origin, Resource};

const MAX_GUIDES: usize = 20;
const MAX_RESOURCES: usize = 12;
/// More modules than this are mere names, in columns.
const MAX_DESCRIBED_MODULES: usize = 12;
const MAX_MODULES: usize = 400;
const MAX_CHANGES: usize = 10;
const MAX_BREAKING_CHANGES: usize = 4;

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
        let folder = &scope.site.guides_version(scope.version.package).folder;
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
    let catalog = &scope.site.catalog;
    let has_kinds = catalog[scope.version.package].facts.from_crds;
    let (mut found, mut kinds) = (Vec::new(), FxHashSet::default());
    for module in &scope.site.reference(scope.version.package).modules {
        let ids = module.items.iter().filter(|id| id.kind == ItemKind::Resource);
        let is_managed = |resource: &&Resource| match &resource.head.terraform {
            Some(definition) => definition.category == Category::Resource,
            None => !resource.is_provider,
        };
        let all: Vec<_> = ids.map(|id| catalog.resource(*id)).filter(is_managed).collect();
        let pointers = pointers(&all);
        for resource in all {
            // The API version that Kubernetes prefers comes first, and stands for the others.
            if resource.kind.as_ref().is_none_or(|it| kinds.insert((&it.crd.group, &it.crd.kind))) {
                let name = item_name(catalog, Item::Resource(resource));
                // Terraform's names start with the provider's.
                let own = name.split_once('_').filter(|_| resource.head.terraform.is_some());
                let own = own.map_or(&*name, |(_, rest)| rest).to_lowercase().replace('_', "");
                let uses = pointers.get(&own).copied().unwrap_or(0);
                let rank = (resource.head.deprecation.is_none(), uses, input_names(resource).len());
                found.push((rank, found.len(), module, resource));
            }
        }
    }
    let count = found.len();
    let groups_of = kinds.iter().counts_by(|(_, kind)| *kind);
    found.sort_by_key(|(rank, ..)| std::cmp::Reverse(*rank));
    if count > MAX_RESOURCES {
        // Crossplane has each kind in two groups, which would fill the list with pairs.
        let mut seen = FxHashSet::default();
        found.retain(|(.., it)| it.kind.as_ref().is_none_or(|it| seen.insert(&it.crd.kind)));
    }
    found.truncate(MAX_RESOURCES);
    found.sort_by_key(|(_, position, ..)| *position);

    let entry = |(.., module, resource): (_, _, &Module, &Resource)| {
        let (item, origin) = (Item::Resource(resource), Origin::item(resource.head.id));
        let name = match &resource.kind {
            // As kubectl tells them apart.
            Some(Kind { crd, .. }) if groups_of[&crd.kind] > 1 => {
                format!("{}.{}", crd.kind, crd.group)
            }
            _ if has_kinds || module.name.is_empty() => item_name(catalog, item).into_owned(),
            _ => format!("{}.{}", module.name, item_name(catalog, item)),
        };
        let label = Label {
            badges: Some(item_kind(item)).filter(|kind| *kind == "component").into_iter().collect(),
            deprecated: resource.head.deprecation.is_some(),
            ..Label::link(name, scope.origin_href(origin).unwrap_or_default())
        };
        TableRow::new(label, scope.sentence_html(summary_of(scope.site, resource.head.id)))
    };
    let mut rows: Vec<_> = found.into_iter().map(entry).collect();
    let (noun, title, partial_title) = match has_kinds {
        true => ("kinds", "Kinds", "Main kinds"),
        false => ("resources", "Resources", "Main resources"),
    };
    let is_partial = count > rows.len();
    rows.extend(is_partial.then(|| row(format!("All {count} {noun}"), reference_href(scope))));
    Section::table("section-resources", if is_partial { partial_title } else { title }, rows)
}

fn input_names(resource: &Resource) -> Vec<&str> {
    if let Some(kind) = &resource.kind {
        return spec_names(kind);
    }
    let fields = resource.head.terraform.iter().flat_map(|definition| &definition.body.fields);
    let arguments = fields.filter(|field| field.presence != Presence::ReadOnly);
    let inputs = resource.inputs.iter().map(|input| &*input.name);
    inputs.chain(arguments.map(|field| &*field.name)).collect()
}

/// The fields of `spec` and of the objects in it, such as Crossplane's `forProvider`.
fn spec_names(kind: &Kind) -> Vec<&str> {
    let spec = kind.schema().and_then(|root| root.field("spec"));
    let mut names = Vec::new();
    for Field { name, schema } in spec.iter().flat_map(|spec| &spec.fields) {
        names.push(name.as_str());
        names.extend(schema.fields.iter().map(|field| field.name.as_str()));
    }
    names
}

/// How many inputs, such as `bucket`, `bucketId` or `bucketRef`, seem to point to a thing of each name.
fn pointers(resources: &[&Resource]) -> FxHashMap<String, usize> {
    let mut counts = FxHashMap::default();
    for input in resources.iter().flat_map(|resource| input_names(resource)) {
        let name = input.to_lowercase().replace('_', "");
        let ends = ["id", "ids", "arn", "name", "ref", "refs"];
        let stem = ends.iter().find_map(|end| name.strip_suffix(end)).unwrap_or(&name);
        *counts.entry(stem.to_owned()).or_default() += 1;
    }
    counts
}

pub fn modules(scope: &Scope<'_>) -> Section {
    let modules = &scope.site.reference(scope.version.package).modules[1..];
    let has_kinds = scope.site.catalog[scope.version.package].facts.from_crds;
    let title = if has_kinds { "API versions" } else { "Modules" };
    let label =
        |module: &Module| Label::link(&module.name, scope.href(&module.folder) + "index.html");
    if modules.len() <= MAX_DESCRIBED_MODULES && !has_kinds {
        let row = |module: &Module| {
            TableRow::new(label(module), item_counts(module.items.iter().copied()))
        };
        return Section::table("section-modules", title, modules.iter().map(row).collect());
    }
    let mut lines: Vec<_> =
        modules.iter().take(MAX_MODULES).map(|module| label(module).into()).collect();
    let rest = modules.len() - lines.len();
    if rest > 0 {
        lines.push(Label::link(format!("and {rest} more"), reference_href(scope)).into());
    }
    Section::index("section-modules", title, lines)
}

/// A few of the changes since the version before: what breaks, then new resources and functions.
pub fn news(scope: &Scope<'_>) -> Section {
    let (site, package) = (scope.site, scope.version.package);
    let mut rows = Vec::new();
    if let Some(previous) = site.history.previous(package) {
        let found = changes::shown(site, previous, package, &[]);
        let (breaking, mut others): (Vec<_>, Vec<_>) = found.iter().partition(|it| it.breaking);
        others.sort_by_key(|change| {
            let is_item = change
                .new
                .is_some_and(|it| it.property.is_none() && it.item.kind != ItemKind::Type);
            (change.kind != ChangeKind::Added, !is_item)
        });
        let room = MAX_BREAKING_CHANGES.max(MAX_CHANGES.saturating_sub(others.len()));
        let picked = breaking.into_iter().take(room).chain(others).take(MAX_CHANGES);
        let entry = |change: &Change<'_>| {
            let mut row = changes::rows(scope, change).swap_remove(0);
            row.label.badges = vec![change.kind.word()];
            row.label.badges.extend(change.breaking.then_some("breaking"));
            row
        };
        rows.extend(picked.map(entry));
        let since = format!("Since {}.", escaped(&version_label(&site.catalog[previous])));
        let all = row("All changes", scope.href(&scope.version.folder) + "changes.html");
        rows.extend((!found.is_empty()).then_some(TableRow { summary: since, ..all }));
    }
    Section::table("section-new", "What is new", rows)
}
