//! Descriptions, which are third-party Markdown with Pulumi's own markup, as safe HTML or text.
//!
//! Most are a sentence that `plain` recognises and nothing parses. The others are cut into `blocks`,
//! arranged as a `document` for their reader, and written as `html`, `markdown` or a `comment`.
//! A `guide` is a whole page that was written by hand.
//! A `dialect` restates Markdown for a docs site.
//! Only `writer` makes tags, and only the `elements` that are listed.

mod blocks;
mod breaks;
mod comment;
pub mod dialect;
mod document;
mod elements;
mod escape;
mod go_comment;
mod go_comment_inline;
pub mod guide;
mod highlight;
mod html;
mod languages;
mod links;
mod lint;
mod markdown;
mod markdown_safety;
mod plain;
mod plain_sections;
mod raw_html;
mod remembered;
mod sentence;
mod shortcodes;
mod spans;
mod summary;
mod syntax;
#[cfg(test)]
mod tests;
mod writer;

use std::borrow::Cow;

pub use escape::{markdown_block, markdown_code, markdown_link, markdown_text};
pub use links::absolute as web_address;
pub use markdown::can_continue_line;
pub use plain_sections::plain_sections;
use remembered::{Results, remembered};
use sentence::Words;
use writer::Writer;

thread_local! {
    static HTML: Results<Vec<String>> = const { Results::new() };
    static SUMMARIES: Results<String> = const { Results::new() };
    static SENTENCES: Results<Words> = const { Results::new() };
    static FROM_GO: Results<String> = const { Results::new() };
    static MARKDOWN: Results<String> = const { Results::new() };
}

/// Who reads a description, and how its mentions resolve.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    /// The Pulumi language (`go`, `java`) whose examples and spellings are shown. With `None`,
    /// every example is a tab and names are spelled as in the schema.
    pub language: Option<&'a str>,
    /// Names and links the target of a `{{% ref … %}}`.
    pub mention: &'a dyn Fn(&str) -> Option<Mention>,
}

/// An item or property that a description refers to, as the reader's view names it.
pub struct Mention {
    pub name: String,
    /// Ready for an attribute, and relative to the page.
    pub href: Option<String>,
}

/// No piece of HTML that this module returns is longer, so that pages can always be split.
pub const MAX_PIECE_BYTES: usize = 400 * 1024;

/// A whole description, as pieces of balanced HTML: one, unless it is huge, and none if it is blank.
pub fn render(text: &str, reader: Reader<'_>) -> Vec<String> {
    match plain::paragraph(text) {
        Some("") => Vec::new(),
        Some(text) => vec![plain::html("<p>", text, "</p>")],
        None => remembered(&HTML, text, reader, html::render),
    }
}

/// As [`render`], but what is under the heading Import comes apart, without that heading.
pub fn render_apart(text: &str, reader: Reader<'_>) -> [Vec<String>; 2] {
    match plain::paragraph(text) {
        Some(_) => [render(text, reader), Vec::new()],
        None => html::render_apart(text, reader),
    }
}

/// The first paragraph of prose as inline HTML, without a `<p>`. It is empty if there is none.
pub fn summary(text: &str, reader: Reader<'_>) -> String {
    match plain::first_paragraph(text) {
        Some(text) => plain::html("", text, ""),
        None => remembered(&SUMMARIES, text, reader, |text, it| summary::paragraph(text, it).0),
    }
}

/// The first sentence as plain text of at most about 200 characters.
pub fn sentence(text: &str, reader: Reader<'_>) -> String {
    remembered(&SENTENCES, text, reader, first_sentence).into_text()
}

/// The same as HTML, in which code is still code.
pub fn sentence_html(text: &str, reader: Reader<'_>) -> String {
    remembered(&SENTENCES, text, reader, first_sentence).html()
}

fn first_sentence(text: &str, reader: Reader<'_>) -> Words {
    let parsed = || summary::paragraph(text, reader).1;
    plain::first_paragraph(text).map_or_else(parsed, Words::of).first_sentence()
}

/// The description as Markdown that is free of shortcodes and spans. With no language in `reader`,
/// each example is kept in just one language, YAML if it has that. It may be indented as a whole,
/// but it must follow a blank line unless [`can_continue_line`] says otherwise.
pub fn markdown(text: &str, reader: Reader<'_>) -> String {
    let parsed = || remembered(&MARKDOWN, text, reader, markdown::render);
    plain::paragraph(text).map_or_else(parsed, str::to_owned)
}

/// As [`markdown`], in the two parts of [`render_apart`].
pub fn markdown_apart(text: &str, reader: Reader<'_>) -> [String; 2] {
    match plain::paragraph(text) {
        Some(text) => [text.to_owned(), String::new()],
        None => markdown::render_apart(text, reader),
    }
}

/// The description as the plain lines of a comment in code, without `//`.
pub fn comment(text: &str, reader: Reader<'_>) -> String {
    comment::render(text, reader)
}

/// A Go comment, which is what a CRD's description is, as Markdown that says the same.
pub fn from_go_comment(comment: &str) -> Cow<'_, str> {
    if go_comment::is_plain(comment) {
        return comment.into();
    }
    let anyone = Reader { language: None, mention: &|_| None };
    remembered(&FROM_GO, comment, anyone, |comment, _| go_comment::to_markdown(comment)).into()
}

/// Plain text with each run of white space as one space, and none at its ends.
pub fn one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// A `<pre>` for a line or two of code, which highlighting would cost more than it gives.
pub fn plain_block(code: &str) -> Vec<String> {
    code_block(code, "")
}

/// A highlighted `<pre>` for code in a language named as in a fence.
pub fn code_block(code: &str, language: &str) -> Vec<String> {
    let mut writer = Writer::default();
    highlight::write_block(&mut writer, code, language);
    writer.finish()
}

/// One language's version of a piece of code.
pub struct Sample<'a> {
    /// As in a fence: `go`, `kotlin`, `yaml`.
    pub language: &'a str,
    pub label: &'a str,
    pub code: &'a str,
}

/// Samples as tabs, in the markup that examples have.
pub fn code_tabs(samples: &[Sample<'_>]) -> Vec<String> {
    let mut writer = Writer::default();
    highlight::write_tabs(&mut writer, samples);
    writer.finish()
}

/// A flaw in a description that rendering works around.
pub struct Fault {
    pub code: &'static str,
    pub message: String,
}

pub fn lint(text: &str, reader: Reader<'_>) -> Vec<Fault> {
    if plain::paragraph(text).is_some() { Vec::new() } else { lint::faults(text, reader) }
}
