//! The lines in which commands tell what they did.

use std::fmt::Display;
use std::path::Path;
use std::time::Duration;

use clap::builder::styling::{AnsiColor, Style};
use indicatif::{DecimalBytes, HumanCount};

use crate::diagnostic::{printable, slashed};
use crate::pipeline::{Built, Estimate};

const LABEL: Style = AnsiColor::Green.on_default().bold();

/// A line under a coloured label. Control characters in a name cannot steer the terminal.
pub fn line(label: &str, text: impl Display) -> String {
    let text = printable(&text.to_string());
    format!("{LABEL}{label:>9}{LABEL:#} {text}")
}

pub fn count(number: u64, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(number), if number == 1 { "" } else { "s" })
}

pub fn duration(time: Duration) -> String {
    match time.as_millis() {
        milliseconds @ ..1000 => format!("{milliseconds} ms"),
        _ => format!("{:.1} s", time.as_secs_f64()),
    }
}

/// `2 packages`, or `1 package in 39 versions`.
fn packages(built: &Built) -> String {
    let mut names: Vec<_> =
        built.packages.iter().map(|(label, _)| label.split('@').next()).collect();
    names.dedup();
    let packages = count(names.len() as u64, "package");
    match built.packages.len() {
        versions if versions == names.len() => packages,
        versions => format!("{packages} in {}", count(versions as u64, "version")),
    }
}

/// What a build is about to write, in all and for each view.
pub fn estimate(estimate: &Estimate) -> String {
    // More digits than two would claim too much.
    let rounded = |figure: f64| {
        let unit = 10f64.powf((figure.log10().floor() - 1.0).max(0.0));
        ((figure / unit).round() * unit) as u64
    };
    let text = |files, bytes| {
        let size = DecimalBytes(rounded(bytes)).to_string();
        format!("{}, {}", count(rounded(files), "file"), size.replace(".00 ", " "))
    };
    let total = estimate.total();
    let mut lines = vec![line("Expect", format!("about {}", text(total.files, total.bytes)))];
    let other = [("search, guides and the rest", estimate.other)];
    for (view, size) in estimate.views.iter().chain(&other).filter(|_| estimate.views.len() > 1) {
        lines.push(line("", format!("{view}: {}", text(size.files, size.bytes))));
    }
    lines.join("\n")
}

/// The closing summary of a build.
pub fn build(built: &Built, index: &Path, warnings: usize, time: Duration) -> String {
    let site = &built.output;
    let mut lines = vec![line("Found", packages(built))];
    for (package, level) in &built.packages {
        lines.push(line("", format!("{package} (a page per {})", level.name())));
    }
    let pages = count(site.pages, "page");
    let files = count(site.files, "file");
    let size = DecimalBytes(site.bytes);
    let time = duration(time);
    let warnings = count(warnings as u64, "warning");
    lines.push(line("Built", format!("{pages} ({files}, {size}) in {time}, with {warnings}")));
    let written = count(site.written, "file");
    let removed = HumanCount(site.removed);
    lines.push(line("Wrote", format!("{written}, removed {removed}")));
    lines.push(line("Open", slashed(index)));
    lines.join("\n")
}
