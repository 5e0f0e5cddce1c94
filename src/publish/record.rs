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
