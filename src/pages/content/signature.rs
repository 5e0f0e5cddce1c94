//! Turns marked code into HTML. This is the only place where a declaration becomes markup.

use linkify::{LinkFinder, LinkKind};

use super::{Anchors, Scope, escaped, linked, push_escaped, split_within};
use crate::pages::edition::Home;
use crate::pages::routes::{push_relative, url_part};
use crate::pages::view::View;
use crate::prose;
use crate::schema::PackageId;
use crate::sdk::{Code, Decl, Kind, Layout, Link, Style, Text};

/// A signature in a class layout that is longer than this gets a line for each parameter.
const WRAP_AT: usize = 88;
/// Longer comment lines are broken, so that a page can always be cut between lines.
const MAX_COMMENT_BYTES: usize = 20_000;

/// A comment's text, in which web addresses are links.
fn push_with_links(html: &mut String, text: &str) {
    if !text.contains("://") {
        return push_escaped(html, text);
    }
    for span in LinkFinder::new().kinds(&[LinkKind::Url]).spans(text) {
        let escaped = escaped(span.as_str());
        let is_web = span.kind().is_some()
            && ["https://", "http://"].iter().any(|scheme| escaped.starts_with(scheme));
        html.push_str(&linked(&escaped, is_web.then_some(&escaped)));
    }
}

impl Scope<'_> {
    /// Code on one line. The declared name links to `own_page`, if that is given.
    pub fn code(&self, code: &Code<'_>, own_page: Option<&str>) -> String {
        let mut html = String::with_capacity(code.text.len() + 80 * code.marks.len());
        self.push_code(&mut html, code, own_page, &mut push_escaped);
        html
    }

    /// Like [`Self::code`], but a long parameter list is broken into lines.
    pub fn wrapped_code(&self, code: &Code<'_>, own_page: Option<&str>) -> String {
        if code.text.len() <= WRAP_AT || !code.text.contains(", ") {
            return self.code(code, own_page);
        }
        let mut html = String::with_capacity(code.text.len() + 80 * code.marks.len());
        let (mut depth, mut previous) = (0_u32, ' ');
        self.push_code(&mut html, code, own_page, &mut |html, text| {
            for c in text.chars() {
                match (c, depth) {
                    ('(', 0) => html.push_str("(\n    "),
                    (')', 1) => html.push_str("\n)"),
                    (' ', 1) if previous == ',' => html.push_str("\n    "),
                    _ => push_escaped(html, c.encode_utf8(&mut [0; 4])),
                }
                match c {
                    '(' | '<' => depth += 1,
                    ')' | '>' if previous != '-' => depth = depth.saturating_sub(1),
                    _ => {}
                }
                previous = c;
            }
        });
        html
    }

    /// A whole declaration, with its members' comments and anchors.
    pub fn declaration(&self, decl: &Decl<'_>, anchors: &mut Anchors) -> String {
        if decl.lines.is_empty() {
            return self.code(&decl.signature, None);
        }
        let mut html = String::with_capacity(256 * decl.lines.len());
        for line in &decl.lines {
            let mut id = String::new();
            if let Some(member) = line.member.and_then(|index| decl.members.get(index)) {
                if member.kind != Kind::Field || line.code.text.starts_with('\t') {
                    self.push_comment(&mut html, member);
                }
                id = anchors.claim(match decl.kind {
                    Kind::ConstGroup => member.name.to_string(),
                    Kind::Interface if member.kind == Kind::Field => String::new(),
                    _ => [&decl.name, ".", &member.name].concat(),
                });
            }
            if !id.is_empty() {
                html.push_str("<span id=\"");
                push_escaped(&mut html, &id);
                html.push_str("\">");
            }
            self.push_code(&mut html, &line.code, None, &mut push_escaped);
            html.push_str(if id.is_empty() { "\n" } else { "</span>\n" });
        }
        html.pop();
        html
    }

    fn push_comment(&self, html: &mut String, member: &Decl<'_>) {
        let mut comment = match &member.doc.text {
            Text::None => String::new(),
            Text::Schema(description) => self.read(description, prose::comment),
            Text::Generated { sentence, .. } => sentence.text.clone(),
        };
        let deprecation = member
            .deprecation
            .as_ref()
            .map(|message| format!("Deprecated: {}", self.read(message, prose::comment)));
        let added = Some(self.added(member.origin.filter(|origin| origin.property.is_some())))
            .filter(|version| !version.is_empty());
        for paragraph in
            deprecation.into_iter().chain(added.map(|version| format!("Added in {version}.")))
        {
            comment = if comment.is_empty() {
                paragraph
            } else {
                format!("{}\n\n{paragraph}", comment.trim_end())
            };
        }
        for mut line in comment.lines() {
            loop {
                let (shown, rest) = split_within(line, MAX_COMMENT_BYTES);
                html.push_str(if shown.is_empty() {
                    "\t<span class=c>//"
                } else {
                    "\t<span class=c>// "
                });
                push_with_links(html, shown);
                html.push_str("</span>\n");
                line = rest;
                if line.is_empty() {
                    break;
                }
            }
        }
    }

    fn push_code(
        &self,
        html: &mut String,
        code: &Code<'_>,
        own_page: Option<&str>,
        gap: &mut dyn FnMut(&mut String, &str),
    ) {
        // pkg.go.dev colours only comments and links.
        let coloured = self.view.is_some_and(|view| view.language.layout == Layout::Class);
        let mut done = 0;
        for mark in &code.marks {
            gap(html, &code.text[done..mark.range.start]);
            done = mark.range.end;
            let text = &code.text[mark.range.clone()];
            let mut open = |tag: &str, close| {
                html.push_str(tag);
                close
            };
            let close = match (&mark.style, own_page) {
                (Style::Link(link), _) => self.open_link(html, link, text),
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
        gap(html, &code.text[done..]);
    }

    /// Opens a link if it leads anywhere, and returns what closes it.
    fn open_link(&self, html: &mut String, link: &Link<'_>, text: &str) -> &'static str {
        let start = html.len();
        html.push_str("<a href=\"");
        let found = match link {
            Link::Symbol { package, namespace } => {
                self.push_target(html, *package, namespace, Some(text)).is_some()
            }
            Link::Id(id) => self.view.is_some_and(|view| {
                let api = view.sdk.api(id.package);
                let (namespace, name) =
                    (&api.namespaces[id.namespace as usize].name, &api.symbol(*id).name);
                self.push_target(html, id.package, namespace, Some(name)).is_some()
            }),
            Link::Namespace { package, namespace } => {
                self.push_target(html, *package, namespace, None).is_some()
            }
            Link::Url(url) => {
                push_escaped(html, url);
                true
            }
            Link::UrlPrefix(prefix) => {
                push_escaped(html, prefix);
                html.push_str(&url_part(text));
                true
            }
        };
        if !found || text.is_empty() {
            html.truncate(start);
            return "";
        }
        html.push_str("\">");
        "</a>"
    }

    fn push_target(
        &self,
        html: &mut String,
        package: PackageId,
        namespace: &str,
        name: Option<&str>,
    ) -> Option<()> {
        let own = self.view?;
        let view: View<'_> =
            if package == own.package { own } else { self.site.view(package, own.slot) };
        let namespace = view.api.namespace(namespace)?;
        if self.site.edition(package).home == Home::Nowhere {
            push_escaped(html, &view.sdk.public_address(view.namespace(namespace), name)?);
            return Some(());
        }
        let folder = view.routes.folder(namespace)?;
        let Some(name) = name else {
            push_relative(html, self.folder, folder);
            html.push_str("index.html");
            return Some(());
        };
        let id = view.id(namespace, view.namespace(namespace).find(name)?);
        let stem = view.stem(id)?;
        if package == own.package && self.local == Some(namespace) {
            html.extend(["#", &url_part(name)]);
        } else {
            push_relative(html, self.folder, folder);
            html.extend([stem, view.routes.ending(view.api.symbol(id))]);
        }
        Some(())
    }
}
