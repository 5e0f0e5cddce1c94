//! All that is said of an item, before it becomes HTML or Markdown.

use std::borrow::Cow;

use super::text::{Inline, Text};
use crate::pages::content::{Label, Link, TableRow};

/// An item's page, whatever its source.
pub struct Article {
    /// They stand under the heading.
    pub facts: Vec<Note>,
    /// What is said of the item as a whole. It has no name.
    pub overview: Field,
    pub chapters: Vec<Chapter>,
}

/// A part of an article under one heading. One with nothing in it is left out.
pub struct Chapter {
    pub id: Cow<'static, str>,
    /// One without a title goes on from the chapter before it.
    pub title: Cow<'static, str>,
    pub body: Body,
    /// The Markdown version is compact, and leaves out what mostly repeats another chapter.
    pub is_in_markdown: bool,
}

/// What a chapter holds.
pub enum Body {
    Text(Vec<Text>),
    /// Fields whose types have pages of their own.
    Properties(Vec<Field>),
    /// Fields with their own fields under them.
    Tree(Vec<Field>),
    Notes(Vec<Note>),
    /// Links to other items, which only HTML has.
    Links(Vec<TableRow>),
}

/// A property, field, attribute, block or enum value, as a reader sees it.
#[derive(Default)]
pub struct Field {
    pub label: Label,
    /// Empty for a field that nothing links to.
    pub anchor: String,
    /// The anchor of the parameter that it takes the place of, on a language's page.
    pub parameter_anchor: String,
    /// Its type, and then what that stands for if it is an alias.
    pub types: Vec<Inline>,
    pub deprecations: Vec<Text>,
    pub descriptions: Vec<Text>,
    pub notes: Vec<Note>,
    /// The same field in the other views.
    pub views: Vec<Link>,
    pub inner: Option<Box<InnerFields>>,
}

/// What is under a field in a tree.
pub struct InnerFields {
    pub fields: Vec<Field>,
    /// The path under which they are shown instead, as a link.
    pub same_as: Option<Label>,
    /// Their names in one line of plain text.
    pub preview: String,
    pub is_unfolded: bool,
    /// They are those of a well-known type, which Markdown only names.
    pub is_embedded: bool,
}

/// A label, then plain words, pieces of code or links. One with none of these is left out.
#[derive(Default)]
pub struct Note {
    pub label: String,
    pub text: String,
    pub code: Vec<String>,
    pub links: Vec<Inline>,
    /// It is a rule of validation, or says more of the one before it.
    pub is_rule: bool,
}

impl Field {
    /// The fields that are shown under it.
    pub fn children(&self) -> &[Self] {
        self.inner.as_ref().map_or(&[], |inner| &inner.fields)
    }

    pub fn set_inner(&mut self, mut inner: InnerFields) {
        // What came with its parent is not news.
        for child in inner.fields.iter_mut().filter(|it| it.label.added == self.label.added) {
            child.label.added.clear();
        }
        self.inner = Some(Box::new(inner));
    }
}

impl Chapter {
    pub fn new(id: &'static str, title: &'static str, body: Body) -> Self {
        Self { id: id.into(), title: title.into(), body, is_in_markdown: true }
    }

    pub fn text(id: &'static str, title: &'static str, texts: Vec<Text>) -> Self {
        Self::new(id, title, Body::Text(texts))
    }
}

impl Note {
    pub fn text(label: &str, text: impl Into<String>) -> Self {
        Self { text: text.into(), ..Self::default() }.labelled(label)
    }

    pub fn code(label: &str, code: impl IntoIterator<Item = impl ToString>) -> Self {
        let code = code.into_iter().map(|piece| piece.to_string()).collect();
        Self { code, ..Self::default() }.labelled(label)
    }

    pub fn links(label: &str, links: Vec<Inline>) -> Self {
        Self { links, ..Self::default() }.labelled(label)
    }

    /// Nearly all notes are empty and never shown, so those get no copy of their label.
    fn labelled(self, label: &str) -> Self {
        if self.is_empty() { self } else { Self { label: label.into(), ..self } }
    }

    /// The length of its words and code.
    pub fn bytes(&self) -> usize {
        self.text.len() + self.code.iter().map(String::len).sum::<usize>()
    }

    pub fn is_empty(&self) -> bool {
        self.text.is_empty() && self.code.is_empty() && self.links.is_empty()
    }
}
