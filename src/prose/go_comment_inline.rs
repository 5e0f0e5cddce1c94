//! A line of a Go comment as Markdown, in which patterns, globs and paths stay as they are written.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;

/// What is meant as markup: emphasis around whole words, and links to the web.
static MARKUP: LazyLock<Regex> = LazyLock::new(|| {
    let words = r"\pL(?:[^*]*[\pL\pN.:!`])?";
    let link = r"\]\(https?://[^\s()<>\\]+\)|<https?://[^\s<>]+>";
    let pattern =
        format!(r"^(?:(?:\*\*({words})\*\*|\*({words})\*)(?:$|[\s,;:)]|\.(?:$|\s))|({link}))");
    Regex::new(&pattern).expect("the pattern is valid")
});

pub fn escape(line: &str) -> String {
    let mut markdown = String::with_capacity(line.len() + 8);
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let mut at = 0;
    let mut unclosed = FxHashSet::default();
    while let Some(c) = line[at..].chars().next() {
        let is_plain = |byte: &u8| byte.is_ascii_alphanumeric() || b" ,/'\"".contains(byte);
        let plain = line[at..].bytes().take_while(is_plain).count();
        if plain > 0 {
            markdown.push_str(&line[at..at + plain]);
            at += plain;
            continue;
        }
        let before = line[..at].chars().next_back();
        let rest = &line[at..];
        let after = &rest[c.len_utf8()..];
        if c == '`' {
            let ticks = rest.bytes().take_while(|byte| *byte == b'`').count();
            let span = if unclosed.contains(&ticks) { None } else { code_span(rest, ticks) };
            match span {
                Some(span) => markdown.push_str(span),
                None => {
                    unclosed.insert(ticks);
                    markdown.push_str(&"\\`".repeat(ticks));
                }
            }
            at += span.map_or(ticks, str::len);
            continue;
        }
        let may_open =
            matches!(c, ']' | '<') || c == '*' && before.is_none_or(|it| it == ' ' || it == '(');
        if let Some(markup) = may_open.then(|| MARKUP.captures(rest)).flatten() {
            let (inside, stars) = match (markup.get(1), markup.get(2)) {
                (Some(strong), _) => (strong.as_str(), "**"),
                (_, Some(emphasis)) => (emphasis.as_str(), "*"),
                _ => (&markup[3], ""),
            };
            let text = if stars.is_empty() { inside.to_owned() } else { escape(inside) };
            markdown.extend([stars, &text, stars]);
            at += inside.len() + 2 * stars.len();
            continue;
        }
        let is_in_word =
            before.is_some_and(char::is_alphanumeric) && after.starts_with(char::is_alphanumeric);
        let needs_escape = match c {
            '\\' | '*' => true,
            '_' => !is_in_word,
            '(' | ':' => before == Some(']'),
            '[' => before == Some('!'),
            '{' | '%' => before == Some('{'),
            '&' => after
                .trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '#')
                .starts_with(';'),
            '#' | '-' | '+' | '>' | '=' | '~' | '!' => at == 0,
            '.' | ')' => at > 0 && at == digits,
            _ => false,
        };
        match c {
            '<' => markdown.push_str("&lt;"),
            _ if needs_escape => markdown.extend(['\\', c]),
            _ => markdown.push(c),
        }
        at += c.len_utf8();
    }
    markdown
}

/// The start of `text` up to the next run of as many backticks as it opens with.
fn code_span(text: &str, ticks: usize) -> Option<&str> {
    let mut at = ticks;
    loop {
        at += text[at..].find('`')?;
        let run = text[at..].bytes().take_while(|byte| *byte == b'`').count();
        at += run;
        if run == ticks {
            return Some(&text[..at]);
        }
    }
}
