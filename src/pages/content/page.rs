//! What a page holds, before a template gives it a form. Any text or list may be empty.

use serde::Serialize;

/// Receives a task's files.
pub type Emit<'a> = dyn FnMut(File) + 'a;

pub enum File {
    Page(Box<Page>),
    /// A template's output, wrapped as a script so that other pages can show it in place.
    Fragment(Box<Page>),
    Data {
        path: String,
        bytes: Vec<u8>,
    },
}

impl File {
    pub fn path(&self) -> &str {
        match self {
            Self::Page(page) | Self::Fragment(page) => &page.path,
            Self::Data { path, .. } => path,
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

/// One page.
#[derive(Debug, Clone, Default)]
pub struct Page {
    /// The template's folder and its name without `.html`.
    pub template: (&'static str, &'static str),
    pub path: String,
    /// The way from the page to the site's root.
    pub root: String,
    pub title: String,
    pub heading: String,
    pub kind: &'static str,
    pub description: String,
    pub view: &'static str,
    /// On a package's front page and in its guides, the folder of its version.
    pub home: String,
    /// The name of the view's layout.
    pub layout: &'static str,
    /// How many folders deep the page's namespace lies.
    pub namespace_depth: Option<usize>,
    pub crumbs: Vec<Link>,
    pub views: Vec<Link>,
    /// It is in one of more than two languages.
    pub many_views: bool,
    /// On a page of another version, the way to the newest.
    pub latest: Option<Link>,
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
    /// In its code, only the first link of each name has its address.
    pub links_once: bool,
}

/// The style of a section whose entries are a tree of fields, with their paths as ids.
pub const FIELDS: &str = "fields";

/// A list of entries that are drawn alike.
#[derive(Debug, Clone, Default)]
pub struct Section {
    pub id: &'static str,
    pub title: &'static str,
    /// How its entries are drawn.
    pub style: &'static str,
    pub entries: Vec<Entry>,
    /// The part of the page on which the section goes on.
    pub continued: String,
    /// It stays on the first part even when earlier sections overflow.
    pub pinned: bool,
}

/// A declaration, a property, a row of a table or just some prose.
#[derive(Debug, Clone, Default)]
pub struct Entry {
    pub id: String,
    /// Anchors that it had in earlier releases.
    pub aliases: Vec<String>,
    /// What stands before the name in a heading, such as `func (*Bucket)`.
    pub prefix: String,
    pub name: String,
    pub href: String,
    pub kind: &'static str,
    pub badges: Vec<&'static str>,
    pub added: String,
    pub deprecated: bool,
    pub code: Vec<Block>,
    /// HTML.
    pub deprecation: Vec<String>,
    /// HTML.
    pub prose: Vec<String>,
    /// The anchors inside `prose`.
    pub prose_ids: Vec<String>,
    /// Inline HTML.
    pub summary: String,
    pub facts: Vec<Fact>,
    pub views: Vec<Link>,
    pub children: Vec<Entry>,
}

/// A signature or declaration.
#[derive(Debug, Clone, Default)]
pub struct Block {
    pub id: String,
    /// No element in it spans lines.
    pub html: String,
    /// The anchors inside `html`, each with the offset of its line.
    pub inner_ids: Vec<(usize, String)>,
}

/// A labelled value.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Fact {
    pub label: String,
    pub html: String,
}

/// A link, or without `href` the mere name of where the reader is.
#[derive(Debug, Clone, Default)]
pub struct Link {
    pub label: String,
    pub href: String,
    pub id: String,
}

impl Section {
    pub fn new(
        id: &'static str,
        title: &'static str,
        style: &'static str,
        entries: Vec<Entry>,
    ) -> Self {
        Self { id, title, style, entries, ..Self::default() }
    }

    pub fn prose(id: &'static str, title: &'static str, prose: Vec<String>) -> Self {
        let entry = (!prose.is_empty()).then(|| Entry { prose, ..Entry::default() });
        Self::new(id, title, "prose", entry.into_iter().collect())
    }
}

impl Entry {
    fn has_anchor(&self, id: &str) -> bool {
        let in_code = |block: &Block| block.id == id || block.inner_ids.iter().any(|it| it.1 == id);
        self.id == id
            || self.aliases.iter().chain(&self.prose_ids).any(|other| other == id)
            || self.code.iter().any(in_code)
            || self.children.iter().any(|child| child.has_anchor(id))
    }
}

impl Page {
    pub fn has_anchor(&self, id: &str) -> bool {
        let is_in = |section: &Section| {
            section.id == id || section.entries.iter().any(|it| it.has_anchor(id))
        };
        self.sections.iter().any(is_in) || self.moved.iter().any(|link| link.id == id)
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
