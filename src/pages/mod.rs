//! Decides which pages a site has, their addresses and their content.

mod options;
pub mod prose;

pub use options::{Level, Logo, Options, PackageOptions};
