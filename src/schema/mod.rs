//! One catalog of all packages, whatever their source.
//!
//! A [`Package`] and an [`Item`] have what all sources share, and an enum with the rest. `pulumi`,
//! `kubernetes` and `terraform` fill those in, each with a table of its readers' [`Words`].

mod bind;
mod catalog;
mod history;
mod ids;
pub mod kubernetes;
mod package;
pub mod pulumi;
pub mod terraform;
mod words;
pub mod yaml;

pub use bind::{Options, bind};
pub use catalog::{Catalog, newest_position};
pub use history::{content_hashes, toggled};
pub use ids::{ItemId, ItemKind, Origin, PackageId, Side, join_path};
pub use package::{About, Contents, Item, ItemModel, Package};
pub use words::{ItemWords, Words};
