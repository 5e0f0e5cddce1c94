//! The Markdown of docs sites, each of which reads it in its own way.
//!
//! The rest of provdoc writes CommonMark. `blocks` and `inline` restate that in a [`Dialect`], so that
//! a site with no plugin or setting shows the same, and runs nothing in it.

mod blocks;
mod inline;

pub use blocks::INDENT;

use super::markdown_text;

/// What one site generator needs of a folder of Markdown.
#[derive(Debug)]
pub struct Dialect {
    /// Its value of `format`.
    pub name: &'static str,
    /// The usual output folder.
    pub output: &'static str,
    /// The file that stands for its folder.
    pub index: &'static str,
    /// The lines that all front matter has, or `None` if a page has none.
    pub front_matter: Option<&'static str>,
    /// The key that places a page in the navigation. Without one, the file's name does.
    pub position_key: Option<&'static str>,
    /// The key for a page's name in the navigation, if themes do not wrap a long one.
    pub link_title_key: Option<&'static str>,
    /// Whether the site prints the front matter's title as the page's heading.
    pub prints_title: bool,
    anchors: Anchors,
    callouts: Callouts,
    /// Links to pages are shortcodes, and a page is published as a folder.
    has_shortcodes: bool,
    /// It is Python-Markdown, which has no fence inside a list, and whose plugins read code too.
    is_python: bool,
}

#[derive(Debug, PartialEq)]
enum Anchors {
    /// `<a id="…">`.
    Tags,
    /// The same, but a heading ends in `{#…}`.
    TagsAndHeadings,
    /// All HTML is dropped, so only a heading can have an anchor.
    Headings,
}

#[derive(Debug, PartialEq)]
enum Callouts {
    /// `> [!NOTE]`, which cannot be inside a list.
    Alerts,
    /// The classes of MkDocs' themes. `!!! note` would need an extension.
    Classes,
    /// `:::note`.
    Directives,
    /// A quote that opens with a sign. Without a theme's hook, Hugo would print `[!NOTE]` as it is.
    Quotes,
}

pub static MKDOCS: Dialect = Dialect {
    name: "mkdocs",
    output: "docs/api",
    index: "index.md",
    front_matter: Some(""),
    position_key: None,
    link_title_key: None,
    prints_title: false,
    anchors: Anchors::Tags,
    callouts: Callouts::Classes,
    has_shortcodes: false,
    is_python: true,
};

pub static HUGO: Dialect = Dialect {
    name: "hugo",
    output: "content/api",
    index: "_index.md",
    front_matter: Some(""),
    position_key: Some("weight"),
    link_title_key: Some("linkTitle"),
    prints_title: true,
    anchors: Anchors::Headings,
    callouts: Callouts::Quotes,
    has_shortcodes: true,
    is_python: false,
};

pub static DOCUSAURUS: Dialect = Dialect {
    name: "docusaurus",
    output: "docs/api",
    index: "index.md",
    // The pages are valid MDX too, but there its check of links would not see `<a id>`.
    front_matter: Some("mdx:\n  format: md\ntoc_max_heading_level: 4\n"),
    position_key: Some("sidebar_position"),
    link_title_key: None,
    prints_title: true,
    anchors: Anchors::TagsAndHeadings,
    callouts: Callouts::Directives,
    has_shortcodes: false,
    is_python: false,
};

static GITHUB: Dialect = Dialect {
    name: "markdown",
    output: "docs/api",
    index: "README.md",
    front_matter: None,
    position_key: None,
    link_title_key: None,
    prints_title: false,
    anchors: Anchors::Tags,
    callouts: Callouts::Alerts,
    has_shortcodes: false,
    is_python: false,
};

pub static DIALECTS: [&Dialect; 4] = [&MKDOCS, &HUGO, &DOCUSAURUS, &GITHUB];

impl Dialect {
    fn has_html(&self) -> bool {
        self.anchors != Anchors::Headings
    }

    fn line_break(&self) -> &'static str {
        if self.has_html() { "<br/>\n" } else { "\\\n" }
    }

    /// A heading. `line` is in this dialect already, and `id` may be empty.
    pub fn heading(&self, level: usize, line: &str, id: &str) -> String {
        let heading = format!("{} {line}", "#".repeat(level));
        let is_plain = id.chars().all(|c| c.is_ascii_alphanumeric() || "._-".contains(c));
        match self.anchors {
            _ if id.is_empty() => heading,
            Anchors::Headings if is_plain => format!("{heading} {{#{id}}}"),
            // Such an id could end its attribute, or be a shortcode.
            Anchors::Headings if id.contains(|c: char| "{}<".contains(c) || c.is_control()) => {
                heading
            }
            Anchors::Headings => {
                format!("{heading} {{id=\"{}\"}}", id.replace('\\', "\\\\").replace('"', "\\\""))
            }
            Anchors::TagsAndHeadings if is_plain && !id.contains("__") => {
                format!("{heading} \\{{#{id}}}")
            }
            // The site gives a heading of one word that anchor.
            _ if line == id && id.bytes().all(|byte| byte.is_ascii_lowercase()) => heading,
            _ => format!("{}\n\n{heading}", self.anchor(id)),
        }
    }

    /// A heading of plain text that a table of contents leaves out.
    pub fn unlisted_heading(&self, text: &str, id: &str) -> String {
        if !self.is_python {
            return self.heading(5, &self.line(&markdown_text(text)), id);
        }
        // MkDocs lists headings of every level, unless they are HTML.
        let id = inline::as_entities(id);
        let attribute = if id.is_empty() { id } else { format!(" id=\"{id}\"") };
        format!("<h4{attribute}>{}</h4>", inline::as_entities(text))
    }

    /// The line that opens a field's entry in a list.
    pub fn entry(&self, line: &str, id: &str) -> String {
        match id {
            _ if !self.has_html() => self.heading(6, line, id),
            "" => line.to_owned(),
            _ => self.anchor(id) + line,
        }
    }

    /// A place to link to, with nothing to see.
    pub fn anchor(&self, id: &str) -> String {
        if self.has_html() {
            format!("<a id=\"{}\"></a>", inline::as_entities(id))
        } else {
            self.heading(6, "", id)
        }
    }
}
