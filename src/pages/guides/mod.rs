//! A package's hand-written pages. `links` follows their links, with `items` for those into the
//! schema, and `faults` tells their author which lead nowhere.

mod faults;
mod items;
mod links;
mod page;

pub use faults::{follow_all, page_faults, warnings};
pub use links::{Followed, Shown, repository_address};
pub use page::{
    beside_front_page, introduction, list, list_page, page, sentence, shortened, with_setting,
};
