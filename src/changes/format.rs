//! Changes as text, Markdown or JSON. Words from a schema stay inert in each.

use std::fmt::Write;

use serde_json::json;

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

pub struct Side {
    pub name: String,
    pub version: Option<String>,
}

impl Side {
    fn label(&self) -> String {
        self.version
            .as_ref()
            .map_or_else(|| self.name.clone(), |version| format!("{} {version}", self.name))
    }
}

impl Report<'_> {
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
            .map(move |found| (title(&found[0]), found))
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
        out + &printable(&format!(
            "{} to {}: {}",
            self.old.label(),
            self.new.label(),
            self.summary()
        )) + "\n"
    }

    pub fn markdown(&self, all_signatures: bool) -> String {
        let [old, new] = [&self.old, &self.new].map(|side| span(&side.label()));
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

    pub fn json(&self) -> String {
        let side = |side: &Side| json!({"name": side.name, "version": side.version});
        let signature = |found: &Signature| {
            json!({
                "language": found.language.id, "package": found.namespace, "symbol": found.symbol,
                "kind": found.kind, "old": found.old, "new": found.new,
            })
        };
        let change = |change: &Change<'_>| {
            json!({
                "kind": change.kind.word(), "breaking": change.breaking,
                "language": change.language.map(|language| language.id),
                "subject": change.subject,
                "resource": change.place.as_ref().map(|place| &place.kind),
                "path": change.place.as_ref().map(|place| &place.path).filter(|path| !path.is_empty()),
                "detail": change.detail, "message": change.message,
                "signatures": change.signatures.iter().map(signature).collect::<Vec<_>>(),
            })
        };
        let report = json!({
            "version": JSON_VERSION, "old": side(&self.old), "new": side(&self.new), "breaking": self.breaking(),
            "changes": self.changes.iter().map(change).collect::<Vec<_>>(),
        });
        printable_json(&report)
    }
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

fn diff_lines(found: &Signature) -> impl Iterator<Item = String> {
    let old = format!("- {} {}: {}", found.language.title, found.symbol, found.old);
    let indent = " ".repeat(found.language.title.len() + found.symbol.chars().count() + 2);
    let new =
        found.new.as_ref().filter(|new| **new != found.old).map(|new| format!("+ {indent} {new}"));
    [old].into_iter().chain(new).map(|line| printable(&line))
}

fn span(text: &str) -> String {
    markdown_code(&printable(text))
}

/// A detail as Markdown. Its only free text is a deprecation message, which becomes code so that
/// no link, mention or markup in it comes alive.
fn inline(change: &Change<'_>) -> String {
    let text = detail(change);
    let message = text.split_once("deprecated: ").filter(|(own, _)| {
        change.kind == ChangeKind::Deprecated && own.matches('`').count() % 2 == 0
    });
    let (own, message) = match (change.kind, message) {
        (_, Some((own, message))) => (own, format!("deprecated: {}", span(message))),
        (ChangeKind::Deprecated, None) => return span(&text),
        _ => (text.as_str(), String::new()),
    };
    let pieces = own.split('`').enumerate();
    pieces
        .map(|(n, piece)| if n % 2 == 1 { span(piece) } else { piece.to_owned() })
        .chain([message])
        .collect()
}
