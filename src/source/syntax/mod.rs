//! JSON and YAML as people write them, whatever they hold.

pub mod json;
pub mod lenient;
pub mod lookalike;
mod open_quote;
pub mod yaml;
