//! One guide: its text, and what its front matter says of its title and its place.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Destination;
use super::FrontMatter;
use crate::diagnostic::{Place, Position, Result, SourceFile};
use crate::prose::guide::Outline;
use crate::source::read_text;

const EXTENSIONS: [&str; 4] = [".html.markdown", ".html.md", ".markdown", ".md"];
const INDEXES: [&str; 3] = ["_index", "index", "readme"];
/// Without a weight, these come first.
const FIRST: [&str; 7] =
    ["index", "overview", "introduction", "install", "getting-started", "quickstart", "config"];
const MAX_TITLE_CHARS: usize = 200;

#[derive(Debug, Clone)]
pub struct Guide {
    pub path: PathBuf,
    /// Its path in the folder, without the extension. A folder's own page is `index`.
    pub name: String,
    /// What lists call it.
    pub title: String,
    /// From the front matter, or empty.
    pub description: String,
    /// The heading under which lists show it, or empty.
    pub group: String,
    pub outline: Outline,
    /// Where each of the outline's references leads, as far as files tell.
    pub destinations: BTreeMap<String, Destination>,
    pub(super) is_draft: bool,
    weight: Option<i64>,
    file: Arc<SourceFile>,
    body_start: usize,
}

impl Guide {
    /// `name` is the file's path in the folder.
    pub(super) fn read(path: &Path, name: &str) -> Result<Self> {
        let file = SourceFile { name: path.display().to_string(), text: read_text(path)?.into() };
        let (settings, body) = FrontMatter::split(&file.text);
        let outline = Outline::of(body);
        let name = stem(name).unwrap_or(name);
        let (folder, file_stem) = name.rsplit_once('/').unwrap_or(("", name));
        let is_index = INDEXES.iter().any(|index| index.eq_ignore_ascii_case(file_stem));
        let from_name = || match (is_index, folder.rsplit('/').next()) {
            (true, Some("")) => "Overview".to_owned(),
            (true, Some(folder)) => as_title(folder),
            _ => as_title(file_stem),
        };
        let title = settings.text(&["linkTitle", "sidebar_label", "title", "page_title"]);
        let group = settings.text(&["subcategory"]).unwrap_or_else(|| {
            // The Terraform Registry keeps its guides in a folder of that name.
            let folders = folder.split('/').filter(|name| !["", "guides"].contains(name));
            folders.map(as_title).collect::<Vec<_>>().join(" / ")
        });
        let shortened = |text: String| text.chars().take(MAX_TITLE_CHARS).collect();
        let weight = settings.text(&["weight", "sidebar_position", "nav_order"]);
        Ok(Self {
            path: path.to_owned(),
            name: match is_index {
                true => [&name[..name.len() - file_stem.len()], "index"].concat(),
                false => name.to_owned(),
            },
            title: shortened(title.or_else(|| outline.title.clone()).unwrap_or_else(from_name)),
            description: settings.text(&["description", "meta_desc"]).unwrap_or_default(),
            group: shortened(group),
            outline,
            destinations: BTreeMap::new(),
            is_draft: settings.is_true("draft"),
            weight: weight
                .and_then(|weight| weight.parse::<f64>().ok())
                .map(|it| (it * 1e3) as i64),
            body_start: file.text.len() - body.len(),
            file: Arc::new(file),
        })
    }

    /// What its own page calls it.
    pub fn heading(&self) -> &str {
        self.outline.title.as_ref().unwrap_or(&self.title)
    }

    /// The Markdown after the front matter.
    pub fn body(&self) -> &str {
        &self.file.text[self.body_start..]
    }

    /// Where `text` stands in a line of the body, counted from 0.
    pub fn place(&self, line: usize, text: &str) -> Place {
        let lines = self.body().split_inclusive('\n');
        let start = self.body_start + lines.clone().take(line).map(str::len).sum::<usize>();
        let within = lines.clone().nth(line).and_then(|line| line.rfind(text)).unwrap_or(0);
        Place::new(&self.file, Position::of_offset(&self.file.text, start + within))
    }

    pub(super) fn is_readme(&self) -> bool {
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        name.to_lowercase().starts_with("readme")
    }
}

/// A Markdown file's name without its extension.
pub fn stem(name: &str) -> Option<&str> {
    EXTENSIONS.iter().find_map(|extension| {
        let (stem, end) = name.split_at_checked(name.len().checked_sub(extension.len())?)?;
        end.eq_ignore_ascii_case(extension).then_some(stem)
    })
}

/// `02-getting_started` as `Getting started`.
fn as_title(name: &str) -> String {
    let after_number = name.trim_start_matches(|c: char| c.is_ascii_digit());
    let name = after_number
        .strip_prefix(['-', '_'])
        .filter(|it| it.starts_with(char::is_alphabetic))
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
        (group, file != "index", weight(page), rank, name.clone())
    });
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
