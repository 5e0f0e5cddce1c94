//! Asks the user's own git about a repository.

use std::path::Path;
use std::process::{Command, Stdio};

use crate::diagnostic::{Diagnostic, Result};

/// What `git ARGS` prints in `folder`, where an empty path is the current folder.
pub fn output(folder: &Path, args: &[&str]) -> Result<Vec<u8>> {
    let mut command = Command::new("git");
    command.arg("-C").arg(folder).arg("--literal-pathspecs").args(args).stdin(Stdio::null());
    let output = command
        .output()
        .map_err(|error| Diagnostic::error("git", format!("cannot run git: {error}")))?;
    if output.status.success() {
        return Ok(output.stdout);
    }
    let cause = String::from_utf8_lossy(&output.stderr);
    let mut lines = cause.trim().lines();
    let message = format!("`git {}` failed: {}", args[0], lines.next().unwrap_or_default());
    Err(Diagnostic::error("git", message).notes(lines))
}

/// The same as text, without the last line's end.
pub fn text(folder: &Path, args: &[&str]) -> Result<String> {
    Ok(String::from_utf8_lossy(&output(folder, args)?).trim_end_matches(['\r', '\n']).to_owned())
}
