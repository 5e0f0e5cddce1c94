//! A run's settings, from `provdoc.toml` and the command line.

pub mod values;

use std::num::NonZeroUsize;
use std::path::PathBuf;

use crate::{pages, source};

#[derive(Debug, Clone, Default)]
pub struct Settings {
    pub sources: Vec<source::Request>,
    pub imports: Vec<source::Request>,
    pub source_options: source::Options,
    pub output: PathBuf,
    pub theme: Option<PathBuf>,
    /// Warnings are fatal.
    pub strict: bool,
    pub jobs: Option<NonZeroUsize>,
    pub site: pages::Options,
}
