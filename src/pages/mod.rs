//! Decides which pages a site has, their addresses and their content.
//!
//! A [`Site`] settles addresses from names alone. Its files fall into [`Task`]s, such as a class
//! with its members, and each task is a pure function of the site, so tasks can run in parallel
//! or on request. Each module uses only those of the groups above it.

mod options;
mod routes;

mod content;

mod site;

mod navigation;
mod scope;

mod guides;
mod reference;

mod layouts;
mod search;
mod switch;

mod site_files;

mod tasks;

mod linked;

use std::sync::Arc;

pub use content::generated_mark;
pub use content::{Block, Details, Entry, Fact, File, Label, Link, Page, PropertyRow, Section};
pub use layouts::{ViewDescription, view_descriptions};
pub use options::{Latest, Level, OTHER_INSTALL_LINES, Options, PackageOptions};
pub use scope::mention_target;
pub use site::{Site, have_pages, with_pages};
pub use site_files::{is_sitemap, sitemap};
pub use switch::anchor_lists;
pub use tasks::Task;

use crate::diagnostic::Diagnostic;
use crate::schema::Catalog;

/// The site of these packages. Only the pages that guides link to are worked out at once.
pub fn site(catalog: Arc<Catalog>, options: Options) -> Site {
    let mut site = Site::new(catalog, options, layouts::of);
    site.linked_pages = linked::pages(&site);
    site
}

/// What is wrong in the pages that authors wrote.
pub fn guide_warnings(site: &Site) -> Vec<Diagnostic> {
    [site_files::introduction_warnings(site), guides::warnings(site)].concat()
}
