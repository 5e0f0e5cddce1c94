//! Terraform providers, from what `terraform providers schema -json` prints.
//!
//! `detect` tells that from Terraform's other JSON. `json` is the format as it is written, `convert`
//! makes the `model` of it, and `packages` makes a package of each provider. The schema has little
//! prose and no examples, so `written` reads those from the provider's repository.

mod convert;
mod detect;
mod json;
mod model;
mod packages;
pub mod written;

pub use detect::{SCHEMA_KEY, other_output};
pub use model::*;
pub use packages::read;
pub use written::{Snippet, Written};
