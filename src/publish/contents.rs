//! Which files of the site's folder are published, and whether GitHub would take them.

use std::fs;
use std::path::Path;

use rayon::prelude::*;

use crate::diagnostic::{Diagnostic, Result, slashed};
use crate::git::Git;
use crate::output::{self, FinishedSite, list_others};

/// GitHub rejects a push that holds a larger file.
const FILE_LIMIT: u64 = 100 << 20;

/// A file to publish, whether provdoc built it or the author added it.
pub struct SiteFile {
    pub path: String,
    pub size: u64,
    /// Written by `build`, and not added by the user.
    pub built: bool,
}

impl SiteFile {
    pub fn read(&self, root: &Path) -> Result<Vec<u8>> {
        let path = root.join(&self.path);
        fs::read(&path).map_err(|error| Diagnostic::io("read", &path, &error))
    }
}

/// The files that `build` wrote and those that the user added, but not hidden ones. Sorted by path.
pub fn list(site: &FinishedSite, warnings: &mut Vec<Diagnostic>) -> Result<Vec<SiteFile>> {
    let root = site.root();
    let top_level = Git::here().ask(&["rev-parse", "--show-toplevel"]).map(fs::canonicalize);
    if let (Some(Ok(top_level)), Ok(folder)) = (top_level, fs::canonicalize(root))
        && top_level.starts_with(folder)
    {
        let message = format!("{} holds the whole repository, not only a site", slashed(root));
        return Err(Diagnostic::error("no-site", message).hint("build into a folder of its own"));
    }

    let mut files = Vec::new();
    let mut folders = vec![String::new()];
    while !folders.is_empty() {
        let listings: Result<Vec<_>> =
            folders.par_iter().map(|at| Listing::read(site, at)).collect();
        folders.clear();
        for mut listing in listings?.into_iter().flatten() {
            files.append(&mut listing.files);
            folders.append(&mut listing.folders);
            warnings.append(&mut listing.warnings);
        }
    }
    files.par_sort_unstable_by(|a, b| a.path.cmp(&b.path));

    let missing = site.paths().filter(|path| find(&files, path).is_none());
    if let [first, others @ ..] = &missing.map(|path| root.join(&*path)).collect::<Vec<_>>()[..] {
        let message = format!("{} is missing from the site", slashed(first));
        return Err(Diagnostic::error("no-site", message)
            .notes(list_others(others))
            .hint("run `provdoc build` first"));
    }
    Ok(files)
}

#[derive(Default)]
struct Listing {
    files: Vec<SiteFile>,
    /// Each ends in a slash.
    folders: Vec<String>,
    warnings: Vec<Diagnostic>,
}

impl Listing {
    /// In several parts, as one folder may hold half the site.
    fn read(site: &FinishedSite, prefix: &str) -> Result<Vec<Self>> {
        let folder = site.root().join(prefix);
        let failed = |error| Diagnostic::io("read", &folder, &error);
        let mut items = fs::read_dir(&folder)
            .and_then(Iterator::collect::<std::io::Result<Vec<_>>>)
            .map_err(failed)?;
        items.sort_by_cached_key(fs::DirEntry::file_name);
        items.par_chunks(1000).map(|items| Self::of(site, prefix, items).map_err(failed)).collect()
    }

    fn of(site: &FinishedSite, prefix: &str, items: &[fs::DirEntry]) -> std::io::Result<Self> {
        let mut listing = Self::default();
        for item in items {
            let name = item.file_name();
            let Some(name) = name.to_str().filter(|name| !name.contains(char::is_control)) else {
                listing.skip(&item.path(), "its name is not plain text");
                continue;
            };
            let path = format!("{prefix}{name}");
            if name.starts_with('.') && path != ".well-known" && !site.has(&path) {
                continue;
            }
            let metadata = item.metadata()?;
            if metadata.is_dir() {
                listing.folders.push(path + "/");
            } else if metadata.is_file() {
                listing.files.push(SiteFile { built: site.has(&path), size: metadata.len(), path });
            } else {
                listing.skip(&item.path(), "it is a link or a special file");
            }
        }
        Ok(listing)
    }

    fn skip(&mut self, path: &Path, reason: &str) {
        let message = format!("{} is not published: {reason}", slashed(path));
        self.warnings.push(Diagnostic::warning("not-published", message));
    }
}

pub fn find<'a>(sorted: &'a [SiteFile], path: &str) -> Option<&'a SiteFile> {
    sorted.binary_search_by(|file| file.path.as_str().cmp(path)).ok().map(|index| &sorted[index])
}

/// `other_bytes` is the size of whatever else the branch will hold.
pub fn check_limits(files: &[SiteFile], other_bytes: u64) -> Result<()> {
    let bytes = other_bytes + files.iter().map(|file| file.size).sum::<u64>();
    if bytes > output::PAGES_LIMIT {
        let message = format!("the site is {}", output::over_pages_limit(bytes));
        let mut error = Diagnostic::error("site-too-large", message).hint(
            "make it smaller with `--pages type` or `--lang`; `provdoc build` says which fit",
        );
        if other_bytes > 0 {
            error.message += &format!(
                " (the branch's other files are {} MB of it)",
                other_bytes.div_ceil(1_000_000)
            );
        }
        return Err(error);
    }
    let too_large: Vec<_> =
        files.iter().filter(|file| file.size > FILE_LIMIT).map(|file| &file.path).collect();
    let Some((first, others)) = too_large.split_first() else { return Ok(()) };
    let message = format!("{first} is over the 100 MiB that GitHub allows a file");
    Err(Diagnostic::error("site-too-large", message)
        .notes(list_others(others))
        .hint("take it out of the site"))
}
