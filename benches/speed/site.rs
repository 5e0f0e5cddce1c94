//! Reads, compares and writes the files of a site.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use rayon::prelude::*;

use crate::Result;

#[derive(Clone, Copy, Default)]
pub struct Size {
    pub files: usize,
    pub bytes: u64,
}

/// The files of a folder, by their paths from it.
pub struct Listing(pub BTreeMap<String, (u64, SystemTime)>);

impl Listing {
    pub fn of(root: &Path) -> Result<Self> {
        let mut files = BTreeMap::new();
        for item in walkdir::WalkDir::new(root) {
            let item = item?;
            if item.file_type().is_file() {
                let path = item.path().strip_prefix(root)?;
                let metadata = item.metadata()?;
                files.insert(path.to_string_lossy().into(), (metadata.len(), metadata.modified()?));
            }
        }
        Ok(Self(files))
    }

    /// All but provdoc's own state, which is not deployed.
    fn deployed(&self) -> impl Iterator<Item = (&String, &(u64, SystemTime))> {
        self.0.iter().filter(|(path, _)| !path.starts_with(".provdoc/"))
    }

    pub fn size(&self) -> Size {
        self.deployed().fold(Size::default(), |size, (_, (bytes, _))| Size {
            files: size.files + 1,
            bytes: size.bytes + bytes,
        })
    }

    /// How many files were written since an earlier listing, and of how many.
    pub fn written_since(&self, earlier: &Self) -> (usize, usize) {
        let written = self.deployed().filter(|(path, now)| earlier.0.get(*path) != Some(now));
        (written.count(), self.deployed().count())
    }
}

pub fn are_identical(a: &Path, b: &Path) -> Result<bool> {
    let (first, second) = rayon::join(|| Listing::of(a), || Listing::of(b));
    let (first, second) = (first?.0, second?.0);
    let same = |path: &String| matches!((fs::read(a.join(path)), fs::read(b.join(path))), (Ok(a), Ok(b)) if a == b);
    Ok(first.keys().eq(second.keys()) && first.par_iter().all(|(path, _)| same(path)))
}

/// A site in memory, grouped by folder.
pub struct Contents(Vec<(PathBuf, Vec<File>)>);

/// A path from the root, and its bytes.
type File = (String, Vec<u8>);

impl Contents {
    pub fn read(root: &Path) -> Result<Self> {
        let listing = Listing::of(root)?;
        let mut folders = BTreeMap::<_, Vec<_>>::new();
        for (path, _) in listing.deployed() {
            let folder = Path::new(path).parent().unwrap_or(Path::new("")).to_owned();
            folders.entry(folder).or_default().push((path.clone(), fs::read(root.join(path))?));
        }
        Ok(Self(folders.into_iter().collect()))
    }

    /// The floor: each folder is made once, and then filled by one thread. The paths are made
    /// beforehand, so that only system calls are timed, even in a debug build.
    pub fn writer(&self, root: &Path) -> impl FnOnce() -> Result<()> + use<'_> {
        let mut folders = Vec::new();
        for (folder, files) in &self.0 {
            let files: Vec<_> =
                files.iter().map(|(path, bytes)| (root.join(path), bytes)).collect();
            folders.push((root.join(folder), files));
        }
        move || {
            Ok(folders.par_iter().try_for_each(|(folder, files)| {
                fs::create_dir_all(folder)?;
                files.iter().try_for_each(|(path, bytes)| fs::write(path, bytes))
            })?)
        }
    }
}
