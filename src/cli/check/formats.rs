//! A report for people, for programs and for GitHub Actions.

use anstream::{AutoStream, ColorChoice};
use serde_json::json;

use super::Report;
use super::coverage::Coverage;
use crate::diagnostic::{Position, Severity, locate, printable, printable_json, render_all};

/// It changes only when a key goes away or changes its meaning.
const JSON_VERSION: u32 = 1;

pub fn text(report: &Report) -> String {
    let blocks = render_all(report.diagnostics.iter());
    let text =
        blocks.into_iter().map(|block| block + "\n\n").collect::<String>() + &summary(report);
    match AutoStream::choice(&std::io::stdout()) {
        ColorChoice::Never => anstream::adapter::strip_str(&text).to_string(),
        _ => text,
    }
}

pub fn json(report: &Report) -> String {
    let spans = locate(&report.diagnostics);
    let diagnostics = report.diagnostics.iter().zip(spans).map(|(diagnostic, span)| {
        let pointer = diagnostic.place.as_ref().and_then(|place| match &place.position {
            Position::Pointer(pointer) | Position::PointerIn { pointer, .. } => Some(pointer),
            _ => None,
        });
        json!({
            "severity": severity(diagnostic.severity),
            "code": diagnostic.code,
            "message": diagnostic.message,
            "notes": diagnostic.notes,
            "hint": diagnostic.hint,
            "file": diagnostic.place.as_ref().map(|place| &place.file.name),
            "line": span.as_ref().map(|span| span.line),
            "column": span.as_ref().map(|span| span.column),
            "pointer": pointer,
        })
    });
    let report = json!({
        "version": JSON_VERSION,
        "errors": report.count(Severity::Error),
        "warnings": report.count(Severity::Warning),
        "diagnostics": diagnostics.collect::<Vec<_>>(),
        "coverage": report.coverage,
    });
    printable_json(&report)
}

pub fn github(report: &Report) -> String {
    let mut text = String::new();
    for (diagnostic, span) in report.diagnostics.iter().zip(locate(&report.diagnostics)) {
        let mut properties = Vec::new();
        if let Some(place) = &diagnostic.place {
            let name = place.file.name.strip_prefix("./").unwrap_or(&place.file.name);
            let name = command_data([name]).replace(':', "%3A").replace(',', "%2C");
            properties.push(format!("file={name}"));
        }
        properties.extend(span.map(|span| format!("line={},col={}", span.line, span.column)));
        properties.push(format!("title={}", diagnostic.code));
        let hint = diagnostic.hint.as_ref().map(|hint| format!("help: {hint}"));
        let message =
            command_data([&diagnostic.message].into_iter().chain(&diagnostic.notes).chain(&hint));
        text +=
            &format!("::{} {}::{message}\n", severity(diagnostic.severity), properties.join(","));
    }
    // As a command's data, no name in the summary can be taken for a command itself.
    text + &format!("::notice title=provdoc check::{}\n", command_data(summary(report).lines()))
}

fn command_data(lines: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let encoded = |line: &str| printable(line).replace('%', "%25");
    lines.into_iter().map(|line| encoded(line.as_ref())).collect::<Vec<_>>().join("%0A")
}

fn severity(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
    }
}

fn summary(report: &Report) -> String {
    let count = |wanted| match report.count(wanted) {
        1 => format!("1 {}", severity(wanted)),
        count => format!("{count} {}s", severity(wanted)),
    };
    let tables: String = report.coverage.iter().map(table).collect();
    format!("{tables}{}, {}\n", count(Severity::Error), count(Severity::Warning))
}

fn table(coverage: &Coverage) -> String {
    let version = coverage.version.as_ref().map(|version| format!("@{version}"));
    let heading = format!(
        "{}{}, from {}",
        coverage.package,
        version.unwrap_or_default(),
        coverage.files.join(", ")
    );
    let width = coverage.rows().map(|(_, tally)| tally.total.to_string().len()).max().unwrap_or(0);
    let rows = coverage.rows().map(|(name, tally)| {
        let described = tally.described;
        let total = tally.total;
        let percent = described * 100 / total;
        format!("  {name:10} {described:width$} of {total:width$} described {percent:3}%\n")
    });
    format!("{}\n{}\n", printable(&heading), rows.collect::<String>())
}
