//! Pulumi package schemas, as they are written.

pub(super) mod corrections;
mod habits;
pub mod spec;
