//! The words that lead from a query to passages, and against which its spelling is checked.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::ops::Range;

use rustc_hash::FxHashMap;
use serde_json::{Value, json};

use super::passages::Tier;
use super::records::Record;
use super::shards::{Write, compressed, kilobytes};
use super::sorted_shards::SortedShards;
use super::words::{FILLERS, for_each_word};

/// A list stops here. Its word is so common that a query takes every later passage to have it.
const MAX_STEPS: usize = 2500;
/// A file of the vocabulary has words of this many lengths, and at most so many words.
const LENGTHS_PER_BAND: usize = 3;
const WORDS_PER_BAND: usize = 2500;

/// How a word belongs to a passage.
#[derive(Clone, Copy)]
pub enum Role {
    /// It is in the heading, or in the name of the field or item.
    Name,
    Text,
    /// It is in the name of something that holds the passage.
    Around,
}

#[derive(Default)]
struct Word {
    /// How likely a reader is to mean it.
    weight: u32,
    lists: Vec<PassageList>,
}

/// The passages of one tier that have a word in one role.
struct PassageList {
    class: u8,
    /// A step of 0 or more skips so many passages and lists the next. One below 0 lists so many more.
    steps: Vec<i32>,
    /// The number after that of the last passage.
    end: u32,
}

impl PassageList {
    fn add(&mut self, mut numbers: Range<u32>) {
        if self.steps.len() >= MAX_STEPS || numbers.end <= self.end {
            return;
        }
        if self.steps.is_empty() || numbers.start > self.end {
            self.steps.push((numbers.start - self.end) as i32);
            self.end = numbers.start + 1;
        }
        numbers.start = self.end;
        self.end = numbers.end;
        match self.steps.last_mut() {
            _ if numbers.is_empty() => {}
            Some(more) if *more < 0 => *more -= numbers.len() as i32,
            _ => self.steps.push(-(numbers.len() as i32)),
        }
    }
}

/// Every word of an index's names and passages.
#[derive(Default)]
pub struct WordIndex(FxHashMap<Box<str>, Word>);

impl WordIndex {
    fn with_word(&mut self, word: &str, change: impl FnOnce(&mut Word)) {
        match self.0.get_mut(word) {
            Some(known) => change(known),
            None => change(self.0.entry(word.into()).or_default()),
        }
    }

    /// Makes the words of names known, even where nothing describes them.
    pub fn note_names(&mut self, record: &Record<'_>) {
        let mut note = |name: &str, weight: u32| {
            for_each_word(name, |word| self.with_word(word, |word| word.weight += weight));
        };
        note(record.package, 1);
        note(record.module, 1);
        note(&record.name, if record.rank == 0 { 50 } else { 5 });
        match &record.tree {
            Some(tree) => tree.names().for_each(|name| note(name, 2)),
            None => record.members.iter().for_each(|member| note(&member.name, 2)),
        }
    }

    pub fn post(&mut self, text: &str, tier: Tier, role: Role, numbers: Range<u32>) {
        let class = 3 * tier as u8 + role as u8;
        let post = |word: &mut Word| {
            word.weight += 1;
            let at = word.lists.iter().position(|list| list.class == class).unwrap_or_else(|| {
                word.lists.push(PassageList { class, steps: Vec::new(), end: 0 });
                word.lists.len() - 1
            });
            word.lists[at].add(numbers.clone());
        };
        for_each_word(text, |word| self.with_word(word, post));
    }

    /// A row is a word and its lists. Returns all that a query must know to read them.
    pub fn write(mut self, write: &mut Write<'_>) -> Value {
        for filler in FILLERS {
            self.0.remove(filler);
        }
        let mut words: Vec<_> = self.0.into_iter().collect();
        words.sort_unstable_by(|a, b| a.0.cmp(&b.0));
        let steps: usize =
            words.iter().flat_map(|(_, word)| &word.lists).map(|list| list.steps.len()).sum();
        let mut shards = SortedShards::new("words", 20 * words.len() + 3 * steps);
        for (text, word) in &words {
            let mut row = String::new();
            for list in &word.lists {
                let _ = write!(row, ",[{}", list.class);
                for step in &list.steps {
                    let _ = write!(row, ",{step}");
                }
                row.push(']');
            }
            shards.push(text, &row, write);
        }
        json!({
            "shards": shards.finish(write),
            "maxSteps": MAX_STEPS,
            "fillers": FILLERS.join(" "),
            "vocabulary": write_vocabulary(&words, write),
        })
    }
}

/// The likeliest words first, in files by length, since one slip changes that by one at most.
/// Returns the shortest and longest length in each file, and its kilobytes.
fn write_vocabulary(words: &[(Box<str>, Word)], write: &mut Write<'_>) -> Vec<[usize; 3]> {
    let mut bands = BTreeMap::<_, Vec<_>>::new();
    for (text, word) in words {
        let length = text.chars().count();
        if length >= LENGTHS_PER_BAND && text.starts_with(char::is_alphabetic) {
            bands
                .entry(length / LENGTHS_PER_BAND)
                .or_default()
                .push((Reverse(word.weight), &**text));
        }
    }
    let mut directory = Vec::new();
    for (band, mut words) in bands {
        words.sort_unstable();
        let words: Vec<_> = words.iter().take(WORDS_PER_BAND).map(|(_, text)| *text).collect();
        let json = compressed(json!(words.join(" ")).to_string().as_bytes());
        write(&format!("vocabulary-{}", directory.len()), &json);
        let shortest = band * LENGTHS_PER_BAND;
        directory.push([shortest, shortest + LENGTHS_PER_BAND - 1, kilobytes(&json)]);
    }
    directory
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_has_the_steps_that_scripts_read_its_passages_from() {
        let vectors = include_str!("../../../tests/vectors/passage-lists.json");
        for (runs, steps) in
            serde_json::from_str::<Vec<(Vec<(u32, u32)>, Vec<i32>)>>(vectors).unwrap()
        {
            let mut list = PassageList { class: 0, steps: Vec::new(), end: 0 };
            runs.iter().for_each(|&(start, end)| list.add(start..end));
            assert_eq!(list.steps, steps, "{runs:?}");
        }
    }
}
