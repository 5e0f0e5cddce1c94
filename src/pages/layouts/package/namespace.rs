//! A package's page: all of its documentation if that fits, or else its sections as a linked index.

use super::crumbs;
use super::entries::{index_line, method_entries, symbol_entry};
use super::summary::summary;
use crate::pages::content::{
    Anchors, Declaration, Emit, Entry, Fact, IndexLine, Label, PAGE_BUDGET, Page, Section,
    TableRow, emit_page, escaped,
};
use crate::pages::layouts::landing::main_namespaces;
use crate::pages::layouts::{import_fact, install_fact, version_fact, views};
use crate::pages::navigation;
use crate::pages::routes::with_anchor;
use crate::pages::scope::Scope;
use crate::pages::site::{Site, View};
use crate::schema::Origin;
use crate::sdk::{Kind, SymbolId};

/// No symbol weighs less on a whole page, so a package with too many need not be tried.
const LEAST_SYMBOL_WEIGHT: usize = 900;

/// A package's symbols by section. Functions and types are in full, or else lines that link to them.
#[derive(Default)]
struct Body<T> {
    index: Vec<IndexLine>,
    constants: Vec<Declaration>,
    functions: Vec<T>,
    types: Vec<T>,
}

impl<T> Body<T> {
    /// `list` makes a section of the functions, or of the types.
    fn add_to(mut self, page: &mut Page, list: fn(&'static str, &'static str, Vec<T>) -> Section) {
        let sections = [
            Section::declarations("pkg-constants", "Constants", self.constants),
            // No SDK exports a variable, but pkg.go.dev always has the section.
            Section::declarations("pkg-variables", "Variables", Vec::new()),
            list("pkg-functions", "Functions", self.functions),
            list("pkg-types", "Types", self.types),
        ];
        let indexed = sections.iter().filter(|section| {
            !section.entries.is_empty() && (page.forwards || section.id == "pkg-constants")
        });
        let line =
            |section: &Section| Label::link(&*section.title, format!("#{}", section.id)).into();
        self.index.splice(0..0, indexed.map(line));
        page.sections.push(Section::index("pkg-index", "Index", self.index));
        page.sections.extend(sections);
    }
}

/// The view's list of namespaces, and a page for its root if no package is there.
pub fn root(site: &Site, view: View<'_>, emit: &mut Emit<'_>) {
    navigation::view_namespaces(view, |namespace| &namespace.name, emit);
    if view.routes.folders().all(|(_, folder)| folder != view.routes.root) {
        let scope = Scope::of(site, view, &view.routes.root);
        let mut page = frame(&scope, view, ".", &view.api.title, "module");
        let main = main_namespaces(&scope, view, |namespace| &namespace.name);
        page.add(Section::declarations(
            "section-packages",
            "Packages",
            main.into_values().collect(),
        ));
        page.add(directories(&scope, view));
        emit_page(page, emit);
    }
}

pub fn page(site: &Site, view: View<'_>, namespace: u32, emit: &mut Emit<'_>) {
    let Some(folder) = view.routes.folder(namespace) else { return };
    let scope = Scope::of(site, view, folder);
    let declared = view.namespace(namespace);
    let word = view.language.words.namespace;
    let mut by_name: Vec<_> = view.shown(namespace).collect();
    by_name.sort_by_key(|id| &view.api.symbol(*id).name);
    navigation::view_symbols(view, by_name.into_iter(), folder, emit);

    let mut page = frame(&scope, view, &declared.name, &declared.title, word);
    page.description = format!("The {} {word} {}.", view.language.title, declared.import_path);
    page.namespace_depth = Some(folder.matches('/').count());
    page.views = views(&scope, view, namespace, None);
    page.facts.extend(import_fact(view, namespace, None));
    page.add(Section::prose("pkg-overview", "Overview", scope.prose(&declared.doc)));
    let directories = directories(&scope, view);
    let budget = PAGE_BUDGET.saturating_sub(
        directories.weight() + page.sections.iter().map(Section::weight).sum::<usize>() + 1024,
    );

    let whole = whole_body(&Scope { local: Some(namespace), ..scope }, view, namespace, budget);
    page.forwards = whole.is_none();
    match whole {
        Some(body) => body.add_to(&mut page, Section::declarations),
        None => linked_body(&scope, view, namespace).add_to(&mut page, Section::index),
    }
    page.add(directories);
    emit_page(page, emit);
    summary(&scope, view, namespace, emit);
}

fn frame(
    scope: &Scope<'_>,
    view: View<'_>,
    namespace: &str,
    heading: &str,
    kind: &'static str,
) -> Page {
    let package = &scope.site.catalog[view.package];
    let mut facts = Vec::from_iter(version_fact(scope));
    facts.extend(install_fact(scope, view).filter(|_| namespace == "."));
    facts.extend(
        scope.site.catalog.schemas[package.id]
            .facts
            .license
            .as_deref()
            .map(|license| Fact::new("License", escaped(license))),
    );
    let mut crumbs = crumbs(scope, view, namespace);
    crumbs.pop();
    Page {
        crumbs,
        facts,
        views: scope.views(None),
        ..scope.page("namespace", "index.html", heading, kind)
    }
}

/// The symbols that stand in a section themselves, not under a type. Functions come before types.
fn top_level(view: View<'_>, namespace: u32) -> Vec<SymbolId> {
    let is_top = |id: &SymbolId| {
        view.api
            .symbol(*id)
            .under
            .is_none_or(|parent| view.stem(view.id(namespace, parent)).is_none())
    };
    let mut ids: Vec<_> = view.shown(namespace).filter(is_top).collect();
    ids.sort_by_key(|id| view.api.symbol(*id).is_type());
    ids
}

/// Every declaration in full, unless that weighs more than `budget`.
fn whole_body(
    scope: &Scope<'_>,
    view: View<'_>,
    namespace: u32,
    budget: usize,
) -> Option<Body<Declaration>> {
    if view.shown(namespace).count() * LEAST_SYMBOL_WEIGHT > budget {
        return None;
    }
    let mut body = Body::default();
    let mut anchors = Anchors::default();
    let mut weight = 0;
    let anchor = |entry: &Declaration| {
        if entry.id.is_empty() {
            entry.label.href.clone()
        } else {
            with_anchor(String::new(), &entry.id)
        }
    };
    for id in top_level(view, namespace) {
        let decl = view.sdk.declare(id);
        let mut entry = symbol_entry(scope, view, id, &decl, &mut anchors);
        let mut line = index_line(view, &decl, anchor(&entry));
        let mut children: Vec<_> = view.children(id).collect();
        children.sort_by_key(|child| view.api.symbol(*child).kind == Kind::Function);
        for child in children {
            let decl = view.sdk.declare(child);
            let child = symbol_entry(scope, view, child, &decl, &mut anchors);
            if decl.kind == Kind::Function {
                line.children.push(Entry::Line(index_line(view, &decl, anchor(&child))));
            }
            entry.children.push(Entry::Declaration(child));
        }
        for (method, child) in
            method_entries(scope, view, &decl, view.stem(id).unwrap_or_default(), &mut anchors)
        {
            line.children.push(Entry::Line(index_line(view, method, anchor(&child))));
            entry.children.push(Entry::Declaration(child));
        }
        weight += entry.weight() + line.weight();
        if weight > budget {
            return None;
        }
        if !entry.label.name.is_empty() {
            body.index.push(line);
        }
        match view.api.symbol(id).kind {
            Kind::ConstGroup => body.constants.push(entry),
            Kind::Function => body.functions.push(entry),
            _ => body.types.push(entry),
        }
    }
    Some(body)
}

/// Constants in full, and a link for each function and type.
fn linked_body(scope: &Scope<'_>, view: View<'_>, namespace: u32) -> Body<IndexLine> {
    let mut body = Body::default();
    let mut anchors = Anchors::default();
    let line_of = |id| {
        let symbol = view.api.symbol(id);
        let href = view.file(id).unwrap_or_default();
        let mut line = if symbol.kind == Kind::Function {
            index_line(view, &view.sdk.declare(id), href)
        } else {
            let name = [view.language.words.listed(symbol.kind), " ", &symbol.name].concat();
            Label { deprecated: symbol.deprecated, ..Label::link(name, href) }.into()
        };
        line.label.added = scope.added(symbol.origin.map(Origin::item));
        line
    };
    for id in top_level(view, namespace) {
        if view.stem(id).is_none() {
            body.constants.push(symbol_entry(scope, view, id, &view.sdk.declare(id), &mut anchors));
            continue;
        }
        let functions = view.children(id).filter(|child| view.stem(*child).is_some());
        let mut line = line_of(id);
        line.children = functions.map(line_of).map(Entry::Line).collect();
        match view.api.symbol(id).kind {
            Kind::Function => body.functions.push(line),
            _ => body.types.push(line),
        }
    }
    body
}

fn directories(scope: &Scope<'_>, view: View<'_>) -> Section {
    let row = |(index, folder): (u32, &str)| {
        let path = folder.strip_prefix(scope.folder).filter(|path| !path.is_empty())?;
        let namespace = view.namespace(index);
        let depth = scope.folder[view.routes.root.len()..].matches('/').count();
        let name = namespace.name.splitn(depth + 1, '/').last().unwrap_or_default();
        let label = Label::link(name, format!("{path}index.html"));
        Some(TableRow::new(label, scope.sentence_html(&namespace.doc)))
    };
    let rows = view.routes.folders().filter_map(row).collect();
    let heading = view.language.words.namespaces;
    Section { pinned: true, ..Section::table(heading.id, heading.title, rows) }
}
