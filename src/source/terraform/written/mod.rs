//! What a provider's authors wrote beside its schema: a page for each resource, and examples.
//!
//! `layout` knows where those are. `page` takes a page apart, and `lists` gives the entries of its
//! lists of arguments to the fields that they describe.

mod layout;
mod lists;
mod page;

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::model::{Category, Definition, Field};
use crate::diagnostic::{Diagnostic, Place, Position, Result};
use crate::files::{Entry, Reader};
use crate::source::guides::{Folder, read_page};
pub use layout::{example_of, full_names, is_reference_page, page_of};

/// All that was written about one definition. The texts are Markdown.
#[derive(Debug, Clone, Default)]
pub struct Written {
    pub subcategory: String,
    /// What stands before the page's first section.
    pub introduction: String,
    /// The sections of examples, and any others before the arguments.
    pub usage: String,
    /// What is left of the sections on arguments, and those after them.
    pub notes: String,
    pub import: String,
    /// By the name of the field that a field is in, which is empty at the top, and then its own.
    pub fields: BTreeMap<String, BTreeMap<String, String>>,
    /// For the anchor of each heading that gave way to a field, that field's path.
    pub anchors: BTreeMap<String, String>,
    pub examples: Vec<Snippet>,
    pub import_examples: Vec<Snippet>,
}

/// One file of the examples folder.
#[derive(Debug, Clone)]
pub struct Snippet {
    pub file: String,
    /// As in a fence.
    pub language: &'static str,
    pub text: String,
}

impl Written {
    /// What the page says of a field, and then what the schema does if that is something else.
    pub fn descriptions<'a>(&'a self, holder: &str, field: &'a Field) -> Vec<&'a str> {
        let own = self.fields.get(holder).and_then(|fields| fields.get(&field.name));
        with_schema_text(own.map_or("", String::as_str), &field.description)
    }

    pub fn introductions<'a>(&'a self, definition: &'a Definition) -> Vec<&'a str> {
        with_schema_text(&self.introduction, &definition.description)
    }

    /// Adds a file of the examples folder, unless the page shows it already.
    fn add_example(&mut self, file: &str, text: &str) {
        let parts = [&self.introduction, &self.usage, &self.notes, &self.import];
        if parts.iter().any(|part| part.contains(text)) {
            return;
        }
        let language = if file.ends_with(".sh") { "shell" } else { "hcl" };
        let snippet = Snippet { file: file.into(), language, text: text.into() };
        if file.starts_with("import") {
            self.import_examples.push(snippet);
        } else if layout::is_main_example(file) {
            // `resource.tf` is the main one, and `resource_with_tags.tf` a variant.
            self.examples.insert(0, snippet);
        } else {
            self.examples.push(snippet);
        }
    }
}

fn with_schema_text<'a>(written: &'a str, in_schema: &'a str) -> Vec<&'a str> {
    let words = |text: &str| {
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let mut words: Vec<_> = words.map(str::to_lowercase).collect();
        words.sort_unstable();
        words
    };
    let mut texts = vec![written, in_schema];
    if !written.is_empty() {
        let (said, other) = (words(written), words(in_schema));
        let new = other.iter().filter(|word| said.binary_search(word).is_err()).count();
        // Authors copy the one from the other, and then touch it up.
        texts.truncate(if 3 * new <= other.len() { 1 } else { 2 });
    }
    texts.retain(|text| !text.trim().is_empty());
    texts
}

/// The definitions of one provider, and what has been read about them.
pub struct Writings<'a> {
    provider: &'a str,
    definitions: FxHashMap<(Category, &'a str), &'a Definition>,
    pub by_token: BTreeMap<String, Written>,
}

impl<'a> Writings<'a> {
    /// Of two definitions with one name, the later counts.
    pub fn new(provider: &'a str, definitions: impl Iterator<Item = &'a Definition>) -> Self {
        let keyed = definitions.map(|item| ((item.category, item.name.as_str()), item));
        Self { provider, definitions: keyed.collect(), by_token: BTreeMap::new() }
    }

    fn find(&self, category: Category, name: &str) -> Option<&'a Definition> {
        let names = full_names(self.provider, category, name);
        names.iter().find_map(|name| self.definitions.get(&(category, name.as_str())).copied())
    }

    pub fn read_pages(&mut self, folder: &Folder, warnings: &mut Vec<Diagnostic>) -> Result<()> {
        // The folder is read for guides too, which reports what is skipped and all about the index.
        for entry in folder.list()?.files.iter().filter(|entry| !folder.excludes(&entry.path)) {
            let path = folder.reader.name_within(&entry.path);
            let Some((category, name)) = page_of(&path) else { continue };
            let mut page_warnings = Vec::new();
            let Some(file) = read_page(&folder.reader, entry, &mut page_warnings)? else {
                if category != Category::Provider {
                    warnings.append(&mut page_warnings);
                }
                continue;
            };
            let by_title = || self.find(category, &page::name_in_title(&file.text)?);
            let cause = match self.find(category, name).or_else(by_title) {
                None => "the schema has no such item",
                Some(item) if self.by_token.contains_key(&item.token()) => "its item has another",
                Some(item) => {
                    self.by_token.insert(item.token(), page::read(&file.text, item));
                    continue;
                }
            };
            let warning =
                Diagnostic::warning("unmatched-page", format!("this page is left out, as {cause}"));
            warnings.push(warning.at(Place::new(&file, Position::WholeFile)));
        }
        Ok(())
    }

    /// Comes after the pages, which mostly hold the examples already. Returns how many it found.
    pub fn read_examples(
        &mut self,
        reader: &Reader,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<usize> {
        let mut count = 0;
        for entry in example_files(reader, warnings)? {
            let path = reader.name_within(&entry.path);
            let Some((category, name, file_name)) = example_of(&path) else { continue };
            let file = reader.text(&entry)?;
            let Some(definition) = self.find(category, name) else {
                let noun = category.noun();
                let message = format!("this example is left out, as there is no {noun} `{name}`");
                let warning = Diagnostic::warning("unmatched-example", message);
                warnings.push(warning.at(Place::new(&file, Position::WholeFile)));
                continue;
            };
            count += 1;
            let written = self.by_token.entry(definition.token()).or_default();
            written.add_example(file_name, file.text.trim());
        }
        Ok(count)
    }
}

/// The files of an examples folder that may be shown.
pub fn example_files(reader: &Reader, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Entry>> {
    let listing = reader.list_unignored(|path| example_of(&reader.name_within(path)).is_some())?;
    Ok(listing.reported(warnings))
}
