//! Which files in a folder git ignores. The folder itself may be ignored, as a generated one is.

use std::cell::LazyCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use ignore::gitignore::{Gitignore, GitignoreBuilder};
use rustc_hash::{FxHashMap, FxHashSet};

use super::reader::Reader;
use super::tree::Entry;
use crate::git::Git;

/// Takes the ignored files out of a listing of the reader's folder on disk.
pub fn remove(files: &mut Vec<Entry>, reader: &Reader) {
    let folder = reader.root.target.real.as_path();
    let top = top(reader);
    let mut rules = Rules::new(top, folder);
    let tracked = LazyCell::new(|| tracked_files(top));
    files.retain(|file| {
        let as_listed =
            folder.join(file.path.strip_prefix(&reader.root.path).unwrap_or(&file.path));
        let is_matched = rules.ignore(&as_listed) || rules.ignore(&file.target.real);
        // No pattern applies to a file that was added to git in spite of it.
        !is_matched || tracked.contains(&file.target.real)
    });
}

/// Every `.gitignore` that has a say about the files, or would have if it were there.
pub fn pattern_files(files: &[Entry], reader: &Reader) -> Vec<PathBuf> {
    let top = top(reader);
    let mut folders = BTreeSet::new();
    for file in files {
        folders.extend(file.location.ancestors().skip(1).take_while(|it| it.starts_with(top)));
    }
    folders.into_iter().map(|folder| folder.join(".gitignore")).collect()
}

fn top(reader: &Reader) -> &Path {
    let folder = reader.root.target.real.as_path();
    let project = reader.project.real_folder();
    // A copy without `.git` still has its `.gitignore`.
    let without_repository = if folder.starts_with(project) { project } else { folder };
    reader.project.tree.repository_of(folder).unwrap_or(without_repository)
}

fn tracked_files(top: &Path) -> FxHashSet<PathBuf> {
    let names = Git::at(top).ask(&["ls-files", "-z"]).unwrap_or_default();
    names.split('\0').map(|name| top.join(name)).collect()
}

struct Rules<'a> {
    top: &'a Path,
    folder: &'a Path,
    /// The `.gitignore` of each folder that has been asked about.
    by_folder: FxHashMap<PathBuf, Gitignore>,
    /// The clone's patterns and then the user's, which count where no `.gitignore` decides.
    fallbacks: [Gitignore; 2],
}

impl<'a> Rules<'a> {
    fn new(top: &'a Path, folder: &'a Path) -> Self {
        let mut of_clone = GitignoreBuilder::new(top);
        if let Some(file) = Git::at(top).ask(&["rev-parse", "--git-path", "info/exclude"]) {
            of_clone.add(top.join(file));
        }
        let of_clone = of_clone.build().unwrap_or_else(|_| Gitignore::empty());
        let of_user = GitignoreBuilder::new(top).build_global().0;
        Self { top, folder, by_folder: FxHashMap::default(), fallbacks: [of_clone, of_user] }
    }

    /// Whether a pattern ignores the file, or a folder on the way down to it.
    fn ignore(&mut self, file: &Path) -> bool {
        let start = if file.starts_with(self.folder) { self.folder } else { self.top };
        let mut way = file.ancestors().take_while(|path| *path != start);
        file.starts_with(start) && way.any(|path| self.ignore_itself(path, path != file))
    }

    /// The nearest pattern decides.
    fn ignore_itself(&mut self, path: &Path, is_folder: bool) -> bool {
        let top = self.top;
        for above in path.ancestors().skip(1).take_while(|above| above.starts_with(top)) {
            let read = || Gitignore::new(above.join(".gitignore")).0;
            let patterns = self.by_folder.entry(above.to_owned()).or_insert_with(read);
            let verdict = patterns.matched(path, is_folder);
            if !verdict.is_none() {
                return verdict.is_ignore();
            }
        }
        let mut verdicts = self.fallbacks.iter().map(|patterns| patterns.matched(path, is_folder));
        verdicts.find(|verdict| !verdict.is_none()).is_some_and(|verdict| verdict.is_ignore())
    }
}
