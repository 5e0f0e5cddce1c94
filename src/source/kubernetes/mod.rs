//! Kubernetes CRDs, as the API server understands them.
//!
//! `definition` finds the CRDs in a file and reads them into `model` and `schema`. `crossplane` makes
//! CRDs of an XRD, and `packages` decides which belong together.

mod crossplane;
mod definition;
pub(super) mod helm;
mod helm_process;
mod limits;
mod model;
mod node;
mod packages;
pub mod pattern;
mod read_schema;
mod read_versions;
pub mod recognise;
pub mod samples;
mod scalars;
mod schema;
pub mod typos;

pub use definition::{KINDS, find};
pub use model::*;
pub use packages::{CrdFile, EACH_GROUP, packages, unrelated_versions};
pub use scalars::respell;
pub use schema::*;
