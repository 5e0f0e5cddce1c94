//! Finds the inputs and understands them.
//!
//! `find` asks `files` for each input's text, and `parse` tells which source it is of, with the help of `syntax`.
//! `pulumi`, `kubernetes` and `terraform` each have a faithful model of their format, and `load`
//! joins the files into packages. `guides` reads the pages that authors write beside a schema.

mod document;
mod find;
mod growth;
pub mod guides;
mod in_use;
pub mod kubernetes;
mod load;
mod parse;
pub mod pulumi;
mod recognise;
mod release;
pub mod syntax;
pub mod terraform;
mod typos;
mod version;

pub use document::{Document, Model};
pub use find::*;
pub use load::load;
pub use release::Release;
pub use syntax::lenient::{describe, is_of_type};
pub use syntax::lookalike;
pub use version::{of_tag as version_of_tag, parse_version};
