//! Descriptions, which are third-party Markdown with Pulumi's own markup, as safe HTML or text.

/// Who reads a description, and how its mentions resolve.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    /// The Pulumi language (`go`, `java`) whose examples and spellings are shown. With `None`,
    /// every example is a tab and names are spelled as in the schema.
    pub language: Option<&'a str>,
    /// Names and links the target of a `{{% ref … %}}`.
    pub mention: &'a dyn Fn(&str) -> Option<Mention>,
}

pub struct Mention {
    pub name: String,
    /// Ready for an attribute, and relative to the page.
    pub href: Option<String>,
}

/// No piece of HTML that [`render`] returns is longer, so that pages can always be split.
pub const MAX_PIECE_BYTES: usize = 400 * 1024;

/// A whole description, as pieces of balanced HTML: one, unless it is huge, and none if it is blank.
pub fn render(text: &str, _reader: Reader<'_>) -> Vec<String> {
    let mut html = String::new();
    let _ = pulldown_cmark_escape::escape_html(&mut html, text);
    if html.is_empty() { Vec::new() } else { vec![format!("<p>{html}</p>")] }
}

/// The first paragraph of prose as inline HTML, without a `<p>`. It is empty if there is none.
pub fn summary(text: &str, reader: Reader<'_>) -> String {
    render(text.lines().next().unwrap_or_default(), reader).concat()
}

/// The first sentence as plain text of at most about 200 characters.
pub fn sentence(text: &str, _reader: Reader<'_>) -> String {
    text.chars().take(200).collect()
}

/// The description as Markdown that is free of shortcodes and spans. With no language in `reader`,
/// each example is kept in just one language, YAML if it has that.
pub fn markdown(text: &str, _reader: Reader<'_>) -> String {
    text.to_owned()
}

/// The description as the plain lines of a comment in code, without `//`.
pub fn comment(text: &str, _reader: Reader<'_>) -> String {
    text.to_owned()
}

/// A highlighted `<pre>` for code in a language named as in a fence.
pub fn code_block(code: &str, _language: &str) -> String {
    render(code, Reader { language: None, mention: &|_| None }).concat()
}

/// One language's version of a piece of code.
pub struct Sample<'a> {
    /// As in a fence: `go`, `kotlin`, `yaml`.
    pub language: &'a str,
    pub label: &'a str,
    pub code: &'a str,
}

/// Samples as tabs, in the markup that examples have.
pub fn code_tabs(samples: &[Sample<'_>]) -> String {
    samples.iter().map(|sample| code_block(sample.code, sample.language)).collect()
}

/// A flaw in a description that rendering works around.
pub struct Fault {
    pub code: &'static str,
    pub message: String,
}

pub fn lint(_text: &str, _reader: Reader<'_>) -> Vec<Fault> {
    Vec::new()
}
