//! Reference: a package's overview, its modules, and a page for each item.
//!
//! Each source, in its own folder, says what it has to say of an item as an `article` of `text` and a
//! `tree` of fields. `html` and `markdown` write any article. `module` makes the pages that list items.

mod text;

mod article;
mod lists;
mod tree;

mod html;
mod markdown;

mod pulumi;

mod kubernetes;
mod terraform;

mod install;
mod package;

mod module;

pub use install::install_tabs;
pub use lists::{counts_line, item_row};
pub use module::module;
pub use package::package_facts;
