//! `provdoc build`.

use std::path::PathBuf;
use std::process::ExitCode;

use super::options::{Content, Global};
use crate::diagnostic::{self, Result};
use crate::pipeline;

/// Build the site
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    content: Content,
    /// The folder to write [default: site]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub fn run(args: Args, global: &Global) -> Result<ExitCode> {
    let mut settings = args.content.settings(global)?;
    settings.output = args.output.unwrap_or(settings.output);
    settings.source_options.output = Some(settings.output.clone());
    super::start_threads(settings.jobs)?;
    let mut warnings = Vec::new();
    let built = pipeline::build(&settings, &mut warnings, &|_, _| {});
    diagnostic::report(&warnings);
    anstream::eprintln!("{:?}", built?);
    Ok(ExitCode::SUCCESS)
}
