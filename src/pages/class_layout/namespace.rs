//! The module's page and the packages' pages.

use std::cell::RefCell;

use super::{badges, crumbs, has_folder, namesakes};
use crate::pages::content::{
    Anchors, Emit, Entry, Fact, File, Page, Scope, Section, code_span, escaped, publish,
};
use crate::pages::history::version_label;
use crate::pages::routes::with_anchor;
use crate::pages::view::View;
use crate::pages::{Level, Site, navigation};
use crate::schema::Origin;
use crate::sdk::{Decl, Kind, SymbolId};

/// A package's table shortens a class header that is longer than this; the class's page has it whole.
const MAX_HEADER_CHARS: usize = 100;

pub fn root(site: &Site, view: View<'_>, emit: &mut Emit<'_>) {
    let scope = Scope::of(site, view, &view.routes.root);
    let package = &site.catalog[view.package];
    navigation::sdk_namespaces(view, emit);

    let mut facts = Vec::new();
    facts.extend(
        package.version.as_ref().map(|_| Fact::new("Version", escaped(&version_label(package)))),
    );
    let install = site
        .package_options(view.package)
        .and_then(|options| options.install.get(view.language.id));
    facts.extend(
        install
            .cloned()
            .or_else(|| (view.language.install)(package))
            .map(|line| Fact::new("Install", code_span(&line))),
    );
    let mut page = Page {
        description: format!("The {} API of {}.", view.language.title, package.name),
        crumbs: vec![scope.index_link(&package.name, &scope.edition.folder)],
        views: scope.views(None),
        facts,
        ..scope.page("module", "index.html", &view.api.title, "")
    };
    let row = |(index, folder)| {
        let link = scope.index_link(&view.namespace(index).name, folder);
        Entry { name: link.label, href: link.href, ..Entry::default() }
    };
    page.add(Section::new(
        "section-packages",
        "Packages",
        "index",
        view.routes.folders().map(row).collect(),
    ));
    publish(page, emit);
    companion_files(&scope, view, emit);
}

fn companion_files(scope: &Scope<'_>, view: View<'_>, emit: &mut Emit<'_>) {
    let level = scope.site.level(scope.edition);
    // The SDK asks for one class's members in a row, so its addresses are worked out once.
    let last = RefCell::new((None, MemberFiles::default()));
    let address = |namespace: u32, symbol: Option<(u32, &[&str])>| {
        let folder = &view.routes.folder(namespace)?[view.routes.root.len()..];
        let file = |(index, members): (u32, &[&str])| {
            let id = view.id(namespace, index);
            if members.is_empty() || !view.api.symbol(id).is_type() {
                return view.file(id);
            }
            let mut last = last.borrow_mut();
            if last.0 != Some(id) {
                *last = (Some(id), MemberFiles::default());
                member_files(
                    &view.sdk.declare(id),
                    "",
                    &format!("{}/", view.stem(id)?),
                    level,
                    &mut last.1,
                );
            }
            last.1.get(&members.join("/")).cloned().or_else(|| view.file(id))
        };
        Some([folder, &symbol.map_or(Some("index.html".into()), file)?].concat())
    };
    for (path, text) in view.sdk.companion_files(view.package, &address) {
        emit(File::text(format!("{}{path}", view.routes.root), text));
    }
}

/// From member names joined by slashes to addresses.
type MemberFiles = rustc_hash::FxHashMap<String, String>;

fn member_files(
    class: &Decl<'_>,
    names: &str,
    folder: &str,
    level: Level,
    files: &mut MemberFiles,
) {
    for page in namesakes(class) {
        let (member, stem) = (page.decls[0], page.stem);
        let key = format!("{names}{}", member.name);
        let file = if has_folder(member) && (level > Level::Type || member.kind != Kind::Entry) {
            member_files(member, &format!("{key}/"), &format!("{folder}{stem}/"), level, files);
            format!("{folder}{stem}/index.html")
        } else if level > Level::Type {
            format!("{folder}{stem}.html")
        } else {
            with_anchor(format!("{folder}index.html"), &member.name)
        };
        files.entry(key).or_insert(file);
    }
}

pub fn namespace(site: &Site, view: View<'_>, namespace: u32, emit: &mut Emit<'_>) {
    let Some(folder) = view.routes.folder(namespace) else { return };
    let scope = Scope::of(site, view, folder);
    let name = &view.namespace(namespace).name;
    navigation::sdk_symbols(view, namespace, folder, emit);

    let mut crumbs = crumbs(&scope, view, namespace);
    crumbs[1].href.clear();
    let mut page = Page {
        title: name.clone(),
        description: format!("The {} package {name}.", view.language.title),
        namespace_depth: Some(folder.matches('/').count()),
        crumbs,
        views: scope.views(None),
        ..scope.page("namespace", "index.html", "Package-level declarations", "")
    };
    let ids = view.routes.shown(namespace).map(|index| view.id(namespace, index));
    let (types, functions): (Vec<_>, _) = ids.partition(|id| view.api.symbol(*id).is_type());
    let mut anchors = Anchors::default();
    for (id, title, ids) in
        [("section-types", "Types", types), ("section-functions", "Functions", functions)]
    {
        let rows = ids.into_iter().map(|id| row(&scope, view, id, &mut anchors)).collect();
        page.add(Section::new(id, title, "members", rows));
    }
    anchors.settle(&mut page.sections);
    publish(page, emit);
}

fn row(scope: &Scope<'_>, view: View<'_>, id: SymbolId, anchors: &mut Anchors) -> Entry {
    let (symbol, mut decl) = (view.api.symbol(id), view.sdk.declare(id));
    shorten_header(&mut decl);
    let shown =
        if decl.kind == Kind::Overloads { decl.members.iter().collect() } else { vec![&decl] };
    Entry {
        id: anchors.claim(symbol.name.clone()),
        name: symbol.name.clone(),
        href: view.file(id).unwrap_or_default(),
        badges: badges(&decl),
        added: scope.added(symbol.origin.map(Origin::item)),
        deprecated: symbol.deprecated,
        code: shown.iter().map(|decl| scope.wrapped_code(&decl.signature, None).into()).collect(),
        summary: shown
            .iter()
            .map(|decl| scope.text_summary(&decl.doc.text))
            .find(|html| !html.is_empty())
            .unwrap_or_default(),
        ..Entry::default()
    }
}

fn shorten_header(decl: &mut Decl<'_>) {
    let code = &mut decl.signature;
    if let (Some(open), true) = (code.text.find('('), code.text.len() > MAX_HEADER_CHARS) {
        code.marks.retain(|mark| mark.range.end <= open);
        code.text.replace_range(open.., "(…)");
    }
}
