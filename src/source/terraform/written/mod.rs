//! What a provider's authors wrote beside its schema: a page for each resource, and examples.
//!
//! `layout` knows where those are. `page` takes a page apart, and `lists` gives the entries of its
//! lists of arguments to the fields that they describe.

mod layout;
mod lists;
mod page;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::model::{Category, Definition, Field};
use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile};
use crate::source::Location;
use crate::source::find::{read, walk};
pub use layout::{full_names, is_reference_page, page_of};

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

/// The definitions of one provider, and what has been read about them, by token.
pub struct Reader<'a> {
    provider: &'a str,
    definitions: FxHashMap<(Category, &'a str), &'a Definition>,
    pub written: BTreeMap<String, Written>,
}

impl<'a> Reader<'a> {
    /// Of two definitions with one name, the later counts.
    pub fn new(provider: &'a str, definitions: impl Iterator<Item = &'a Definition>) -> Self {
        let keyed = definitions.map(|found| ((found.category, found.name.as_str()), found));
        Self { provider, definitions: keyed.collect(), written: BTreeMap::new() }
    }

    fn find(&self, category: Category, name: &str) -> Option<&'a Definition> {
        let names = full_names(self.provider, category, name);
        names.iter().find_map(|name| self.definitions.get(&(category, name.as_str())).copied())
    }

    pub fn read_pages(&mut self, folder: &Path, warnings: &mut Vec<Diagnostic>) -> Result<()> {
        for (within, path) in files(folder, layout::is_markdown, warnings) {
            let Some((category, name)) = page_of(&within) else { continue };
            let file = text_of(path)?;
            let titled = || self.find(category, &page::name_in_title(&file.text)?);
            let cause = match self.find(category, name).or_else(titled) {
                None => "the schema has no such item",
                Some(found) if self.written.contains_key(&found.token()) => "its item has another",
                Some(found) => {
                    self.written.insert(found.token(), page::read(&file.text, found));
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
        folder: &Path,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<usize> {
        let mut count = 0;
        for (within, path) in files(folder, layout::is_example, warnings) {
            let Some((category, name, file_name)) = layout::example_of(&within) else { continue };
            let file = text_of(path)?;
            let Some(definition) = self.find(category, name) else {
                let message = format!(
                    "this example is left out, as there is no {} `{name}`",
                    category.noun()
                );
                let warning = Diagnostic::warning("unmatched-example", message);
                warnings.push(warning.at(Place::new(&file, Position::WholeFile)));
                continue;
            };
            count += 1;
            let written = self.written.entry(definition.token()).or_default();
            let text = file.text.replace("\r\n", "\n").trim().to_owned();
            let parts = [&written.introduction, &written.usage, &written.notes, &written.import];
            if parts.iter().any(|part| part.contains(&text)) {
                continue;
            }
            let language = if file_name.ends_with(".sh") { "shell" } else { "hcl" };
            let snippet = Snippet { file: file_name.into(), language, text };
            match file_name.starts_with("import") {
                true => written.import_examples.push(snippet),
                // `resource.tf` is the main one, and `resource_with_tags.tf` a variant.
                false if layout::is_main_example(file_name) => written.examples.insert(0, snippet),
                false => written.examples.push(snippet),
            }
        }
        Ok(count)
    }
}

pub fn example_files(folder: &Path) -> Vec<PathBuf> {
    walk::files(folder, None, layout::is_example, &mut Vec::new())
}

/// Each with its path within the folder, in forward slashes.
fn files(
    folder: &Path,
    is_sought: fn(&Path) -> bool,
    warnings: &mut Vec<Diagnostic>,
) -> Vec<(String, PathBuf)> {
    let within = |path: PathBuf| {
        Some((path.strip_prefix(folder).ok()?.to_string_lossy().replace('\\', "/"), path))
    };
    walk::files(folder, None, is_sought, warnings).into_iter().filter_map(within).collect()
}

fn text_of(path: PathBuf) -> Result<std::sync::Arc<SourceFile>> {
    let read::Text { file, fault } = read::read(&Location::Path(path))?;
    fault.map_or(Ok(file), Err)
}
