//! The pages of one type or function, and of the type's methods.

use super::entries::{method_entries, symbol_entry};
use super::{addresses, crumbs};
use crate::pages::content::{Anchors, Declaration, Emit, Link, Page, Section, emit_page};
use crate::pages::layouts::{import_fact, usage_fact, views};
use crate::pages::reference::add_usage;
use crate::pages::scope::{Linked, Scope};
use crate::pages::site::{Site, View};
use crate::schema::Origin;
use crate::sdk::{Decl, Kind, Role, SymbolId};

pub fn pages(site: &Site, view: View<'_>, id: SymbolId, emit: &mut Emit<'_>) {
    let (Some(folder), Some(stem)) = (view.routes.folder(id.namespace), view.stem(id)) else {
        return;
    };
    let linked = Linked::new(id);
    let scope = Scope::of(site, view, folder).linking_once(&linked);
    let namespace = view.namespace(id.namespace);
    let mut decl = view.sdk.declare(id);
    let mut crumbs = crumbs(&scope, view, &namespace.name);
    let origin = view.api.symbol(id).origin.map(Origin::item);
    let views = views(&scope, view, id.namespace, origin);
    let page = |decl: &Decl<'_>, mut entry: Declaration, crumbs: &[Link]| {
        let file = std::mem::take(&mut entry.label.href);
        let heading = [&entry.prefix, " ", &entry.label.name].concat();
        Page {
            description: scope.text_sentence(&decl.doc.text),
            namespace_depth: Some(folder.matches('/').count()),
            crumbs: crumbs.to_vec(),
            views: if decl.origin.is_none() || decl.origin == origin {
                views.clone()
            } else {
                scope.views(decl.origin)
            },
            added: entry.label.added.clone(),
            deprecated: entry.label.deprecated,
            sections: vec![Section::subject(vec![entry])],
            ..scope.page("symbol", &file, &heading, "")
        }
    };

    let mut anchors = Anchors::default();
    let text = std::mem::take(&mut decl.doc.text);
    let [prose, on_import] = scope.overview(&text);
    let mut head = symbol_entry(&scope, view, id, &decl, &mut anchors);
    head.details.prose = prose;
    let mut main_page =
        Page { description: scope.text_sentence(&text), ..page(&decl, head, &crumbs) };
    main_page.facts.extend(import_fact(view, id.namespace, Some(id.index)));
    let symbol = view.api.symbol(id);
    let item = symbol.origin.filter(|_| symbol.role == Role::Main);
    main_page.facts.extend(item.and_then(|item| usage_fact(&scope, view, item, &main_page.path)));
    let closing = add_usage(&scope, &mut main_page, symbol.origin, on_import, &mut anchors);
    let mut entry = |id| symbol_entry(&scope, view, id, &view.sdk.declare(id), &mut anchors);
    let values = addresses::groups(view, id).into_iter().map(&mut entry).collect();
    let is_function = |child: &SymbolId| view.api.symbol(*child).kind == Kind::Function;
    let functions = view.children(id).filter(is_function).map(entry).collect();
    main_page.add(Section::declarations("pkg-constants", "Constants", values));
    main_page.add(Section::declarations("pkg-functions", "Functions", functions));

    crumbs.push(Link::new(decl.name.as_ref(), format!("{stem}.html")));
    let mut methods = Vec::new();
    for (method, entry) in method_entries(&scope, view, &decl, stem, &mut anchors) {
        if !entry.label.href.is_empty() {
            let member = [&decl.name, ".", &method.name].concat();
            emit_page(Page { member, ..page(method, entry.clone(), &crumbs) }, emit);
        }
        methods.push(entry);
    }
    if let Some(table) = view.language.words.members.first() {
        main_page.add(Section::declarations(table.heading.id, table.heading.title, methods));
    }
    closing.into_iter().for_each(|section| main_page.add(section));
    emit_page(main_page, emit);
}
