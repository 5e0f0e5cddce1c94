//! The files outside the views: front pages, the changes page, and what hosts and machines look for.

mod changes;
mod front;
mod highlights;
mod llms;
mod package;
mod sitemap;

pub use changes::changes;
pub use front::front;
pub use package::package;
pub use sitemap::{is_sitemap, sitemap};
