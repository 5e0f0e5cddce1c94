//! Reads the user's own manifests, keeping each one's text as it was written.

use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::diagnostic::{Place, Position, Result, SourceFile};
use crate::source::Location;
use crate::source::find::read;
pub use crate::source::find::walk::candidates as files;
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

/// Of the [`files`] of a folder, every document that has an `apiVersion` and a `kind`, and where it starts.
pub fn read(folder: &Path, files: Vec<PathBuf>) -> Result<Vec<(Example, Place)>> {
    let mut found = Vec::new();
    for path in files {
        let read::Text { file, fault } = read::read(&Location::Path(path.clone()))?;
        fault.map_or(Ok(()), Err)?;
        // Only the whole file gives an error its right line.
        yaml::documents_despite_repeats::<Value>(&file)?;
        let within = path.strip_prefix(folder).ok().filter(|rest| !rest.as_os_str().is_empty());
        let name = within.map(Path::as_os_str).or(path.file_name()).unwrap_or_default();
        for (line, text) in split(&file.text) {
            let part = SourceFile::new(file.name.clone(), text);
            let value = yaml::documents_despite_repeats::<Value>(&part)?.pop().unwrap_or_default();
            if let [Some(api_version), Some(kind)] =
                ["apiVersion", "kind"].map(|key| value[key].as_str())
            {
                let example = Example {
                    file: name.to_string_lossy().replace('\\', "/"),
                    api_version: api_version.into(),
                    kind: kind.into(),
                    text: part.text.to_owned(),
                };
                found.push((example, Place::new(&file, Position::Line { line, column: 1 })));
            }
        }
    }
    Ok(found)
}

/// The text between the markers of documents, each with the number of its first line.
fn split(text: &str) -> Vec<(usize, String)> {
    let mut documents = vec![(1, String::new())];
    for (number, mut line) in (1..).zip(text.lines()) {
        let rest = line.strip_prefix("---").or(line.strip_prefix("..."));
        if let Some(rest) = rest.filter(|rest| rest.is_empty() || rest.starts_with([' ', '\t'])) {
            line = rest.trim();
            documents.push((number + usize::from(line.is_empty()), String::new()));
            if line.is_empty() {
                continue;
            }
        }
        let Some((_, document)) = documents.last_mut() else { continue };
        // A directive stands before all content, and needs the marker that is cut off here.
        let is_empty = |line: &str| line.trim().is_empty() || line.trim_start().starts_with('#');
        if !(line.starts_with('%') && document.lines().all(is_empty)) {
            document.extend([line, "\n"]);
        }
    }
    documents
}
