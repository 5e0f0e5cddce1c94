//! The files outside the views: front pages, pages of changes, and what hosts and machines look for.

mod changes;
mod contents;
mod front;
mod introduction;
mod llms;
mod package;
mod sitemap;

pub use changes::{changes, changes_for_docs_site, history};
pub use front::front;
pub use introduction::{follow_all as follow_introduction, warnings as introduction_warnings};
pub use package::package;
pub use sitemap::{is_sitemap, sitemap};
