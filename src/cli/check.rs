//! `provdoc check`: all that is wrong with the inputs, without a build.

mod coverage;
mod descriptions;
mod formats;
mod subjects;

use std::process::ExitCode;

use super::options::{Global, Inputs};
use super::summary::line;
use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result, Severity};
use crate::sdk::Language;
use crate::{pages, pipeline};
use coverage::Coverage;

/// Report flaws and documentation coverage without building
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// The form of the report
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Treat warnings as errors
    #[arg(long)]
    strict: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    /// Annotations for GitHub Actions
    Github,
}

#[derive(Default)]
struct Report {
    diagnostics: Vec<Diagnostic>,
    coverage: Vec<Coverage>,
}

impl Report {
    fn count(&self, severity: Severity) -> usize {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == severity).count()
    }
}

pub fn run(args: Args, global: &Global) -> Result<ExitCode> {
    let mut report = Report::default();
    let mut strict = args.strict;
    // An error is a finding too, so it goes into the report in the format that was asked for.
    let outcome = global.config().and_then(|config| {
        let mut settings = args.inputs.settings(config, &mut report.diagnostics)?;
        settings.source_options.output = Some(settings.output.clone());
        // Releases are not reported on, so few of them need to be in memory.
        settings.site.max_versions = Some(2);
        strict |= settings.strict;
        examine(&settings, &mut report)
    });
    if outcome.is_ok() && report.coverage.is_empty() {
        global.say(line("Skipped", "every source, as a release at a tag cannot be changed"));
    }
    report.diagnostics.extend(outcome.err());

    super::print(&match args.format {
        Format::Text => formats::text(&report),
        Format::Json => formats::json(&report),
        Format::Github => formats::github(&report),
    })?;
    let failed = report.count(Severity::Error) > 0 || strict && !report.diagnostics.is_empty();
    Ok(if failed { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn examine(settings: &Settings, report: &mut Report) -> Result<()> {
    let catalog = pipeline::catalog(settings, &mut report.diagnostics)?;
    let pages::Options { languages, generators, .. } = &settings.site;
    let open = |language: &&'static Language| (language.open)(catalog.schemas.clone(), generators);
    let sdks: Vec<_> = languages.all().iter().map(open).collect();
    let options = pipeline::site_options(settings, &catalog, &mut report.diagnostics)?;
    for package in catalog.documented().filter(|package| !package.released) {
        for sdk in sdks.iter().filter(|_| package.sdk_schema().is_some()) {
            report.diagnostics.extend(sdk.api(package.id).warnings.iter().cloned());
        }
        let options = options.packages.get(&package.name);
        // An older version in a file is not what the author's pages describe.
        let is_last = catalog
            .versions(&package.name)
            .iter()
            .rfind(|it| !it.released)
            .is_some_and(|it| it.id == package.id);
        if let Some(options) = options.filter(|_| is_last) {
            report.diagnostics.extend(subjects::contradictions(package, options));
        }
        let mut coverage = Coverage::new(package);
        // One item at a time, as a large package has millions of fields.
        subjects::visit(&catalog, package, options, &mut |subjects| {
            report.diagnostics.extend(descriptions::faults(&catalog, package, &subjects));
            coverage.add(subjects);
        });
        report.coverage.push(coverage.sorted());
    }
    report.diagnostics.extend(pages::guide_warnings(&pages::site(catalog.clone(), options)));
    Ok(())
}
