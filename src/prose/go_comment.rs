//! Rewrites a Go comment, which is what a CRD's description is, as Markdown that says the same.
//!
//! Lists, indented code and unfenced YAML keep their shape. Of Markdown's own markup, only what
//! nobody writes by accident is taken as such.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use super::escape::markdown_block;
use super::go_comment_inline::escape;

/// A line that is this short was ended on purpose, not wrapped.
const SHORT_LINE: usize = 55;

static ITEM: LazyLock<Regex> = LazyLock::new(|| regex(r"^(?:[-*+•]|(\d{1,3})[.)])[ \t]+(\S.*)"));
/// `key:`, `key: value` or either after a dash, with a value too short for a sentence.
static YAML: LazyLock<Regex> =
    LazyLock::new(|| regex(r#"^(- )?"?[a-z][\w./-]*"?:( +(\S+( \S+){0,2}|["'\[{].*))?( +#.*)?$"#));
static LABEL: LazyLock<Regex> = LazyLock::new(|| regex(r#"^["`']?[\w+-]+["`']?( \w+)?: |^\+\w"#));
static LINK_DEFINITION: LazyLock<Regex> = LazyLock::new(|| regex(r"^\[[^\]]+\]: +https?://\S+$"));
static TABLE_RULE: LazyLock<Regex> = LazyLock::new(|| regex(r"^\|( *:?-+:? *\|)+$"));

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

#[derive(Clone, Copy, Default)]
struct Line<'a> {
    written: &'a str,
    indent: usize,
    text: &'a str,
}

/// Whether a comment is Markdown as it stands.
pub fn is_plain(comment: &str) -> bool {
    let is_markup = |byte| {
        matches!(byte, b'\n' | b'\r' | b'\\' | b'`' | b'*' | b'_' | b'[' | b'<' | b'&' | b'{')
    };
    // Without an early exit, this loop is vectorised.
    let has_markup = comment.bytes().fold(false, |any, byte| any | is_markup(byte));
    comment.starts_with(char::is_alphabetic) && !has_markup
}

pub fn to_markdown(comment: &str) -> String {
    let comment = unfolded(comment.trim_end());
    let lines: Vec<_> = comment.lines().map(line).collect();
    let mut markdown = String::with_capacity(comment.len() + 16);
    let mut at = 0;
    while at < lines.len() {
        let before = at.checked_sub(1).map_or_else(Line::default, |before| lines[before]);
        let rest = &lines[at..];
        let (block, length) = if rest[0].text.is_empty() {
            at += 1;
            continue;
        } else if let Some(code) = code(before, rest) {
            code
        } else if ITEM.is_match(rest[0].text) {
            list(rest)
        } else {
            paragraph(rest)
        };
        markdown.extend([block.trim_end(), "\n\n"]);
        at += length;
    }
    markdown
}

fn line(written: &str) -> Line<'_> {
    let text = written.trim_start_matches([' ', '\t']);
    let width = |byte| if byte == b'\t' { 4 } else { 1 };
    let indent = written[..written.len() - text.len()].bytes().map(width).sum();
    Line { written, indent, text: text.trim_end() }
}

/// Older controller-gen joins the lines of each paragraph, and parts paragraphs by ` \n `.
fn unfolded(comment: &str) -> Cow<'_, str> {
    let is_spaced = |(at, _)| comment[..at].ends_with(' ') && comment[at + 1..].starts_with(' ');
    if !comment.contains('\n') || !comment.match_indices('\n').all(is_spaced) {
        return comment.into();
    }
    let paragraph = |text: &str| match text.trim() {
        text if text.starts_with("* ") => text.replace(" * ", "\n* "),
        // Other marks also stand inside items, so such a list stays as it is written.
        text if text.starts_with("- ") && text.contains(" - ") => text.replacen(' ', "\u{a0}", 1),
        text => text.to_owned(),
    };
    comment.split('\n').map(paragraph).collect::<Vec<_>>().join("\n\n").into()
}

/// A block whose layout matters, if `lines` start with one, and the number of its lines.
fn code(before: Line<'_>, lines: &[Line<'_>]) -> Option<(String, usize)> {
    let first = lines[0];
    let second = lines.get(1).copied().unwrap_or_default();
    let run =
        |holds: &dyn Fn(&Line<'_>) -> bool| lines.iter().take_while(|line| holds(line)).count();
    if let Some(language) = first.text.strip_prefix("```").filter(|rest| !rest.contains('`')) {
        let length = lines[1..].iter().take_while(|line| line.text != "```").count();
        let language = if language.bytes().all(|b| b.is_ascii_alphanumeric()) {
            language
        } else {
            return None;
        };
        let block = fenced(&lines[1..=length], language);
        if length + 1 == lines.len() {
            // It stays open, for `check` to report.
            return Some((block.trim_end().trim_end_matches('`').to_owned(), lines.len()));
        }
        return Some((block, length + 2));
    }
    if first.text.starts_with('|') && TABLE_RULE.is_match(second.text) {
        let length = run(&|line| line.text.starts_with('|'));
        return Some((lines[..length].iter().map(|row| escape(row.text) + "\n").collect(), length));
    }
    let is_drawn = |line: &Line<'_>| line.text.starts_with('|') || line.text.starts_with("+-");
    let is_introduced = before.text.is_empty() || before.text.ends_with(':');
    let is_indented = second.indent > first.indent;
    let goes_on_as_yaml = || {
        if first.text.starts_with("- ") {
            return is_indented && YAML.is_match(second.text);
        }
        let opens_value =
            first.text.ends_with(':') && (is_indented || second.text.starts_with("- "));
        opens_value || YAML.is_match(second.text)
    };
    let is_yaml = YAML.is_match(first.text)
        && (is_introduced || before.text.ends_with('.'))
        && goes_on_as_yaml();
    let (length, language) = if is_drawn(&first) && is_drawn(&second) {
        (run(&is_drawn), "")
    } else if is_yaml {
        let is_more = |line: &Line<'_>| {
            YAML.is_match(line.text) || line.text.starts_with(['-', '#']) || line.text == "..."
        };
        (
            run(&|line| !line.text.is_empty() && (line.indent > first.indent || is_more(line))),
            "yaml",
        )
    } else if matches!(first.text, "{" | "[") {
        let inside = lines[1..].iter().take_while(|line| {
            line.indent > first.indent || line.text.starts_with(['"', '{', '}', ']'])
        });
        (1 + inside.count(), "json")
    } else if is_introduced && first.indent >= before.indent + 2 && !ITEM.is_match(first.text) {
        (run(&|line| line.text.is_empty() || line.indent >= before.indent + 2), "")
    } else {
        return None;
    };
    Some((fenced(&lines[..length], language), length))
}

fn fenced(lines: &[Line<'_>], language: &str) -> String {
    let margin = lines.iter().filter(|line| !line.text.is_empty()).map(|line| line.indent).min();
    let mut code = String::new();
    for line in lines {
        let indent = line.indent.saturating_sub(margin.unwrap_or(0));
        code.extend([&" ".repeat(indent), line.text, "\n"]);
    }
    markdown_block(&code, language)
}

fn paragraph(lines: &[Line<'_>]) -> (String, usize) {
    if let [title, rest @ ..] = lines
        && rest.first().is_none_or(|next| next.text.is_empty())
        && let Some((marks, title)) = title.text.split_once("# ")
        && marks.bytes().all(|byte| byte == b'#')
    {
        return (format!("**{}**", escape(title.trim())), 1);
    }
    if LINK_DEFINITION.is_match(lines[0].text) {
        return (lines[0].text.to_owned(), 1);
    }
    let mut text = lines[0].text.to_owned();
    let mut length = 1;
    while let Some(&next) = lines.get(length).filter(|next| !next.text.is_empty()) {
        let before = lines[length - 1];
        let opens_line = LABEL.is_match(next.text)
            && (before.text.ends_with(['.', ':']) || before.written.len() < SHORT_LINE);
        let opens_block = opens_item(before, next) || LINK_DEFINITION.is_match(next.text);
        if opens_block || code(before, &lines[length..]).is_some() {
            break;
        }
        text.extend([if opens_line { "\n" } else { " " }, next.text]);
        length += 1;
    }
    (text.split('\n').map(escape).collect::<Vec<_>>().join("\\\n"), length)
}

/// A wrapped sentence may put a number and its full stop at the start of a line.
fn opens_item(before: Line<'_>, line: Line<'_>) -> bool {
    let Some(item) = ITEM.captures(line.text) else { return false };
    item.get(1).is_none_or(|number| number.as_str() == "1" || before.text.ends_with(['.', ':']))
}

fn list(lines: &[Line<'_>]) -> (String, usize) {
    // For each item: its depth, its mark and its text.
    let mut items: Vec<(usize, String, String)> = Vec::new();
    let mut indents = Vec::<usize>::new();
    let mut length = 0;
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| !line.text.is_empty()) {
        let before = lines[at.saturating_sub(1)];
        let is_set_off = before.text.is_empty() || line.text.starts_with("```");
        // Under an item, a plain paragraph is indented as code would be.
        let flush = Line { indent: line.indent, ..before };
        if at > 0
            && (is_set_off || before.text.ends_with(':'))
            && code(flush, &lines[at..]).is_some()
        {
            break;
        }
        if let Some(item) = ITEM.captures(line.text) {
            indents.retain(|outer| outer + 2 <= line.indent);
            let mark = item.get(1).map_or("-".into(), |number| format!("{}.", number.as_str()));
            items.push((indents.len(), mark, item[2].to_owned()));
            indents.push(line.indent);
        } else {
            let is_wrapped = !line.text.starts_with(char::is_uppercase)
                || before.written.len() >= SHORT_LINE && !before.text.ends_with('.');
            let goes_on = line.indent > lines[0].indent || !before.text.is_empty() && is_wrapped;
            let Some((.., text)) = items.last_mut().filter(|_| goes_on) else { break };
            text.extend([" ", line.text]);
        }
        length = at + 1;
    }
    let mut markdown = String::new();
    let mut margins = vec![0];
    for (depth, mark, text) in items {
        margins.truncate(depth + 1);
        markdown += &format!("{}{mark} {}\n", " ".repeat(margins[depth]), escape(&text));
        margins.push(margins[depth] + mark.len() + 1);
    }
    (markdown, length)
}
