//! Finds the docs site that a repository has already, and a place in it for the reference.

use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::facts::read;
use super::sources::INCIDENTAL_FOLDERS;
use crate::files::slashed;
use crate::prose::dialect::{DOCUSAURUS, Dialect, HUGO, MKDOCS};
use crate::sdk::install::capture;

/// As in `hack/api-docs/mkdocs.yml`, and `site/config/_default/hugo.toml`.
const MAX_DEPTH: usize = 4;

/// A site that another generator builds. Its paths are from the repository's folder.
pub struct DocsSite {
    pub dialect: &'static Dialect,
    /// The generator's settings, unless the user named the format and none were found.
    pub config: Option<String>,
    /// A folder among its pages that holds none of the author's.
    pub output: String,
    /// Whether the navigation is written by hand, so that new pages must be added to it.
    pub lists_pages: bool,
}

/// The site that is nearest the top, of the `wanted` generator if there is one.
pub fn find(folder: &Path, wanted: Option<&'static Dialect>) -> Option<DocsSite> {
    let is_searched = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        let is_foreign = name.starts_with('.')
            || ["node_modules", "vendor", "themes", "third_party"].contains(&&*name)
            || INCIDENTAL_FOLDERS.contains(&&*name) && !name.starts_with("doc") && name != "hack";
        entry.depth() == 0 || !is_foreign
    };
    let walk = WalkDir::new(folder).max_depth(MAX_DEPTH).sort_by_file_name().into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(is_searched).flatten() {
        files.extend(entry.path().strip_prefix(folder).map(slashed));
    }
    files.sort_by_key(|file| file.matches('/').count());
    let mut sites = files.iter().filter_map(|file| configured_by(folder, file));
    let site = sites.find(|site| wanted.is_none_or(|wanted| wanted.name == site.dialect.name));
    site.or_else(|| {
        let dialect = wanted?;
        let output = free_folder(folder, dialect.output.rsplit_once('/')?.0);
        Some(DocsSite { dialect, config: None, output, lists_pages: false })
    })
}

fn configured_by(folder: &Path, file: &str) -> Option<DocsSite> {
    let (within, name) = file.split_at(file.rfind('/').map_or(0, |slash| slash + 1));
    let text = || read(folder, file);
    let (dialect, pages) = match name.rsplit_once('.')? {
        ("mkdocs", "yml" | "yaml") => {
            let stated = capture(r#"(?m)^docs_dir: *["']?([\w.][\w./-]*)"#, &text());
            (&MKDOCS, joined(within, stated.as_deref().unwrap_or("docs"))?)
        }
        ("docusaurus.config", "js" | "ts" | "mjs" | "cjs") => {
            let stated = capture(r#"docs: *\{[^{}]*?\bpath: *["']([\w./-]+)"#, &text());
            (&DOCUSAURUS, joined(within, stated.as_deref().unwrap_or("docs"))?)
        }
        ("hugo" | "config", "toml" | "yaml" | "yml" | "json") => {
            let top = within.strip_suffix("config/_default/").unwrap_or(within);
            (&HUGO, hugo_pages(folder, top, &text(), name.starts_with("hugo"))?)
        }
        _ => return None,
    };
    let lists_pages = dialect.name == MKDOCS.name && capture(r"(?m)^(nav):", &text()).is_some();
    let output = free_folder(folder, &pages);
    Some(DocsSite { dialect, config: Some(file.to_owned()), output, lists_pages })
}

/// Any program may have a `config.toml`, so that counts only with Hugo's `baseURL` and its content.
fn hugo_pages(folder: &Path, top: &str, config: &str, is_sure: bool) -> Option<String> {
    let stated = capture(r#"(?mi)^\s*"?contentDir"? *[=:] *["']?([\w./-]+)"#, config);
    let content = joined(top, stated.as_deref().unwrap_or("content"))?;
    let has_base = capture(r#"(?mi)^\s*"?(baseURL)"? *[=:]"#, config).is_some();
    let is_hugo = is_sure || has_base && folder.join(&content).is_dir();
    if !is_hugo {
        return None;
    }
    // Themes for documentation give a sidebar to the section `docs`.
    let folders = ["en/docs", "docs", "en"].map(|inner| format!("{content}/{inner}"));
    Some(folders.into_iter().find(|inner| folder.join(inner).is_dir()).unwrap_or(content))
}

/// A path without `.` and `..`, unless it leaves the repository.
fn joined(folder: &str, path: &str) -> Option<String> {
    let mut names = Vec::new();
    for name in folder.split('/').chain(path.split('/')) {
        match name {
            "" | "." => {}
            ".." => _ = names.pop()?,
            _ => names.push(name),
        }
    }
    Some(names.join("/"))
}

fn free_folder(folder: &Path, pages: &str) -> String {
    let path = |name: &str| joined(pages, name).unwrap_or_default();
    // A page of that name would have the folder's address.
    let is_free =
        |path: &String| !folder.join(path).exists() && !folder.join(format!("{path}.md")).exists();
    let mut paths = ["api", "api-reference"].into_iter().map(path);
    paths.find(is_free).unwrap_or_else(|| path("provdoc"))
}
