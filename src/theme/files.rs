//! A theme's files: the embedded ones, each replaced by the user's file of the same path.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use xxhash_rust::xxh3::xxh3_64;

use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Asset, Obstacle, Project, Reader, decode, slashed};

static DEFAULT: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/themes/default");

const FOLDERS: [&str; 4] = ["templates", "styles", "scripts", "assets"];

/// The scripts that `provdoc theme` wrote out while themes could replace them.
const RETIRED_SCRIPTS: &str = "00-page 01-elements 02-data 05-repeated-links 10-colour-scheme \
    20-finder 21-words 30-search-index 31-search-hits 32-jump \
    33-search-candidates 34-search-matches 35-search-links 40-sidebar \
    41-sidebar-outline 42-sidebar-tree 50-tabs 51-copy 52-nested-types \
    53-field-tree 54-tree-tools 55-places 56-own-place 57-view-switch \
    58-paths 59-position 60-anchors 61-versions 62-not-found 63-renamed \
    70-keys 75-guides 90-start";

/// The default theme's files, as a path with forward slashes and its content.
pub fn default_files() -> Vec<(String, &'static [u8])> {
    let mut files = Vec::new();
    let mut folders = vec![&DEFAULT];
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().map(|file| (slashed(file.path()), file.contents())));
    }
    files.sort();
    files
}

/// Every file of a theme by its path, whether it is the user's or a default one.
pub struct ThemeFiles {
    pub contents: BTreeMap<String, Cow<'static, [u8]>>,
    /// The user's files under `assets/`, which are not among the contents.
    pub assets: BTreeMap<String, Asset>,
    folder: PathBuf,
    overridden: BTreeSet<String>,
}

impl ThemeFiles {
    pub fn read(project: &Project, folder: Option<&Path>) -> Result<Self> {
        let contents =
            default_files().into_iter().map(|(path, bytes)| (path, bytes.into())).collect();
        let mut files = Self {
            contents,
            assets: BTreeMap::new(),
            folder: folder.unwrap_or("".as_ref()).to_owned(),
            overridden: BTreeSet::new(),
        };
        let Some(folder) = folder else { return Ok(files) };
        let reader = project.open(folder).map_err(|obstacle| obstacle.into_error(folder))?;
        for name in FOLDERS {
            match reader.child(name) {
                Ok(part) if part.root.target.is_folder => files.add_folder(name, &part)?,
                Ok(_) | Err(Obstacle::Missing) => {}
                Err(obstacle) => return Err(obstacle.into_error(&folder.join(name))),
            }
        }
        if files.overridden.is_empty() {
            let message =
                format!("the theme {} has no files in {}", slashed(folder), FOLDERS.join(", "));
            return Err(Diagnostic::error("theme", message)
                .hint("`provdoc theme DIR` writes out the default theme to start from"));
        }
        files.refuse_retired_scripts()?;
        Ok(files)
    }

    /// Lays one of the user's folders over the default one of that name.
    fn add_folder(&mut self, name: &str, reader: &Reader) -> Result<()> {
        // Editors and file managers leave these behind.
        let is_litter =
            |name: &str| name.starts_with('#') || name.ends_with('~') || name == "Thumbs.db";
        let listing =
            reader.list_every_path(|path| !reader.name_within(path).split('/').any(is_litter))?;
        // Pages may depend on the file, so the build does not go on without it.
        if let Some((_, warning)) = listing.skipped.into_iter().next() {
            return Err(Diagnostic::error("theme", warning.message));
        }
        for file in &listing.files {
            let path = format!("{name}/{}", reader.name_within(&file.path));
            self.overridden.insert(path.clone());
            let asset = reader.asset(file)?;
            if name == "assets" {
                self.contents.remove(&path);
                self.assets.insert(path, asset);
            } else {
                self.contents.insert(path, asset.bytes()?.into());
            }
        }
        Ok(())
    }

    /// A copy would run beside the script that it was meant to replace, and fail.
    fn refuse_retired_scripts(&self) -> Result<()> {
        let paths = RETIRED_SCRIPTS.split(' ').map(|name| format!("scripts/{name}.js"));
        let copies: Vec<_> = paths.filter(|path| self.overridden.contains(path)).collect();
        if copies.is_empty() {
            return Ok(());
        }
        let message = format!(
            "the theme {} has copies of provdoc's own scripts, which a theme cannot replace: {}",
            slashed(&self.folder),
            copies.join(", ")
        );
        Err(Diagnostic::error("theme", message)
            .hint("delete them, and keep any code of your own in a script with another name"))
    }

    /// A file as text, however it was saved.
    pub fn text(&self, path: &str) -> Result<String> {
        let bytes = self.contents.get(path).map_or(&[][..], |bytes| bytes);
        let file = decode(bytes, self.name(path)).checked();
        Ok(file.map_err(|error| Diagnostic { code: "theme", ..error })?.text.to_owned())
    }

    /// The files under a folder, in order, each with its path from there.
    pub fn texts(&self, folder: &str) -> Result<Vec<(&str, String)>> {
        let paths =
            self.contents.keys().filter_map(|path| Some((path, path.strip_prefix(folder)?)));
        paths.map(|(path, name)| Ok((name, self.text(path)?))).collect()
    }

    /// The files of one type under a folder, joined in order.
    pub fn joined(&self, folder: &str, extension: &str) -> Result<String> {
        let is_wanted = |path: &&String| path.starts_with(folder) && path.ends_with(extension);
        let texts = self.contents.keys().filter(is_wanted).map(|path| self.text(path));
        Ok(texts.collect::<Result<Vec<_>>>()?.join("\n"))
    }

    /// `provdoc theme` writes out every file, and most users change few of them.
    pub fn differs_from_default(&self, path: &str) -> bool {
        let differs = |default: &[u8]| match self.assets.get(path) {
            Some(asset) => asset.hash() != xxh3_64(default),
            None => default != &*self.contents[path],
        };
        self.overridden.contains(path)
            && DEFAULT.get_file(path).is_none_or(|file| differs(file.contents()))
    }

    /// A file's name in messages.
    pub fn name(&self, path: &str) -> String {
        if self.overridden.contains(path) {
            slashed(&self.folder.join(path))
        } else {
            format!("(default theme)/{path}")
        }
    }

    /// One of Tera's reports, with the user's templates under their paths.
    pub fn with_real_names(&self, report: &str) -> String {
        let templates = self
            .overridden
            .iter()
            .filter_map(|path| Some((path, path.strip_prefix("templates/")?)));
        templates.fold(report.to_owned(), |report, (path, name)| {
            report.replace(&format!("--> {name}:"), &format!("--> {}:", self.name(path)))
        })
    }
}
