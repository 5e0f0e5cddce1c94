//! `provdoc api`: an SDK's declarations as a listing.

use std::process::ExitCode;

use rayon::prelude::*;

use super::options::{Global, Inputs};
use crate::diagnostic::{self, Result};
use crate::pipeline;
use crate::sdk::{self, Language};

/// Print every declaration of an SDK, one per line
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// The SDK's language
    #[arg(long, value_parser = |id: &str| Language::named(id).ok_or("unknown language"))]
    lang: &'static Language,
}

pub fn run(args: Args, global: &Global) -> Result<ExitCode> {
    let mut settings = global.settings()?;
    args.inputs.apply(&mut settings);
    let mut warnings = Vec::new();
    let catalog = pipeline::catalog(&settings, &mut warnings)?;
    let sdk = (args.lang.open)(catalog.clone());
    let mut lines = Vec::new();
    for package in catalog.documented() {
        warnings.extend(sdk.api(package.id).warnings.iter().cloned());
        lines.par_extend(sdk::rows(&*sdk, package.id).par_iter().map(|row| row.line()));
    }
    lines.par_sort_unstable();
    diagnostic::report(&warnings);
    super::print(&lines.iter().flat_map(|line| [line, "\n"]).collect::<String>())?;
    Ok(ExitCode::SUCCESS)
}
