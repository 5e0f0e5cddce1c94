//! `provdoc build`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::options::{Global, Inputs};
use crate::diagnostic::{self, Result};
use crate::pipeline;

/// Build the site
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// The folder to write [default: site]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub fn run(args: Args, global: &Global) -> Result<ExitCode> {
    let mut settings = global.settings()?;
    args.inputs.apply(&mut settings);
    settings.output = args.output.unwrap_or(settings.output);
    let mut warnings = Vec::new();
    let built = pipeline::build(&settings, &mut warnings, &|_, _| {});
    diagnostic::report(&warnings);
    anstream::eprintln!("{:?}", built?);
    Ok(ExitCode::SUCCESS)
}
