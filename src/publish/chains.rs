//! Chooses which file is stored as a delta of which.

use rayon::prelude::*;

use super::contents::SiteFile;
use super::plan::Plan;

/// git makes deltas anew in a chain that is longer than this.
const CHAIN_FILES: usize = 50;
/// A chain is held in memory.
const CHAIN_BYTES: u64 = 8 << 20;
/// So many changed files are left whole, for git to send as deltas of their old versions.
const FEW_CHANGED: usize = 1000;

/// The added and changed files, in lists in which each is likely to resemble the one before.
pub fn of<'a>(plan: &Plan<'a>) -> Vec<Vec<&'a SiteFile>> {
    let mut chains = Vec::new();
    let mut files = plan.added.clone();
    if plan.changed.len() <= FEW_CHANGED {
        chains.extend(plan.changed.iter().map(|&file| vec![file]));
    } else {
        files.extend(&plan.changed);
    }
    // Within a view, paths that end alike are one member of many types, or one page of many versions.
    files.par_sort_by_cached_key(|&file| {
        let view = file.path.split('/').nth(1);
        (view, file.path.bytes().rev().collect::<Vec<_>>())
    });

    let mut chain = Vec::new();
    let mut bytes = 0;
    for file in files {
        bytes += file.size;
        if chain.len() == CHAIN_FILES || bytes > CHAIN_BYTES {
            chains.push(std::mem::take(&mut chain));
            bytes = file.size;
        }
        chain.push(file);
    }
    chains.push(chain);
    chains
}
