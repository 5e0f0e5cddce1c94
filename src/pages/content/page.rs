//! What a page holds, before a template gives it a form. Any text or list may be empty.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::Section;
use crate::diagnostic::Diagnostic;
use crate::files::Asset;

/// Receives a task's files.
pub type Emit<'a> = dyn FnMut(File) + 'a;

/// A file of the site, before the theme turns it into bytes.
pub enum File {
    Page(Box<Page>),
    /// A template's output, wrapped as a script so that other pages can show it in place.
    Fragment(Box<Page>),
    /// Bytes that need no template.
    Data {
        path: String,
        bytes: Vec<u8>,
    },
    /// One of the author's files, as it is.
    Copy {
        path: String,
        asset: Asset,
    },
    /// A page of a docs site.
    Markdown {
        path: String,
        text: String,
        anchors: FxHashSet<String>,
    },
    /// Stands for files whose input could not be read.
    Failure(Box<Diagnostic>),
}

impl File {
    pub fn path(&self) -> &str {
        match self {
            Self::Page(page) | Self::Fragment(page) => &page.path,
            Self::Data { path, .. } | Self::Copy { path, .. } | Self::Markdown { path, .. } => path,
            Self::Failure(_) => "",
        }
    }

    pub fn text(path: String, text: String) -> Self {
        Self::Data { path, bytes: text.into_bytes() }
    }

    /// Data as a script, since a page that was opened from disk cannot fetch.
    pub fn script(path: String, data: &impl Serialize) -> Self {
        Self::Data {
            path,
            bytes: Self::script_bytes(&serde_json::to_string(data).unwrap_or_default()),
        }
    }

    pub fn script_bytes(json: &str) -> Vec<u8> {
        ["provdoc(", json, ")\n"].concat().into_bytes()
    }
}

/// All that a template is told of one page. `docs/themes.md` describes each field.
#[derive(Debug, Clone, Default)]
pub struct Page {
    /// The template's folder and its name without `.html`.
    pub template: (&'static str, &'static str),
    pub path: String,
    /// The way from the page to the site's root.
    pub root: String,
    pub title: String,
    pub heading: String,
    /// On a package's front page, the address of its logo.
    pub logo: String,
    pub kind: &'static str,
    pub description: String,
    pub view: &'static str,
    /// On a package's front page and in its guides, the folder of its version.
    pub home: String,
    /// The name of the view's layout.
    pub layout: &'static str,
    /// How many folders deep the page's namespace lies.
    pub namespace_depth: Option<usize>,
    /// On a member's own page, that member's anchor on its type's page.
    pub member: String,
    pub crumbs: Vec<Link>,
    pub views: Vec<Link>,
    /// It is in one of more than two languages.
    pub many_views: bool,
    /// On a page of another version, the way to the newest.
    pub latest: Option<Link>,
    /// On a page of a version below the newest, the link to what changes from it.
    pub upgrade: String,
    pub added: String,
    pub deprecated: bool,
    pub facts: Vec<Fact>,
    /// HTML about the view as a whole.
    pub notice: String,
    pub sections: Vec<Section>,
    /// The page's Markdown version.
    pub markdown: String,
    /// All parts of a page that was too large for one.
    pub parts: Vec<Link>,
    /// On the first part, the anchors that are on later ones.
    pub moved: Vec<Link>,
    /// An incoming anchor is to be looked up among the namespace's symbols.
    pub forwards: bool,
}

/// A block of code, such as a signature, as HTML.
#[derive(Debug, Clone, Default)]
pub struct Block {
    pub id: String,
    /// No element in it spans lines.
    pub html: String,
    /// The anchors inside `html`, each with the offset of its line.
    pub inner_ids: Vec<(usize, String)>,
}

/// A value with a label, such as `Default` and `8080`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Fact {
    pub label: String,
    pub html: String,
}

/// A link. One to the page that the reader is on has no `href`.
#[derive(Debug, Clone, Default)]
pub struct Link {
    pub label: String,
    pub href: String,
    pub id: String,
}

impl Page {
    pub fn visit_anchors(&self, visit: &mut dyn FnMut(&str)) {
        for section in &self.sections {
            visit(&section.id);
            section.entries.iter().for_each(|entry| entry.visit_anchors(visit));
        }
        self.moved.iter().for_each(|link| visit(&link.id));
    }

    /// Adds a section unless it is empty.
    pub fn add(&mut self, section: Section) {
        if !section.entries.is_empty() {
            self.sections.push(section);
        }
    }
}

impl From<String> for Block {
    fn from(html: String) -> Self {
        Self { html, ..Self::default() }
    }
}

impl Fact {
    pub fn new(label: impl Into<String>, html: String) -> Self {
        Self { label: label.into(), html }
    }
}

impl Link {
    pub fn new(label: impl Into<String>, href: String) -> Self {
        Self { label: label.into(), href, id: String::new() }
    }
}
