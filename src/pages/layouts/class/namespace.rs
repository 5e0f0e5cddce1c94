//! The SDK's page and the namespaces' pages.

use super::{crumbs, signature};
use crate::pages::content::{Anchors, Details, Emit, Label, MemberRow, Page, Section, emit_page};
use crate::pages::layouts::landing::main_namespaces;
use crate::pages::layouts::{added, badges, import_fact, install_fact, version_fact, views};
use crate::pages::navigation;
use crate::pages::scope::Scope;
use crate::pages::site::{Site, View};
use crate::schema::Origin;
use crate::sdk::{Kind, SymbolId};

pub fn root(site: &Site, view: View<'_>, emit: &mut Emit<'_>) {
    let scope = Scope::of(site, view, &view.routes.root);
    let package = &site.catalog[view.package];
    let words = &view.language.words;
    navigation::view_namespaces(view, |namespace| &namespace.title, emit);

    let mut page = Page {
        description: format!("The {} API of {}.", view.language.title, package.name),
        crumbs: vec![scope.index_link(&package.name, &scope.version.folder)],
        views: scope.views(None),
        facts: version_fact(&scope).into_iter().chain(install_fact(&scope, view)).collect(),
        notice: scope.prose(words.notice).concat(),
        ..scope.page("module", "index.html", &view.api.title, "")
    };
    let row = |(index, folder)| {
        let link = scope.index_link(&view.namespace(index).title, folder);
        Label::link(link.label, link.href).into()
    };
    let main = main_namespaces(&scope, view, |namespace| &namespace.title);
    let others = view.routes.folders().filter(|(index, _)| !main.contains_key(index));
    let others: Vec<_> = others.map(row).collect();
    let heading = words.namespaces;
    if main.is_empty() {
        page.add(Section::index(heading.id, heading.title, others));
    } else {
        page.add(Section::declarations(heading.id, heading.title, main.into_values().collect()));
        let plural = if others.len() == 1 { "" } else { "s" };
        let fold =
            format!("{} more {}{plural}, of types and settings", others.len(), words.namespace);
        page.add(Section { fold, ..Section::index("section-supporting", "", others) });
    }
    emit_page(page, emit);
}

pub fn page(site: &Site, view: View<'_>, namespace: u32, emit: &mut Emit<'_>) {
    let Some(folder) = view.routes.folder(namespace) else { return };
    let scope = Scope::of(site, view, folder);
    let declared = view.namespace(namespace);
    let words = &view.language.words;
    navigation::view_symbols(view, view.shown(namespace), folder, emit);

    let mut crumbs = crumbs(&scope, view, namespace);
    crumbs[1].href.clear();
    let (heading, kind) = match words.namespace_heading {
        Some(heading) => (heading, ""),
        None => (declared.title.as_str(), words.namespace),
    };
    let mut page = Page {
        title: declared.title.clone(),
        description: format!("The {} {} {}.", view.language.title, words.namespace, declared.title),
        namespace_depth: Some(folder.matches('/').count()),
        crumbs,
        views: views(&scope, view, namespace, None),
        facts: import_fact(view, namespace, None).into_iter().collect(),
        ..scope.page("namespace", "index.html", heading, kind)
    };
    page.add(Section::prose("", "", scope.prose(&declared.doc)));
    let mut anchors = Anchors::default();
    for table in words.symbols {
        let is_listed = |id: &SymbolId| {
            let symbol = view.api.symbol(*id);
            symbol.under.is_none() && table.kinds.contains(&symbol.kind)
        };
        let listed = view.shown(namespace).filter(is_listed);
        let rows = listed.map(|id| row(&scope, view, id, &mut anchors)).collect();
        page.add(Section::members(table.heading.id, table.heading.title, rows));
    }
    anchors.settle(&mut page.sections);
    emit_page(page, emit);
}

fn row(scope: &Scope<'_>, view: View<'_>, id: SymbolId, anchors: &mut Anchors) -> MemberRow {
    let symbol = view.api.symbol(id);
    let decl = view.sdk.declare(id);
    let shown =
        if decl.kind == Kind::Overloads { decl.members.iter().collect() } else { vec![&decl] };
    let signature = |decl| signature::brief_html(scope, &view.language.format, decl).into();
    // What is said of all overloads comes before what is said of one.
    let mut summaries = [&decl]
        .into_iter()
        .chain(shown.iter().copied())
        .map(|decl| scope.text_summary(&decl.doc.text));
    MemberRow {
        id: anchors.claim(symbol.name.to_owned()),
        is_parameter: false,
        is_signature: false,
        label: Label {
            breakable: String::new(),
            name: symbol.name.to_owned(),
            href: view.file(id).unwrap_or_default(),
            badges: badges(&decl),
            added: added(scope, &decl, symbol.origin.map(Origin::item)),
            deprecated: symbol.deprecated,
        },
        summary: summaries.find(|html| !html.is_empty()).unwrap_or_default(),
        details: Details {
            code: shown.iter().copied().map(signature).collect(),
            ..Details::default()
        },
    }
}
