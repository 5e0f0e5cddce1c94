//! The files of a provider's examples folder.

use super::layout::{is_configuration, is_main_example};
use super::{Written, example_of};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Entry, Reader};

/// One file of the examples folder.
#[derive(Debug, Clone)]
pub struct Snippet {
    /// Its path in its item's folder.
    pub file: String,
    /// As in a fence.
    pub language: &'static str,
    pub text: String,
}

/// The files of an examples folder that are shown, or else warned of.
pub fn example_files(reader: &Reader, warnings: &mut Vec<Diagnostic>) -> Result<Vec<Entry>> {
    let is_sought = |name: String| example_of(&name).is_some() || is_configuration(&name);
    let listing = reader.list_unignored(|path| is_sought(reader.name_within(path)))?;
    Ok(listing.reported(warnings))
}

impl Written {
    /// Adds a file of the examples folder, unless the page shows it already.
    pub(super) fn add_example(&mut self, file: &str, text: &str) {
        let language = match file.rsplit('.').next() {
            Some("sh") => "shell",
            Some("json") => "json",
            _ => "hcl",
        };
        let without_spaces = |text: &str| text.split_whitespace().collect::<String>();
        let page =
            self.guide.as_ref().map(|guide| without_spaces(guide.body())).unwrap_or_default();
        // A page often has a script's commands with a prompt before each, and prose for its comments.
        let is_shown = if language == "shell" {
            let mut commands = text.lines().filter(|line| !line.trim_start().starts_with('#'));
            commands.clone().next().is_some()
                && commands.all(|line| page.contains(&without_spaces(line)))
        } else {
            page.contains(&without_spaces(text))
        };
        if is_shown {
            return;
        }
        let snippet = Snippet { file: file.into(), language, text: text.into() };
        if file.starts_with("import") {
            self.import_examples.push(snippet);
        } else if is_main_example(file) {
            // `resource.tf` is the main one, and `resource_with_tags.tf` a variant.
            self.examples.insert(0, snippet);
        } else {
            self.examples.push(snippet);
        }
    }
}
