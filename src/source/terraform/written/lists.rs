//! Finds the fields that a page's lists describe, as in ``* `name` - (Required) The name.``
//!
//! A page seldom gives a path. It names a block above a list, if that, so a list goes to the blocks
//! that have most of its names, and among those to the ones that the words above it name.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;

use crate::source::terraform::Definition;

/// An entry of a list, with its bullet.
#[derive(Clone, Copy)]
pub struct Item<'a> {
    pub text: &'a str,
}

type Descriptions = BTreeMap<String, BTreeMap<String, String>>;

pub struct Fields<'a> {
    /// For the name of each field that has others in it, its shortest path and their names.
    holders: BTreeMap<&'a str, (String, BTreeSet<&'a str>)>,
    /// Those that the last list described.
    current: Vec<&'a str>,
    descriptions: Descriptions,
    anchors: BTreeMap<String, String>,
}

impl<'a> Fields<'a> {
    pub fn new(definition: &'a Definition) -> Self {
        let mut holders: BTreeMap<_, (String, BTreeSet<_>)> = BTreeMap::new();
        let mut seen = FxHashSet::default();
        let mut waiting = VecDeque::from([("", String::new(), &definition.body)]);
        while let Some((name, path, block)) = waiting.pop_front() {
            if !seen.insert((name, block.digest)) {
                continue;
            }
            let (_, names) = holders.entry(name).or_insert_with(|| (path.clone(), BTreeSet::new()));
            for field in &block.fields {
                names.insert(field.name.as_str());
                let Some(inner) = field.inner() else { continue };
                let dot = if path.is_empty() { "" } else { "." };
                waiting.push_back((&field.name, [&path, dot, &field.name].concat(), inner));
            }
        }
        Self {
            holders,
            current: Vec::new(),
            descriptions: BTreeMap::new(),
            anchors: BTreeMap::new(),
        }
    }

    pub fn start_section(&mut self) {
        self.current = vec![""];
    }

    /// Takes the entries that describe fields, and returns the others. `lead` is the heading and
    /// the paragraphs above the list.
    pub fn describe<'t>(&mut self, lead: &[&str], items: &[Item<'t>]) -> Vec<Item<'t>> {
        let entries: Vec<_> = items.iter().map(|item| Entry::of(item.text)).collect();
        let names = entries.iter().flatten().filter(|entry| entry.holder.is_none());
        let holders = self.holders_of(&names.map(|entry| entry.name).collect::<Vec<_>>(), lead);
        if let (Some(first), Some(heading)) = (holders.first(), lead.first()) {
            self.anchors.entry(heading_anchor(heading)).or_insert(self.holders[first].0.clone());
        }
        let mut left = Vec::new();
        for (item, entry) in items.iter().zip(entries) {
            if !entry.is_some_and(|entry| self.give(&holders, entry)) {
                left.push(*item);
            }
        }
        if !holders.is_empty() {
            self.current = holders;
        }
        left
    }

    fn holders_of(&self, names: &[&str], lead: &[&str]) -> Vec<&'a str> {
        let overlap = |holder: &str| {
            names.iter().filter(|name| self.holders[holder].1.contains(**name)).count()
        };
        let all = self.holders.keys().copied();
        let fitting: Vec<_> = all.filter(|holder| 2 * overlap(holder) > names.len()).collect();
        let named_in = |text: &&str| {
            let found: Vec<_> = fitting.iter().copied().filter(|it| names_it(text, it)).collect();
            Some(found).filter(|found| !found.is_empty())
        };
        if let Some(named) = lead.iter().rev().find_map(named_in) {
            return named;
        }
        let most = fitting.iter().map(|holder| overlap(holder)).max();
        let best: Vec<_> = fitting.into_iter().filter(|it| Some(overlap(it)) == most).collect();
        if self.current.iter().any(|holder| best.contains(holder)) {
            return self.current.clone();
        }
        if best.len() == 1 { best } else { Vec::new() }
    }

    /// Whether the entry found its field.
    fn give(&mut self, holders: &[&str], entry: Entry<'_>) -> bool {
        let own = entry.holder.map(|holder| [holder]);
        let has_it = |holder: &&str| {
            self.holders.get(*holder).is_some_and(|(_, names)| names.contains(entry.name))
        };
        let holders = own.as_ref().map_or(holders, |own| own);
        let holders: Vec<_> = holders.iter().copied().filter(has_it).collect();
        if holders.is_empty() {
            return false;
        }
        let text = self.without_nested(entry.name, &entry.description);
        for holder in holders {
            let fields = self.descriptions.entry(holder.into()).or_default();
            let said = fields.entry(entry.name.into()).or_default();
            if !said.contains(&text) {
                said.extend([if said.is_empty() { "" } else { "\n\n" }, &text]);
            }
        }
        true
    }

    /// A description without the entries in it that describe the fields of `holder`.
    fn without_nested(&mut self, holder: &str, description: &str) -> String {
        if !self.holders.contains_key(holder) {
            return description.to_owned();
        }
        let is_bullet = |line: &str| line.trim_start().starts_with(['*', '-', '+']);
        let indent = |line: &str| line.len() - line.trim_start_matches(' ').len();
        let lines: Vec<_> = description.split_inclusive('\n').collect();
        let Some(depth) = lines.iter().skip(1).find(|it| is_bullet(it)).map(|it| indent(it)) else {
            return description.to_owned();
        };
        let mut kept = String::new();
        for piece in lines.chunk_by(|_, next| !is_bullet(next) || indent(next) > depth) {
            let piece = piece.concat();
            if !Entry::of(&piece).is_some_and(|entry| self.give(&[holder], entry)) {
                kept.push_str(&piece);
            }
        }
        kept.trim_end().to_owned()
    }

    pub fn finish(self) -> (Descriptions, BTreeMap<String, String>) {
        (self.descriptions, self.anchors)
    }
}

/// Whether a text has `` `cors_rule` `` in it, or is a heading such as "CORS Rule Block".
fn names_it(text: &str, holder: &str) -> bool {
    let spaced = text.to_lowercase().replace(['_', '\\', '`', '-'], " ");
    let is_filler = |word: &&str| {
        ["argument", "arguments", "attribute", "attributes", "block", "blocks", "reference"]
            .contains(word)
    };
    let words = spaced.split_whitespace().filter(|word| !is_filler(word));
    let is_heading = words.eq(holder.split('_'));
    let as_code = [format!("`{holder}`"), format!(".{holder}`")];
    !holder.is_empty() && (is_heading || as_code.iter().any(|code| text.contains(code)))
}

/// As the Registry and GitHub make it.
fn heading_anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|c| c.is_alphanumeric() || " -_".contains(*c));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

struct Entry<'t> {
    /// Given when the entry has a path, such as `rule.0.id`.
    holder: Option<&'t str>,
    name: &'t str,
    description: String,
}

impl<'t> Entry<'t> {
    fn of(text: &'t str) -> Option<Self> {
        static HEAD: LazyLock<Regex> = LazyLock::new(|| {
            let name = r"^\s*(?:[*+-]|[0-9]+[.)])\s+\**`([\w.#*-]+)`\**\s*[-–—:]*\s*";
            // The schema says these, and the page shows them from there.
            let presence =
                r"(?:\(\**(?i:required|optional|computed|read-only)\**(?:\)[\s:-]*|(,\s*)))?";
            Regex::new(&format!("{name}{presence}")).expect("the pattern is valid")
        });
        let head = HEAD.captures(text)?;
        let is_index = |part: &&str| part.chars().all(|c| c.is_ascii_digit() || "#*".contains(c));
        let mut parts = head.get(1)?.as_str().rsplit('.').filter(|part| !is_index(part));
        let (name, holder) = (parts.next()?, parts.next());

        let mut lines = text[head.get(0)?.end()..].lines();
        let mut description = if head.get(2).is_some() { "(" } else { "" }.to_owned();
        description.push_str(lines.next().unwrap_or_default());
        let own_indent = text.len() - text.trim_start().len() + 2;
        for line in lines {
            let spaces = line.len() - line.trim_start_matches(' ').len();
            description.extend(["\n", &line[spaces.min(own_indent)..]]);
        }
        Some(Self { holder, name, description: description.trim_end().to_owned() })
    }
}
