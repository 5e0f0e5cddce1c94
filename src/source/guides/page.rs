//! One guide: its text, and what its front matter says of its title and its place.

use std::collections::BTreeMap;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use super::text::Text;
use super::{Destination, Role};
use crate::diagnostic::{Diagnostic, Place, Result};
use crate::files::{Entry, Reader, slashed};
use crate::prose::guide::{Document, Outline, Reference};

const EXTENSIONS: [&str; 4] = [".html.markdown", ".html.md", ".markdown", ".md"];
const INDEXES: [&str; 3] = ["_index", "index", "readme"];
/// Without a weight, these come first.
const FIRST: [&str; 7] =
    ["index", "overview", "introduction", "install", "getting-started", "quickstart", "config"];
const MAX_TITLE_CHARS: usize = 200;

/// A page that an author wrote: a guide, an introduction or the page of an item.
#[derive(Clone)]
pub struct Guide {
    pub path: PathBuf,
    /// Where its relative links start from, as in [`Entry::location`].
    pub(super) location: PathBuf,
    /// Its path from the top of the repository.
    pub in_repository: String,
    /// Its path in the folder, without the extension. A folder's own page is `index`.
    pub name: String,
    /// What lists call it.
    pub title: String,
    /// From the front matter, or empty.
    pub description: String,
    /// The heading under which lists show it, or empty.
    pub group: String,
    /// From the front matter, or empty.
    pub subcategory: String,
    /// The token of an item whose page shows it too, as a provider's shows its introduction.
    pub item: Option<String>,
    pub outline: Arc<Outline>,
    /// Where each of the outline's references leads, as far as files tell.
    pub destinations: BTreeMap<String, Destination>,
    weight: Option<i64>,
    text: Arc<Text>,
}

/// This goes into a build's fingerprint, so the text is a hash.
impl fmt::Debug for Guide {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (&self.path, &self.name, &self.destinations, self.text_hash()).fmt(f)
    }
}

impl Guide {
    /// `name` is the file's path in the folder. A draft is no guide.
    pub(super) fn read(
        reader: &Reader,
        entry: &Entry,
        name: &str,
        role: Role,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Option<Self>> {
        let Some(text) = Text::read(reader, entry, role, warnings)? else { return Ok(None) };
        let settings = &text.settings;
        let outline = text.outline.clone();
        let mut name = stem(name).unwrap_or(name).to_owned();
        let start_of_file = name.rfind('/').map_or(0, |slash| slash + 1);
        let title = settings.text(&["linkTitle", "sidebar_label", "title", "page_title"]);
        let title = title.or_else(|| outline.title.clone()).unwrap_or_else(|| default_title(&name));
        let subcategory = settings.text(&["subcategory"]);
        let group = subcategory.clone().unwrap_or_else(|| {
            // The Terraform Registry keeps its guides in a folder of that name.
            let folders = name[..start_of_file].split('/');
            let folders = folders.filter(|name| !["", "guides"].contains(name));
            folders.map(as_title).collect::<Vec<_>>().join(" / ")
        });
        if is_index(&name[start_of_file..]) {
            name.replace_range(start_of_file.., "index");
        }
        let weight = settings.text(&["weight", "sidebar_position", "nav_order"]);
        let weight = weight.and_then(|weight| weight.parse::<f64>().ok());
        let in_repository =
            entry.location.strip_prefix(reader.project.top()).unwrap_or(&entry.path);
        Ok(Some(Self {
            path: entry.path.clone(),
            location: entry.location.clone(),
            in_repository: slashed(in_repository),
            name,
            title: title.chars().take(MAX_TITLE_CHARS).collect(),
            description: settings.text(&["description", "meta_desc"]).unwrap_or_default(),
            group: group.chars().take(MAX_TITLE_CHARS).collect(),
            subcategory: subcategory.unwrap_or_default(),
            item: None,
            outline,
            destinations: BTreeMap::new(),
            weight: weight.map(|weight| (weight * 1e3) as i64),
            text,
        }))
    }

    /// What its own page calls it.
    pub fn heading(&self) -> &str {
        self.outline.title.as_ref().unwrap_or(&self.title)
    }

    /// The Markdown after the front matter.
    pub fn body(&self) -> &str {
        self.text.body()
    }

    pub fn document(&self) -> Document<'_> {
        self.text.document()
    }

    pub fn text_hash(&self) -> u128 {
        self.text.hash
    }

    /// Where `text` stands in a line of the body, counted from 0.
    pub fn place(&self, line: usize, text: &str) -> Place {
        self.text.place_near(line, 0, text)
    }

    pub fn place_of(&self, reference: &Reference) -> Place {
        self.text.place_near(reference.line, reference.column, &reference.target)
    }

    /// Whether its file's name starts so, in any case.
    pub fn is_named(&self, start: &str) -> bool {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        name.to_lowercase().starts_with(start)
    }
}

/// A Markdown file's name without its extension.
pub fn stem(name: &str) -> Option<&str> {
    EXTENSIONS.iter().find_map(|extension| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(extension.len())?)?;
        end.eq_ignore_ascii_case(extension).then_some(stem)
    })
}

/// Whether a file's [`stem`] makes it its folder's own page.
pub fn is_index(stem: &str) -> bool {
    INDEXES.iter().any(|index| index.eq_ignore_ascii_case(stem))
}

/// The title of a page that states none, from its path without the extension.
fn default_title(name: &str) -> String {
    let mut parts = name.rsplit('/');
    let stem = parts.next().unwrap_or_default();
    if !is_index(stem) {
        return as_title(stem);
    }
    parts.next().map_or("Overview".to_owned(), as_title)
}

/// `02-getting_started` as `Getting started`.
fn as_title(name: &str) -> String {
    let after_number = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = after_number
        .strip_prefix(['-', '_'])
        .filter(|rest| rest.starts_with(char::is_alphabetic))
        .unwrap_or(name);
    let words = name.replace(['-', '_'], " ");
    let mut letters = words.trim().chars();
    let title: String =
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    if title.is_empty() { name.to_owned() } else { title }
}

/// Groups stay together, each where its lightest page would be, after the pages without a group.
pub fn sort(pages: &mut [Guide]) {
    let weight = |page: &Guide| page.weight.unwrap_or(i64::MAX);
    let mut group_weights = BTreeMap::new();
    for page in pages.iter() {
        let lightest = group_weights.entry(page.group.clone()).or_insert(i64::MAX);
        *lightest = weight(page).min(*lightest);
    }
    pages.sort_by_cached_key(|page| {
        let name = page.name.to_lowercase().replace('_', "-");
        let file = name.rsplit('/').next().unwrap_or_default();
        let rank = FIRST.iter().position(|start| file.starts_with(start)).unwrap_or(FIRST.len());
        let group = (!page.group.is_empty(), group_weights[&page.group], page.group.clone());
        (group, file != "index", weight(page), rank, by_numbers(&name), name.clone())
    });
}

/// A key by which `2-step` comes before `10-step`.
fn by_numbers(name: &str) -> Vec<u8> {
    const WIDTH: usize = 20;
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + WIDTH.saturating_sub(run.len()), b'0');
        }
        key.extend(run);
    }
    key
}

/// Adds its file's name to each title that a list would show twice.
pub fn tell_apart(pages: &mut [Guide]) {
    let mut counts = BTreeMap::<_, usize>::new();
    for page in pages.iter() {
        *counts.entry((page.group.clone(), page.title.clone())).or_default() += 1;
    }
    for page in pages {
        if counts[&(page.group.clone(), page.title.clone())] > 1 {
            page.title += &format!(" ({})", page.name.rsplit('/').next().unwrap_or_default());
        }
    }
}
