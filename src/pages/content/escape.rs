//! Keeps text from a schema text, in HTML and in Markdown.

pub fn push_escaped(html: &mut String, text: &str) {
    // Writing to a string cannot fail.
    let _ = pulldown_cmark_escape::escape_html(html, text);
}

pub fn escaped(text: &str) -> String {
    let mut html = String::with_capacity(text.len());
    push_escaped(&mut html, text);
    html
}

/// Text as inline code.
pub fn code_span(text: &str) -> String {
    format!("<code>{}</code>", escaped(text))
}

/// HTML as a link, if there is somewhere to go. `href` must need no escaping.
pub fn linked(html: &str, href: Option<&str>) -> String {
    href.map_or_else(|| html.to_owned(), |href| format!("<a href=\"{href}\">{html}</a>"))
}

/// Text on one line of Markdown.
pub fn markdown_text(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '<' => escaped.push_str("&lt;"),
            '\\' | '`' | '*' | '_' | '[' | ']' | '&' | '#' | '|' | '{' => escaped.extend(['\\', c]),
            _ => escaped.push(if c.is_control() { ' ' } else { c }),
        }
    }
    escaped
}

/// Text as a code span that no backtick or line break in it can end.
pub fn markdown_code(text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let (fence, pad) =
        ("`".repeat(longest + 1), if longest > 0 || text.is_empty() { " " } else { "" });
    [&fence, pad, &text.replace(['\n', '\r'], " "), pad, &fence].concat()
}
