//! Decides which blocks a list describes. It gives none unless the page leaves no doubt.

use rustc_hash::FxHashSet;

use super::entry::Entry;
use super::fields::{FEW, Fields};
use super::holders::{Namesakes, TOP, letters};
use super::lead::Lead;

/// How alike a misspelt name and a block's must be.
const LEAST_LIKENESS: f64 = 0.85;

/// A holder that a list describes.
#[derive(Clone, Copy, PartialEq)]
pub struct Choice {
    pub holder: usize,
    /// It only has the same name as the one that was meant, so a list of its own would replace this.
    pub is_borrowed: bool,
}

impl Choice {
    pub fn of(holder: usize) -> Self {
        Self { holder, is_borrowed: false }
    }
}

/// Weighs the holders for the entries of one list.
pub struct Chooser<'c, 'a> {
    pub fields: &'c Fields<'a>,
    pub entries: Vec<&'c Entry<'a>>,
}

impl Chooser<'_, '_> {
    /// The holders that the leads name, the nearest lead first, or that link to their anchors.
    pub fn by_name(&self, leads: &[&Lead], anchors: &[&str]) -> Vec<Choice> {
        for lead in leads.iter().rev() {
            // Any other sentence may mention a block in passing.
            if !lead.is_formula && self.new_count(TOP) == self.entries.len() {
                continue;
            }
            let is_fitting =
                |holder: &usize| self.fits(*holder) || lead.is_formula && self.count(*holder) > 0;
            let mut choices = Vec::new();
            for name in &lead.names {
                let all = leads.iter().flat_map(|lead| &lead.names);
                let others: Vec<_> = all.filter(|other| *other != name).collect();
                let mut fitting = self.candidates(name, &others, anchors);
                fitting.retain(is_fitting);
                // In "the `b` block of `a`", `a` only tells which `b` is meant.
                for other in others {
                    let is_named = |outer| other.binary_search(&outer).is_ok();
                    narrow(&mut fitting, |it| self.fields.holders.around(it).any(is_named));
                }
                choices.extend(self.among_namesakes(fitting, anchors));
            }
            if lead.names.len() > 1 {
                let meant = choices.iter().filter(|it| !it.is_borrowed);
                let outer: FxHashSet<_> =
                    meant.flat_map(|it| self.fields.holders.around(it.holder)).collect();
                choices.retain(|choice| !outer.contains(&choice.holder));
            }
            if !choices.is_empty() {
                return choices;
            }
        }
        let linking = anchors.iter().filter_map(|anchor| self.fields.linking_to(anchor));
        let linking = linking.filter(|holders| self.can_weigh(holders.len())).flatten();
        self.among_namesakes(linking.copied().filter(|holder| self.fits(*holder)).collect(), &[])
    }

    fn can_weigh(&self, holders: usize) -> bool {
        self.fields.can_weigh(holders, self.entries.len())
    }

    /// All that are called so, or of too many those that something points to and that lack a list.
    fn candidates(&self, name: &Namesakes, others: &[&Namesakes], anchors: &[&str]) -> Vec<usize> {
        if self.can_weigh(name.len()) {
            return name.to_vec();
        }
        let holders = &self.fields.holders;
        let written = holders.all[name[0]].name;
        let mut pointed = self.spelled_by(anchors);
        for linking in anchors.iter().filter_map(|anchor| self.fields.linking_to(anchor)) {
            pointed.extend(linking.last());
        }
        for outer in others.iter().filter(|other| other.len() <= FEW).flat_map(|it| it.iter()) {
            pointed.extend(holders.find(*outer, &[written]).and_then(|target| target.inner));
        }
        pointed.extend(Some(self.with_rarest_name()).filter(|it| it.len() <= FEW).unwrap_or(&[]));
        pointed.extend(self.fields.last_mentioned(written));
        pointed.retain(|holder| name.binary_search(holder).is_ok() && self.new_count(*holder) > 0);
        pointed.sort_unstable();
        pointed.dedup();
        pointed
    }

    /// The holders whose paths are in anchors such as `nested_day_fare` and `nestedblock--day--fare`.
    fn spelled_by(&self, anchors: &[&str]) -> Vec<usize> {
        let mut spelled = Vec::new();
        for anchor in anchors.iter().map(|anchor| letters(anchor)) {
            let prefixes = ["nested", "nestedblock", "nestedatt", "nestedobjatt"];
            for path in prefixes.iter().filter_map(|prefix| anchor.strip_prefix(prefix)) {
                spelled.extend(self.fields.holders.spelled(path));
            }
        }
        spelled
    }

    /// Of the holders that have all the names, those that are called nearly what a lead says.
    pub fn by_likeness(&self, name: &str) -> Vec<Choice> {
        let name_of = |choice: &Choice| self.fields.holders.all[choice.holder].name;
        let mut choices = self.with_all_names();
        let is_only = choices.len() == 1;
        // `users` stands for `included_users` and `excluded_users`.
        let ending = format!("_{name}");
        choices
            .retain(|it| name_of(it).ends_with(&ending) || is_only && is_alike(name, name_of(it)));
        choices
    }

    /// The one holder that has all the names.
    pub fn by_entries(&self) -> Vec<Choice> {
        Some(self.with_all_names()).filter(|choices| choices.len() == 1).unwrap_or_default()
    }

    /// The blocks beside each other that a list is common to, and the top if it has the other names.
    pub fn in_common(&self) -> Vec<Choice> {
        let holders = &self.fields.holders;
        let paths = self.entries.iter().flat_map(|entry| &entry.paths);
        if !self.can_weigh(paths.clone().map(|path| holders.with_field(path[0]).len()).sum()) {
            return Vec::new();
        }
        let mut blocks: Vec<_> =
            paths.clone().flat_map(|path| holders.with_field(path[0])).copied().collect();
        blocks.sort_unstable();
        blocks.dedup();
        blocks.retain(|holder| *holder != TOP && self.fits_anew(*holder));
        let are_beside =
            blocks.windows(2).all(|it| holders.all[it[0]].parent == holders.all[it[1]].parent);
        if self.entries.len() < 2 || blocks.len() < 2 || !are_beside || self.fits_anew(TOP) {
            return Vec::new();
        }
        let mut at_top = paths.filter(|path| holders.find(TOP, path).is_some()).peekable();
        if at_top.peek().is_some() && at_top.all(|path| holders.find(blocks[0], path).is_none()) {
            blocks.push(TOP);
        }
        blocks.into_iter().map(Choice::of).collect()
    }

    /// Whether the names are this holder's, and no other has any of them.
    pub fn is_only_in(&self, holder: usize) -> bool {
        let mut paths = self.entries.iter().flat_map(|entry| &entry.paths);
        !self.entries.is_empty()
            && paths.all(|path| self.fields.holders.with_field(path[0]) == [holder])
    }

    /// The holders that have all the names, none of them described yet.
    fn with_all_names(&self) -> Vec<Choice> {
        let holders = Some(self.with_rarest_name()).filter(|it| self.can_weigh(it.len()));
        let holders = holders.unwrap_or_default().iter().copied();
        holders.filter(|it| self.new_count(*it) == self.entries.len()).map(Choice::of).collect()
    }

    /// Any holder that has all the names is among these.
    fn with_rarest_name(&self) -> &[usize] {
        let alone = self.entries.iter().filter(|entry| entry.paths.len() == 1);
        let entries = self.entries.first().into_iter().chain(alone);
        let holders = entries.map(|entry| self.fields.holders.with_field(entry.paths[0][0]));
        holders.min_by_key(|holders| holders.len()).unwrap_or_default()
    }

    /// Whether it has at least half of the names.
    pub fn fits(&self, holder: usize) -> bool {
        2 * self.count(holder) >= self.entries.len().max(1)
    }

    /// The same, of those that have no entry yet.
    pub fn fits_anew(&self, holder: usize) -> bool {
        2 * self.new_count(holder) >= self.entries.len().max(1)
    }

    pub fn count(&self, holder: usize) -> usize {
        let has = |path: &Vec<_>| self.fields.holders.find(holder, path).is_some();
        self.entries.iter().filter(|entry| entry.paths.iter().any(has)).count()
    }

    pub fn new_count(&self, holder: usize) -> usize {
        let is_new = |path: &Vec<_>| {
            self.fields.holders.find(holder, path).is_some_and(|it| !self.fields.has_entry(it))
        };
        self.entries.iter().filter(|entry| entry.paths.iter().any(is_new)).count()
    }

    /// Of blocks with one name, the one that is meant, and then those that may be meant too.
    fn among_namesakes(&self, mut holders: Vec<usize>, anchors: &[&str]) -> Vec<Choice> {
        if holders.len() > 1 {
            let spelled = self.spelled_by(anchors);
            let is_spelled = |holder: usize| spelled.contains(&holder);
            let linking =
                Vec::from_iter(anchors.iter().filter_map(|it| self.fields.linking_to(it)));
            let is_linking = |holder| linking.iter().any(|holders| holders.contains(&holder));
            narrow(&mut holders, |holder| self.new_count(holder) > 0);
            let most = holders.iter().map(|holder| self.count(*holder)).max();
            narrow(&mut holders, |holder| is_spelled(holder) || is_linking(holder));
            narrow(&mut holders, |holder| is_spelled(holder) || Some(self.count(holder)) == most);
            // A page goes down its tree, so a list follows the entry for its block.
            holders.sort_by_cached_key(|holder| {
                (!is_spelled(*holder), std::cmp::Reverse(self.fields.mention(*holder)))
            });
        }
        let choice = |(position, holder)| Choice { holder, is_borrowed: position > 0 };
        holders.into_iter().enumerate().map(choice).collect()
    }
}

/// Keeps those that pass, if any does.
fn narrow(holders: &mut Vec<usize>, passes: impl Fn(usize) -> bool) {
    let passing: Vec<_> = holders.iter().copied().filter(|holder| passes(*holder)).collect();
    if !passing.is_empty() {
        *holders = passing;
    }
}

/// Whether a name could be a block's, misspelt.
pub fn is_alike(written: &str, name: &str) -> bool {
    strsim::jaro_winkler(written, name) >= LEAST_LIKENESS
}
