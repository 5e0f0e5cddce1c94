//! Walks the files of a commit as `walk` does those on disk: in the same order, through links,
//! and past the same folders.

use std::path::Path;

use rustc_hash::FxHashSet;

use crate::diagnostic::Result;
use crate::files::limits::MAX_DEPTH;
use crate::git::{Entry, Mode, Objects};
use crate::source::find::walk::{GENERATED_MARKERS, has_data_extension, is_passed_over};

/// As many links as Linux follows in one path.
const MAX_LINKS: usize = 40;

#[derive(Hash)]
pub struct Blob {
    pub id: String,
    pub path: String,
}

#[derive(Default, Hash)]
pub struct Listing {
    pub files: Vec<Blob>,
    /// The paths that a checkout may have files at, though the commit has none, and why.
    pub gaps: Vec<(String, &'static str)>,
}

/// Where a path leads.
pub enum Target {
    /// The entries from the top folder, which is the first, down to a file or a folder.
    Found(Vec<Entry>),
    Missing,
    Elsewhere(&'static str),
}

pub fn top(id: &str) -> Vec<Entry> {
    vec![Entry { name: String::new(), mode: Mode::Folder, id: id.to_owned() }]
}

/// Follows a path with forward slashes from the last of `trail`.
pub fn resolve(objects: &mut Objects, mut trail: Vec<Entry>, path: &str) -> Result<Target> {
    const OUTSIDE: Target = Target::Elsewhere("it leads out of the repository");
    let mut waiting: Vec<_> = path.rsplit('/').map(str::to_owned).collect();
    let mut links = 0;
    while let Some(name) = waiting.pop() {
        let here = &trail[trail.len() - 1];
        match name.as_str() {
            "" | "." => continue,
            _ if here.mode != Mode::Folder => return Ok(Target::Missing),
            ".." if trail.len() == 1 => return Ok(OUTSIDE),
            ".." => {
                trail.pop();
                continue;
            }
            _ => {}
        }
        let entries = objects.folder(&here.id)?;
        let Ok(index) = entries.binary_search_by(|entry| entry.name.cmp(&name)) else {
            return Ok(Target::Missing);
        };
        match entries[index].mode {
            Mode::File | Mode::Folder => trail.push(entries[index].clone()),
            Mode::Submodule => return Ok(Target::Elsewhere("it is in a submodule")),
            Mode::Link => {
                let target = objects.read(&entries[index].id, &name)?;
                links += 1;
                if target.starts_with(b"/") {
                    return Ok(OUTSIDE);
                } else if links > MAX_LINKS {
                    return Ok(Target::Missing);
                }
                waiting.extend(String::from_utf8_lossy(&target).rsplit('/').map(str::to_owned));
            }
        }
    }
    Ok(Target::Found(trail))
}

/// Every file under the folder at the end of `trail`, whose path is `path`.
pub fn list(objects: &mut Objects, trail: &[Entry], path: &str) -> Result<Listing> {
    let mut walk = Walk { objects, entered: FxHashSet::default(), listing: Listing::default() };
    walk.enter(trail, path, 0)?;
    Ok(walk.listing)
}

struct Walk<'a> {
    objects: &'a mut Objects,
    entered: FxHashSet<Vec<String>>,
    listing: Listing,
}

impl Walk<'_> {
    fn enter(&mut self, trail: &[Entry], path: &str, depth: usize) -> Result<()> {
        if depth > MAX_DEPTH {
            self.listing.gaps.push((path.to_owned(), "it is nested too deeply"));
            return Ok(());
        }
        let entries = self.objects.folder(&trail[trail.len() - 1].id)?;
        let is_generated = entries.iter().any(|entry| GENERATED_MARKERS.contains(&&*entry.name));
        let real_path = trail.iter().map(|entry| entry.name.clone()).collect();
        if depth > 0 && is_generated || !self.entered.insert(real_path) {
            return Ok(());
        }
        for Entry { name, mode, id } in entries.iter() {
            // git checks out no such name, but a stored folder can hold one.
            let is_forged = ["", ".", ".."].contains(&name.as_str()) || name.contains('/');
            if is_forged || is_passed_over(Path::new(name)) && name != ".helmignore" {
                continue;
            }
            let path = if path.is_empty() { name.clone() } else { format!("{path}/{name}") };
            if *mode == Mode::File {
                self.listing.files.push(Blob { id: id.clone(), path });
                continue;
            }
            match resolve(self.objects, trail.to_vec(), name)? {
                Target::Found(found) => match &found[found.len() - 1] {
                    Entry { mode: Mode::Folder, .. } => self.enter(&found, &path, depth + 1)?,
                    Entry { id, .. } => self.listing.files.push(Blob { id: id.clone(), path }),
                },
                Target::Missing if has_data_extension(Path::new(name)) => {
                    self.listing.gaps.push((path, "it is a link to nothing"));
                }
                Target::Missing => {}
                Target::Elsewhere(cause) => self.listing.gaps.push((path, cause)),
            }
        }
        Ok(())
    }
}
