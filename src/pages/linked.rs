//! Finds what there is at the addresses that written pages name, by making the files there.

use std::cell::RefCell;
use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::xxh3_64;

use super::content::File;
use super::site::{Presence, Site};
use super::tasks::Task;
use super::{guides, site_files};

/// By address and anchor.
pub fn pages(site: &Site) -> BTreeMap<(String, String), Presence> {
    let linked = RefCell::new(BTreeMap::new());
    let files = RefCell::new(Files::default());
    let find = |address: &str, anchor: &str| {
        let key = (address.to_owned(), anchor.to_owned());
        let look = || files.borrow_mut().presence(site, address, anchor);
        *linked.borrow_mut().entry(key).or_insert_with(look)
    };
    guides::follow_all(site, &find);
    site_files::follow_introduction(site, &find);
    linked.into_inner()
}

/// What is left of the tasks that have been run. Each is run once, however many links lead to it.
#[derive(Default)]
struct Files {
    tasks: FxHashSet<Task>,
    /// By address, the hashes of a page's anchors. Any other file may have any anchor.
    anchors: FxHashMap<String, Option<FxHashSet<u64>>>,
}

impl Files {
    fn presence(&mut self, site: &Site, address: &str, anchor: &str) -> Presence {
        if !self.anchors.contains_key(address) {
            self.make(site, address);
        }
        match self.anchors.get(address) {
            None => Presence::Nothing,
            Some(Some(ids)) if !anchor.is_empty() && !ids.contains(&hash(anchor)) => {
                Presence::PageAlone
            }
            Some(_) => Presence::Whole,
        }
    }

    fn make(&mut self, site: &Site, address: &str) {
        for task in site.tasks_for(address) {
            if !self.anchors.contains_key(address) && self.tasks.insert(task) {
                site.render(task, &mut |file| {
                    self.anchors.entry(file.path().to_owned()).or_insert_with(|| anchors_of(&file));
                });
            }
        }
    }
}

fn anchors_of(file: &File) -> Option<FxHashSet<u64>> {
    let mut ids = FxHashSet::default();
    match file {
        File::Page(page) => page.visit_anchors(&mut |id| _ = ids.insert(hash(id))),
        File::Markdown { anchors, .. } => ids.extend(anchors.iter().map(|id| hash(id))),
        _ => return None,
    }
    Some(ids)
}

fn hash(anchor: &str) -> u64 {
    xxh3_64(anchor.as_bytes())
}
