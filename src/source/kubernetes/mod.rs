//! Kubernetes CRDs: a faithful model, and the package that crd2pulumi makes of it.
//!
//! `definition` finds the CRDs in a file and reads them into `model` and `schema`. From those,
//! `types` names the objects nested in each version, and `resources` adds the resources and
//! `Patch` variants. `crossplane` makes CRDs of an XRD, and `packages` decides which belong together.

mod crossplane;
mod definition;
pub(super) mod helm;
mod layout;
mod model;
mod node;
mod packages;
mod read_schema;
mod read_versions;
mod resources;
pub mod samples;
mod scalars;
mod schema;
mod stand_in;
mod types;

pub use definition::{KINDS, find};
pub use model::*;
pub use packages::{CrdFile, packages, unrelated_versions};
pub use scalars::respell;
pub use schema::*;
pub use stand_in::kubernetes_stand_in;
pub use types::{UNSUPPORTED, type_suffix};
