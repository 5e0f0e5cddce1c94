//! What a language works out once for each package, when it is first asked for.

use std::sync::OnceLock;

use crate::schema::pulumi::{Catalog, PackageId};

/// A lazy value for each package of a catalog.
pub struct PerPackage<T>(Vec<OnceLock<T>>);

impl<T> PerPackage<T> {
    pub fn new(catalog: &Catalog) -> Self {
        Self((0..catalog.id_count()).map(|_| OnceLock::new()).collect())
    }

    /// `make` must not call rayon, whose waiting threads take on work that may need this value.
    pub fn get_or_make(&self, package: PackageId, make: impl FnOnce() -> T) -> &T {
        self.0[package.index()].get_or_init(make)
    }

    pub fn get(&self, package: PackageId) -> Option<&T> {
        self.0[package.index()].get()
    }
}
