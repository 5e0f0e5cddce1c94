//! The start of the comment that the generator makes of a description.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// The first block of a description that is left once other languages' examples are gone.
pub fn of(description: &str) -> String {
    let description = in_go(description);
    let mut lines = description.lines().peekable();
    while let Some(line) = lines.next() {
        if let Some((fence, language)) = opening_fence(line) {
            let code: Vec<_> = lines.by_ref().take_while(|line| !closes(fence, line)).collect();
            if is_kept(language) {
                return [vec![line], code, vec![fence]].concat().join("\n");
            }
        } else if shortcode(line) == Some("example") {
            let mut example = lines.clone().take_while(|line| shortcode(line) != Some("/example"));
            if !example.any(|line| opening_fence(line).is_some_and(|(_, tag)| is_kept(tag))) {
                lines.find(|line| shortcode(line) == Some("/example"));
            }
        } else if !line.trim().is_empty() && !is_example_marker(line) {
            return paragraph(line, lines);
        }
    }
    String::new()
}

/// The lines up to the next blank one. Markdown drops the indentation of a paragraph's own lines.
fn paragraph<'a>(first: &'a str, mut rest: impl Iterator<Item = &'a str>) -> String {
    if first.starts_with("    ") || first.starts_with('\t') {
        return String::new();
    }
    let mut text = first.trim().to_owned();
    let mut in_list = is_list_item(&text);
    while let Some(line) = rest.next().filter(|line| !line.trim().is_empty()) {
        if let Some((fence, _)) = opening_fence(line).filter(|(_, language)| !is_kept(language)) {
            rest.find(|line| closes(fence, line));
        } else if is_example_marker(line) {
            continue;
        } else {
            let is_item = is_list_item(line.trim_start());
            text.push('\n');
            text.push_str(if in_list && !is_item { "  " } else { "" });
            text.push_str(line.trim());
            in_list |= is_item;
        }
    }
    text
}

pub fn is_list_item(line: &str) -> bool {
    let after_number = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match after_number.len() < line.len() {
        true => after_number.strip_prefix(['.', ')']),
        false => line.strip_prefix(['-', '*', '+']),
    };
    rest.is_some_and(|rest| rest.starts_with([' ', '\t']))
}

fn is_kept(language: &str) -> bool {
    matches!(language, "go" | "sh")
}

fn opening_fence(line: &str) -> Option<(&str, &str)> {
    let line = line.trim_start_matches(' ');
    let sign = line.chars().next().filter(|sign| matches!(sign, '`' | '~'))?;
    let (fence, info) = line.split_at(line.len() - line.trim_start_matches(sign).len());
    let language = info.split_whitespace().next().unwrap_or_default();
    (fence.len() >= 3 && !info.contains('`')).then_some((fence, language))
}

fn closes(fence: &str, line: &str) -> bool {
    opening_fence(line).is_some_and(|(closing, info)| closing.starts_with(fence) && info.is_empty())
}

fn shortcode(line: &str) -> Option<&str> {
    Some(line.trim().strip_prefix("{{%")?.strip_suffix("%}}")?.trim())
}

fn is_example_marker(line: &str) -> bool {
    shortcode(line)
        .is_some_and(|name| matches!(name.trim_start_matches('/'), "examples" | "example"))
}

/// Replaces each `<span pulumi-lang-go="…">` by its Go spelling, as bridged providers do first.
fn in_go(description: &str) -> std::borrow::Cow<'_, str> {
    static SPAN: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r#"(?s)<span( pulumi-lang-.*?")>(.*?)</span>"#).expect("a valid pattern")
    });
    SPAN.replace_all(description, |span: &Captures<'_>| {
        let mut spellings = span[1].split(" pulumi-lang-");
        let go = spellings.find_map(|spelling| spelling.strip_prefix("go=\"")?.strip_suffix('"'));
        go.unwrap_or(&span[2]).to_owned()
    })
}
