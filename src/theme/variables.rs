//! Page data as template variables. `docs/themes.md` lists them, so a change here is a change there.

use std::borrow::Cow;

use tera::value::Key;
use tera::{Map, Value};

use super::hooks::HookOutput;
use crate::pages::{Block, Details, Entry, Fact, Label, Link, Page, PropertyRow, Section};

/// The variable `page` or `entry`, flattened in reading order. Empty values are left out.
pub struct Variables<'a>(pub Vec<(&'static str, Token<'a>)>);

/// One value, or the start or the end of a list or an object.
#[derive(Clone, Copy)]
pub enum Token<'a> {
    /// Text that is escaped when printed.
    Text(&'a str),
    /// HTML or an address, which is printed as it is.
    Html(&'a str),
    /// One of provdoc's own few words, which a template may compare.
    Word(&'static str),
    Number(usize),
    True,
    Object,
    List,
    End,
}

impl<'a> Variables<'a> {
    /// `entries` has each section's entries, already rendered.
    pub fn of_page(page: &'a Page, entries: &'a [String], hooks: &'a HookOutput) -> Self {
        let mut variables = Self(Vec::with_capacity(128));
        variables
            .push("path", Token::Html(&page.path))
            .push("root", Token::Html(&page.root))
            .push("title", Token::Text(&page.title))
            .push("heading", Token::Text(&page.heading))
            .text("description", &page.description)
            .word("kind", page.kind)
            .word("view", page.view)
            .html("head", &hooks.head)
            .html("footer", &hooks.footer)
            .text("member", &page.member)
            .html("logo", &page.logo)
            .html("home", &page.home)
            .word("layout", page.layout)
            .list("crumbs", &page.crumbs, Self::link)
            .list("views", &page.views, Self::link)
            .flag("many_views", page.many_views)
            .html("upgrade", &page.upgrade)
            .text("added", &page.added)
            .flag("deprecated", page.deprecated)
            .list("facts", &page.facts, Self::fact)
            .html("notice", &page.notice)
            .html("markdown", &page.markdown)
            .list("parts", &page.parts, Self::link)
            .list("moved", &page.moved, Self::link)
            .flag("forwards", page.forwards);
        let sections = page.sections.iter().zip(entries);
        sections.fold(variables.push("sections", Token::List), Self::section).push("", Token::End);
        if let Some(depth) = page.namespace_depth {
            variables.push("namespace_depth", Token::Number(depth));
        }
        if let Some(latest) = &page.latest {
            variables.link_as("latest", latest);
        }
        variables
    }

    /// `children` are already rendered, and `nested` says that the entry is itself a child.
    pub fn of_entry(entry: &'a Entry, children: &'a str, nested: bool) -> Self {
        let mut variables = Self(Vec::with_capacity(32));
        variables.text("id", entry.id()).html("children", children).flag("nested", nested);
        match entry {
            Entry::Passage(passage) => variables
                .list("prose", &passage.html, |list, html| list.push("", Token::Html(html))),
            Entry::Declaration(declaration) => variables
                .text("prefix", &declaration.prefix)
                .word("kind", declaration.kind)
                .label(&declaration.label)
                .details(&declaration.details),
            Entry::Member(row) => variables
                .word("kind", if row.is_parameter { "parameter" } else { "" })
                .flag("named_in_code", row.is_signature)
                .label(&row.label)
                .html("summary", &row.summary)
                .details(&row.details),
            Entry::Property(row) => variables.property(row),
            Entry::Parent(parent) => variables
                .word("kind", if parent.is_unfolded { "unfolded" } else { "folded" })
                .html("summary", &parent.preview)
                .property(&parent.field),
            Entry::SameAs(label) => variables.word("kind", "same").label(label),
            Entry::Row(row) => variables.label(&row.label).html("summary", &row.summary).list(
                "code",
                &row.signatures,
                Self::block,
            ),
            Entry::Line(line) => variables.label(&line.label),
            Entry::Card(card) => variables
                .text("prefix", &card.note)
                .html("logo", &card.logo)
                .word("kind", card.view)
                .label(&card.label)
                .html("summary", &card.summary)
                .list("facts", &card.facts, Self::fact)
                .list("views", &card.views, Self::link),
        };
        variables
    }

    /// The variables as Tera takes them. `stand_in` may replace the text at a position.
    pub fn value(&self, stand_in: impl Fn(usize) -> Option<String>) -> Value {
        type Fields = Vec<(&'static str, Value)>;
        let object = |fields: Fields| {
            Value::from(
                fields.into_iter().map(|(key, value)| (Key::Str(key), value)).collect::<Map>(),
            )
        };
        let mut outer = Vec::new();
        let mut fields = Fields::new();
        for (position, &(key, token)) in self.0.iter().enumerate() {
            let field = match token {
                Token::Text(text) => (key, stand_in(position).as_deref().unwrap_or(text).into()),
                Token::Html(html) => {
                    (key, Value::safe_string(stand_in(position).as_deref().unwrap_or(html)))
                }
                Token::Word(word) => (key, word.into()),
                Token::Number(number) => (key, number.into()),
                Token::True => (key, true.into()),
                Token::Object | Token::List => {
                    outer.push((key, token, std::mem::take(&mut fields)));
                    continue;
                }
                Token::End => {
                    let Some((key, opened, parent)) = outer.pop() else { continue };
                    let inner = std::mem::replace(&mut fields, parent);
                    match opened {
                        Token::List => (
                            key,
                            inner.into_iter().map(|(_, value)| value).collect::<Vec<_>>().into(),
                        ),
                        _ => (key, object(inner)),
                    }
                }
            };
            fields.push(field);
        }
        object(fields)
    }

    fn section(&mut self, (section, entries): (&'a Section, &'a String)) -> &mut Self {
        self.push("", Token::Object)
            .word_or_text("id", &section.id)
            .word_or_text("title", &section.title)
            .word("style", section.style.name())
            .html("entries", entries)
            .text("fold", &section.fold)
            .html("continued", &section.continued)
            .push("", Token::End)
    }

    fn label(&mut self, label: &'a Label) -> &mut Self {
        // Templates print the name of whatever has a page, and a schema's name may be empty.
        let is_unnamed = label.name.is_empty() && !label.href.is_empty();
        self.text("name", if is_unnamed { "(unnamed)" } else { &label.name })
            .html("breakable", &label.breakable)
            .html("href", &label.href)
            .list("badges", &label.badges, |list, badge| list.word("", badge))
            .text("added", &label.added)
            .flag("deprecated", label.deprecated)
    }

    fn details(&mut self, details: &'a Details) -> &mut Self {
        self.list("code", &details.code, Self::block)
            .list("deprecation", &details.deprecation, |list, html| {
                list.push("", Token::Html(html))
            })
            .list("prose", &details.prose, |list, html| list.push("", Token::Html(html)))
            .list("facts", &details.facts, Self::fact)
    }

    fn property(&mut self, row: &'a PropertyRow) -> &mut Self {
        self.label(&row.label).details(&row.details).list("views", &row.views, Self::link)
    }

    fn block(&mut self, block: &'a Block) -> &mut Self {
        self.push("", Token::Object)
            .text("id", &block.id)
            .push("html", Token::Html(&block.html))
            .push("", Token::End)
    }

    fn fact(&mut self, fact: &'a Fact) -> &mut Self {
        self.push("", Token::Object)
            .push("label", Token::Text(&fact.label))
            .push("html", Token::Html(&fact.html))
            .push("", Token::End)
    }

    fn link(&mut self, link: &'a Link) -> &mut Self {
        self.link_as("", link)
    }

    fn link_as(&mut self, key: &'static str, link: &'a Link) -> &mut Self {
        self.push(key, Token::Object)
            .push("label", Token::Text(&link.label))
            .html("href", &link.href)
            .text("id", &link.id)
            .push("", Token::End)
    }

    fn push(&mut self, key: &'static str, token: Token<'a>) -> &mut Self {
        self.0.push((key, token));
        self
    }

    fn text(&mut self, key: &'static str, text: &'a str) -> &mut Self {
        if text.is_empty() { self } else { self.push(key, Token::Text(text)) }
    }

    fn html(&mut self, key: &'static str, html: &'a str) -> &mut Self {
        if html.is_empty() { self } else { self.push(key, Token::Html(html)) }
    }

    fn word(&mut self, key: &'static str, word: &'static str) -> &mut Self {
        if word.is_empty() { self } else { self.push(key, Token::Word(word)) }
    }

    #[expect(clippy::ptr_arg, reason = "what is borrowed is one of the site's own words")]
    fn word_or_text(&mut self, key: &'static str, text: &'a Cow<'static, str>) -> &mut Self {
        match text {
            Cow::Borrowed(word) => self.word(key, word),
            Cow::Owned(text) => self.text(key, text),
        }
    }

    fn flag(&mut self, key: &'static str, on: bool) -> &mut Self {
        if on { self.push(key, Token::True) } else { self }
    }

    fn list<T>(&mut self, key: &'static str, items: &'a [T], add: Add<'a, T>) -> &mut Self {
        if items.is_empty() {
            return self;
        }
        items.iter().fold(self.push(key, Token::List), add).push("", Token::End)
    }
}

type Add<'a, T> = for<'v> fn(&'v mut Variables<'a>, &'a T) -> &'v mut Variables<'a>;
