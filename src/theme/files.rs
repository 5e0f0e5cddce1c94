//! A theme's files: the embedded ones, each replaced by the user's file of the same path.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use include_dir::{Dir, include_dir};
use walkdir::WalkDir;

use crate::diagnostic::{Diagnostic, Result};
use crate::source::{self, Text};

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

fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace('\\', "/")
}

/// Every file of a theme by its path, whether it is the user's or a default one.
pub struct ThemeFiles {
    pub contents: BTreeMap<String, Cow<'static, [u8]>>,
    folder: PathBuf,
    overridden: BTreeSet<String>,
}

impl ThemeFiles {
    pub fn read(folder: Option<&Path>) -> Result<Self> {
        let contents =
            default_files().into_iter().map(|(path, bytes)| (path, bytes.into())).collect();
        let mut files = Self {
            contents,
            folder: folder.unwrap_or("".as_ref()).to_owned(),
            overridden: BTreeSet::new(),
        };
        let Some(folder) = folder else { return Ok(files) };
        std::fs::read_dir(folder)
            .map_err(|error| Diagnostic::io("read the theme", folder, &error))?;

        // Editors and file managers leave these behind.
        let is_litter =
            |name: &str| name.starts_with(['.', '#']) || name.ends_with('~') || name == "Thumbs.db";
        for part in FOLDERS.map(|part| folder.join(part)).iter().filter(|part| part.is_dir()) {
            for entry in WalkDir::new(part)
                .follow_links(true)
                .into_iter()
                .filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy()))
            {
                let entry = entry.map_err(|error| Diagnostic::io("read", part, &error.into()))?;
                if entry.file_type().is_file() {
                    let bytes = std::fs::read(entry.path())
                        .map_err(|error| Diagnostic::io("read", entry.path(), &error))?;
                    let path = slashed(entry.path().strip_prefix(folder).unwrap_or(entry.path()));
                    files.overridden.insert(path.clone());
                    files.contents.insert(path, bytes.into());
                }
            }
        }
        if files.overridden.is_empty() {
            let message =
                format!("the theme {} has no files in {}", folder.display(), FOLDERS.join(", "));
            return Err(Diagnostic::error("theme", message)
                .hint("`provdoc theme DIR` writes out the default theme to start from"));
        }
        files.refuse_retired_scripts()?;
        Ok(files)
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
            self.folder.display(),
            copies.join(", ")
        );
        Err(Diagnostic::error("theme", message)
            .hint("delete them, and keep any code of your own in a script with another name"))
    }

    /// A file as text, however it was saved.
    pub fn text(&self, path: &str) -> Result<String> {
        let bytes = self.contents.get(path).map_or(&[][..], |bytes| bytes);
        match source::decode(bytes, self.name(path)) {
            Text { fault: Some(error), .. } => Err(Diagnostic { code: "theme", ..error }),
            Text { file, .. } => Ok(file.text.replace("\r\n", "\n")),
        }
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
        self.overridden.contains(path)
            && DEFAULT.get_file(path).is_none_or(|file| file.contents() != &*self.contents[path])
    }

    /// A file's name in messages.
    pub fn name(&self, path: &str) -> String {
        if self.overridden.contains(path) {
            self.folder.join(path).display().to_string()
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
