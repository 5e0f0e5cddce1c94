//! A symbol's page: a type with its tables of members and below it their pages, or a function.

use rustc_hash::FxHashMap;

use super::addresses::{Placement, function_of, members_by_name, own_name};
use super::crumbs;
use super::member::{Overloads, Parent};
use super::parameters::Anchored;
use super::signature::{self, Links};
use crate::pages::content::{
    Anchors, Declaration, Details, Emit, Fact, Label, Link, MemberRow, Page, Section, emit_page,
    escaped, linked,
};
use crate::pages::layouts::{added, added_since, badges, import_fact, views};
use crate::pages::reference::add_usage;
use crate::pages::scope::{Linked, Scope};
use crate::pages::site::{Site, View};
use crate::schema::Origin;
use crate::sdk::{Decl, Kind, Provenance, SymbolId};

pub fn pages(site: &Site, view: View<'_>, id: SymbolId, emit: &mut Emit<'_>) {
    let (Some(namespace_folder), Some(stem)) = (view.routes.folder(id.namespace), view.stem(id))
    else {
        return;
    };
    let symbol = view.api.symbol(id);
    let decl = view.sdk.declare(id);
    let folder = if symbol.kind.has_members() {
        format!("{namespace_folder}{stem}/")
    } else {
        namespace_folder.to_owned()
    };
    let linked = Linked::new(id);
    let scope = Scope::of(site, view, &folder).linking_once(&linked);
    let mut parent = Parent {
        name: "",
        crumbs: crumbs(&scope, view, id.namespace),
        origin: symbol.origin.map(Origin::item),
        namespace: id.namespace,
        namespace_depth: namespace_folder.matches('/').count(),
    };
    let mut facts = Vec::new();
    facts.extend(import_fact(view, id.namespace, Some(id.index)));
    // The type around a nested one lists them, and is the last of its breadcrumbs.
    if symbol.under.is_none() {
        facts.extend(related(&scope, view, id));
    }
    if symbol.kind.has_members() {
        parent.crumbs.extend(outer_types(&scope, view, id));
        return TypePage { scope, view, decl: &decl, symbol: Some(id) }.emit(parent, facts, emit);
    }
    let decls = match decl.kind {
        Kind::Overloads => decl.members.iter().collect(),
        _ => vec![&decl],
    };
    let anchored = Anchored { file: &format!("{stem}.html"), member: None };
    Overloads::new(&scope, view, stem, anchored, &decls).emit(
        &scope,
        &parent,
        symbol.origin,
        facts,
        emit,
    );
}

fn href(scope: &Scope<'_>, view: View<'_>, id: SymbolId) -> Option<String> {
    Some(scope.href(&[view.routes.folder(id.namespace)?, &view.file(id)?].concat()))
}

/// Links to the types around a nested one, the outermost first.
fn outer_types(scope: &Scope<'_>, view: View<'_>, id: SymbolId) -> Vec<Link> {
    let outer =
        |id: &SymbolId| view.api.symbol(*id).under.map(|index| view.id(id.namespace, index));
    let link = |id: SymbolId| {
        let name = own_name(view.namespace(id.namespace), view.api.symbol(id));
        Link::new(name, href(scope, view, id).unwrap_or_default())
    };
    let mut links: Vec<_> = std::iter::successors(outer(&id), outer).map(link).collect();
    links.reverse();
    links
}

/// The other symbols that stem from the same item, such as a resource's arguments and their builder.
fn related(scope: &Scope<'_>, view: View<'_>, id: SymbolId) -> Option<Fact> {
    let all = view.symbols_of(view.api.symbol(id).origin?);
    let mut links = Vec::new();
    for &other in all.iter().filter(|other| **other != id) {
        let Some(href) = href(scope, view, other) else { continue };
        let name = &view.api.symbol(other).name;
        let is_ambiguous = all.iter().any(|third| {
            third.namespace != other.namespace && view.api.symbol(*third).name == *name
        });
        let label = if is_ambiguous {
            format!("{}.{name}", view.namespace(other.namespace).title)
        } else {
            name.to_string()
        };
        links.push(linked(&escaped(&label), Some(&href)));
    }
    (!links.is_empty()).then(|| Fact::new("See also", links.join(", ")))
}

/// The page of a type, which is the index of the scope's folder.
struct TypePage<'p, 'a> {
    scope: Scope<'p>,
    view: View<'p>,
    decl: &'p Decl<'a>,
    /// Unless the type is a mere member of another.
    symbol: Option<SymbolId>,
}

/// The rows of each kind and name of member.
type Rows<'d> = FxHashMap<(Kind, &'d str), Vec<MemberRow>>;

impl<'p> TypePage<'p, '_> {
    fn emit(&self, parent: Parent<'_>, facts: Vec<Fact>, emit: &mut Emit<'_>) {
        let scope = &self.scope;
        let decl = self.decl;
        let own_name = self.symbol.map_or(&*decl.name, |id| {
            own_name(self.view.namespace(id.namespace), self.view.api.symbol(id))
        });
        let mut owner =
            Parent { name: &decl.name, origin: decl.origin.or(parent.origin), ..parent };
        let mut page = Page {
            description: scope.text_sentence(&decl.doc.text),
            namespace_depth: Some(owner.namespace_depth),
            crumbs: owner.crumbs.clone(),
            views: views(scope, self.view, owner.namespace, owner.origin),
            added: added(scope, decl, owner.origin),
            deprecated: decl.deprecation.is_some(),
            facts,
            ..scope.page("class", "index.html", &decl.name, "")
        };
        if self.symbol.is_none() {
            page.member = decl.name.to_string();
        }
        page.crumbs.push(Link::new(own_name, String::new()));
        owner.crumbs.push(Link::new(own_name, "index.html".into()));

        let children = self.symbol.into_iter().flat_map(|id| self.view.children(id));
        let (nested, beside): (Vec<_>, Vec<_>) =
            children.partition(|child| self.view.page(*child).is_some());
        let [prose, on_import] = scope.overview(&decl.doc.text);
        page.add(Section::subject(vec![self.head(&beside, prose)]));

        let mut anchors = Anchors::default();
        let item = self.symbol.and_then(|id| self.view.api.symbol(id).origin);
        let closing = add_usage(scope, &mut page, item, on_import, &mut anchors);
        let mut rows = self.member_rows(&owner, &mut anchors, emit);
        for table in self.view.language.words.members {
            let mut entries = Vec::new();
            for member in decl.members.iter().filter(|member| table.kinds.contains(&member.kind)) {
                let mut member_rows = match member.provenance {
                    Provenance::Inherited => {
                        let is_signature = !self.view.language.member_pages;
                        vec![MemberRow { is_signature, ..self.brief_row(member) }]
                    }
                    _ => rows.remove(&(member.kind, &member.name)).unwrap_or_default(),
                };
                if let Some(first) = member_rows.first_mut() {
                    first.id = anchors.claim(member.name.to_string());
                }
                entries.append(&mut member_rows);
            }
            let listed = |id: &&SymbolId| table.kinds.contains(&self.view.api.symbol(**id).kind);
            entries
                .extend(nested.iter().filter(listed).map(|id| self.nested_row(*id, &mut anchors)));
            page.add(Section::members(table.heading.id, table.heading.title, entries));
        }
        closing.into_iter().for_each(|section| page.add(section));
        debug_assert!(rows.is_empty(), "no table lists {:?}", rows.keys());
        anchors.settle(&mut page.sections);
        emit_page(page, emit);
    }

    /// The type's own signature, then those of the symbols that share its page.
    fn head(&self, beside: &[SymbolId], prose: Vec<String>) -> Declaration {
        let scope = &self.scope;
        let decl = self.decl;
        let mut code = vec![self.signature(decl).into()];
        code.extend(beside.iter().map(|id| self.signature(&self.view.sdk.declare(*id)).into()));
        let deprecation = scope.deprecation(decl.deprecation.as_deref());
        Declaration {
            label: Label { badges: badges(decl), ..Label::default() },
            details: Details { code, deprecation, prose, facts: Vec::new() },
            ..Declaration::default()
        }
    }

    /// Emits the members' pages too.
    fn member_rows(
        &self,
        owner: &Parent<'_>,
        anchors: &mut Anchors,
        emit: &mut Emit<'_>,
    ) -> Rows<'p> {
        let scope = &self.scope;
        let view = self.view;
        let mut rows = Rows::default();
        for group in members_by_name(view.language, self.decl, scope.site.level(view)) {
            let first = group.decls[0];
            if group.placement == Placement::Folder {
                self.emit_member_type(first, &group.stem, owner, emit);
                let mut row = self.brief_row(first);
                row.label.href = format!("{}/index.html", group.stem);
                rows.insert((first.kind, &first.name), vec![row]);
                continue;
            }
            let has_page = group.placement == Placement::Page;
            let anchored = Anchored { file: "index.html", member: Some(&first.name) };
            let scope = &Scope { linked: scope.linked.filter(|_| !has_page), ..*scope };
            let overloads = Overloads::new(scope, view, &group.stem, anchored, &group.decls);
            for (kind, of_kind) in overloads.rows(scope, owner, has_page, anchors) {
                rows.entry((kind, &first.name)).or_default().extend(of_kind);
            }
            if has_page {
                overloads.emit(scope, owner, function_of(self.decl, first), Vec::new(), emit);
            }
        }
        rows
    }

    fn emit_member_type(
        &self,
        decl: &Decl<'_>,
        stem: &str,
        owner: &Parent<'_>,
        emit: &mut Emit<'_>,
    ) {
        let folder = format!("{}{stem}/", self.scope.folder);
        let one_up = |crumb: &Link| Link::new(&crumb.label, format!("../{}", crumb.href));
        let parent = Parent { crumbs: owner.crumbs.iter().map(one_up).collect(), ..*owner };
        let scope = Scope { folder: &folder, linked: None, ..self.scope };
        TypePage { scope, view: self.view, decl, symbol: None }.emit(parent, Vec::new(), emit);
    }

    fn nested_row(&self, id: SymbolId, anchors: &mut Anchors) -> MemberRow {
        let name = own_name(self.view.namespace(id.namespace), self.view.api.symbol(id));
        let mut row = self.brief_row(&self.view.sdk.declare(id));
        row.id = anchors.claim(name.to_owned());
        row.label.name = name.to_owned();
        row.label.href = href(&self.scope, self.view, id).unwrap_or_default();
        row
    }

    fn origin(&self) -> Option<Origin<'_>> {
        let of_symbol = self.symbol.and_then(|id| self.view.api.symbol(id).origin);
        self.decl.origin.or(of_symbol.map(Origin::item))
    }

    fn brief_row(&self, member: &Decl<'_>) -> MemberRow {
        MemberRow {
            label: Label {
                badges: badges(member),
                added: added_since(&self.scope, member, self.origin()),
                deprecated: member.deprecation.is_some(),
                ..Label::new(member.name.as_ref())
            },
            summary: self.scope.text_summary(&member.doc.text),
            details: Details { code: vec![self.signature(member).into()], ..Details::default() },
            ..MemberRow::default()
        }
    }

    fn signature(&self, decl: &Decl<'_>) -> String {
        signature::html(&self.scope, &self.view.language.format, decl, Links::default())
    }
}
