//! A package's hand-written pages. `links` follows their links, with `items` for those into the
//! schema, and `faults` tells their author which lead nowhere.

mod faults;
mod items;
mod links;
mod page;

pub use faults::{find_pages, warnings};
pub use links::Shown;
pub use page::{beside_front_page, files, introduction, list, sentence, shortened, with_setting};
