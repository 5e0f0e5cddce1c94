//! Turns marked code into HTML. This is the only place where its marks become markup.

use std::ops::Range;

use super::Scope;
use crate::pages::content::{escaped, push_escaped};
use crate::pages::routes::{push_relative, url_part};
use crate::pages::site::View;
use crate::schema::PackageId;
use crate::sdk::{Code, Link, Style, SymbolId};

/// The attributes of a guessed name. The stylesheet adds the mark, so that it is never copied.
const GUESSED: &str = " class=\"guessed\" title=\"A guess: this package was not imported\">";

/// A name from a package that was not imported, as HTML.
pub fn guessed(name: &str) -> String {
    format!("<span{GUESSED}{}</span>", escaped(name))
}

impl Scope<'_> {
    pub fn code(&self, code: &Code<'_>) -> String {
        let mut html = String::with_capacity(code.text.len() + 80 * code.marks.len());
        self.push_code(&mut html, code, 0..code.text.len(), None);
        html
    }

    /// Appends a part of some code. The declared name links to `own_page`, if that is given.
    pub fn push_code(
        &self,
        html: &mut String,
        code: &Code<'_>,
        part: Range<usize>,
        own_page: Option<&str>,
    ) {
        let coloured = self.colours_code();
        let first = code.marks.partition_point(|mark| mark.range.start < part.start);
        let mut done = part.start;
        for mark in code.marks[first..].iter().take_while(|mark| mark.range.end <= part.end) {
            push_escaped(html, &code.text[done..mark.range.start]);
            done = mark.range.end;
            let text = &code.text[mark.range.clone()];
            if let Style::Guess(address) = &mark.style {
                html.push_str(&match address {
                    Some(url) => {
                        format!("<a href=\"{}\"{GUESSED}{}</a>", escaped(url), escaped(text))
                    }
                    None => guessed(text),
                });
                continue;
            }
            let mut open = |tag: &str, close| {
                html.push_str(tag);
                close
            };
            let close = match (&mark.style, own_page) {
                (Style::Link(link), _) => self.open_link(html, link, text, code.is_wrapper(mark)),
                (Style::Name, Some(page)) => {
                    html.extend(["<a class=f href=\"", page, "\">"]);
                    "</a>"
                }
                (Style::Comment, _) => open("<span class=c>", "</span>"),
                (Style::Keyword, _) if coloured => open("<span class=k>", "</span>"),
                (Style::Name, _) if coloured => open("<span class=f>", "</span>"),
                (Style::Literal, _) if coloured => open("<span class=n>", "</span>"),
                _ => "",
            };
            push_escaped(html, text);
            html.push_str(close);
        }
        push_escaped(html, &code.text[done..part.end]);
    }

    /// Opens a link if it leads anywhere, and returns what closes it.
    fn open_link(
        &self,
        html: &mut String,
        link: &Link<'_>,
        text: &str,
        is_wrapper: bool,
    ) -> &'static str {
        let start = html.len();
        html.push_str("<a href=\"");
        let href_start = html.len();
        if self.push_href(html, link, text).is_none() || text.is_empty() {
            html.truncate(start);
            return "";
        }
        let is_external = matches!(link, Link::Url(_) | Link::UrlPrefix(_));
        if !is_external || self.linked.is_none_or(|linked| linked.add(&html[href_start..])) {
            html.push_str(if is_wrapper { "\" class=w>" } else { "\">" });
            return "</a>";
        }
        html.truncate(start);
        // A wrapper or an annotation may recede.
        if is_wrapper || html.ends_with('@') || !self.colours_code() {
            return "";
        }
        html.push_str("<span class=t>");
        "</span>"
    }

    fn colours_code(&self) -> bool {
        self.view.is_some_and(|view| view.layout.colours_code())
    }

    fn push_href(&self, html: &mut String, link: &Link<'_>, text: &str) -> Option<()> {
        match link {
            Link::Id(id) => self.push_symbol(html, self.view_of(id.package)?, *id)?,
            Link::Symbol { package, namespace } => {
                let view = self.view_of(*package)?;
                self.push_symbol(html, view, view.api.find(*package, namespace, text)?)?;
            }
            Link::Namespace { package, namespace } => {
                let view = self.view_of(*package)?;
                self.push_namespace(html, view, view.api.namespace(namespace)?)?;
            }
            Link::Url(url) => push_escaped(html, url),
            Link::UrlPrefix(prefix) => {
                push_escaped(html, prefix);
                html.push_str(&url_part(text));
            }
        }
        Some(())
    }

    /// A package's view in this page's language.
    fn view_of(&self, package: PackageId) -> Option<View<'_>> {
        let current = self.view?;
        Some(if package == current.package {
            current
        } else {
            self.site.view(package, current.slot)
        })
    }

    fn push_namespace(&self, html: &mut String, view: View<'_>, namespace: u32) -> Option<()> {
        if self.site.has_sdk_pages(view.package) {
            push_relative(html, self.folder, view.routes.folder(namespace)?);
            html.push_str("index.html");
        } else {
            push_escaped(html, &view.sdk.public_address(view.namespace(namespace), None)?);
        }
        Some(())
    }

    fn push_symbol(&self, html: &mut String, view: View<'_>, id: SymbolId) -> Option<()> {
        if self.linked.is_some_and(|linked| linked.symbol == id) {
            return None;
        }
        let name = &view.api.symbol(id).name;
        if !self.site.has_sdk_pages(view.package) {
            push_escaped(html, &view.sdk.public_address(view.namespace(id.namespace), Some(name))?);
            return Some(());
        }
        let folder = view.routes.folder(id.namespace)?;
        let page = view.page_showing(id)?;
        if view.package == self.version.package && self.local == Some(id.namespace) {
            html.extend(["#", &url_part(name)]);
        } else if let Some(below) = self.folder.strip_prefix(folder) {
            push_relative(html, below, &page.stem);
            html.push_str(page.ending());
        } else {
            push_relative(html, self.folder, folder);
            html.extend([&page.stem, page.ending()]);
        }
        Some(())
    }
}
