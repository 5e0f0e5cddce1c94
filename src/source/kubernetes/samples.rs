//! Reads the user's own manifests, keeping each one's text as it was written.
//!
//! A sample often shares its file with a `Secret`, so no line of another document may come with it.

use std::sync::{Arc, LazyLock};

use regex::Regex;
use serde_json::Value;

use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile};
use crate::files::Reader;
pub use crate::source::find::file_name::has_data_extension as is_sample;
use crate::source::syntax::yaml;

/// One document of a file.
#[derive(Debug, Clone)]
pub struct Example {
    /// The file's path within the folder, with forward slashes.
    pub file: String,
    pub api_version: String,
    pub kind: String,
    pub text: String,
}

/// Every document in a folder that has an `apiVersion` and a `kind`, and where it starts.
pub fn read(reader: &Reader, warnings: &mut Vec<Diagnostic>) -> Result<Vec<(Example, Place)>> {
    let mut examples = Vec::new();
    for entry in reader.list_unignored(is_sample)?.reported(warnings) {
        let file = with_plain_markers(reader.text(&entry)?);
        // Only the whole file gives an error its right line.
        yaml::documents_despite_repeats::<Value>(&file)?;
        for (line, text) in split(&file.text) {
            let document = SourceFile::new(file.name.clone(), text);
            let place = Place::new(&file, Position::Line { line, column: 1 });
            let kinds = kinds_of(yaml::documents_despite_repeats(&document)?);
            if kinds.len() > 1 || kinds != kinds_of(yaml::documents_by_first_keys(&document)?) {
                let message = "this example is left out, as it holds objects of two kinds";
                let warning = Diagnostic::warning("several-documents", message)
                    .hint("put a line of `---` between them");
                warnings.push(warning.at(place));
            } else if let Some(Some((api_version, kind))) = kinds.into_iter().next() {
                let file = reader.name_within(&entry.path);
                let text = document.text.to_owned();
                examples.push((Example { file, api_version, kind, text }, place));
            }
        }
    }
    Ok(examples)
}

/// The `apiVersion` and the `kind` of each document that has both.
fn kinds_of(documents: Vec<Value>) -> Vec<Option<(String, String)>> {
    let kind_of = |document: &Value| {
        let api_version = document["apiVersion"].as_str()?;
        Some((api_version.to_owned(), document["kind"].as_str()?.to_owned()))
    };
    documents.iter().map(kind_of).collect()
}

/// Kubernetes finds the markers of documents after a byte-order mark, which joining files leaves,
/// and between Unicode's other line ends.
fn with_plain_markers(file: Arc<SourceFile>) -> Arc<SourceFile> {
    static ODD_MARKER: LazyLock<Regex> = LazyLock::new(|| {
        let line_end = "[\u{85}\u{2028}\u{2029}]";
        let marker = r"(?:---|\.\.\.)";
        Regex::new(&format!("(?m){line_end}{marker}|^{marker}{line_end}|\n\u{feff}"))
            .expect("the pattern is valid")
    });
    if !ODD_MARKER.is_match(&file.text) {
        return file;
    }
    let text = file.text.replace(['\u{85}', '\u{2028}', '\u{2029}'], "\n");
    SourceFile::new(file.name.clone(), text.replace("\n\u{feff}", "\n"))
}

/// The text between the markers of documents, each with the number of its first line.
fn split(text: &str) -> Vec<(usize, String)> {
    let mut documents = vec![(1, String::new())];
    let mut has_content = false;
    for (number, mut line) in (1..).zip(text.lines()) {
        let rest = line.strip_prefix("---").or(line.strip_prefix("..."));
        if let Some(rest) = rest.filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t'])) {
            line = rest.trim();
            has_content = false;
            documents.push((number + usize::from(line.is_empty()), String::new()));
            if line.is_empty() {
                continue;
            }
        }
        // A directive stands before all content, and needs the marker that is cut off here.
        if line.starts_with('%') && !has_content {
            continue;
        }
        has_content |= !line.trim().is_empty() && !line.trim_start().starts_with('#');
        if let Some((_, document)) = documents.last_mut() {
            document.extend([line, "\n"]);
        }
    }
    documents
}
