//! JSON, as one or more documents that tools may have printed other lines around.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::error::Category;

use super::lookalike;
use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile};
use crate::files::limits;

pub const REPEATED_KEY: &str = "repeated-key";

/// Reads the documents that begin at the offset `start`.
pub fn documents<T: DeserializeOwned>(
    file: &Arc<SourceFile>,
    start: usize,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<T>> {
    let text = file.text.as_str();
    let mut documents = Vec::new();
    let mut stream = serde_json::Deserializer::from_str(&text[start..]).into_iter();
    let mut rest = &text[start..];
    while rest.starts_with(['{', '[']) {
        let Some(document) = stream.next() else { break };
        documents.push(document.map_err(|error| explain(&error, file, start))?);
        rest = text[start + stream.byte_offset()..].trim_start();
    }

    let at = |offset| Place::new(file, Position::of_offset(text, offset));
    // More JSON here means that a stray bracket has closed the document early.
    if rest.starts_with([',', '"', '}', ']', ':']) || rest.starts_with("---") {
        let error = Diagnostic::error("syntax", "the JSON has ended, but more follows")
            .hint("look for a closing bracket too many above this");
        return Err(error.at(at(text.len() - rest.len())));
    }
    let before = text[..start].trim_start();
    for (other, offset, side) in
        [(before, start - before.len(), "above"), (rest, text.len() - rest.len(), "below")]
    {
        if !other.is_empty() {
            let message = format!("the text {side} the JSON was ignored");
            warnings.push(Diagnostic::warning("ignored-text", message).at(at(offset)));
        }
    }
    Ok(documents)
}

fn explain(error: &serde_json::Error, file: &Arc<SourceFile>, start: usize) -> Diagnostic {
    let text = file.text.as_str();
    let lines = text[start..].split_inclusive('\n').take(error.line().saturating_sub(1));
    let mut offset = start + lines.map(str::len).sum::<usize>() + error.column().saturating_sub(1);
    let cause = error.to_string();
    let cause = cause.rsplit_once(" at line ").map_or(cause.as_str(), |(cause, _)| cause);
    let diagnostic = match error.classify() {
        Category::Eof => {
            offset = text.trim_end().len();
            Diagnostic::error("syntax", "the JSON ends too early")
                .hint("the file was cut short, or a closing bracket or quote is missing")
        }
        Category::Data => match cause.strip_prefix("duplicate field ") {
            Some(key) => Diagnostic::error(REPEATED_KEY, repeated(key)),
            None => Diagnostic::error("invalid-value", cause),
        },
        _ if cause.starts_with("recursion limit") => limits::too_deep(),
        _ => {
            if let Some(character) = lookalike::near(text, offset) {
                let place = Place::new(file, Position::of_offset(text, character.offset));
                return Diagnostic::error("syntax", character.message)
                    .hint(character.hint)
                    .at(place);
            }
            let error = Diagnostic::error("syntax", format!("this is not valid JSON: {cause}"));
            match text.as_bytes().get(offset) {
                Some(b'/' | b'#') => error.hint("JSON has no comments, but YAML does"),
                Some(b'N' | b'I') => {
                    error.hint("JSON has no `NaN` or `Infinity`, and text needs quotes")
                }
                Some(b'<') => error.hint("is this the marker of a merge conflict?"),
                _ => error,
            }
        }
    };
    diagnostic.at(Place::new(file, Position::of_offset(text, offset)))
}

pub fn repeated(key: &str) -> String {
    format!("the key {key} is repeated, and only its last value counts")
}
