//! Reads the user's own manifests, keeping each one's text as it was written.
//!
//! A sample often shares its file with a `Secret`, so no line of another document may come with it.

use std::fmt;
use std::sync::{Arc, LazyLock};

use regex::Regex;
use serde_json::Value;

use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile};
use crate::files::Reader;
pub use crate::source::find::file_name::has_data_extension as is_sample;
use crate::source::syntax::yaml;

/// One document of a file, or one item of a `List`.
#[derive(Clone)]
pub struct Example {
    /// The file's path within the folder, with forward slashes.
    pub file: String,
    pub api_version: String,
    pub kind: String,
    /// An item of a list has none.
    pub text: String,
    pub value: Value,
    /// It is a pointer, to which keys may be added.
    pub place: Place,
}

/// This goes into a build's fingerprint, and all else follows from it.
impl fmt::Debug for Example {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (&self.file, &self.text).fmt(f)
    }
}

/// Every document in a folder that has an `apiVersion` and a `kind`, and where it starts.
pub fn read(reader: &Reader, warnings: &mut Vec<Diagnostic>) -> Result<Vec<(Example, Place)>> {
    let mut examples = Vec::new();
    for entry in reader.list_unignored(is_sample)?.reported(warnings) {
        let file = with_plain_markers(reader.text(&entry)?);
        // Only the whole file gives an error its right line.
        yaml::documents_despite_repeats::<Value>(&file)?;
        let mut number = 0;
        for (line, text) in split(&file.text) {
            let document = SourceFile::new(file.name.clone(), text);
            let place = Place::new(&file, Position::Line { line, column: 1 });
            let values: Vec<Value> = yaml::documents_despite_repeats(&document)?;
            let position = number;
            number += values.iter().filter(|value| value.is_object() || value.is_array()).count();
            let kinds: Vec<_> = values.iter().map(kind_of).collect();
            let first_kinds: Vec<_> =
                yaml::documents_by_first_keys(&document)?.iter().map(kind_of).collect();
            if kinds.len() > 1 || kinds != first_kinds {
                let message = "this example is left out, as it holds objects of two kinds";
                let warning = Diagnostic::warning("several-documents", message)
                    .hint("put a line of `---` between them");
                warnings.push(warning.at(place));
                continue;
            }
            for (pointer, value) in values.iter().flat_map(manifests_in) {
                let Some((api_version, kind)) = kind_of(value) else { continue };
                // A list may hold a `Secret` too, so its text is never shown.
                let text =
                    if pointer.is_empty() { document.text.to_owned() } else { String::new() };
                let example = Example {
                    file: reader.name_within(&entry.path),
                    api_version,
                    kind,
                    text,
                    value: value.clone(),
                    place: Place::new(&file, Position::PointerIn { document: position, pointer }),
                };
                examples.push((example, place.clone()));
            }
        }
    }
    Ok(examples)
}

/// A document itself, or the items of one that is a list, each with its pointer.
fn manifests_in(document: &Value) -> Vec<(String, &Value)> {
    let is_list = document["kind"].as_str().is_some_and(|kind| kind.ends_with("List"));
    let Some(items) = document["items"].as_array().filter(|_| is_list) else {
        return vec![(String::new(), document)];
    };
    let mut manifests = Vec::new();
    for (index, item) in items.iter().enumerate() {
        for (pointer, manifest) in manifests_in(item) {
            manifests.push((format!("/items/{index}{pointer}"), manifest));
        }
    }
    manifests
}

/// Its `apiVersion` and its `kind`, if it has both.
fn kind_of(document: &Value) -> Option<(String, String)> {
    let api_version = document["apiVersion"].as_str()?;
    Some((api_version.to_owned(), document["kind"].as_str()?.to_owned()))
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
