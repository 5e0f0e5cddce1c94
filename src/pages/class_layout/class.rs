//! A class's page with its tables of members, and below it the pages of those members.

use rustc_hash::FxHashMap;

use super::member::{Overloads, Parent};
use super::{badges, crumbs, has_folder, namesakes};
use crate::pages::content::{Anchors, Emit, Entry, Link, Page, Scope, Section, publish};
use crate::pages::view::View;
use crate::pages::{Level, Site};
use crate::schema::Origin;
use crate::sdk::{Decl, Kind, Provenance, SymbolId};

const TABLES: [(&str, &str, &[Kind]); 5] = [
    ("section-constructors", "Constructors", &[Kind::Constructor]),
    ("section-types", "Types", &[Kind::Class, Kind::Object, Kind::Enum]),
    ("section-properties", "Properties", &[Kind::Property]),
    ("section-functions", "Functions", &[Kind::Function]),
    ("section-entries", "Entries", &[Kind::Entry]),
];

pub fn symbol(site: &Site, view: View<'_>, id: SymbolId, emit: &mut Emit<'_>) {
    let (Some(folder), Some(stem)) = (view.routes.folder(id.namespace), view.stem(id)) else {
        return;
    };
    let decl = view.sdk.declare(id);
    let origin = view.api.symbol(id).origin.map(Origin::item);
    let scope = Scope::of(site, view, folder);
    let namespace_depth = folder.matches('/').count();
    let parent =
        Parent { crumbs: crumbs(&scope, view, id.namespace), origin, namespace_depth, name: "" };
    if decl.kind == Kind::Overloads {
        Overloads::new(&scope, stem, decl.members.iter().collect()).publish(&scope, &parent, emit);
    } else {
        class(&scope, &decl, stem, &parent, emit);
    }
}

/// `outer` is the scope of the folder that holds the class's own.
fn class(outer: &Scope<'_>, decl: &Decl<'_>, stem: &str, parent: &Parent<'_>, emit: &mut Emit<'_>) {
    let folder = format!("{}{stem}/", outer.folder);
    let scope = Scope { folder: &folder, ..*outer };
    let level = scope.site.level(scope.edition);
    let one_up = |crumb: &Link| Link::new(&crumb.label, format!("../{}", crumb.href));
    let mut crumbs: Vec<_> = parent.crumbs.iter().map(one_up).collect();
    crumbs.push(Link::new(decl.name.as_ref(), "index.html".into()));
    let origin = decl.origin.or(parent.origin);
    let owner = Parent { crumbs, origin, name: &decl.name, ..*parent };

    let mut anchors = Anchors::default();
    let mut rows = FxHashMap::default();
    for page in namesakes(decl) {
        let first = page.decls[0];
        if has_folder(first) && (level > Level::Type || first.kind != Kind::Entry) {
            class(&scope, first, &page.stem, &owner, emit);
            let href = format!("{}/index.html", page.stem);
            rows.insert(
                (first.kind, first.name.to_string()),
                Entry { href, ..plain_row(&scope, first) },
            );
            continue;
        }
        let overloads = Overloads::new(&scope, &page.stem, page.decls);
        rows.extend(overloads.rows(&scope, &owner, &mut anchors));
        if level > Level::Type {
            overloads.publish(&scope, &owner, emit);
        }
    }

    let mut page = Page {
        description: scope.text_sentence(&decl.doc.text),
        namespace_depth: Some(parent.namespace_depth),
        crumbs: owner.crumbs.clone(),
        views: scope.views(origin),
        added: scope.added(origin),
        deprecated: decl.deprecation.is_some(),
        ..scope.page("class", "index.html", &decl.name, "")
    };
    page.crumbs.last_mut().into_iter().for_each(|own| own.href.clear());
    let head = Entry {
        badges: badges(decl),
        code: vec![scope.wrapped_code(&decl.signature, None).into()],
        deprecation: scope.deprecation(decl.deprecation.as_deref()),
        prose: scope.text(&decl.doc.text),
        ..Entry::default()
    };
    page.add(Section::new("", "", "declaration", vec![head]));
    for (id, title, kinds) in TABLES {
        let row = |member: &'_ Decl<'_>| {
            let row = match member.provenance {
                Provenance::Inherited => plain_row(&scope, member),
                _ => rows.remove(&(member.kind, member.name.to_string()))?,
            };
            Some(Entry { id: anchors.claim(member.name.to_string()), ..row })
        };
        let members = decl.members.iter().filter(|member| kinds.contains(&member.kind));
        page.add(Section::new(id, title, "members", members.filter_map(row).collect()));
    }
    anchors.settle(&mut page.sections);
    publish(page, emit);
}

fn plain_row(scope: &Scope<'_>, member: &Decl<'_>) -> Entry {
    Entry {
        name: member.name.to_string(),
        badges: badges(member),
        deprecated: member.deprecation.is_some(),
        code: vec![scope.wrapped_code(&member.signature, None).into()],
        summary: scope.text_summary(&member.doc.text),
        ..Entry::default()
    }
}
