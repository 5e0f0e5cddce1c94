//! The language-neutral view: a package's overview, its modules, and a page for each item.

mod install;
mod item;
mod markdown;
mod module;
mod names;
mod properties;
mod type_names;
mod yaml;

pub use item::item;
pub use module::module;
pub use names::{anchor, item_kind, item_name, kind_in_address, value_anchor, value_text};
