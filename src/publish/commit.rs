//! Makes the commit, with its folders and files, as one pack.
//!
//! git would hash and compress the files on one thread, and search for similar ones when it pushes.
//! A pack whose objects are already deltas of each other, it sends as it is. No ignore rule,
//! attribute or line-end setting applies.

use std::path::Path;
use std::time::SystemTime;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::branch::{Branch, FOLDER_MODE, TreeEntry};
use super::contents::SiteFile;
use super::encoder::Encoder;
use super::hash::{HashFunction, Id, ObjectKind};
use super::pack::Pack;
use super::plan::Plan;
use super::{chains, record};
use crate::diagnostic::Result;
use crate::git::Git;

const FILE_MODE: u32 = 0o100644;

pub fn create(root: &Path, plan: &Plan, branch: &Branch, hash: HashFunction) -> Result<Id> {
    // A partial clone has the branch's folders, but may lack its files.
    let folders = branch.entries.iter().filter(|entry| entry.mode == FOLDER_MODE);
    let pack = Pack::start(hash, folders.map(|entry| entry.id.clone()).collect())?;
    let store = |encoder: &mut Encoder, files: Vec<&SiteFile>| {
        let ids = pack.add_chain(encoder, files.iter().map(|file| file.read(root)))?;
        Ok(files.iter().zip(ids).map(|(file, id)| file_entry(&file.path, id)).collect())
    };
    let stored: Vec<Vec<_>> =
        chains::of(plan).into_par_iter().map_init(Encoder::new, store).collect::<Result<_>>()?;
    let mut stored: Vec<_> = stored.into_iter().flatten().collect();
    let mut encoder = Encoder::new();
    if let Some(text) = &plan.record {
        let id = pack.add(&mut encoder, ObjectKind::Blob, text.as_bytes())?;
        stored.push(file_entry(record::PATH, id));
    }

    let mut gone: FxHashSet<_> = plan.removed.iter().map(|path| path.as_bytes()).collect();
    gone.extend(stored.iter().map(|entry| &*entry.path));
    let stays = |entry: &&TreeEntry| entry.mode != FOLDER_MODE && !gone.contains(&*entry.path);
    let mut files: Vec<_> = branch.entries.iter().filter(stays).chain(&stored).collect();
    files.par_sort_unstable_by(|a, b| a.path.cmp(&b.path));
    let tree = add_tree(&pack, &mut encoder, &files, 0)?;

    let text = commit_text(&tree, branch.tip.as_deref());
    let commit = pack.add(&mut encoder, ObjectKind::Commit, text.as_bytes())?;
    pack.finish()?;
    Ok(commit)
}

fn file_entry(path: &str, id: Id) -> TreeEntry {
    TreeEntry { path: path.into(), mode: FILE_MODE, id }
}

/// Adds the folder of these files, whose paths in it begin at `start`. To be sorted by path is
/// the order that git wants.
fn add_tree(
    pack: &Pack,
    encoder: &mut Encoder,
    mut files: &[&TreeEntry],
    start: usize,
) -> Result<Id> {
    let mut tree = Vec::new();
    while let Some(first) = files.first() {
        let Some(length) = memchr::memchr(b'/', &first.path[start..]) else {
            write_entry(&mut tree, first.mode, &first.path[start..], &first.id);
            files = &files[1..];
            continue;
        };
        let folder = &first.path[..=start + length];
        let (inside, rest) =
            files.split_at(files.partition_point(|file| file.path.starts_with(folder)));
        let id = add_tree(pack, encoder, inside, folder.len())?;
        write_entry(&mut tree, FOLDER_MODE, &folder[start..][..length], &id);
        files = rest;
    }
    pack.add(encoder, ObjectKind::Tree, &tree)
}

fn write_entry(tree: &mut Vec<u8>, mode: u32, name: &[u8], id: &Id) {
    tree.extend(format!("{mode:o} ").as_bytes());
    tree.extend(name);
    tree.push(0);
    tree.extend(&id.0);
}

fn commit_text(tree: &Id, parent: Option<&str>) -> String {
    let mut text = format!("tree {tree}\n");
    if let Some(parent) = parent {
        text += &format!("parent {parent}\n");
    }
    text += &format!("author {}\n", identity("GIT_AUTHOR_IDENT"));
    text += &format!("committer {}\n", identity("GIT_COMMITTER_IDENT"));
    text += "\nPublish the API reference\n";
    if let Some(head) = Git::here().ask(&["rev-parse", "--verify", "--quiet", "HEAD"]) {
        text += &format!("\nPublished from {head}.\n");
    }
    text
}

/// The user's identity, or provdoc's where git has none, as on a fresh CI runner.
fn identity(variable: &str) -> String {
    Git::here().ask(&["var", variable]).unwrap_or_else(|| {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        format!("provdoc <provdoc@localhost> {now} +0000")
    })
}
