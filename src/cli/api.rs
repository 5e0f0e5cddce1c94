//! `provdoc api`: an SDK's declarations as a listing.

use std::process::ExitCode;

use rayon::prelude::*;

use super::options::{self, Global, Inputs};
use crate::diagnostic::{self, Diagnostic, Result, printable};
use crate::pipeline;
use crate::schema::Contents;
use crate::sdk::{self, Language};

/// Print every declaration of an SDK, one per line
#[derive(clap::Args)]
pub struct Args {
    /// A file, a folder, a URL or `-`
    #[arg(value_name = "SOURCE")]
    source: String,
    /// Schemas that resolve references but are not listed
    #[arg(long = "import", value_name = "SOURCE")]
    imports: Vec<String>,
    /// The SDK's language
    #[arg(long, value_parser = options::language())]
    lang: &'static Language,
}

pub fn run(args: Args, global: &Global) -> Result<ExitCode> {
    let mut warnings = Vec::new();
    let inputs = Inputs { sources: vec![args.source], imports: args.imports };
    let mut settings = inputs.settings(global.config()?, &mut warnings)?;
    settings.site.languages = sdk::Selection::named(&[args.lang]);
    let catalog = pipeline::catalog(&settings, &mut warnings)?;
    let sdk = (args.lang.open)(catalog.schemas.clone(), &settings.site.generators);
    let mut lines = Vec::new();
    for package in catalog.documented() {
        if let Contents::Terraform(terraform) = &package.contents {
            let provider = &terraform.provider;
            let message = format!("`{}` is a Terraform provider, which has no SDK", package.name);
            let source = provider.source.as_ref().unwrap_or(&provider.name);
            return Err(Diagnostic::error("no-sdk", message).hint(format!(
                "Pulumi's bridge makes a schema of it: `pulumi package get-schema terraform-provider {source}`"
            )));
        }
        warnings.extend(sdk.api(package.id).warnings.iter().cloned());
        lines.par_extend(
            sdk::rows(&*sdk, package.id).par_iter().map(|row| printable_row(&row.line(args.lang))),
        );
    }
    lines.par_sort_unstable();
    diagnostic::report(&warnings);
    super::print(&lines.iter().flat_map(|line| [line, "\n"]).collect::<String>())?;
    Ok(ExitCode::SUCCESS)
}

fn printable_row(row: &str) -> String {
    row.split('\t').map(printable).collect::<Vec<_>>().join("\t")
}
