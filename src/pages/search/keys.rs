//! The sorted keys that lead from a query to records.

use std::fmt::Write;

use super::records::{Record, Role};

const SHARD_BYTES: usize = 12 * 1024;
/// Nobody types more than this of the end of a name.
const MAX_ENDING_BYTES: usize = 48;
/// A key's postings are written in runs of this many, so that a common one can span shards.
const RUN: usize = 256;

/// A key with a posting: a record's number times 8, plus a class.
///
/// Among names the class is 0 for a resource, 1 for a function and 2 for the rest; among all keys
/// 4 is added if the key is only the end of a name.
type Posting = (Box<str>, u32);

/// Three lists, so that thousands of properties called `name` never crowd out a resource.
#[derive(Default)]
pub struct Keys {
    names: Vec<Posting>,
    spellings: Vec<Posting>,
    members: Vec<Posting>,
}

pub struct Shard {
    pub first: String,
    pub json: String,
}

impl Keys {
    pub fn add(&mut self, record: &Record<'_>, number: u32) {
        let class = match record.kind {
            "resource" | "kind" | "component" | "provider" => 0,
            "function" | "method" => 1,
            _ => 2,
        };
        let posting = number * 8 + class;
        let own = (record.role == Role::Item).then(|| key(&record.name).0);
        if own.is_some() {
            push_with_endings(&mut self.names, &record.name, posting);
        }
        let others = record.spelled.iter().chain(&record.other_names).map(|name| key(name).0);
        let others = others.filter(|other| Some(other) != own.as_ref());
        self.spellings.extend(others.map(|other| (other.into(), posting)));
        for member in &record.members {
            match record.role {
                Role::Item if record.kind != "kind" => {
                    push_with_endings(&mut self.members, &member.0, posting)
                }
                Role::Fields => push_path(&mut self.members, &member.0, posting),
                _ => {}
            }
        }
    }

    pub fn shards(self) -> [(&'static str, Vec<Shard>); 3] {
        [
            ("names", shards(self.names)),
            ("spellings", shards(self.spellings)),
            ("members", shards(self.members)),
        ]
    }
}

/// A name in lower case without separators, and the offsets in that at which its words start.
fn key(name: &str) -> (String, Vec<usize>) {
    let (mut key, mut starts) = (String::with_capacity(name.len()), Vec::new());
    let mut chars = name.chars().peekable();
    let mut previous = ' ';
    while let Some(c) = chars.next() {
        if c.is_alphanumeric() {
            let ends_acronym =
                previous.is_uppercase() && chars.peek().is_some_and(|next| next.is_lowercase());
            if !previous.is_alphanumeric()
                || (c.is_uppercase() && (!previous.is_uppercase() || ends_acronym))
            {
                starts.push(key.len());
            }
            key.extend(c.to_lowercase());
        }
        previous = c;
    }
    (key, starts)
}

fn push_with_endings(list: &mut Vec<Posting>, name: &str, posting: u32) {
    let (key, starts) = key(name);
    let endings =
        starts.into_iter().filter(|&start| start > 0 && key.len() - start <= MAX_ENDING_BYTES);
    list.extend(endings.map(|start| (key[start..].into(), posting + 4)));
    list.push((key.into(), posting));
}

/// A field is found by its name, by that after its parent's, and by its whole path.
fn push_path(list: &mut Vec<Posting>, path: &str, posting: u32) {
    let mut starts = path.rmatch_indices('.').map(|(at, _)| at + 1);
    push_with_endings(list, &path[starts.next().unwrap_or(0)..], posting);
    list.extend(starts.take(1).chain([0]).map(|start| (key(&path[start..]).0.into(), posting)));
}

/// Each shard is a list of `[characters shared with the key before, the rest, postings…]`.
fn shards(mut list: Vec<Posting>) -> Vec<Shard> {
    list.retain(|(key, _)| !key.is_empty());
    list.sort_unstable_by(|(a, x), (b, y)| (a, x % 8, x).cmp(&(b, y % 8, y)));
    list.dedup();
    let mut shards: Vec<Shard> = Vec::new();
    let mut previous = "";
    for run in list.chunk_by(|a, b| a.0 == b.0).flat_map(|same| same.chunks(RUN)) {
        let key: &str = &run[0].0;
        let mut shared =
            previous.bytes().zip(key.bytes()).take_while(|(a, b)| a == b && a.is_ascii()).count();
        if shards.last().is_none_or(|shard| shard.json.len() > SHARD_BYTES) {
            // The shortest start of the key that sorts after the shard before, or all of a repeated key.
            let end = key
                .char_indices()
                .map(|(at, _)| at)
                .find(|&at| key[..at] > *previous)
                .unwrap_or(key.len());
            let first = if key == previous { format!("{key} ") } else { key[..end].to_owned() };
            shards.push(Shard { first, json: String::new() });
            shared = 0;
        }
        let last = shards.len() - 1;
        let json = &mut shards[last].json;
        let _ = write!(
            json,
            "{}[{shared},\"{}\"",
            if json.is_empty() { '[' } else { ',' },
            &key[shared..]
        );
        run.iter().for_each(|(_, posting)| _ = write!(json, ",{posting}"));
        json.push(']');
        previous = key;
    }
    shards.iter_mut().for_each(|shard| shard.json.push(']'));
    shards
}

#[cfg(test)]
mod tests {
    use super::*;

    fn endings(name: &str) -> Vec<String> {
        let (key, starts) = key(name);
        starts.into_iter().map(|start| key[start..].to_owned()).collect()
    }

    #[test]
    fn words_start_at_capitals_and_after_separators() {
        assert_eq!(endings("WebApp"), ["webapp", "app"]);
        assert_eq!(endings("web_app"), ["webapp", "app"]);
        assert_eq!(endings("ServiceCIDRPatch"), ["servicecidrpatch", "cidrpatch", "patch"]);
        assert_eq!(endings("s3Bucket"), ["s3bucket", "bucket"]);
    }
}
