//! Keeps what provdoc makes out of git.

use std::io::Write;
use std::path::{Component, Path};

use crate::diagnostic::{Diagnostic, Result};
use crate::git::Git;

/// Adds a file, or with a closing slash a folder, to the `.gitignore` in `folder`, and says
/// whether it did. It does not if git ignores or tracks the path, or if that is elsewhere.
pub fn add(folder: &Path, path: &str) -> Result<bool> {
    let git = Git::at(folder);
    let file = folder.join(".gitignore");
    let is_within = Path::new(path).components().all(|part| matches!(part, Component::Normal(_)));
    if !is_within || path.contains(char::is_control) || file.is_symlink() {
        return Ok(false);
    }
    // The user's own list of patterns does not reach their colleagues.
    let is_ignored = git.ask(&[
        "-c",
        "core.excludesFile=",
        "check-ignore",
        "--quiet",
        "--",
        &format!("./{path}"),
    ]);
    let tracked = git.ask(&["--literal-pathspecs", "ls-files", "--", path]);
    let escape = |c: char| if r"\*?[ ".contains(c) { format!("\\{c}") } else { c.to_string() };
    let pattern = format!("/{}", path.chars().map(escape).collect::<String>());
    let text = String::from_utf8_lossy(&std::fs::read(&file).unwrap_or_default()).into_owned();
    if is_ignored.is_some()
        || tracked.is_some_and(|files| !files.is_empty())
        || text.lines().any(|line| line == pattern)
    {
        return Ok(false);
    }
    let end = if text.contains("\r\n") { "\r\n" } else { "\n" };
    let start = if text.is_empty() || text.ends_with('\n') { "" } else { end };
    let opened = std::fs::File::options().append(true).create(true).open(&file);
    opened
        .and_then(|mut opened| opened.write_all([start, &pattern, end].concat().as_bytes()))
        .map_err(|error| Diagnostic::io("write", &file, &error))?;
    Ok(true)
}
