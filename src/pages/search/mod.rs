//! The search index, as small scripts that a page loads only when a query needs them.
//!
//! A *record* is one schema item with its members, its tree of fields and its symbols in every
//! language. A *key* is a name in lower case and without separators, and leads to the records that
//! may hold a hit. A script then matches the query against those records, so every hit is real.
//! Descriptions and guides are kept as *passages*, to which their *words* lead.
//! `index.js` says which shard holds which keys, records, words and passages.
//! `themes/scripts/search` reads all this.

mod items;
mod keys;
mod pages;
mod passages;
mod records;
mod shards;
mod sorted_shards;
mod symbols;
mod tree;
mod ways;
mod word_index;
mod words;

use serde_json::json;

use super::content::File;
use super::site::{Home, PackageVersion, Site};
use keys::Keys;
use passages::{Passages, Tier};
use shards::Series;

const MOST_RECORD_SHARDS: usize = 2000;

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
    let mut passages = Passages::default();
    // Where each run of one package's records starts: its name, first record and first passages.
    let mut packages: Vec<(&str, u32, [u32; 4])> = Vec::new();
    items::records(site, &versions, &mut |mut record| {
        record.rank = records::rank(record.kind);
        keys.add(&record, records.len());
        if packages.last().is_none_or(|(name, ..)| *name != record.package) {
            packages.push((record.package, records.len(), passages.counts()));
        }
        if let Some(tree) = &mut record.tree {
            let tier = record.field_tier as usize;
            tree.first_passage = (tier, passages.counts()[tier]);
            tree.embedded
                .iter_mut()
                .for_each(|it| it.0 = passages.counts()[Tier::Embedded as usize]);
        }
        passages.add(&record, records.len(), &mut write);
        records.push(&record, &mut write);
    });

    // Smaller shards give a query more hits, and a site of many items can spare the files.
    let record_shards = (records.len() as usize / 4).max(600);
    let (passages, words) = passages.finish(&mut write);
    let directory = json!({
        "records": records.finish(record_shards, &mut write),
        "passages": passages,
        "words": words,
        "packages": packages,
        "modules": keys.module_starts(),
        "keys": keys.write(&mut write),
    });
    write("index", &directory.to_string());
}
