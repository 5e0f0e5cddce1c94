//! A record's symbols in every language, each with the members that its page has anchors for.

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::Serialize;

use super::words::have_same_key;
use crate::pages::navigation::abbreviate;
use crate::pages::routes::MAX_LINKED_PROPERTIES;
use crate::pages::site::View;
use crate::schema::Origin;
use crate::sdk::{Decl, Kind, Provenance, SymbolId};

/// What the SDKs declare for one item, as the search index stores it.
#[derive(Serialize, Default)]
pub struct Symbols<'a> {
    #[serde(rename = "d", skip_serializing_if = "Vec::is_empty")]
    folders: Vec<&'a str>,
    #[serde(rename = "w", skip_serializing_if = "Vec::is_empty")]
    spellings: Vec<Spelling>,
    /// The names of members and parameters, abbreviated. Most are in several symbols.
    #[serde(rename = "x", skip_serializing_if = "IndexSet::is_empty")]
    members: IndexSet<String, FxBuildHasher>,
    /// What the languages call the spellings, such as `class`.
    #[serde(rename = "j", skip_serializing_if = "IndexSet::is_empty")]
    kinds: IndexSet<&'static str, FxBuildHasher>,
    /// The names of the symbols that stem from the record's item.
    #[serde(skip)]
    pub own_names: IndexSet<String, FxBuildHasher>,
    /// The names that SDKs give to properties, where those differ by more than case and breaks.
    #[serde(skip)]
    pub respelled: Vec<String>,
    /// The symbol of each spelling.
    #[serde(skip)]
    ids: Vec<(usize, SymbolId)>,
    /// The record's name, which `*` stands for.
    #[serde(skip)]
    stem: String,
}

/// The language's position, an index into the folders, the abbreviated name, the abbreviated file,
/// the members as runs of indexes (a start and a length, then the next), and an index into the kinds.
#[derive(Serialize)]
struct Spelling(usize, usize, String, String, Vec<usize>, usize);

/// The index of a spelling, then those of a member and a parameter. Empty if a language lacks it.
pub type Place = Vec<usize>;

impl<'a> Symbols<'a> {
    pub fn named(stem: &str) -> Self {
        Self { stem: stem.to_owned(), ..Self::default() }
    }

    /// Adds a symbol that belongs to the record, and returns the index of its spelling.
    pub fn add(&mut self, view: View<'a>, id: SymbolId) -> Option<usize> {
        let first = self.spell(view, id, true)?;
        if view.api.symbol(id).is_type() {
            self.spellings[first].4 = self.member_runs(&view.sdk.declare(id));
        }
        Some(first)
    }

    /// Where an item or property is in each language, by the language's position in the site.
    pub fn places(&mut self, views: &[View<'a>], origin: Origin<'_>, linkable: bool) -> Vec<Place> {
        let mut places = Vec::new();
        for view in views {
            places.resize(view.slot + 1, Place::new());
            let target =
                view.sdk.locate(origin).filter(|target| target.symbol.package == view.package);
            let Some(target) = target else { continue };
            let known = self.ids.iter().position(|id| *id == (view.slot, target.symbol));
            let Some(spelling) = known.or_else(|| self.spell(*view, target.symbol, false)) else {
                continue;
            };
            let mut names = target.member.iter().chain(&target.parameter).filter(|_| linkable);
            let indexes = names.clone().map(|name| self.member(name));
            places[view.slot] = std::iter::once(spelling).chain(indexes).collect();
            if let (Some((_, property)), Some(spelled)) = (origin.property, names.next_back())
                && !have_same_key(spelled, property)
            {
                self.respelled.push(spelled.clone());
            }
        }
        places
    }

    /// Adds a symbol's name, or the names in a group, and returns the index of the first.
    fn spell(&mut self, view: View<'a>, id: SymbolId, is_own: bool) -> Option<usize> {
        let folder = view.routes.folder(id.namespace)?;
        let position =
            self.folders.iter().position(|known| *known == folder).unwrap_or_else(|| {
                self.folders.push(folder);
                self.folders.len() - 1
            });
        let first = self.spellings.len();
        let (kind, _) = self.kinds.insert_full(view.language.words.label(view.api.symbol(id).kind));
        for (name, file) in view.layout.names(view, id) {
            let short = abbreviate(&name, &self.stem);
            let file = abbreviate(&file, &name);
            self.spellings.push(Spelling(view.slot, position, short, file, Vec::new(), kind));
            self.ids.push((view.slot, id));
            self.own_names.extend(is_own.then_some(name));
        }
        (first < self.spellings.len()).then_some(first)
    }

    fn member(&mut self, name: &str) -> usize {
        self.members.insert_full(abbreviate(name, &self.stem)).0
    }

    fn member_runs(&mut self, decl: &Decl<'_>) -> Vec<usize> {
        let mut indexes = Vec::new();
        for member in anchored_members(decl) {
            indexes.push(self.member(&member.name));
            // A line break joins a member that is a type to its own, which its row leads to.
            for inner in anchored_members(member).filter(|_| member.kind.has_members()) {
                indexes.push(self.member(&[&member.name, "\n", &inner.name].concat()));
            }
        }
        indexes.sort_unstable();
        indexes.dedup();
        // The anchors of more may not all fit on the symbol's first page.
        if indexes.len() > MAX_LINKED_PROPERTIES {
            return Vec::new();
        }
        indexes.chunk_by(|a, b| a + 1 == *b).flat_map(|run| [run[0], run.len()]).collect()
    }
}

fn anchored_members<'d, 'a>(owner: &'d Decl<'a>) -> impl Iterator<Item = &'d Decl<'a>> {
    owner.members.iter().filter(|member| {
        let is_embedded = owner.kind == Kind::Interface && member.kind == Kind::Field;
        member.provenance != Provenance::Inherited && !is_embedded && !member.name.contains('\n')
    })
}
