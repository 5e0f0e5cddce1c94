//! `provdoc diff`.

use std::process::ExitCode;

use super::options::Global;
use crate::diagnostic::{Diagnostic, Result};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _global: &Global) -> Result<ExitCode> {
    Err(Diagnostic::error("unavailable", "`provdoc diff` is not available yet"))
}
