//! Text, code and addresses in a dialect, where they show what they say and do nothing else.

use std::fmt::Write;

use percent_encoding::{AsciiSet, CONTROLS, utf8_percent_encode};

use super::Dialect;
use crate::prose::escape::{destination, markdown_block, markdown_code};
use crate::prose::links;

const TEMPLATE_MARKS: &AsciiSet = &CONTROLS.add(b'{').add(b'}').add(b'"').add(b'\'');
/// A site draws a fence in one of these, and does not show it.
const DRAWN_LANGUAGES: [&str; 6] = ["mermaid", "goat", "math", "geojson", "topojson", "stl"];
/// Keeps two characters apart for a parser, and cannot be seen.
const WORD_JOINER: &str = "\u{2060}";

fn push_entity(out: &mut String, c: char) {
    match c {
        '<' => out.push_str("&lt;"),
        '&' => out.push_str("&amp;"),
        _ => _ = write!(out, "&#{};", u32::from(c)),
    }
}

/// Text for an attribute or between tags, in which Markdown would still be read.
pub fn as_entities(text: &str) -> String {
    let mut out = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        let is_in_word = out.ends_with(char::is_alphanumeric)
            && chars.peek().is_some_and(|next| next.is_alphanumeric());
        let is_markup = c.is_ascii_punctuation() && !".,-/()=+".contains(c);
        if is_markup && !(c == '_' && is_in_word) || c == '\n' {
            push_entity(&mut out, c);
        } else {
            out.push(if c.is_control() { ' ' } else { c });
        }
    }
    out
}

impl Dialect {
    /// Adds text to a line. Web addresses in it become links.
    pub(super) fn push_linked_text(&self, line: &mut String, text: &str) {
        let mut written = 0;
        for range in links::bare_urls(text) {
            let Some(address) = self.address(&text[range.clone()]) else { continue };
            self.push_text(line, &text[written..range.start], false);
            open_link(line);
            self.push_text(line, &text[range.clone()], true);
            line.extend(["](", &address, ")"]);
            written = range.end;
        }
        self.push_text(line, &text[written..], false);
    }

    /// Adds text to a line. Python-Markdown takes a backslash before only some characters.
    pub(super) fn push_text(&self, line: &mut String, text: &str, is_in_link: bool) {
        let may_be_math = text.matches('$').count() > 1;
        let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit() || c == ' ');
        let opens_line = line.is_empty() || line.ends_with('\n');
        let first_mark = opens_line.then_some(text.len() - after_number.len());
        for (at, c) in text.char_indices() {
            let rest = &text[at + c.len_utf8()..];
            let is_first = line.is_empty() || line.ends_with('\n');
            let is_in_word =
                line.ends_with(char::is_alphanumeric) && rest.starts_with(char::is_alphanumeric);
            match c {
                _ if c == ' ' || c.is_control() => line.extend((!is_first).then_some(' ')),
                '_' if is_in_word => line.push(c),
                '*' | '_' | '[' | ']' | '#' | '|' => line.extend(['\\', c]),
                '<' | '{' | '\\' | '`' | '~' => push_entity(line, c),
                '&' if !rest.starts_with(' ') => push_entity(line, c),
                '$' if may_be_math => push_entity(line, c),
                '-' | '+' | '>' | '!' if is_first => line.extend(['\\', c]),
                '=' | ':' | '?' | '/' if is_first => push_entity(line, c),
                '.' | ')' if first_mark == Some(at) && !is_first => line.extend(['\\', c]),
                // Hugo would make a dash of two hyphens.
                '-' if self.has_shortcodes && line.ends_with('-') => line.push_str("\\-"),
                // MDX would run the line.
                'i' if is_first && rest.starts_with("mport") => push_entity(line, c),
                'e' if is_first && rest.starts_with("xport") => push_entity(line, c),
                ':' if self.has_html() && !is_in_link && makes_emoji_or_link(rest) => {
                    line.push_str(":<wbr/>");
                }
                _ => line.push(c),
            }
        }
    }

    pub(super) fn push_code(&self, line: &mut String, code: &str, is_in_cell: bool) {
        // Two spans would merge, and their backticks no longer pair.
        line.extend(line.ends_with('`').then_some(' '));
        let ends_cell = is_in_cell && code.contains('|');
        if self.has_html() && ends_cell || self.is_python && upsets_python(code) {
            return line.extend(["<code>", &as_entities(code), "</code>"]);
        }
        let span = markdown_code(&self.without_shortcodes(code));
        line.push_str(&if ends_cell { span.replace('|', "\\|") } else { span });
    }

    /// `follows_text` says that a paragraph is right before it, in the same list or quote.
    pub(super) fn code_block(
        &self,
        code: &str,
        language: &str,
        is_nested: bool,
        follows_text: bool,
    ) -> String {
        let code = code.trim_end().replace(|c: char| c.is_control() && !"\n\t".contains(c), " ");
        if self.is_python {
            let can_indent = follows_text && !code.contains("```") && !code.contains("~~~");
            if upsets_python(&code) || is_nested && !can_indent {
                return format!("<pre><code>{}</code></pre>", as_entities(&code));
            } else if is_nested {
                return super::blocks::prefixed(&code, super::INDENT, super::INDENT);
            }
        }
        let language = language.split_whitespace().next().unwrap_or_default().to_lowercase();
        let is_shown = language.bytes().all(|byte| byte.is_ascii_alphanumeric())
            && !DRAWN_LANGUAGES.contains(&language.as_str());
        let language = if is_shown { language.as_str() } else { "" };
        markdown_block(&self.without_shortcodes(&code), language).trim_end().to_owned()
    }

    /// Hugo runs shortcodes in code too. It shows one whose inside is a comment, if that is closed.
    fn without_shortcodes(&self, code: &str) -> String {
        if !self.has_shortcodes {
            return code.to_owned();
        }
        let mut out = String::new();
        let mut rest = code;
        let mut unclosed = Vec::new();
        while let Some((before, after)) = rest.split_once("{{") {
            let inside = after.trim_start_matches('{');
            out.extend([before, "{{", &after[..after.len() - inside.len()]]);
            rest = inside;
            let end = match inside.as_bytes().first() {
                Some(b'<') => ">}}",
                Some(b'%') => "%}}",
                _ => continue,
            };
            let closed = if unclosed.contains(&end) { None } else { inside[1..].split_once(end) };
            if let Some((call, after)) = closed {
                out.extend([&inside[..1], "/*", call, "*/", end]);
                rest = after;
            } else {
                unclosed.extend((!unclosed.contains(&end)).then_some(end));
                out.push_str(WORD_JOINER);
            }
        }
        (out + rest).replace("<!--more-->", &format!("<!--{WORD_JOINER}more-->"))
    }

    /// A link's destination, unless a site would fail on it. One that is relative is provdoc's own.
    pub(super) fn address(&self, url: &str) -> Option<String> {
        let encoded = |url| utf8_percent_encode(&destination(url), TEMPLATE_MARKS).to_string();
        if links::scheme(url).is_some() {
            return url::Url::parse(url).is_ok().then(|| encoded(url));
        }
        let (file, anchor) = url.split_at(url.find('#').unwrap_or(url.len()));
        let start = if file.is_empty() || file.starts_with("../") { "" } else { "./" };
        let file = encoded(file);
        let anchor = encoded(anchor);
        Some(if !self.has_shortcodes || file.is_empty() {
            format!("{start}{file}{anchor}")
        } else if file.ends_with(".md") {
            format!("{{{{% relref \"{start}{file}\" %}}}}{anchor}")
        } else {
            format!("../{file}")
        })
    }
}

/// After `!`, a link would be an image.
pub fn open_link(line: &mut String) {
    if line.ends_with('!') && !line.ends_with("\\!") {
        line.pop();
        line.push_str("\\!");
    }
    line.push('[');
}

/// Whether a colon before this text would open `:name:`, or make a link of a mere pattern.
fn makes_emoji_or_link(rest: &str) -> bool {
    let after_name = rest.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    rest.starts_with("//") || after_name.len() < rest.len() && after_name.starts_with(':')
}

/// Whether Jinja, a snippet or the search for HTML would act on code. All run before it is parsed.
fn upsets_python(code: &str) -> bool {
    let has_open_tag = code.rsplit_once('<').is_some_and(|(_, rest)| {
        rest.starts_with(|c: char| c.is_ascii_alphabetic()) && !rest.contains('>')
    });
    has_open_tag || ["{{", "{%", "{#", "-8<-", "</", "<!", "<?"].iter().any(|it| code.contains(it))
}
