//! `provdoc build`.

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

use super::options::{self, Content, Global};
use super::summary;
use crate::config::{Settings, values};
use crate::diagnostic::{self, Diagnostic, Result, slashed};
use crate::pipeline::{self, Built, Event};

/// Build the site
#[derive(clap::Args)]
pub struct Args {
    /// The folder to write [default: site, or for a docs site docs/api or content/api]
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,
    /// A whole site, or Reference alone as the Markdown of a docs site [default: html]
    #[arg(long, value_name = "FORMAT", value_parser = options::format())]
    format: Option<values::Format>,
    /// Write nothing, list the files that are out of date, and fail if there are any
    #[arg(long)]
    check: bool,
    #[command(flatten)]
    content: Content,
}

pub fn run(args: Args, global: &Global) -> Result<ExitCode> {
    let started = Instant::now();
    let mut warnings = Vec::new();
    let mut settings = args.content.settings(global.config()?, &mut warnings)?;
    settings.format = args.format.unwrap_or(settings.format);
    settings.names_output |= args.output.is_some();
    settings.output = args.output.unwrap_or(settings.output);
    settings.apply_format();
    if args.check {
        return check(settings, warnings, global);
    }
    let built = build_with_progress(&settings, &mut warnings, global);
    diagnostic::report(&warnings);
    let built = built?;
    let count = warnings.len() + built.early_warnings;
    let index = settings.output.join(settings.format.map_or("index.html", |it| it.index));
    global.say(summary::build(&built, &index, count, started.elapsed()));
    Ok(ExitCode::SUCCESS)
}

fn check(
    mut settings: Settings,
    mut warnings: Vec<Diagnostic>,
    global: &Global,
) -> Result<ExitCode> {
    let later_tags = pipeline::keep_listed_releases(&mut settings)?;
    if !later_tags.is_empty() {
        let tags = diagnostic::printable(&later_tags.join(", "));
        global.say(summary::line("Left out", format!("{tags}, which the next build will add")));
    }
    let outdated = pipeline::outdated(&settings, &mut warnings);
    diagnostic::report(&warnings);
    let outdated = outdated?;
    let folder = slashed(&settings.output);
    if outdated.is_empty() {
        global.say(summary::line("Checked", format!("{folder}, which is up to date")));
        return Ok(ExitCode::SUCCESS);
    }
    let mut lines = String::new();
    for (path, word) in &outdated {
        lines += &format!("{word:7} {}\n", diagnostic::printable(&slashed(path)));
    }
    super::print(&lines)?;
    let message =
        format!("{folder} is out of date in {}", summary::count(outdated.len() as u64, "file"));
    Err(Diagnostic::error("out-of-date", message).hint("run the same command without `--check`"))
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
