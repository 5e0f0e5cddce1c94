//! Pages as Dokka arranges them: module, namespace, type, member, and beyond Dokka each overload.

mod addresses;
mod companions;
mod member;
mod namespace;
mod parameters;
mod signature;
mod symbol;

use crate::pages::content::{Emit, Link};
use crate::pages::routes::Names;
use crate::pages::scope::Scope;
use crate::pages::site::{Layout, Site, SymbolFile, View};
use crate::sdk::{Language, Namespace, SymbolId};

/// The layout with a folder for each type, and a page for each of its members.
pub struct ClassLayout;

impl Layout for ClassLayout {
    fn name(&self) -> &'static str {
        "class"
    }

    fn folder(&self, namespace: &Namespace, folders: &mut Names) -> String {
        folders.claim(&namespace.title, 240) + "/"
    }

    fn files(&self, language: &Language, namespace: &Namespace) -> Vec<Option<SymbolFile>> {
        addresses::symbol_files(language, namespace)
    }

    fn qualifies_anchors(&self) -> bool {
        false
    }

    fn colours_code(&self) -> bool {
        true
    }

    fn names(&self, view: View<'_>, id: SymbolId) -> Vec<(String, String)> {
        view.file(id).map(|file| (view.api.symbol(id).name.to_owned(), file)).into_iter().collect()
    }

    fn function_files(&self, view: View<'_>, id: SymbolId) -> Vec<(String, String)> {
        addresses::function_files(view, id)
    }

    fn root(&self, site: &Site, view: View<'_>, emit: &mut Emit<'_>) {
        namespace::root(site, view, emit);
        companions::files(site, view, emit);
    }

    fn namespace(&self, site: &Site, view: View<'_>, namespace: u32, emit: &mut Emit<'_>) {
        namespace::page(site, view, namespace, emit);
    }

    fn symbol(&self, site: &Site, view: View<'_>, id: SymbolId, emit: &mut Emit<'_>) {
        symbol::pages(site, view, id, emit);
    }
}

/// The SDK and the namespace.
fn crumbs(scope: &Scope<'_>, view: View<'_>, namespace: u32) -> Vec<Link> {
    let folder = view.routes.folder(namespace).unwrap_or_default();
    let title = &view.namespace(namespace).title;
    // An SDK may be named after its root namespace, and two equal links would tell nothing.
    let sdk = if view.api.title == *title { view.language.title } else { &view.api.title };
    vec![scope.index_link(sdk, &view.routes.root), scope.index_link(title, folder)]
}
