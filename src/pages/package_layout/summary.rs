//! A package's functions, structs and interfaces, each with its first sentence.

use super::crumbs;
use crate::pages::content::{Emit, Entry, Page, Scope, Section, escaped, publish};
use crate::pages::view::View;
use crate::sdk::Kind;

pub fn summary(scope: &Scope<'_>, view: View<'_>, namespace: u32, emit: &mut Emit<'_>) {
    let found = view.namespace(namespace);
    let mut page = Page {
        description: format!("The functions and types of the Go package {}.", found.import_path),
        namespace_depth: Some(scope.folder.matches('/').count()),
        crumbs: crumbs(scope, view, &found.name),
        views: scope.views(None),
        ..scope.page("summary", "summary.html", &found.title, "summary")
    };
    for (kind, id, title) in [
        (Kind::Function, "pkg-functions", "Functions"),
        (Kind::Struct, "pkg-structs", "Structs"),
        (Kind::Interface, "pkg-interfaces", "Interfaces"),
        (Kind::Type, "pkg-types", "Other types"),
    ] {
        let ids = view.routes.shown(namespace).map(|index| view.id(namespace, index));
        let row = |id| {
            let symbol = view.api.symbol(id);
            Entry {
                name: symbol.name.clone(),
                href: view.file(id).unwrap_or_default(),
                deprecated: symbol.deprecated,
                summary: escaped(&scope.text_sentence(&view.sdk.declare(id).doc.text)),
                ..Entry::default()
            }
        };
        let mut rows: Vec<_> =
            ids.filter(|id| view.api.symbol(*id).kind == kind).map(row).collect();
        rows.sort_by(|a, b| a.name.cmp(&b.name));
        page.add(Section::new(id, title, "table", rows));
    }
    publish(page, emit);
}
