//! Reads a heading or a sentence that leads to a list: which blocks it names, and if it says more.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashSet;

use super::entry::path_names;
use super::holders::{Holders, Namesakes, letters};

/// The words of "The `x` block supports the following arguments:" and its many variants.
const FORMULA_WORDS: &str = "a above accept accepts addition additional additionally all allows also an and are \
    argument arguments as attribute attributes available be below block blocks can computed config configuration \
    consist consists contain contains data defined documented each element elements entry every export exported \
    exports exposed exposes field fields following follows for has have holds in include includes inside is it item \
    its list listed nested object objects of option optional options or parameter parameters properties provides \
    readonly reference required resource schema section set source structure sub subblock sublist support \
    supported supports takes the these this those to under which with within";
/// No block's name has more words.
const MAX_NAME_WORDS: usize = 8;
/// A longer paragraph is no lead, whatever it names.
const MAX_BYTES: usize = 400;

/// What a heading or a paragraph says of the list below it.
#[derive(Default)]
pub struct Lead {
    /// For each name in it, the holders that are called so.
    pub names: Vec<Namesakes>,
    /// The names that are written as code, and are no holder's.
    pub unknown: Vec<String>,
    /// But for names, it has only the words of a formula.
    pub is_formula: bool,
}

fn is_formula_word(word: &str) -> bool {
    static WORDS: LazyLock<FxHashSet<&str>> =
        LazyLock::new(|| FORMULA_WORDS.split_whitespace().collect());
    WORDS.contains(word)
}

impl Lead {
    /// `text` has its code in backticks. `item` is the name of the page's subject.
    pub fn of(text: &str, is_heading: bool, item: &str, holders: &Holders<'_>) -> Self {
        static WORD: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"`[^`]*`|(?i:read-only)|\w+(?:\.[\w#*]+)*").expect("the pattern is valid")
        });
        if text.len() > MAX_BYTES {
            return Self::default();
        }
        let words: Vec<_> = WORD.find_iter(text).map(|word| word.as_str()).collect();
        let spelled: Vec<_> = words.iter().map(|word| letters(word)).collect();
        let mut lead = Self { is_formula: true, ..Self::default() };
        let mut at = 0;
        while let Some(word) = words.get(at) {
            if word.contains(['`', '.']) {
                lead.add_path(word.trim_matches('`'), item, holders);
                at += 1;
                continue;
            }
            let plain = words[at..].iter().take_while(|word| !word.contains(['`', '.'])).count();
            let (length, named) =
                longest_name(&spelled[at..at + plain.min(MAX_NAME_WORDS)], holders);
            // A block may be called `options` or `source`, which mostly are just words.
            let is_meant = !spelled[at..at + length].iter().all(|word| is_formula_word(word))
                || is_heading && words.len() == length && !["Required", "Optional"].contains(&text)
                || spelled.get(at + length).is_some_and(|next| next == "block")
                    && lead.names.is_empty()
                    && lead.unknown.is_empty();
            if let Some(named) = named.filter(|_| is_meant) {
                lead.names.push(named);
                at += length;
                continue;
            }
            if !is_formula_word(&spelled[at]) && *word != item {
                lead.is_formula = false;
                // "HanaDB" for `hana`.
                let starts = (4..spelled[at].len()).rev().filter_map(|end| spelled[at].get(..end));
                if is_heading {
                    lead.names.extend(starts.filter_map(|start| holders.named(start)).take(1));
                }
            }
            at += 1;
        }
        lead
    }

    /// Whether it is a formula about some block, known or not.
    pub fn opens_block(&self) -> bool {
        self.is_formula && !(self.names.is_empty() && self.unknown.is_empty())
    }

    fn add_path(&mut self, written: &str, item: &str, holders: &Holders<'_>) {
        let mut path = path_names(written);
        if path.first() == Some(&item) {
            path.remove(0);
        }
        let mut named = holders.ending_in(&path);
        if let ([name], None) = (&path[..], &named) {
            named = holders.named(&(letters(name) + "s"));
        }
        match named {
            // A whole path means just that block.
            Some(named) if path.len() > 1 && holders.all[named[0]].path == path.join(".") => {
                self.names.push(vec![named[0]].into());
            }
            Some(named) => self.names.push(named),
            // The item's own block. The arguments of an action or a list resource stand in `config`.
            None if matches!(path[..], [] | ["provider" | "resource" | "data" | "config"]) => {}
            None => self.unknown.push(written.to_owned()),
        }
    }
}

/// How many of these words are the name of some holders, in the singular or the plural.
fn longest_name(words: &[String], holders: &Holders<'_>) -> (usize, Option<Namesakes>) {
    let mut name = words.concat();
    for length in (1..=words.len()).rev() {
        name.push('s');
        let written = &name[..name.len() - 1];
        let spellings = [written, written.strip_suffix('s').unwrap_or(written), &name];
        if let Some(named) = spellings.into_iter().find_map(|spelling| holders.named(spelling)) {
            return (length, Some(named));
        }
        name.truncate(written.len() - words[length - 1].len());
    }
    (0, None)
}
