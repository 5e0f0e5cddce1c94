//! What Pulumi's loader and its shared `codegen` package do for the generators of several languages.

pub mod case;
pub mod flaws;
pub mod form;
pub mod literals;
pub mod properties;
pub mod reach;
pub mod settings;
pub mod unicode;
