//! Keeps text from a schema text, in HTML.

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
