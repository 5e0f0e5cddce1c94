//! The files outside the views: front pages, pages of changes, and what hosts and machines look for.

mod changes;
mod front;
mod highlights;
mod llms;
mod package;
mod sitemap;

pub use changes::{changes, history};
pub use front::front;
pub use package::package;
pub use sitemap::{is_sitemap, sitemap};
