//! `provdoc build`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::options::{Content, Global};
use super::summary;
use crate::config::Settings;
use crate::diagnostic::{self, Diagnostic, Result};
use crate::pipeline::{self, Built, Event};

/// Build the site
#[derive(clap::Args)]
pub struct Args {
    /// The folder to write [default: site]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    #[command(flatten)]
    content: Content,
}

pub fn run(args: Args, global: &Global) -> Result<ExitCode> {
    let started = Instant::now();
    let mut warnings = Vec::new();
    let mut settings = args.content.settings(global.config()?, &mut warnings)?;
    settings.output = args.output.unwrap_or(settings.output);
    settings.source_options.output = Some(settings.output.clone());
    let built = build_with_progress(&settings, &mut warnings, global);
    diagnostic::report(&warnings);
    let built = built?;
    let count = warnings.len() + built.early_warnings;
    global.say(summary::build(&built, &settings.output, count, started.elapsed()));
    Ok(ExitCode::SUCCESS)
}

fn build_with_progress(
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
    global: &Global,
) -> Result<Built> {
    let bar = if global.quiet { ProgressBar::hidden() } else { ProgressBar::no_length() };
    let say_cost = |event: &Event<'_>| {
        if let Event::Estimated(estimate, warning) = *event {
            bar.suspend(|| {
                global.say(summary::estimate(estimate));
                diagnostic::report(warning.map(std::slice::from_ref).unwrap_or_default());
            });
        }
    };
    if bar.is_hidden() {
        return pipeline::build(settings, warnings, &|event| say_cost(&event));
    }
    let style = |template| ProgressStyle::with_template(template).expect("the template is valid");
    bar.set_style(style("{prefix:>9.green.bold} {spinner}"));
    bar.set_prefix("Reading");
    bar.enable_steady_tick(Duration::from_millis(100));
    // Threads report out of order, and only one of them need take the bar's lock for each percent.
    let next_percent = AtomicU64::new(0);
    let built = pipeline::build(settings, warnings, &|event| {
        let Event::Progress(done, total) = event else { return say_cost(&event) };
        let percent = done * 100 / total.max(1);
        let awaited = next_percent.fetch_max(percent + 1, Ordering::Relaxed);
        if awaited == 0 {
            bar.set_length(100);
            bar.set_prefix("Building");
            bar.set_style(style("{prefix:>9.green.bold} [{bar:40}] {pos}%").progress_chars("=> "));
        }
        if percent >= awaited {
            bar.set_position(percent);
        }
    });
    bar.finish_and_clear();
    built
}
