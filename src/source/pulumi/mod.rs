//! Pulumi package schemas, as they are written.
//!
//! `spec` is the format. `habits` reads the spellings that people carry over from JSON Schema, and
//! `corrections` and `typos` find other small mistakes. `programs` reads the author's examples.

mod corrections;
mod habits;
mod package;
pub mod programs;
pub mod recognise;
pub mod spec;
pub mod typos;

pub use package::package;
