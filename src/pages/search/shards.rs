//! Numbered values, cut into files by size.

use std::collections::VecDeque;
use std::io::Write as _;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::Compression;
use flate2::write::ZlibEncoder;
use serde::Serialize;

/// Before compression. Shards grow within these bounds, so that a large series has about as many as are wanted.
const MIN_SHARD_BYTES: usize = 6 * 1024;
const MAX_SHARD_BYTES: usize = 20 * 1024;

/// Takes a file's name, without its folder and extension, and its JSON.
pub type Write<'a> = dyn FnMut(&str, &str) + 'a;

/// A list of values that is written as several files, its shards.
pub struct Series {
    name: &'static str,
    /// How many shards are wanted at most.
    most: usize,
    /// Each value that is in no shard yet, as JSON.
    waiting: VecDeque<Box<str>>,
    count: u32,
    bytes: usize,
    /// How many values each shard has, and how many kilobytes.
    shards: Vec<(usize, usize)>,
}

impl Series {
    pub fn new(name: &'static str, most: usize) -> Self {
        Self { name, most, waiting: VecDeque::new(), count: 0, bytes: 0, shards: Vec::new() }
    }

    pub fn len(&self) -> u32 {
        self.count
    }

    pub fn push(&mut self, value: &impl Serialize, write: &mut Write<'_>) {
        let json = serde_json::to_string(value).unwrap_or_default();
        self.count += 1;
        self.bytes += json.len();
        self.waiting.push_back(json.into());
        // Once the shards are sure to be the largest, a huge series need not be held.
        while self.bytes >= self.most * MAX_SHARD_BYTES && self.fills_a_shard() {
            self.write_shard(MAX_SHARD_BYTES, write);
        }
    }

    /// Returns how many values each shard has, and how many kilobytes.
    pub fn finish(mut self, wanted: usize, write: &mut Write<'_>) -> Vec<(usize, usize)> {
        let limit = (self.bytes / wanted.min(self.most)).clamp(MIN_SHARD_BYTES, MAX_SHARD_BYTES);
        while !self.waiting.is_empty() {
            self.write_shard(limit, write);
        }
        self.shards
    }

    fn fills_a_shard(&self) -> bool {
        let mut bytes = 0;
        self.waiting.iter().any(|json| {
            bytes += json.len();
            bytes > MAX_SHARD_BYTES
        })
    }

    fn write_shard(&mut self, limit: usize, write: &mut Write<'_>) {
        let mut json = String::new();
        let mut count = 0;
        while let Some(next) = self.waiting.front()
            && (count == 0 || json.len() + next.len() <= limit)
        {
            json.extend([if count == 0 { "[" } else { "," }, next]);
            self.waiting.pop_front();
            count += 1;
        }
        json.push(']');
        // Records are most of the index, and repeat themselves so much that a fast way will do.
        let json = compressed_with(json.as_bytes(), Compression::new(2));
        write(&format!("{}-{}", self.name, self.shards.len()), &json);
        self.shards.push((count, kilobytes(&json)));
    }
}

/// JSON as a JSON string of zlib data. Uncompressed, all descriptions would add a tenth to a site.
pub fn compressed(json: &[u8]) -> String {
    compressed_with(json, Compression::new(4))
}

fn compressed_with(json: &[u8], level: Compression) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), level);
    let bytes = encoder.write_all(json).and_then(|()| encoder.finish());
    format!("\"{}\"", BASE64_STANDARD.encode(bytes.expect("memory can be written to")))
}

/// At least the size of the script that holds this JSON.
pub fn kilobytes(json: &str) -> usize {
    (json.len() + 16).div_ceil(1000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_series_is_written_as_it_grows_into_the_same_shards() {
        let shards = |most| {
            let mut series = Series::new("records", most);
            let mut files = Vec::new();
            for length in 0..900 {
                series.push(&"x".repeat(length), &mut |_, json| files.push(json.to_owned()));
            }
            let early = files.len();
            series.finish(2, &mut |_, json| files.push(json.to_owned()));
            (early, files)
        };
        let ((early, written), (none, held)) = (shards(2), shards(100));
        assert_eq!((early, none, held.len()), (20, 0, 21));
        assert_eq!(written, held);
    }
}
