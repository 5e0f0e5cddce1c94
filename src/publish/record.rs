//! The list, kept on the branch, of the files that `publish` put there: a heading, then a path a line.

use rustc_hash::FxHashSet;

use crate::diagnostic::{Diagnostic, Result};

pub const PATH: &str = ".provdoc/published";
const HEADING: &str = "provdoc published 1";

pub fn parse(text: &str) -> Result<FxHashSet<&str>> {
    let mut lines = text.lines();
    if lines.next().is_some_and(|heading| heading != HEADING) {
        let message = format!("{PATH} on the branch is damaged, or was written by a newer provdoc");
        return Err(Diagnostic::error("publish-record", message)
            .hint("upgrade provdoc, or restore that file from the branch's history"));
    }
    Ok(lines.collect())
}

pub fn format(paths: &[&str]) -> String {
    [HEADING].iter().chain(paths).flat_map(|line| [line, "\n"]).collect()
}

/// Whether a file at this path leaves the record no place.
pub fn is_displaced_by(path: &str) -> bool {
    let is_inside = |inner: &str, outer: &str| {
        inner.strip_prefix(outer).is_some_and(|rest| rest.starts_with('/'))
    };
    is_inside(PATH, path) || is_inside(path, PATH)
}
