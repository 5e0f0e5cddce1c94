//! Pulumi package schemas, as they are written.
//!
//! `spec` is the format. `habits` reads the spellings that people carry over from JSON Schema, and
//! `corrections` and `typos` find other small mistakes.

mod corrections;
mod habits;
mod package;
pub mod recognise;
pub mod spec;
pub mod typos;

pub use package::package;
