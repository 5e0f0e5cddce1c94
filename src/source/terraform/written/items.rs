//! Matches a provider's pages and examples with the items that they are about.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use memchr::memmem;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Written;
use super::choose::is_alike;
use super::examples::example_files;
use super::layout::{example_of, full_names, page_of};
use crate::diagnostic::{Diagnostic, Place, Position, Result};
use crate::files::Reader;
use crate::source::guides::{Guide, Guides};
use crate::source::terraform::{Category, Definition};

/// The definitions of one provider, and which page is about each.
pub struct Items<'a> {
    provider: &'a str,
    definitions: FxHashMap<(Category, &'a str), &'a Definition>,
    /// For each of the guides' item pages, what it is about.
    subjects: Vec<Vec<&'a Definition>>,
    /// The first subject of each page, by the name of its file.
    by_file: FxHashMap<(Category, String), &'a Definition>,
}

impl<'a> Items<'a> {
    /// Of two definitions with one name, the later counts.
    pub fn new(provider: &'a str, definitions: impl Iterator<Item = &'a Definition>) -> Self {
        let keyed = definitions.map(|item| ((item.category, item.name.as_str()), item));
        Self {
            provider,
            definitions: keyed.collect(),
            subjects: Vec::new(),
            by_file: FxHashMap::default(),
        }
    }

    fn find(&self, category: Category, name: &str) -> Option<&'a Definition> {
        let names = full_names(self.provider, category, name);
        names.iter().find_map(|name| self.definitions.get(&(category, name.as_str())).copied())
    }

    /// The item that a path in the docs stands for, whether or not there is such a file.
    pub fn token_at(&self, path: &str) -> Option<String> {
        let (category, name) = page_of(path)?;
        let by_page = || self.by_file.get(&(category, name.to_owned())).copied();
        Some(self.find(category, name).or_else(by_page)?.token())
    }

    /// A page is about the item that its file is named for, and any without a page that it names.
    pub fn match_pages(&mut self, guides: &mut Guides, warnings: &mut Vec<Diagnostic>) {
        let mut taken = FxHashSet::default();
        let mut is_free = |item: &&Definition| taken.insert(item.token());
        let named_by_file = |page: &Guide| {
            let (category, name) = page_of(&page.name)?;
            self.find(category, name)
        };
        let mut subjects = Vec::new();
        for page in &guides.item_pages {
            subjects.push(Vec::from_iter(named_by_file(page).filter(&mut is_free)));
        }
        for (page, subjects) in guides.item_pages.iter().zip(&mut subjects) {
            let Some((category, name)) = page_of(&page.name) else { continue };
            subjects.extend(self.named_in(page, category, name).into_iter().filter(&mut is_free));
        }
        let mut by_file = FxHashMap::default();
        for (page, subjects) in guides.item_pages.iter().zip(&mut subjects) {
            let Some((category, name)) = page_of(&page.name) else { continue };
            if subjects.is_empty() {
                subjects.extend(self.misnamed_in(page, category, name).find(&mut is_free));
            }
            if let Some(first) = subjects.first() {
                by_file.insert((category, name.to_owned()), *first);
                continue;
            }
            let is_known =
                named_by_file(page).is_some() || !self.named_in(page, category, name).is_empty();
            let cause =
                if is_known { "its item has another" } else { "the schema has no such item" };
            let warning =
                Diagnostic::warning("unmatched-page", format!("this page is left out, as {cause}"));
            warnings.push(warning.at(Place { position: Position::WholeFile, ..page.place(0, "") }));
        }
        self.subjects = subjects;
        self.by_file = by_file;

        let is_index = |page: &&mut Guide| !page.name.contains('/') && page.is_named("index.");
        if let Some(index) = guides.introduction.iter_mut().chain(&mut guides.pages).find(is_index)
        {
            index.item = self.token_at("index");
        }
    }

    /// The items in a page's title, those that have a heading on it, and those it is a family's page for.
    fn named_in(&self, page: &Guide, category: Category, file: &str) -> Vec<&'a Definition> {
        let is_in_word = |c: char| c.is_alphanumeric() || c == '_';
        let words = |text| str::split(text, move |c| !is_in_word(c));
        let mut names: Vec<&str> = words(page.heading()).chain(words(&page.title)).collect();
        if self.find(category, file).is_none() {
            let starts = full_names(self.provider, category, &format!("{file}_"));
            let body = page.body();
            let mut last_end = 0;
            for at in memmem::find_iter(body.as_bytes(), file).filter(|_| !file.is_empty()) {
                if at >= last_end {
                    let start = body[..at].trim_end_matches(is_in_word).len();
                    last_end = body.len() - body[at..].trim_start_matches(is_in_word).len();
                    let word = &body[start..last_end];
                    names.extend(starts.iter().any(|it| word.starts_with(it)).then_some(word));
                }
            }
        }
        names.extend(page.outline.anchors.iter().map(String::as_str));
        names
            .into_iter()
            .filter_map(|name| self.definitions.get(&(category, name)).copied())
            .collect()
    }

    /// The items that a page's examples declare, and that are called nearly what its file is.
    fn misnamed_in(
        &self,
        page: &Guide,
        category: Category,
        file: &str,
    ) -> impl Iterator<Item = &'a Definition> {
        let opening = format!("{} \"", category.keyword());
        let mut items = Vec::new();
        for line in page.body().lines() {
            let Some((name, _)) = line.strip_prefix(&opening).and_then(|it| it.split_once('"'))
            else {
                continue;
            };
            let without_provider = name.split_once('_').map_or(name, |(_, rest)| rest);
            if is_alike(file, without_provider) {
                items.extend(self.definitions.get(&(category, name)).copied());
            }
        }
        items.into_iter()
    }

    /// Takes the item pages out of the guides, once their links have been followed.
    pub fn arrange_pages(&self, guides: &mut Guides) -> BTreeMap<String, Written> {
        let mut pages: Vec<_> = guides.item_pages.drain(..).zip(self.subjects.clone()).collect();
        let unmatched = pages.extract_if(.., |(_, subjects)| subjects.is_empty());
        guides.unmatched = unmatched.map(|(page, _)| page).collect();
        let index =
            guides.introduction.iter().chain(&guides.pages).find(|page| page.item.is_some());
        let provider = Vec::from_iter(self.find(Category::Provider, ""));
        pages.extend(index.map(|index| (index.clone(), provider)));
        let arrange = |(page, subjects): (Guide, Vec<&Definition>)| {
            Written::of_each(Arc::new(page), &subjects)
        };
        let mut written: BTreeMap<_, _> = pages.into_par_iter().flat_map_iter(arrange).collect();
        for token in guides.withheld.iter().filter_map(|path| self.token_at(path)) {
            written.entry(token).or_default().is_withheld = true;
        }
        written
    }

    /// Comes after the pages, which mostly hold the examples already. Returns how many it found.
    pub fn read_examples(
        &self,
        reader: &Reader,
        written: &mut BTreeMap<String, Written>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<usize> {
        let mut count = 0;
        let mut stray_folders = BTreeSet::new();
        for entry in example_files(reader, warnings)? {
            let path = reader.name_within(&entry.path);
            let Some((category, name, file_name)) = example_of(&path) else {
                if stray_folders.insert(entry.path.parent().map(ToOwned::to_owned)) {
                    let name = reader.name(&entry.path);
                    let message = format!("{name} is left out, as it is in no item's folder");
                    let hint = "an item's examples are in a folder such as `resources/<type>/`";
                    warnings.push(Diagnostic::warning("unmatched-example", message).hint(hint));
                }
                continue;
            };
            let file = reader.text(&entry)?;
            let Some(definition) = self.find(category, name) else {
                let noun = category.noun();
                let message = format!("this example is left out, as there is no {noun} `{name}`");
                let warning = Diagnostic::warning("unmatched-example", message);
                warnings.push(warning.at(Place::new(&file, Position::WholeFile)));
                continue;
            };
            count += 1;
            written.entry(definition.token()).or_default().add_example(file_name, file.text.trim());
        }
        Ok(count)
    }
}
