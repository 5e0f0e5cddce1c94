//! Pieces of a page in both of its formats.

use crate::pages::content::{escaped, linked};
use crate::pages::scope::Scope;
use crate::prose::{self, code_block, markdown_block, markdown_code, markdown_link, markdown_text};
use crate::schema::{ItemId, Origin};

/// Whole paragraphs or blocks. A format that is not wanted is empty.
#[derive(Clone, Default, PartialEq)]
pub struct Text {
    pub html: Vec<String>,
    pub markdown: String,
    /// For a docs site, the ids of its headings in their order, and any others that links may name.
    pub heading_ids: Vec<String>,
    pub other_ids: Vec<String>,
}

/// A few words within a line, such as a type or a link.
#[derive(Default)]
pub struct Inline {
    pub html: String,
    pub markdown: String,
}

/// Makes text for one page, in the formats that are wanted.
#[derive(Clone, Copy)]
pub struct Texts<'a> {
    pub scope: &'a Scope<'a>,
    pub wants_html: bool,
    pub wants_markdown: bool,
}

impl<'a> Texts<'a> {
    pub fn new(scope: &'a Scope<'a>) -> Self {
        let wants_html = scope.site.options.dialect.is_none();
        Self { scope, wants_html, wants_markdown: scope.site.options.markdown || !wants_html }
    }

    pub fn html_only(self) -> Self {
        Self { wants_markdown: false, ..self }
    }

    pub fn text(
        self,
        html: impl FnOnce() -> Vec<String>,
        markdown: impl FnOnce() -> String,
    ) -> Text {
        Text {
            html: if self.wants_html { html() } else { Vec::new() },
            markdown: if self.wants_markdown { markdown() } else { String::new() },
            ..Text::default()
        }
    }

    pub fn inline(
        self,
        html: impl FnOnce() -> String,
        markdown: impl FnOnce() -> String,
    ) -> Inline {
        Inline {
            html: if self.wants_html { html() } else { String::new() },
            markdown: if self.wants_markdown { markdown() } else { String::new() },
        }
    }

    /// One of the package's descriptions.
    pub fn description(self, description: &str) -> Text {
        if description.is_empty() {
            return Text::default();
        }
        let markdown = self.scope.site.catalog[self.scope.version.package].markdown(description);
        self.text(
            || self.scope.read_markdown(&markdown, prose::render),
            || self.scope.read_markdown(&markdown, prose::markdown),
        )
    }

    /// The message of a deprecation, if there is one.
    pub fn deprecation(self, message: Option<&str>) -> Vec<Text> {
        Vec::from_iter(message.map(|message| self.description(message)))
    }

    pub fn code_block(self, code: &str, language: &str) -> Text {
        self.text(|| code_block(code, language), || markdown_block(code, language))
    }

    /// A type's name, which may lead to where another site documents it.
    pub fn type_name(self, name: &str, url: Option<&str>) -> Inline {
        self.inline(
            || linked(&escaped(name), url),
            || url.map_or_else(|| markdown_code(name), |url| markdown_link(name, url)),
        )
    }

    /// A link to an item's page in the same format, or the bare label without an item.
    pub fn item_link(self, label: &str, item: Option<ItemId>) -> Inline {
        let scope = self.scope;
        let html = || {
            let href = item.and_then(|item| scope.origin_href(Origin::item(item)));
            linked(&escaped(label), href.as_deref())
        };
        let markdown = || match item.and_then(|item| scope.site.reference(item.package).page(item))
        {
            Some((module, stem)) => {
                markdown_link(label, &scope.href(&format!("{}{stem}.md", module.folder)))
            }
            None => markdown_text(label),
        };
        self.inline(html, markdown)
    }
}
