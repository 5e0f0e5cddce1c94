//! Errors and warnings that name a file, a place in it and a cause. Every stage may use this.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

pub type Result<T> = std::result::Result<T, Diagnostic>;

/// An input as it was read, kept so that a place can be shown with its line.
#[derive(Debug, Default)]
pub struct SourceFile {
    /// The path or URL as the user would write it.
    pub name: String,
    pub text: String,
}

/// Where in a file a diagnostic points.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Position {
    WholeFile,
    /// Both count from 1.
    Line {
        line: usize,
        column: usize,
    },
    /// A JSON pointer. It is turned into a line only when the diagnostic is shown.
    Pointer(String),
}

#[derive(Debug, Clone)]
pub struct Place {
    pub file: Arc<SourceFile>,
    pub position: Position,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    Warning,
}

#[derive(Debug, Clone)]
pub struct Diagnostic {
    pub severity: Severity,
    /// The kind of flaw, in kebab case. Warnings are grouped by it.
    pub code: &'static str,
    pub message: String,
    pub place: Option<Box<Place>>,
    pub hint: Option<String>,
}

impl Diagnostic {
    pub fn error(code: &'static str, message: impl Into<String>) -> Self {
        Self { severity: Severity::Error, code, message: message.into(), place: None, hint: None }
    }

    pub fn warning(code: &'static str, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, message) }
    }

    /// A failed file operation, such as `io("read", path, &error)`.
    pub fn io(action: &str, path: &Path, error: &std::io::Error) -> Self {
        Self::error("io", format!("cannot {action} {}: {error}", path.display()))
    }

    pub fn at(self, place: Place) -> Self {
        Self { place: Some(Box::new(place)), ..self }
    }

    pub fn hint(self, hint: impl Into<String>) -> Self {
        Self { hint: Some(hint.into()), ..self }
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}: {}", self.severity, self.message)?;
        if let Some(place) = &self.place {
            write!(f, "\n --> {} {:?}", place.file.name, place.position)?;
        }
        self.hint.iter().try_for_each(|hint| write!(f, "\n  = hint: {hint}"))
    }
}

/// Prints diagnostics to standard error.
pub fn report(diagnostics: &[Diagnostic]) {
    for diagnostic in diagnostics {
        anstream::eprintln!("{diagnostic}");
    }
}

/// The JSON pointer made of these keys.
pub fn pointer<'a>(keys: impl IntoIterator<Item = &'a str>) -> String {
    keys.into_iter().map(|key| format!("/{}", key.replace('~', "~0").replace('/', "~1"))).collect()
}
