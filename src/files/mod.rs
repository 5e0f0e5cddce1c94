//! Finds files and reads their bytes and text. It knows no schema's format.
//!
//! The author's files come through one [`Reader`], which a [`Project`] opens for each path that the
//! user names. It reads a `tree`, which is the disk or a `commit`, with one set of rules for both:
//! which links are followed, which folders a `walk` enters, how large a file may be, how bytes
//! become `text`, and which `svg` images are safe.

mod asset;
pub mod bytes;
mod commit;
pub mod fetch;
mod ignored;
pub mod limits;
mod network;
mod project;
mod proxy;
mod reader;
mod stamp;
mod svg;
mod text;
mod tree;
mod walk;

pub use asset::{Asset, copy_hashed};
pub use commit::{Commit, Repository, RepositoryPath};
pub use project::Project;
pub use reader::{IMAGE_EXTENSIONS, Reader, is_image};
pub use stamp::{Stamp, stamp};
pub use text::{Text, decode, read_text};
pub use tree::{Entry, Obstacle};
pub use walk::Listing;

pub use crate::diagnostic::slashed;

/// The code of a warning about a file that is left out.
pub const SKIPPED: &str = "skipped-file";
/// The code of an error about a file that would leak something, or run in the site.
const UNSAFE: &str = "unsafe-file";
