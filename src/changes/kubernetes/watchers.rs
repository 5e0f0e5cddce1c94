//! Whether a rule around a field may read it. A new default is harmless only if none does.

use rustc_hash::FxHashMap;
use serde_json::json;

use crate::schema::kubernetes::manifests::cel;
use crate::schema::kubernetes::{ListType, Schema};

/// Stands for a keyword that looks at a value as a whole.
const EVERYTHING: &str = "*";

/// The words in the rules and branches of the schemas that the walk is inside, with their counts.
#[derive(Default)]
pub struct Watchers(FxHashMap<String, usize>);

impl Watchers {
    /// Returns what to give [`Self::leave`].
    pub fn enter(&mut self, schema: &Schema) -> Vec<String> {
        let branches = schema.branches().map(|(.., branch)| branch).chain(&schema.not);
        let branches: Vec<_> = branches.map(|branch| json!(branch).to_string()).collect();
        let rules = schema.rules.iter().map(|rule| &rule.rule);
        let texts = rules.chain(&branches).chain(&schema.list_map_keys);
        let mut watched: Vec<_> = texts.flat_map(|text| words(text)).map(str::to_owned).collect();
        let sees_all = !schema.allowed.is_empty()
            || schema.unique_items
            || schema.list_type == Some(ListType::Set)
            || schema.rules.iter().any(|rule| compares_whole_values(&rule.rule))
            || watched.iter().any(|word| word == "maxProperties" || word == "minProperties");
        watched.extend(sees_all.then(|| EVERYTHING.to_owned()));
        for word in &watched {
            *self.0.entry(word.clone()).or_default() += 1;
        }
        watched
    }

    pub fn leave(&mut self, words: Vec<String>) {
        for word in words {
            self.0.entry(word).and_modify(|count| *count -= 1);
        }
    }

    pub fn may_read(&self, name: &str) -> bool {
        let has = |word: &str| self.0.get(word).is_some_and(|count| *count > 0);
        has(EVERYTHING) || words(name).all(has)
    }
}

/// Whether a rule may compare two objects, as `x == y` does, and so read fields that it does not name.
fn compares_whole_values(rule: &str) -> bool {
    let is_scalar = |token: &str| {
        matches!(token, "true" | "false" | "null" | "has" | "size" | "!" | "-")
            || token.ends_with(['\'', '"'])
            || token.starts_with(|c: char| c.is_ascii_digit())
    };
    let tokens = cel::tokens(rule);
    // The stored object gets the same default as the new one.
    let is_immutability =
        matches!(tokens[..], ["self", "==", "oldSelf"] | ["oldSelf", "==", "self"]);
    let compares = |at: usize| {
        let right = tokens[at + 1..].iter().find(|token| **token != "[");
        matches!(tokens[at], "==" | "!=" | "in")
            && !is_scalar(tokens[at - 1])
            && !right.is_some_and(|token| is_scalar(token))
    };
    !is_immutability && (1..tokens.len()).any(compares)
}

/// A rule writes `a-b` as `a__dash__b`, and both have the words `a` and `b`.
fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
}
