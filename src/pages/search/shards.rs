//! Numbered values, cut into files by size.

use serde::Serialize;

/// Shards grow within these bounds, so that a large series has about as many as are wanted.
const MIN_SHARD_BYTES: usize = 6 * 1024;
const MAX_SHARD_BYTES: usize = 20 * 1024;

/// Takes a file's name, without its folder and extension, and its JSON.
pub type Write<'a> = dyn FnMut(&str, &str) + 'a;

/// Each value as JSON.
#[derive(Default)]
pub struct Series(Vec<Box<str>>);

impl Series {
    pub fn len(&self) -> u32 {
        self.0.len() as u32
    }

    pub fn push(&mut self, value: &impl Serialize) {
        self.0.push(serde_json::to_string(value).unwrap_or_default().into());
    }

    /// Returns how many values each shard has, and how many kilobytes.
    pub fn write(self, name: &str, wanted: usize, write: &mut Write<'_>) -> Vec<(usize, usize)> {
        let total: usize = self.0.iter().map(|json| json.len()).sum();
        let limit = (total / wanted).clamp(MIN_SHARD_BYTES, MAX_SHARD_BYTES);
        let (mut shards, mut values) = (Vec::new(), self.0.into_iter().peekable());
        while let Some(first) = values.next() {
            let (mut json, mut count) = (["[", &first].concat(), 1);
            while let Some(next) = values.next_if(|next| json.len() + next.len() <= limit) {
                json.extend([",", &next]);
                count += 1;
            }
            json.push(']');
            write(&format!("{name}-{}", shards.len()), &json);
            shards.push((count, kilobytes(&json)));
        }
        shards
    }
}

/// At least the size of the script that holds this JSON.
pub fn kilobytes(json: &str) -> usize {
    (json.len() + 16).div_ceil(1000)
}
