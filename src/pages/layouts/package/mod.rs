//! Pages as pkg.go.dev arranges them: a package on one page, and beside it a page for each symbol.

mod addresses;
mod declaration;
mod entries;
mod namespace;
mod summary;
mod symbol;

use crate::pages::content::{Emit, Link};
use crate::pages::routes::Names;
use crate::pages::scope::Scope;
use crate::pages::site::{Layout, Site, SymbolFile, View};
use crate::sdk::{Language, Namespace, SymbolId};

/// The layout with a whole package on one page.
pub struct PackageLayout;

impl Layout for PackageLayout {
    fn name(&self) -> &'static str {
        "package"
    }

    fn folder(&self, namespace: &Namespace, folders: &mut Names) -> String {
        match namespace.name.as_str() {
            "." => String::new(),
            "" => folders.claim("", 240) + "/",
            path => folders.folder(path),
        }
    }

    fn files(&self, language: &Language, namespace: &Namespace) -> Vec<Option<SymbolFile>> {
        addresses::symbol_files(language, namespace)
    }

    fn qualifies_anchors(&self) -> bool {
        true
    }

    fn colours_code(&self) -> bool {
        false
    }

    fn names(&self, view: View<'_>, id: SymbolId) -> Vec<(String, String)> {
        addresses::names(view, id)
    }

    fn function_files(&self, _: View<'_>, _: SymbolId) -> Vec<(String, String)> {
        Vec::new()
    }

    fn root(&self, site: &Site, view: View<'_>, emit: &mut Emit<'_>) {
        namespace::root(site, view, emit);
    }

    fn namespace(&self, site: &Site, view: View<'_>, namespace: u32, emit: &mut Emit<'_>) {
        namespace::page(site, view, namespace, emit);
    }

    fn symbol(&self, site: &Site, view: View<'_>, id: SymbolId, emit: &mut Emit<'_>) {
        symbol::pages(site, view, id, emit);
    }
}

/// The way down to a namespace: the package, the SDK's root, then each directory.
fn crumbs(scope: &Scope<'_>, view: View<'_>, namespace: &str) -> Vec<Link> {
    let package = &scope.site.catalog[view.package];
    let mut crumbs = vec![
        scope.index_link(&package.name, &scope.version.folder),
        scope.index_link(view.language.id, &view.routes.root),
    ];
    let ends = namespace.match_indices('/').map(|(at, _)| at).chain([namespace.len()]);
    for directory in ends.map(|end| &namespace[..end]).filter(|_| namespace != ".") {
        let label = directory.rsplit('/').next().unwrap_or_default();
        crumbs.push(
            match view.api.namespace(directory).and_then(|index| view.routes.folder(index)) {
                Some(folder) => scope.index_link(label, folder),
                None => Link::new(label, String::new()),
            },
        );
    }
    crumbs
}
