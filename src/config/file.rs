//! The text of `provdoc.toml`, and errors that point into it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Deserialize;
use serde::de::IntoDeserializer;
use toml::Spanned;
use toml::de::DeTable;

use super::keys::{Keys, Text};
use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile};
use crate::source::lookalike;

/// The text of a configuration, kept so that errors can point into it.
pub struct ConfigFile {
    source: Arc<SourceFile>,
    /// What its paths are relative to. Empty for the current folder.
    pub folder: PathBuf,
}

impl ConfigFile {
    pub fn new(path: &Path, source: Arc<SourceFile>) -> Self {
        Self { source, folder: path.parent().map(Path::to_owned).unwrap_or_default() }
    }

    /// Reads the keys at the top that pass a test.
    pub fn parse(&self, is_wanted: fn(&str) -> bool) -> Result<Keys> {
        let table = DeTable::parse(&self.source.text).map_err(|error| {
            match lookalike::near(&self.source.text, start_of(&error)) {
                Some(character) => Diagnostic::error("config", character.message)
                    .hint(character.hint)
                    .at(self.place_at(character.offset)),
                None => self.explain(&error),
            }
        })?;
        let span = table.span();
        let wanted = table.into_inner().into_iter().filter(|(key, _)| is_wanted(key.get_ref()));
        let table: Spanned<DeTable<'_>> = Spanned::new(span, wanted.collect());
        Keys::deserialize(table.into_deserializer()).map_err(|error| self.explain(&error))
    }

    fn explain(&self, error: &toml::de::Error) -> Diagnostic {
        explain(error.message()).at(self.place_at(start_of(error)))
    }

    pub fn place<T>(&self, value: &Spanned<T>) -> Place {
        self.place_at(value.span().start)
    }

    pub fn error<T>(&self, value: &Spanned<T>, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error("config", message).at(self.place(value))
    }

    /// Reads a value with one of the parsers that flags use too.
    pub fn value<T>(&self, text: &Text, parse: Parser<T>) -> Result<T> {
        parse(text.get_ref()).map_err(|cause| self.error(text, cause))
    }

    pub fn optional<T>(&self, text: &Option<Text>, parse: Parser<T>) -> Result<Option<T>> {
        text.as_ref().map(|text| self.value(text, parse)).transpose()
    }

    /// Reads a value that must be one of `known`.
    pub fn choice<T>(&self, text: &Text, known: &[&str], parse: Parser<T>) -> Result<T> {
        self.value(text, parse).map_err(|error| error.hint(suggest(text.get_ref(), known)))
    }

    pub fn path(&self, text: &Text) -> Result<PathBuf> {
        if text.get_ref().is_empty() {
            return Err(self.error(text, "this path is empty"));
        }
        Ok(self.folder.join(text.get_ref()))
    }

    fn place_at(&self, offset: usize) -> Place {
        Place::new(&self.source, Position::of_offset(&self.source.text, offset))
    }
}

type Parser<T> = fn(&str) -> std::result::Result<T, String>;

fn start_of(error: &toml::de::Error) -> usize {
    error.span().map_or(0, |span| span.start)
}

/// Puts serde's message into the words of a TOML file.
fn explain(message: &str) -> Diagnostic {
    let unknown = message.strip_prefix("unknown field `");
    if let Some((key, known)) = unknown.and_then(|rest| rest.rsplit_once("`, expected ")) {
        let known: Vec<_> = known.split('`').skip(1).step_by(2).collect();
        let error = Diagnostic::error("config", format!("unknown key `{key}`"));
        return error.hint(suggest(key, &known));
    }
    let error = Diagnostic::error("config", message.replacen("missing field", "missing key", 1));
    let Some((given, expected)) = message.rsplit_once(", expected ") else { return error };
    let (expected, hint) = match expected {
        "a sequence" => ("a list", "put it between `[` and `]`"),
        "a map" | "a table" => {
            ("a table", "write it as `{ key = \"value\" }` or under a `[heading]`")
        }
        "a string" => ("a string", "put it between quotes"),
        "a boolean" => ("a boolean", "write `true` or `false`, without quotes"),
        "a nonzero usize" => ("a positive number", "write 1 or more, without quotes"),
        "u16" => ("a port", "write a number up to 65535, without quotes"),
        _ => return error,
    };
    Diagnostic::error("config", format!("{given}, expected {expected}")).hint(hint)
}

/// A hint for a word that is none of `known`: the one it resembles, or else all of them.
pub fn suggest(word: &str, known: &[&str]) -> String {
    const LIKENESS: f64 = 0.8;
    let word = word.to_lowercase();
    let scored = known.iter().map(|name| (strsim::jaro_winkler(&word, name), name));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((score, name)) if score >= LIKENESS => format!("did you mean `{name}`?"),
        _ => format!("expected one of `{}`", known.join("`, `")),
    }
}
