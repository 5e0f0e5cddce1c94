//! Rows that are sorted by a key, cut into compressed files.

use std::fmt::Write as _;

use serde_json::{Value, json};

use super::shards::{Write, compressed, kilobytes};

/// Before compression. Shards grow within these bounds, so that a large list has about this many.
const SHARDS: usize = 400;
const MIN_SHARD_BYTES: usize = 6 * 1024;
const MAX_SHARD_BYTES: usize = 14 * 1024;

/// Writes a list whose rows start with how much their key shares with the one before, and the rest of it.
#[derive(Default)]
pub struct SortedShards<'a> {
    name: &'a str,
    limit: usize,
    /// The open shard, without its closing bracket.
    json: String,
    last_key: &'a str,
    /// For each shard a text that sorts after all keys before it, and its kilobytes once it is written.
    shards: Vec<(String, usize)>,
}

impl<'a> SortedShards<'a> {
    pub fn new(name: &'a str, expected_bytes: usize) -> Self {
        let limit = (expected_bytes / SHARDS).clamp(MIN_SHARD_BYTES, MAX_SHARD_BYTES);
        Self { name, limit, ..Self::default() }
    }

    /// `values` are the rest of the row as JSON, each after a comma. A key needs no escaping.
    pub fn push(&mut self, key: &'a str, values: &str, write: &mut Write<'_>) {
        let is_first = self.json.is_empty();
        if is_first {
            self.shards.push((bound(self.last_key, key), 0));
        }
        let shared = if is_first { 0 } else { shared(self.last_key, key) };
        let opening = if is_first { '[' } else { ',' };
        let _ = write!(self.json, "{opening}[{shared},\"{}\"{values}]", &key[shared..]);
        self.last_key = key;
        if self.json.len() >= self.limit {
            self.write_shard(write);
        }
    }

    /// Returns the directory, whose bounds are shortened as keys are.
    pub fn finish(mut self, write: &mut Write<'_>) -> Value {
        if !self.json.is_empty() {
            self.write_shard(write);
        }
        let mut directory = Vec::new();
        let mut before = "";
        for (bound, kilobytes) in &self.shards {
            let shared = shared(before, bound);
            directory.push(json!([shared, bound[shared..], kilobytes]));
            before = bound;
        }
        directory.into()
    }

    fn write_shard(&mut self, write: &mut Write<'_>) {
        self.json.push(']');
        let json = compressed(self.json.as_bytes());
        let number = self.shards.len() - 1;
        write(&format!("{}-{number}", self.name), &json);
        self.shards[number].1 = kilobytes(&json);
        self.json.clear();
    }
}

/// The shortest start of `key` that sorts after `previous`. For a key that goes on from the shard
/// before, it is just after that key.
fn bound(previous: &str, key: &str) -> String {
    if key == previous {
        return format!("{key} ");
    }
    let end = key.char_indices().map(|(at, _)| at).find(|&at| key[..at] > *previous);
    key[..end.unwrap_or(key.len())].to_owned()
}

/// Only ASCII is shared, which scripts count as Rust does.
fn shared(a: &str, b: &str) -> usize {
    a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b && a.is_ascii()).count()
}
