//! The search index, as small scripts that a page loads only when a query needs them.
//!
//! A *record* is one schema item with its spellings in every language and its members. A *key* is
//! a name, or its end from some word on, in lower case and without separators. Keys are sorted
//! and cut into shards by size, and `index.js` holds the first key of each shard.
//! `themes/default/scripts/30-search-index.js` reads all this.

mod fields;
mod keys;
mod records;

use serde_json::json;

use super::content::File;
use super::site::{Home, Layout, PackageVersion, Site};
use crate::sdk::Language;
use keys::Keys;

/// A shard of records is closed before it would exceed this, or when its slots run out.
const RECORD_SHARD_BYTES: usize = 6 * 1024;
const RECORD_SLOTS: usize = 32;

/// Each file's path and content.
type SearchIndex = Vec<(String, Vec<u8>)>;

/// All newest versions share an index, and each older one has its own.
pub fn folder(version: &PackageVersion) -> String {
    format!("{}_search/", if version.home == Home::Older { &version.folder } else { "" })
}

/// The files of the index that `version` is in, which is made on first use.
pub fn files<'a>(
    site: &Site,
    version: &'a PackageVersion,
) -> impl Iterator<Item = &'a (String, Vec<u8>)> + use<'a> {
    version.search.get_or_init(|| index(site, version)).iter()
}

pub fn as_file((path, bytes): &(String, Vec<u8>)) -> File {
    File::Data { path: path.clone(), bytes: bytes.clone() }
}

fn index(site: &Site, owner: &PackageVersion) -> SearchIndex {
    let versions: Vec<_> =
        if owner.home == Home::Older { vec![owner] } else { site.newest_versions().collect() };
    let mut keys = Keys::default();
    let mut shards = vec![Vec::<String>::new()];
    for record in versions.into_iter().flat_map(|version| records::records(site, version)) {
        let json = record.json();
        let is_full = |shard: &Vec<String>| {
            let bytes = shard.iter().map(String::len).sum::<usize>() + json.len();
            shard.len() == RECORD_SLOTS || (!shard.is_empty() && bytes > RECORD_SHARD_BYTES)
        };
        if shards.last().is_some_and(is_full) {
            shards.push(Vec::new());
        }
        let shard = shards.len() - 1;
        keys.add(&record, (shard * RECORD_SLOTS + shards[shard].len()) as u32);
        shards[shard].push(json);
    }

    let folder = folder(owner);
    let script =
        |name: String, json: &str| (format!("{folder}{name}.js"), File::script_bytes(json));
    let records = shards
        .into_iter()
        .enumerate()
        .map(|(n, shard)| script(format!("records-{n}"), &format!("[{}]", shard.join(","))));
    let mut files: Vec<_> = records.collect();
    let mut directory = serde_json::Map::new();
    for (list, shards) in keys.shards() {
        files.extend(
            shards.iter().enumerate().map(|(n, shard)| script(format!("{list}-{n}"), &shard.json)),
        );
        directory.insert(list.into(), shards.into_iter().map(|shard| shard.first).collect());
    }
    // The last column says whether a member's anchor starts with its type's name.
    let view = |(language, layout): (&Language, &dyn Layout)| {
        json!([language.id, language.title, layout.qualifies_anchors()])
    };
    directory.insert("views".into(), site.layouts().map(view).collect());
    files.push(script("index".into(), &serde_json::Value::from(directory).to_string()));
    files
}
