//! A site's files, sorted by path and packed, since a large site has millions.
//!
//! Neighbours share most of their path, so each file keeps only what differs from the one before.

use std::fs::File;
use std::io;
use std::path::Path;

use itertools::Itertools;
use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use crate::files::{Asset, copy_hashed};

/// A search unpacks one block.
const FILES_PER_BLOCK: usize = 16;
/// So many files are unpacked at a time. Tests have few, so that their small sites span chunks.
const FILES_PER_CHUNK: usize = if cfg!(test) { 3 } else { 1 << 16 };

/// How the output folder compares with an entry. This is not stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Intact,
    Changed,
    Missing,
}

/// A file of a site, as its manifest lists it.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct ListedFile {
    pub path: Box<str>,
    pub status: Status,
    pub size: u64,
    pub hash: u64,
}

impl ListedFile {
    pub fn new(path: &str, bytes: &[u8]) -> Self {
        let size = bytes.len() as u64;
        let hash = xxh3_64(bytes);
        Self { path: path.into(), size, hash, status: Status::Missing }
    }

    pub fn of_asset(path: &str, asset: &Asset) -> Self {
        Self { path: path.into(), size: asset.size(), hash: asset.hash(), status: Status::Missing }
    }

    pub fn matches(&self, file: &Path) -> bool {
        self.compare(file).unwrap_or(false)
    }

    /// Whether a file has these bytes.
    pub fn compare(&self, file: &Path) -> io::Result<bool> {
        Ok(copy_hashed(File::open(file)?, io::sink())?.1 == self.hash)
    }
}

/// A site's files, sorted by path.
#[derive(Default)]
pub struct FileList(Vec<Block>);

impl FileList {
    pub fn from_sorted(files: impl IntoIterator<Item = ListedFile>) -> Self {
        Self(in_chunks(files, FILES_PER_BLOCK).map(|files| Block::pack(&files)).collect())
    }

    /// The files of all lists. Of those with one path, the intact ones come first.
    pub fn merged(mut lists: Vec<Self>) -> Self {
        if lists.len() == 1 {
            return lists.remove(0);
        }
        Self::from_sorted(lists.into_iter().map(Self::into_files).kmerge())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|block| block.files.len()).sum()
    }

    pub fn files(&self) -> impl Iterator<Item = ListedFile> {
        self.0.iter().flat_map(Block::unpack)
    }

    /// Of a new site, the files that are not in place, and so wait in the staging folder.
    pub fn staged(&self) -> impl Iterator<Item = ListedFile> {
        self.files().filter(|file| file.status != Status::Intact)
    }

    /// Frees the list as it goes.
    pub fn into_files(self) -> impl Iterator<Item = ListedFile> {
        self.0.into_iter().flat_map(|block| block.unpack().collect_vec())
    }

    pub fn find(&self, path: &str) -> Option<ListedFile> {
        let after = self.0.partition_point(|block| block.first_path() <= path);
        let block = &self.0[after.checked_sub(1)?];
        let mut current = String::new();
        let mut rest = &*block.endings;
        let packed = block.files.iter().find(|file| {
            file.step(&mut current, &mut rest);
            current == path
        });
        packed.map(|file| file.with_path(path))
    }
}

/// Sorted files, as many at a time as are worth holding unpacked.
pub fn chunks(
    files: impl IntoIterator<Item = ListedFile>,
) -> impl Iterator<Item = Vec<ListedFile>> {
    in_chunks(files, FILES_PER_CHUNK)
}

fn in_chunks<T>(items: impl IntoIterator<Item = T>, size: usize) -> impl Iterator<Item = Vec<T>> {
    items
        .into_iter()
        .batching(move |rest| Some(rest.take(size).collect_vec()).filter(|it| !it.is_empty()))
}

/// Takes files in any order.
#[derive(Default)]
pub struct Collector {
    packed: Vec<FileList>,
    recent: Vec<ListedFile>,
}

impl Collector {
    pub fn push(&mut self, file: ListedFile) {
        self.recent.push(file);
        if self.recent.len() == FILES_PER_CHUNK {
            // Not in parallel: a build holds a lock here, and a waiting thread would want it again.
            self.recent.sort_unstable();
            self.packed.push(FileList::from_sorted(self.recent.drain(..)));
        }
    }

    pub fn sorted(mut self) -> FileList {
        self.recent.par_sort_unstable();
        self.packed.push(FileList::from_sorted(self.recent));
        FileList::merged(self.packed)
    }
}

struct Block {
    /// What each path does not share with the one before. The first is whole.
    endings: Box<str>,
    files: Box<[PackedFile]>,
}

struct PackedFile {
    size: u64,
    hash: u64,
    /// The length of its ending.
    ending_length: u32,
    shared: u16,
    status: Status,
}

impl Block {
    fn pack(files: &[ListedFile]) -> Self {
        let mut endings = String::new();
        let mut before = "";
        let mut packed = Vec::with_capacity(files.len());
        for &ListedFile { ref path, status, size, hash } in files {
            let same = path.bytes().zip(before.bytes()).take(u16::MAX.into());
            let mut shared = same.take_while(|(a, b)| a == b).count();
            while !path.is_char_boundary(shared) {
                shared -= 1;
            }
            endings.push_str(&path[shared..]);
            let ending_length = (path.len() - shared) as u32;
            packed.push(PackedFile { size, hash, ending_length, shared: shared as u16, status });
            before = path;
        }
        Self { endings: endings.as_str().into(), files: packed.into() }
    }

    fn first_path(&self) -> &str {
        &self.endings[..self.files[0].ending_length as usize]
    }

    fn unpack(&self) -> impl Iterator<Item = ListedFile> {
        let mut path = String::new();
        let mut rest = &*self.endings;
        self.files.iter().map(move |file| {
            file.step(&mut path, &mut rest);
            file.with_path(&path)
        })
    }
}

impl PackedFile {
    /// Turns the path before into this file's, with the next of the block's endings.
    fn step(&self, path: &mut String, endings: &mut &str) {
        let (ending, rest) = endings.split_at(self.ending_length as usize);
        path.truncate(self.shared.into());
        path.push_str(ending);
        *endings = rest;
    }

    fn with_path(&self, path: &str) -> ListedFile {
        ListedFile { path: path.into(), status: self.status, size: self.size, hash: self.hash }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(18), failure_persistence: None, ..ProptestConfig::with_cases(64) })]

        #[test]
        fn a_list_gives_back_what_it_was_given(paths in prop::collection::vec("[abéè/]{1,6}", 0..80)) {
            let mut files: Vec<_> = paths.iter().map(|path| ListedFile::new(path, path.as_bytes())).collect();
            let mut collector = Collector::default();
            files.iter().for_each(|file| collector.push(file.clone()));
            let list = collector.sorted();
            files.sort();
            prop_assert_eq!(&list.files().collect_vec(), &files);
            for file in &files {
                prop_assert_eq!(list.find(&file.path), Some(file.clone()));
                prop_assert_eq!(list.find(&format!("{}!", file.path)), None);
            }
            prop_assert_eq!(list.find(""), None);
        }
    }
}
