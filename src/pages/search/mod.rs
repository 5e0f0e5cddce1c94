//! The search index, as small scripts that a page loads only when a query needs them.
//!
//! A *record* is one schema item with its members, its tree of fields and its symbols in every
//! language. A *key* is a name in lower case and without separators, and leads to the records that
//! may hold a hit. A script then matches the query against those records, so every hit is real.
//! `index.js` says which shard holds which keys and records.
//! `themes/scripts/search` reads all this.

mod guides;
mod items;
mod keys;
mod records;
mod shards;
mod symbols;
mod tree;
mod ways;
mod words;

use serde_json::json;

use super::content::File;
use super::site::{Home, PackageVersion, Site};
use keys::Keys;
use shards::Series;

const MOST_RECORD_SHARDS: usize = 2000;
const TEXT_SHARDS: usize = 100;

/// All newest versions share an index, and each older one has its own.
pub fn folder(version: &PackageVersion) -> String {
    format!("{}_search/", if version.home == Home::Older { &version.folder } else { "" })
}

/// One file of the index that `version` is in. The whole is made on first use, and kept.
pub fn file(site: &Site, version: &PackageVersion, path: &str) -> Option<File> {
    let files = version.search.get_or_init(|| {
        let mut files = Vec::new();
        index(site, version, &mut |path, bytes| files.push((path, bytes)));
        files
    });
    let (path, bytes) = files.iter().find(|(address, _)| address == path)?.clone();
    Some(File::Data { path, bytes })
}

/// Hands the path and content of each file of the index to `emit`.
pub fn index(site: &Site, owner: &PackageVersion, emit: &mut dyn FnMut(String, Vec<u8>)) {
    let versions: Vec<_> =
        if owner.home == Home::Older { vec![owner] } else { site.newest_versions().collect() };
    let folder = folder(owner);
    let mut write =
        |name: &str, json: &str| emit(format!("{folder}{name}.js"), File::script_bytes(json));
    let mut keys = Keys::default();
    let mut records = Series::new("records", MOST_RECORD_SHARDS);
    let mut texts = Series::new("texts", TEXT_SHARDS);
    items::records(site, &versions, &mut |mut record| {
        record.rank = records::rank(record.kind);
        keys.add(&record, records.len());
        if let Some(tree) = &mut record.tree {
            tree.move_later_texts(&mut texts, &mut write);
        }
        records.push(&record, &mut write);
    });

    // Smaller shards give a query more hits, and a site of many items can spare the files.
    let record_shards = (records.len() as usize / 4).max(600);
    let directory = json!({
        "records": records.finish(record_shards, &mut write),
        "texts": texts.finish(TEXT_SHARDS, &mut write),
        "modules": keys.module_starts(),
        "keys": keys.write(&mut write),
    });
    write("index", &directory.to_string());
}
