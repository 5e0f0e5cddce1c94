//! A package's page: all of its documentation if that fits, or else its sections as a linked index.

use super::crumbs;
use super::entries::{index_line, method_entries, symbol_entry};
use super::summary::summary;
use crate::pages::content::{
    Anchors, Emit, Entry, Fact, PAGE_BUDGET, Page, Scope, Section, code_span, escaped, publish,
};
use crate::pages::history::version_label;
use crate::pages::routes::with_anchor;
use crate::pages::view::View;
use crate::pages::{Site, navigation};
use crate::schema::Origin;
use crate::sdk::{Kind, Symbol, SymbolId};

/// No symbol weighs less on a whole page, so a package with too many need not be tried.
const LEAST_SYMBOL_WEIGHT: usize = 900;

/// The declarations of a package, by section.
#[derive(Default)]
struct Body {
    index: Vec<Entry>,
    constants: Vec<Entry>,
    functions: Vec<Entry>,
    types: Vec<Entry>,
}

impl Body {
    fn section_of(&mut self, symbol: &Symbol) -> &mut Vec<Entry> {
        match symbol.kind {
            Kind::ConstGroup => &mut self.constants,
            Kind::Function => &mut self.functions,
            _ => &mut self.types,
        }
    }
}

/// The view's list of namespaces, and a page for its root if no package is there.
pub fn root(site: &Site, view: View<'_>, emit: &mut Emit<'_>) {
    navigation::sdk_namespaces(view, emit);
    if view.routes.folders().all(|(_, folder)| folder != view.routes.root) {
        let scope = Scope::of(site, view, &view.routes.root);
        let mut page = frame(&scope, view, ".", &view.api.title, "module");
        page.add(directories(&scope, view));
        publish(page, emit);
    }
}

pub fn namespace(site: &Site, view: View<'_>, namespace: u32, emit: &mut Emit<'_>) {
    let Some(folder) = view.routes.folder(namespace) else { return };
    let scope = Scope::of(site, view, folder);
    let found = view.namespace(namespace);
    navigation::sdk_symbols(view, namespace, folder, emit);

    let mut page = frame(&scope, view, &found.name, &found.title, "package");
    page.description = format!("The Go package {}.", found.import_path);
    page.namespace_depth = Some(folder.matches('/').count());
    page.facts.push(Fact::new("Import", code_span(&found.import_path)));
    page.add(Section::prose("pkg-overview", "Overview", scope.prose(&found.doc)));
    let directories = directories(&scope, view);
    let budget = PAGE_BUDGET.saturating_sub(
        directories.weight() + page.sections.iter().map(Section::weight).sum::<usize>() + 1024,
    );

    let whole = whole_body(&Scope { local: Some(namespace), ..scope }, view, namespace, budget);
    page.forwards = whole.is_none();
    let style = if page.forwards { "index" } else { "declarations" };
    let mut body = whole.unwrap_or_else(|| linked_body(&scope, view, namespace));
    let sections = [
        Section::new("pkg-constants", "Constants", "declarations", body.constants),
        // No SDK exports a variable, but pkg.go.dev always has the section.
        Section::new("pkg-variables", "Variables", "declarations", Vec::new()),
        Section::new("pkg-functions", "Functions", style, body.functions),
        Section::new("pkg-types", "Types", style, body.types),
    ];
    let indexed = sections.iter().filter(|section| {
        !section.entries.is_empty() && (page.forwards || section.id == "pkg-constants")
    });
    let lines = indexed.map(|section| Entry {
        name: section.title.into(),
        href: format!("#{}", section.id),
        ..Entry::default()
    });
    body.index.splice(0..0, lines);
    page.sections.push(Section::new("pkg-index", "Index", "index", body.index));
    page.sections.extend(sections);
    page.add(directories);
    publish(page, emit);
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
    let mut facts = Vec::new();
    facts.extend(
        package.version.as_ref().map(|_| Fact::new("Version", escaped(&version_label(package)))),
    );
    facts.extend(
        package.facts.license.as_deref().map(|license| Fact::new("License", escaped(license))),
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
    let ids = view.routes.shown(namespace).map(|index| view.id(namespace, index));
    let is_top = |id: &SymbolId| {
        view.api
            .symbol(*id)
            .under
            .is_none_or(|parent| view.stem(view.id(namespace, parent)).is_none())
    };
    let mut ids: Vec<_> = ids.filter(is_top).collect();
    ids.sort_by_key(|id| view.api.symbol(*id).is_type());
    ids
}

fn under(view: View<'_>, id: SymbolId) -> impl Iterator<Item = SymbolId> {
    let children = view.routes.children(view.sdk, id.namespace, id.index).iter();
    children
        .map(move |&child| view.id(id.namespace, child))
        .filter(move |child| view.api.symbol(*child).under.is_some())
}

/// Every declaration in full, unless that weighs more than `budget`.
fn whole_body(scope: &Scope<'_>, view: View<'_>, namespace: u32, budget: usize) -> Option<Body> {
    if view.routes.shown(namespace).count() * LEAST_SYMBOL_WEIGHT > budget {
        return None;
    }
    let (mut body, mut anchors, mut weight) = (Body::default(), Anchors::default(), 0);
    let anchor = |entry: &Entry| {
        if entry.id.is_empty() { entry.href.clone() } else { with_anchor(String::new(), &entry.id) }
    };
    for id in top_level(view, namespace) {
        let decl = view.sdk.declare(id);
        let mut entry = symbol_entry(scope, view, id, &decl, &mut anchors);
        let mut line = index_line(&decl, anchor(&entry));
        for child in under(view, id) {
            let decl = view.sdk.declare(child);
            let child = symbol_entry(scope, view, child, &decl, &mut anchors);
            line.children
                .extend((decl.kind == Kind::Function).then(|| index_line(&decl, anchor(&child))));
            entry.children.push(child);
        }
        for (method, child) in
            method_entries(scope, &decl, view.stem(id).unwrap_or_default(), &mut anchors)
        {
            line.children.push(index_line(method, anchor(&child)));
            entry.children.push(child);
        }
        weight += entry.weight() + line.weight();
        if weight > budget {
            return None;
        }
        if !entry.name.is_empty() {
            body.index.push(line);
        }
        body.section_of(view.api.symbol(id)).push(entry);
    }
    Some(body)
}

/// Constants in full, and a link for each function and type.
fn linked_body(scope: &Scope<'_>, view: View<'_>, namespace: u32) -> Body {
    let (mut body, mut anchors) = (Body::default(), Anchors::default());
    let line = |id| {
        let (symbol, href) = (view.api.symbol(id), view.file(id).unwrap_or_default());
        let added = scope.added(symbol.origin.map(Origin::item));
        match symbol.kind {
            Kind::Function => Entry { added, ..index_line(&view.sdk.declare(id), href) },
            _ => Entry {
                name: format!("type {}", symbol.name),
                href,
                added,
                deprecated: symbol.deprecated,
                ..Entry::default()
            },
        }
    };
    for id in top_level(view, namespace) {
        let entry = match view.stem(id) {
            None => symbol_entry(scope, view, id, &view.sdk.declare(id), &mut anchors),
            Some(_) => {
                let functions = under(view, id).filter(|child| view.stem(*child).is_some());
                Entry { children: functions.map(line).collect(), ..line(id) }
            }
        };
        body.section_of(view.api.symbol(id)).push(entry);
    }
    body
}

fn directories(scope: &Scope<'_>, view: View<'_>) -> Section {
    let row = |(index, folder): (u32, &str)| {
        let path = folder.strip_prefix(scope.folder).filter(|path| !path.is_empty())?;
        let namespace = view.namespace(index);
        let depth = scope.folder[view.routes.root.len()..].matches('/').count();
        Some(Entry {
            name: namespace.name.splitn(depth + 1, '/').last().unwrap_or_default().to_owned(),
            href: format!("{path}index.html"),
            summary: escaped(&scope.sentence(&namespace.doc)),
            ..Entry::default()
        })
    };
    let rows = view.routes.folders().filter_map(row).collect();
    Section { pinned: true, ..Section::new("section-directories", "Directories", "table", rows) }
}
