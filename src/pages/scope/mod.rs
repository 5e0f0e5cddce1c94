//! Where a page stands, which decides how its links are written and whose examples it shows.

mod code;
mod linked;
mod mention;
mod views;

pub use code::guessed;
pub use linked::Linked;
pub use mention::mention_target;

use super::content::{Link, Page};
use super::options::Level;
use super::routes::{REFERENCE, UPGRADE, push_relative, relative};
use super::site::{Home, PackageVersion, Site, View, version_label};
use crate::prose::{self, Mention, Reader};
use crate::schema::pulumi::{EnumValue, Property};
use crate::schema::{ItemId, Origin, PackageId, Side};
use crate::sdk::{Code, Text};

/// A summary is a line in a table, so one that is longer than this becomes its first sentence.
const MAX_SUMMARY_BYTES: usize = 8 * 1024;

/// A page's package version, view and folder.
#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub site: &'a Site,
    pub version: &'a PackageVersion,
    /// `None` outside the languages' views.
    pub view: Option<View<'a>>,
    /// The folder that the page is in.
    pub folder: &'a str,
    /// The namespace whose symbols are all on this very page.
    pub local: Option<u32>,
    /// On the page of a type that has all its members, what its signatures need not link again.
    pub linked: Option<&'a Linked>,
}

impl<'a> Scope<'a> {
    pub fn new(site: &'a Site, package: PackageId, folder: &'a str) -> Self {
        Self { site, version: site.version(package), view: None, folder, local: None, linked: None }
    }

    pub fn of(site: &'a Site, view: View<'a>, folder: &'a str) -> Self {
        Self { view: Some(view), ..Self::new(site, view.package, folder) }
    }

    /// The same for a symbol's page. Members that have pages share their signatures with those.
    pub fn linking_once(self, linked: &'a Linked) -> Self {
        let has_all_members = self.view.is_some_and(|view| self.site.level(view) == Level::Type);
        Self { linked: has_all_members.then_some(linked), ..self }
    }

    pub fn href(&self, address: &str) -> String {
        relative(self.folder, address)
    }

    pub fn index_link(&self, label: impl Into<String>, folder: &str) -> Link {
        let mut href = String::with_capacity(folder.len() + 16);
        push_relative(&mut href, self.folder, folder);
        Link::new(label, href + "index.html")
    }

    /// The link to an item or property in this page's view.
    pub fn origin_href(&self, origin: Origin<'_>) -> Option<String> {
        Some(self.href(&self.site.address(self.view.map(|view| view.slot), origin)?))
    }

    /// A page in this folder with nothing on it yet.
    pub fn page(
        &self,
        template: &'static str,
        file: &str,
        heading: &str,
        kind: &'static str,
    ) -> Page {
        let view = self.view.map_or(REFERENCE, |view| view.language.id);
        let package = &self.site.catalog[self.version.package];
        let latest = (self.version.home == Home::Older)
            .then(|| self.site.catalog.newest(&package.name))
            .flatten();
        Page {
            template: (view, template),
            path: [self.folder, file].concat(),
            root: self.href(""),
            title: [heading, " · ", &package.name].concat(),
            heading: heading.to_owned(),
            kind,
            view,
            layout: self.view.map_or("", |view| view.layout.name()),
            many_views: self.view.is_some() && self.has_many_languages(),
            latest: latest.map(|newest| Link {
                id: if package.version.is_none() { "preview".into() } else { String::new() },
                ..self.index_link(version_label(package), &self.site.version(newest.id).folder)
            }),
            upgrade: match latest {
                Some(newest) if package.id < newest.id => self.href(&self.version.folder) + UPGRADE,
                _ => String::new(),
            },
            ..Page::default()
        }
    }

    /// A page in the latest version's permanent folder, which leads to the same file in its own.
    pub fn forward(&self, file: &str) -> Page {
        let label = self.site.catalog[self.version.package].label();
        let latest = Some(Link::new(&label, self.href(&self.version.folder) + file));
        Page { template: ("", "forward"), view: "", latest, ..self.page("", file, &label, "") }
    }

    /// The version that added this, or nothing if it is as old as what it belongs to.
    pub fn added(&self, origin: Option<Origin<'_>>) -> String {
        let added = origin.and_then(|origin| self.site.catalog.added_in(origin));
        added.map(version_label).unwrap_or_default()
    }

    pub fn value_added(&self, item: ItemId, value: &EnumValue) -> String {
        let value = value.value.to_string();
        self.added(Some(Origin::property(item, Side::Field, &value)))
    }

    pub fn setting_added(&self, setting: &Property) -> String {
        let added = self.site.catalog.setting_added_in(self.version.package, &setting.name);
        added.map(version_label).unwrap_or_default()
    }

    /// Runs one of the `prose` functions on one of the package's descriptions.
    pub fn read<T>(&self, text: &str, function: fn(&str, Reader<'_>) -> T) -> T {
        self.read_markdown(&self.site.catalog[self.version.package].markdown(text), function)
    }

    /// Runs one of the `prose` functions on Markdown, for this page's reader.
    pub fn read_markdown<T>(&self, text: &str, function: fn(&str, Reader<'_>) -> T) -> T {
        let language = self.view.map(|view| view.language.prose_language);
        function(text, Reader { language, mention: &|target| self.mention(target) })
    }

    fn mention(&self, target: &str) -> Option<Mention> {
        let catalog = &self.site.catalog;
        let origin = mention_target(catalog, self.version.package, target)?;
        let in_sdk = self.view.and_then(|view| {
            let item = catalog[origin.item.package].sdk_item(origin.item)?;
            view.name_of(Origin { item, ..origin })
        });
        let name = in_sdk.unwrap_or_else(|| match origin.property {
            Some((_, name)) => name.to_owned(),
            None => catalog.item(origin.item).name.to_owned(),
        });
        Some(Mention { name, href: self.origin_href(origin) })
    }

    pub fn prose(&self, description: &str) -> Vec<String> {
        if description.is_empty() { Vec::new() } else { self.read(description, prose::render) }
    }

    /// What a page's subject says of itself, and apart from that what it says on importing it.
    pub fn overview(&self, text: &Text<'_>) -> [Vec<String>; 2] {
        match text {
            Text::Schema(description) => self.read(description, prose::render_apart),
            _ => [self.text(text), Vec::new()],
        }
    }

    /// A deprecation's message. One that renders as nothing still deprecates.
    pub fn deprecation(&self, message: Option<&str>) -> Vec<String> {
        let html = message.map(|message| self.prose(message));
        html.map(|html| if html.is_empty() { vec![String::new()] } else { html })
            .unwrap_or_default()
    }

    pub fn summary(&self, description: &str) -> String {
        let summary = self.read(description, prose::summary);
        if summary.len() <= MAX_SUMMARY_BYTES { summary } else { self.sentence_html(description) }
    }

    pub fn sentence(&self, description: &str) -> String {
        self.read(description, prose::sentence)
    }

    pub fn sentence_html(&self, description: &str) -> String {
        self.read(description, prose::sentence_html)
    }

    pub fn text(&self, text: &Text<'_>) -> Vec<String> {
        match text {
            Text::None => Vec::new(),
            Text::Schema(description) => self.prose(description),
            Text::Generated { sentence, sample } => {
                let mut html = sample.as_deref().map(prose::plain_block).unwrap_or_default();
                let first = if html.is_empty() { String::new() } else { html.remove(0) };
                html.insert(0, ["<p>", &self.sentence_code(sentence), "</p>", &first].concat());
                html
            }
        }
    }

    pub fn text_summary(&self, text: &Text<'_>) -> String {
        match text {
            Text::None => String::new(),
            Text::Schema(description) => self.summary(description),
            Text::Generated { sentence, .. } => self.sentence_code(sentence),
        }
    }

    /// Running text keeps all its links.
    fn sentence_code(&self, sentence: &Code<'_>) -> String {
        Self { linked: None, ..*self }.code(sentence)
    }

    /// The first sentence, as plain text.
    pub fn text_sentence(&self, text: &Text<'_>) -> String {
        match text {
            Text::None => String::new(),
            Text::Schema(description) => self.sentence(description),
            Text::Generated { sentence, .. } => {
                let end = sentence
                    .text
                    .match_indices('.')
                    .map(|(at, _)| at + 1)
                    .find(|&end| sentence.text[end..].starts_with([' ', '\n']));
                sentence.text[..end.unwrap_or(sentence.text.len())].to_owned()
            }
        }
    }
}
