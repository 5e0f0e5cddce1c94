//! Decides which pages a site has, their addresses and their content.
//!
//! A [`Site`] settles addresses from names alone (`routes`). Its files fall into [`Unit`]s, such as
//! a class with its members, and each unit is a pure function of the site, so units can be made
//! in parallel or on request. `content` has what all views share; `reference`, `package_layout`,
//! `class_layout`, `search` and `site_files` each make their own files.

mod class_layout;
mod content;
mod edition;
mod history;
mod level;
mod navigation;
mod options;
mod package_layout;
mod reference;
mod routes;
mod search;
mod site;
mod site_files;
mod units;
mod view;

pub use content::{Block, Entry, Fact, File, Link, Page, Section, mention_target};
pub use options::{Level, Logo, Options, PackageOptions};
pub use site::Site;
pub use site_files::{is_sitemap, sitemap};
pub use units::Unit;
