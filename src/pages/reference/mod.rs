//! Reference: a package's overview, its modules, and a page for each item.
//!
//! Each source, in its own folder, says what it has to say of an item as an `article` of `text` and a
//! `tree` of fields. `html` and `markdown` write any article for a site of its own, and `docs_site`
//! with `docs_fields` for another generator's. `module` and `docs_index` make the pages that list
//! items.

mod text;

mod article;
mod lists;
mod tree;

mod html;
mod markdown;

mod repeats;

mod docs_fields;

mod docs_site;

mod write;

mod pulumi;

mod kubernetes;
mod terraform;

mod install;
mod package;

pub mod docs_index;
mod module;

pub use install::install_tabs;
pub use lists::{counts_line, item_row};
pub use module::module;
pub use package::package_facts;
pub use pulumi::{add_usage, declared_badges, program_pages, property_facts, property_lines};
