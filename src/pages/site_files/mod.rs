//! The files outside the views: front pages, the changes page, and what hosts and machines look for.

mod changes;
mod front;
mod llms;
mod package;
mod sitemap;

pub use changes::changes;
pub use front::front;
pub use package::{contents_line, description_of, display_name, package, package_facts};
pub use sitemap::{is_sitemap, sitemap};
