//! The warnings that a preview's pages show. Those of the latest edit come first.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::plain_text;
use crate::diagnostic::Diagnostic;

/// How many diagnostics a page shows in full.
pub const MOST_IN_PAGE: usize = 20;

/// A warning's file and message, which stay the same while its line moves.
type Key = (Option<String>, String);

/// The warnings of the last good load, each with the number of the load that brought it.
#[derive(Default)]
pub struct Warnings {
    brought_by: FxHashMap<Key, u64>,
    loads: u64,
}

/// What `reload.js` is told.
#[derive(Default, Serialize)]
pub struct Shown {
    count: usize,
    /// How many came with an edit.
    recent: usize,
    text: String,
}

impl Warnings {
    pub fn is_new(&self, warning: &Diagnostic) -> bool {
        !self.brought_by.contains_key(&key(warning))
    }

    pub fn differ_from(&self, warnings: &[Diagnostic]) -> bool {
        self.after(warnings) != self.brought_by
    }

    /// Takes the warnings of the next load.
    pub fn replace(&mut self, warnings: &[Diagnostic]) -> Shown {
        self.brought_by = self.after(warnings);
        self.loads += 1;
        let load = |warning: &Diagnostic| self.brought_by[&key(warning)];
        let mut sorted: Vec<_> = warnings.iter().collect();
        sorted.sort_by_cached_key(|warning| Reverse(load(warning)));
        let newest: Vec<_> = sorted.into_iter().take(MOST_IN_PAGE).cloned().collect();
        let mut text = plain_text(&newest);
        if warnings.len() > newest.len() {
            let rest = warnings.len() - newest.len();
            text += &format!("\n\n… and {rest} more; `provdoc check` lists them all");
        }
        let recent = warnings.iter().filter(|warning| load(warning) > 0).count();
        Shown { count: warnings.len(), recent, text }
    }

    fn after(&self, warnings: &[Diagnostic]) -> FxHashMap<Key, u64> {
        let with_load = |key| {
            let load = self.brought_by.get(&key).copied().unwrap_or(self.loads);
            (key, load)
        };
        warnings.iter().map(key).map(with_load).collect()
    }
}

fn key(warning: &Diagnostic) -> Key {
    (warning.place.as_ref().map(|place| place.file.name.clone()), warning.message.clone())
}
