//! Turns `:::note` and its closing `:::` into the shortcodes of a callout, keeping every line in its place.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use crate::prose::blocks;

static OPENING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(
        r"^( *)(:{3,6} ?(note|info|tip|important|warning|caution|danger))(?:\[(.*)\]| +(.*))? *$",
    )
    .expect("the pattern is valid")
});

/// The new text, and the line and the opening of each admonition in it.
pub fn as_callouts(guide: &str) -> (Cow<'_, str>, Vec<(usize, String)>) {
    if !guide.contains(":::") {
        return (guide.into(), Vec::new());
    }
    let mut lines: Vec<Cow<'_, str>> = Vec::new();
    let mut openings = Vec::new();
    let mut open = None;
    let mut fence = None;
    for line in guide.split('\n') {
        let bare = line.trim();
        let number = lines.len();
        lines.push(line.into());
        if let Some(delimiter) = fence {
            fence = fence.filter(|_| !bare.starts_with(delimiter));
        } else if let Some((_, delimiter, _)) = blocks::fence_opening(line) {
            fence = Some(delimiter);
        } else if let Some(opening) = OPENING.captures(line) {
            open = Some((number, opening));
        } else if bare.len() >= 3
            && bare.bytes().all(|byte| byte == b':')
            && let Some((first, opening)) = open.take()
        {
            let indent = &opening[1];
            let title = opening.get(4).or(opening.get(5)).map_or("", |title| title.as_str().trim());
            let title = if title.is_empty() { String::new() } else { format!("**{title}**") };
            lines[first] = format!("{indent}{{{{% notes {} %}}}}{title}", &opening[3]).into();
            unindent(&mut lines[first + 1..number], indent.len());
            lines[number] = format!("{indent}{{{{% /notes %}}}}").into();
            openings.push((first, opening[2].to_owned()));
        }
    }
    (lines.join("\n").into(), openings)
}

/// A body may be indented for looks, which would make it code.
fn unindent(body: &mut [Cow<'_, str>], width: usize) {
    let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
    let Some(first) = body.iter().find(|line| !line.trim().is_empty()) else { return };
    let excess = indent(first).saturating_sub(width);
    for line in body {
        let removed = excess.min(indent(line).saturating_sub(width));
        line.to_mut().drain(..removed);
    }
}
