//! Page data as template variables. `docs/themes.md` lists them, so a change here is a change there.
//!
//! This runs for every page, so empty values are left out, and what needs no escaping is marked
//! safe here rather than by a filter in the template.

use tera::value::Key;
use tera::{Map, Value};

use crate::pages::{Block, Entry, Fact, Link, Page, Section};

struct Object(Map);

impl Object {
    fn with_capacity(fields: usize) -> Self {
        Self(Map::with_capacity(fields))
    }

    fn always(mut self, key: &'static str, value: Value) -> Self {
        self.0.insert(Key::Str(key), value);
        self
    }

    fn maybe(self, key: &'static str, value: Option<Value>) -> Self {
        match value {
            Some(value) => self.always(key, value),
            None => self,
        }
    }

    fn text(self, key: &'static str, text: &str) -> Self {
        self.maybe(key, (!text.is_empty()).then(|| text.into()))
    }

    /// HTML, an address, or one of provdoc's own words.
    fn safe(self, key: &'static str, html: &str) -> Self {
        self.maybe(key, (!html.is_empty()).then(|| Value::safe_string(html)))
    }

    fn flag(self, key: &'static str, on: bool) -> Self {
        self.maybe(key, on.then(|| true.into()))
    }

    fn list<T>(self, key: &'static str, items: &[T], value: impl Fn(&T) -> Value) -> Self {
        self.maybe(key, (!items.is_empty()).then(|| list(items, value)))
    }

    fn finish(self) -> Value {
        self.0.into()
    }
}

fn list<T>(items: &[T], value: impl Fn(&T) -> Value) -> Value {
    items.iter().map(value).collect::<Vec<_>>().into()
}

pub fn links(links: &[Link]) -> Value {
    list(links, link)
}

/// `crumbs` and `views` are the page's links of those names, already rendered.
pub fn page(page: &Page, crumbs: Option<Value>, views: Option<Value>) -> Value {
    Object::with_capacity(14)
        .always("path", Value::safe_string(&page.path))
        .always("root", Value::safe_string(&page.root))
        .always("title", page.title.as_str().into())
        .always("heading", page.heading.as_str().into())
        .always("sections", list(&page.sections, section))
        .text("description", &page.description)
        .safe("kind", page.kind)
        .safe("view", page.view)
        .maybe("namespace_depth", page.namespace_depth.map(Value::from))
        .maybe("crumbs", crumbs)
        .maybe("views", views)
        .maybe("latest", page.latest.as_ref().map(link))
        .text("added", &page.added)
        .flag("deprecated", page.deprecated)
        .list("facts", &page.facts, fact)
        .safe("markdown", &page.markdown)
        .list("parts", &page.parts, link)
        .list("moved", &page.moved, link)
        .flag("forwards", page.forwards)
        .finish()
}

fn section(section: &Section) -> Value {
    Object::with_capacity(3)
        .safe("id", section.id)
        .safe("title", section.title)
        .safe("style", section.style)
        .always("entries", list(&section.entries, entry))
        .safe("continued", &section.continued)
        .finish()
}

fn entry(entry: &Entry) -> Value {
    let html = |html: &String| Value::safe_string(html);
    Object::with_capacity(7)
        .text("id", &entry.id)
        .text("prefix", &entry.prefix)
        .text("name", &entry.name)
        .safe("href", &entry.href)
        .safe("kind", entry.kind)
        .list("badges", &entry.badges, |badge| Value::safe_string(badge))
        .text("added", &entry.added)
        .flag("deprecated", entry.deprecated)
        .list("code", &entry.code, block)
        .list("deprecation", &entry.deprecation, html)
        .list("prose", &entry.prose, html)
        .safe("summary", &entry.summary)
        .list("facts", &entry.facts, fact)
        .list("views", &entry.views, link)
        .list("children", &entry.children, self::entry)
        .finish()
}

fn block(block: &Block) -> Value {
    Object::with_capacity(2)
        .text("id", &block.id)
        .always("html", Value::safe_string(&block.html))
        .finish()
}

fn fact(fact: &Fact) -> Value {
    Object::with_capacity(2)
        .always("label", fact.label.as_str().into())
        .always("html", Value::safe_string(&fact.html))
        .finish()
}

fn link(link: &Link) -> Value {
    Object::with_capacity(3)
        .always("label", link.label.as_str().into())
        .safe("href", &link.href)
        .text("id", &link.id)
        .finish()
}
