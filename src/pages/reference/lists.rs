//! The lines by which one page leads to others.

use crate::pages::content::{Label, Link, Section, TableRow};
use crate::pages::routes::REFERENCE;
use crate::pages::scope::Scope;
use crate::pages::site::Module;
use crate::schema::{ItemId, Origin};

/// The way down to a module, itself included.
pub fn crumbs(scope: &Scope<'_>, module: &Module) -> Vec<Link> {
    let package = scope.version.package;
    let mut crumbs = vec![
        scope.index_link(&scope.site.catalog[package].name, &scope.version.folder),
        scope.index_link(REFERENCE, &scope.site.reference(package).modules[0].folder),
    ];
    if !module.name.is_empty() {
        crumbs.push(scope.index_link(&module.name, &module.folder));
    }
    crumbs
}

pub fn item_row(scope: &Scope<'_>, id: ItemId) -> TableRow {
    let item = scope.site.catalog.item(id);
    let label = Label {
        badges: Vec::from_iter(Some(item.words.noun).filter(|noun| *noun == "component")),
        added: scope.added(Some(Origin::item(id))),
        deprecated: item.deprecation.is_some(),
        ..Label::link(item.name, scope.origin_href(Origin::item(id)).unwrap_or_default())
    };
    TableRow::new(label, scope.sentence_html(scope.site.summary(id)))
}

/// The package's modules, each with the HTML that `summary` gives.
pub fn module_table(scope: &Scope<'_>, summary: impl Fn(&Module) -> String) -> Section {
    let package = scope.version.package;
    let mut rows = Vec::new();
    for module in &scope.site.reference(package).modules[1..] {
        let label = Label::link(&module.name, scope.href(&module.folder) + "index.html");
        rows.push(TableRow::new(label, summary(module)));
    }
    Section::table("section-modules", scope.site.catalog[package].words.modules, rows)
}

/// `3 resources, 1 function`.
pub fn counts_line(counts: impl IntoIterator<Item = (usize, &'static str)>) -> String {
    let mut parts = Vec::new();
    for (count, noun) in counts.into_iter().filter(|(count, _)| *count > 0) {
        parts.push(format!("{count} {noun}{}", if count == 1 { "" } else { "s" }));
    }
    parts.join(", ")
}
