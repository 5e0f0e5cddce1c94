//! Pages as Dokka arranges them: module, package, class, member, and beyond Dokka each overload.

mod class;
mod member;
mod namespace;

pub use class::symbol;
pub use namespace::{namespace, root};

use super::content::{Link, Scope};
use super::routes::{Names, dokka_escape};
use super::view::View;
use crate::sdk::{Decl, Kind, Provenance};

/// The module and the package.
fn crumbs(scope: &Scope<'_>, view: View<'_>, namespace: u32) -> Vec<Link> {
    let folder = view.routes.folder(namespace).unwrap_or_default();
    vec![
        scope.index_link(&view.api.title, &view.routes.root),
        scope.index_link(&view.namespace(namespace).name, folder),
    ]
}

/// Nested types and enum entries get a folder, as classes do.
fn has_folder(decl: &Decl<'_>) -> bool {
    matches!(decl.kind, Kind::Class | Kind::Object | Kind::Enum | Kind::Entry)
}

/// The members of a class that share a page, since they share a name.
struct Namesakes<'d, 'a> {
    stem: String,
    decls: Vec<&'d Decl<'a>>,
}

/// A class's members by page, in the order of their first. Inherited ones have no page.
fn namesakes<'d, 'a>(class: &'d Decl<'a>) -> Vec<Namesakes<'d, 'a>> {
    let mut names = Names::reserving(&["index"]);
    let mut pages = indexmap::IndexMap::<_, _, rustc_hash::FxBuildHasher>::default();
    for member in class.members.iter().filter(|member| member.provenance != Provenance::Inherited) {
        let new =
            || Namesakes { stem: names.claim(&dokka_escape(&member.name), 195), decls: Vec::new() };
        pages
            .entry((member.name.as_ref(), has_folder(member)))
            .or_insert_with(new)
            .decls
            .push(member);
    }
    pages.into_values().collect()
}

fn badges(decl: &Decl<'_>) -> Vec<&'static str> {
    match decl.provenance {
        Provenance::HandWritten => vec!["hand-written"],
        Provenance::Inherited => vec!["inherited"],
        Provenance::Generated | Provenance::Synthetic => Vec::new(),
    }
}
