//! Errors and warnings that name a file, a place in it and a cause. Every stage may use this.
//!
//! A diagnostic is cheap to make: `locate` finds its line only when `render` is to show it.

mod locate;
mod outline;
mod printable;
mod render;
mod source_text;

use std::path::{MAIN_SEPARATOR, Path};
use std::sync::Arc;

pub use locate::{Span, locate};
pub use outline::json_start;
pub use printable::{printable, printable_json};
pub use render::{render_all, report};
pub use source_text::SourceText;

/// The outcome of work that can fail with an error for the user.
pub type Result<T> = std::result::Result<T, Diagnostic>;

/// An input as it was read, kept so that a place can be shown with its line.
#[derive(Debug, Default)]
pub struct SourceFile {
    /// The path or URL as the user would write it.
    pub name: String,
    pub text: SourceText,
}

impl SourceFile {
    pub fn new(name: impl Into<String>, text: impl Into<SourceText>) -> Arc<Self> {
        Arc::new(Self { name: name.into(), text: text.into() })
    }
}

/// Where in a file a diagnostic points.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Position {
    WholeFile,
    /// Both count from 1.
    Line {
        line: usize,
        column: usize,
    },
    /// A byte of the text. It is turned into a line only when the diagnostic is shown.
    Offset(usize),
    /// A JSON pointer. It is turned into a line only when the diagnostic is shown.
    Pointer(String),
    /// A JSON pointer into one of a file's documents. Only maps and lists count, from 0.
    PointerIn {
        document: usize,
        pointer: String,
    },
}

impl Position {
    /// The line and column of a byte of `text`.
    pub fn of_offset(text: &str, offset: usize) -> Self {
        let before = &text[..floor_boundary(text, offset)];
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        Self::Line {
            line: 1 + memchr::memchr_iter(b'\n', before.as_bytes()).count(),
            column: 1 + before[line_start..].chars().count(),
        }
    }
}

/// A position in one of the user's files.
#[derive(Debug, Clone)]
pub struct Place {
    pub file: Arc<SourceFile>,
    pub position: Position,
}

impl Place {
    pub fn new(file: &Arc<SourceFile>, position: Position) -> Self {
        Self { file: file.clone(), position }
    }
}

/// Whether a diagnostic stops the command.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

/// An error or a warning, as the user reads it.
#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub severity: Severity,
    /// The kind of flaw, in kebab case. Warnings are grouped by it.
    pub code: &'static str,
    /// One line, like the hint. A line break in either came from an input, and is shown escaped.
    pub message: String,
    /// Further lines, such as what another program said.
    pub notes: Vec<String>,
    pub place: Option<Box<Place>>,
    pub hint: Option<String>,
}

impl Diagnostic {
    pub fn error(code: &'static str, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            code,
            message: message.into(),
            notes: Vec::new(),
            place: None,
            hint: None,
        }
    }

    pub fn warning(code: &'static str, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, message) }
    }

    /// A failed file operation, such as `io("read", path, &error)`.
    pub fn io(action: &str, path: &Path, error: &std::io::Error) -> Self {
        Self::error("io", format!("cannot {action} {}: {error}", slashed(path)))
    }

    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    pub fn at(self, place: Place) -> Self {
        Self { place: Some(Box::new(place)), ..self }
    }

    pub fn notes(self, lines: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self { notes: lines.into_iter().map(Into::into).collect(), ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }
}

/// A path with forward slashes on every system, as messages, annotations and addresses have it.
pub fn slashed(path: &Path) -> String {
    dunce::simplified(path).to_string_lossy().replace(MAIN_SEPARATOR, "/")
}

/// The JSON pointer made of these keys.
pub fn pointer<'a>(keys: impl IntoIterator<Item = &'a str>) -> String {
    keys.into_iter().map(|key| format!("/{}", key.replace('~', "~0").replace('/', "~1"))).collect()
}

/// The start of the character that holds a byte, or the end of the text.
fn floor_boundary(text: &str, offset: usize) -> usize {
    (0..=offset.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_has_forward_slashes_on_every_system() {
        assert_eq!(slashed(&Path::new("a").join("b.json")), "a/b.json");
        #[cfg(windows)]
        assert_eq!(slashed(Path::new(r"\\?\C:\a\b.json")), "C:/a/b.json");
    }
}
