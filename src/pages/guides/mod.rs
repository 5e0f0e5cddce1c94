//! A package's hand-written pages. `links` follows their links, with `items` for those into the
//! schema, and `faults` tells their author which lead nowhere.

mod faults;
mod items;
mod links;
mod page;

pub use faults::{find_pages, page_faults, warnings};
pub use links::{Followed, Shown, repository_address};
pub use page::{beside_front_page, files, introduction, list, sentence, shortened, with_setting};
