//! Changes as text, Markdown or JSON. Words from a schema stay inert in each.

use std::fmt::Write;

use serde_json::{Value, json};

use super::{Change, ChangeKind, Signature};
use crate::diagnostic::{printable, printable_json};
use crate::prose::markdown_code;

/// The version of the JSON format, which rises only when a field changes its meaning or goes away.
const JSON_VERSION: u32 = 1;

/// How many signatures a change of a single SDK lists, unless all are asked for.
const SHOWN_SIGNATURES: usize = 3;

/// A comparison, with the name and version of both sides.
pub struct Report<'r> {
    pub old: Side,
    pub new: Side,
    pub changes: &'r [Change<'r>],
}

/// The old or the new side of a comparison.
pub struct Side {
    pub name: String,
    pub version: Option<String>,
    /// What it was read from, and at which git revision.
    pub source: String,
    pub revision: Option<String>,
}

impl Report<'_> {
    /// Each side's name and version, and where it was read if those do not tell the sides apart.
    fn labels(&self) -> [String; 2] {
        let Self { old, new, .. } = self;
        let needs_places = old.revision.is_some()
            || new.revision.is_some()
            || (&old.name, &old.version) == (&new.name, &new.version);
        [old, new].map(|side| {
            let version = side.version.as_ref().map(|version| format!(" {version}"));
            let place = match &side.revision {
                Some(revision) => format!(" at {revision}"),
                None if needs_places => format!(" in {}", side.source),
                None => String::new(),
            };
            format!("{}{}{place}", side.name, version.unwrap_or_default())
        })
    }

    fn breaking(&self) -> usize {
        self.changes.iter().filter(|change| change.breaking).count()
    }

    fn summary(&self) -> String {
        match self.changes.len() {
            0 => "no changes".into(),
            1 => format!("1 change, {} breaking", self.breaking()),
            count => format!("{count} changes, {} breaking", self.breaking()),
        }
    }

    /// The breaking changes, then the others of each kind.
    fn sections(&self) -> impl Iterator<Item = (&'static str, &[Change<'_>])> {
        let title = |change: &Change<'_>| match change.kind {
            _ if change.breaking => "Breaking",
            ChangeKind::Added => "Added",
            ChangeKind::Removed => "Removed",
            ChangeKind::Deprecated => "Deprecated",
            ChangeKind::Changed => "Changed",
        };
        self.changes
            .chunk_by(move |a, b| title(a) == title(b))
            .map(move |group| (title(&group[0]), group))
    }

    pub fn text(&self, all_signatures: bool) -> String {
        let mut out = String::new();
        for (title, changes) in self.sections() {
            _ = writeln!(out, "{title}");
            for change in changes {
                let kind = if change.breaking { change.kind.word() } else { "" };
                let line = format!("{kind} {}: {}", change.label(), detail(change));
                _ = writeln!(out, "  {}", printable(line.trim_start()));
                for line in signature_lines(change, all_signatures) {
                    _ = writeln!(out, "      {line}");
                }
            }
            out.push('\n');
        }
        let [old, new] = self.labels();
        out + &printable(&format!("{old} to {new}: {}", self.summary())) + "\n"
    }

    pub fn markdown(&self, all_signatures: bool) -> String {
        let [old, new] = self.labels().map(|label| span(&label));
        let mut out = format!("## {old} to {new}: {}\n", self.summary());
        for (title, changes) in self.sections() {
            _ = write!(out, "\n### {title}\n\n");
            for change in changes {
                let kind = if change.breaking {
                    format!("**{}** ", change.kind.word())
                } else {
                    String::new()
                };
                _ = writeln!(out, "- {kind}{}: {}", span(&change.label()), inline(change));
                let lines = signature_lines(change, all_signatures);
                if !lines.is_empty() {
                    // No line can close the fence, since none begins with a backtick.
                    _ = writeln!(out, "  ```diff\n  {}\n  ```", lines.join("\n  "));
                }
            }
        }
        out
    }

    fn changes_as_json(&self) -> impl Iterator<Item = Value> {
        let signature = |signature: &Signature| {
            json!({
                "language": signature.language.id, "package": signature.namespace, "symbol": signature.symbol,
                "kind": signature.kind, "old": signature.old, "new": signature.new,
            })
        };
        self.changes.iter().map(move |change| {
            json!({
                "package": self.new.name,
                "kind": change.kind.word(), "breaking": change.breaking,
                "language": change.language.map(|language| language.id),
                "subject": change.subject,
                "resource": change.place.as_ref().map(|place| &place.kind),
                "path": change.place.as_ref().map(|place| &place.path).filter(|path| !path.is_empty()),
                "detail": change.detail, "message": change.message,
                "signatures": change.signatures.iter().map(signature).collect::<Vec<_>>(),
            })
        })
    }
}

/// One object for the comparisons of any number of packages.
pub fn json(reports: &[Report<'_>]) -> String {
    let side = |side: &Side| json!({"name": side.name, "version": side.version, "revision": side.revision});
    let package = |report: &Report<'_>| json!({"old": side(&report.old), "new": side(&report.new), "breaking": report.breaking()});
    let packages: Vec<_> = reports.iter().map(package).collect();
    let only = packages.first().filter(|_| packages.len() == 1).unwrap_or(&Value::Null);
    printable_json(&json!({
        "version": JSON_VERSION, "old": only["old"], "new": only["new"],
        "breaking": reports.iter().map(Report::breaking).sum::<usize>(),
        "packages": packages,
        "changes": reports.iter().flat_map(Report::changes_as_json).collect::<Vec<_>>(),
    }))
}

fn detail(change: &Change<'_>) -> String {
    match change.language {
        Some(language) => format!("in {}, {}", language.title, change.detail),
        None => change.detail.clone(),
    }
}

fn signature_lines(change: &Change<'_>, all: bool) -> Vec<String> {
    let limit = match (all, change.language) {
        (true, _) => usize::MAX,
        (false, Some(_)) => SHOWN_SIGNATURES,
        (false, None) => return Vec::new(),
    };
    let rest = change.signatures.len().saturating_sub(limit);
    let more = (rest > 0).then(|| format!("… and {rest} more, which --signatures lists"));
    change.signatures.iter().take(limit).flat_map(diff_lines).chain(more).collect()
}

fn diff_lines(signature: &Signature) -> impl Iterator<Item = String> {
    let old = format!("- {} {}: {}", signature.language.title, signature.symbol, signature.old);
    let indent = " ".repeat(signature.language.title.len() + signature.symbol.chars().count() + 2);
    let new = signature
        .new
        .as_ref()
        .filter(|new| **new != signature.old)
        .map(|new| format!("+ {indent} {new}"));
    [old].into_iter().chain(new).map(|line| printable(&line))
}

fn span(text: &str) -> String {
    markdown_code(&printable(text))
}

/// A detail as Markdown. Its only free text is a deprecation message, which becomes code so that
/// no link, mention or markup in it comes alive.
fn inline(change: &Change<'_>) -> String {
    let text = detail(change);
    let message = text.split_once("deprecated: ").filter(|(sentence, _)| {
        change.kind == ChangeKind::Deprecated && sentence.matches('`').count() % 2 == 0
    });
    let (sentence, message) = match (change.kind, message) {
        (_, Some((sentence, message))) => (sentence, format!("deprecated: {}", span(message))),
        (ChangeKind::Deprecated, None) => return span(&text),
        _ => (text.as_str(), String::new()),
    };
    let pieces = sentence.split('`').enumerate();
    pieces
        .map(|(n, piece)| if n % 2 == 1 { span(piece) } else { piece.to_owned() })
        .chain([message])
        .collect()
}
