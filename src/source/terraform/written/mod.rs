//! What a provider's authors wrote beside its schema: a page for each item, and examples.
//!
//! Text moves only when it is certain where it belongs. All else stays in the author's order.
//!
//! `layout` knows where the files are, and `items` what each is about. `sections` goes through a
//! page and `lists` through a section. Each `entry` of a list and each `lead` among the blocks
//! `waiting` before it tell its `subject`, for which they `choose` among the `holders` of fields.
//! `recipients` and `entries` put the text on the `fields`, unless it is `pasted` from the schema.
//! The result is a `page`, and the `claims` that the schema denies.

mod choose;
mod claims;
mod entries;
mod entry;
mod examples;
mod fields;
mod holders;
mod items;
mod layout;
mod lead;
mod lists;
mod page;
mod pasted;
mod recipients;
mod sections;
mod subject;
mod waiting;

use std::cell::LazyCell;
use std::fmt;
use std::hash::Hash;
use std::sync::Arc;

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::Xxh3Default;

use claims::Contradiction;
pub use examples::Snippet;
#[cfg(all(test, unix))]
pub use examples::example_files;
pub use items::Items;
pub use layout::{example_of, is_in_registry_folder, role};
pub use page::{Anchor, Description, Fragment, Page, Section, Surroundings, Topic};

use super::model::Definition;
use crate::diagnostic::Diagnostic;
use crate::source::guides::Guide;
use crate::source::in_use::InUse;

/// All that was written about one definition.
#[derive(Clone, Default)]
pub struct Written {
    /// Its page as it was written. Several items may share one.
    pub guide: Option<Arc<Guide>>,
    /// Where each part of that is shown.
    pub page: Arc<Page>,
    pub subcategory: String,
    /// It has a page, which is a draft or excluded.
    pub is_withheld: bool,
    pub examples: Vec<Snippet>,
    pub import_examples: Vec<Snippet>,
    contradictions: Vec<Contradiction>,
}

impl Written {
    /// The same page for each of its subjects, by their tokens.
    fn of_each(guide: Arc<Guide>, subjects: &[&Definition]) -> Vec<(String, Self)> {
        static PAGES: InUse<Page> = InUse::new();
        let document = LazyCell::new(|| guide.document());
        let mut all = Vec::new();
        for definition in subjects {
            let mut key = Xxh3Default::new();
            (guide.text_hash(), definition.token(), definition.body.digest).hash(&mut key);
            let key = key.digest128();
            let arrange = || PAGES.share(key, sections::arrange(&document, definition));
            let page = PAGES.get(key).unwrap_or_else(arrange);
            let written = Self {
                guide: Some(guide.clone()),
                subcategory: guide.subcategory.clone(),
                contradictions: page.contradictions.clone(),
                page,
                ..Self::default()
            };
            all.push((definition.token(), written));
        }
        // What is wrong for one of several subjects may be meant for another.
        if let Some(((_, first), others)) = all.split_first_mut() {
            for (_, other) in others {
                let denied = FxHashSet::from_iter(std::mem::take(&mut other.contradictions));
                first.contradictions.retain(|it| denied.contains(it));
            }
        }
        all
    }

    /// Where an anchor of the author's page leads. A field that it names may not be there.
    pub fn anchor(&self, anchor: &str) -> Anchor {
        // GitHub ignores an anchor's case.
        for id in [anchor, &anchor.to_lowercase()] {
            if let Some(moved) = self.page.moved_anchors.get(id) {
                return moved.clone();
            }
            if self.guide.as_ref().is_some_and(|guide| guide.outline.has_anchor(id)) {
                return Anchor::Id(self.page.id(id));
            }
        }
        // tfplugindocs writes `nestedblock--a--b`. The Registry gives each entry its name, and a number.
        if let Some((_, path)) =
            anchor.strip_prefix("nested").and_then(|rest| rest.split_once("--"))
        {
            return Anchor::Field(path.replace("--", "."));
        }
        let numbered = anchor.rsplit_once('-').filter(|(_, number)| number.parse::<u8>().is_ok());
        let name = numbered.map_or(anchor, |(name, _)| name);
        if name.is_empty() || name == "top" {
            return Anchor::Top;
        }
        let paths = self.page.paths_by_name.get_or_init(|| self.page.fields.paths_by_name());
        Anchor::Field(paths.get(name).map_or(name, String::as_str).to_owned())
    }

    /// What the page says and the schema denies.
    pub fn warnings(&self) -> Vec<Diagnostic> {
        let Some(guide) = &self.guide else { return Vec::new() };
        let warning = |it: &Contradiction| {
            Diagnostic::warning(it.code, &it.message)
                .at(guide.place(it.line, &format!("`{}`", it.name)))
        };
        self.contradictions.iter().map(warning).collect()
    }
}

/// This goes into a build's fingerprint, and all else follows from it and the schema.
impl fmt::Debug for Written {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (&self.guide, &self.examples, &self.import_examples).fmt(f)
    }
}
