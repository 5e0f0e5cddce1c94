//! Pages as pkg.go.dev arranges them: a package on one page, and beside it a page for each symbol.

mod entries;
mod namespace;
mod summary;
mod symbol;

pub use namespace::{namespace, root};
pub use symbol::symbol;

use super::content::{Link, Scope};
use super::view::View;

/// The way down to a namespace: the package, the SDK's root, then each directory.
fn crumbs(scope: &Scope<'_>, view: View<'_>, namespace: &str) -> Vec<Link> {
    let package = &scope.site.catalog[view.package];
    let mut crumbs = vec![
        scope.index_link(&package.name, &scope.edition.folder),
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
