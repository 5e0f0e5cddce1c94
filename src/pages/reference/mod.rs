//! The language-neutral view: a package's overview, its modules, and a page for each item.

mod inlined;
mod install;
mod item;
mod kind;
mod manifests;
mod markdown;
mod module;
mod package;
mod properties;
pub mod terraform;
mod tree;
mod type_names;
mod yaml;

pub use install::install_tabs;
pub use item::item;
pub use module::module;
pub use package::{contents_of, description_of, display_name, item_counts, package_facts};
