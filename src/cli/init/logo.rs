//! Finds a project's logo among its files.

use std::path::Path;

use percent_encoding::percent_decode_str;
use url::Url;
use walkdir::{DirEntry, WalkDir};

use super::facts::read;
use crate::files::{Project, slashed};
use crate::sdk::install::capture;

/// A file that is only called `logo` may be an adopter's or a sponsor's under any other folder.
const USUAL_FOLDERS: [&str; 13] = [
    "docs", "doc", "site", "website", "src", "static", "assets", "artwork", "images", "img",
    "icons", "logo", "logos",
];
const LOGO_WORDS: [&str; 4] = ["logo", "logos", "icon", "icons"];

/// The file that a schema's `logoUrl` serves, or else one that is named as a logo is, or else the
/// one that the README opens with.
pub fn find(folder: &Path, name: &str, url: Option<&str>) -> Option<String> {
    let mut paths = url.and_then(ends_of_path).unwrap_or_default();
    paths.extend(named_as_logos(folder, name));
    paths.extend(at_top_of_readme(folder));
    paths.into_iter().find(|path| can_be_shown(folder, path))
}

/// Most logos are drawn for a light page, and would be lost on the dark bar.
pub fn needs_light_background(path: &str) -> bool {
    !words(path).iter().any(|word| word == "white")
}

fn can_be_shown(folder: &Path, path: &str) -> bool {
    let Ok(reader) = Project::on_disk(folder, None).open(&folder.join(path)) else { return false };
    let Ok(bytes) = reader.image(&reader.root).and_then(|image| image.bytes()) else {
        return false;
    };
    // A browser loads no other file for an SVG that it shows as an image.
    let inner = capture(r#"<image\b[^>]*href=["']([^"']{5})"#, &String::from_utf8_lossy(&bytes));
    inner.is_none_or(|start| start == "data:")
}

/// For `https://host/a/b.png`, these are `a/b.png` and `b.png`.
fn ends_of_path(url: &str) -> Option<Vec<String>> {
    let url = Url::parse(url).ok()?;
    let path = percent_decode_str(url.path()).decode_utf8().ok()?;
    let parts: Vec<_> = path.split(['/', '\\']).filter(|part| !part.is_empty()).collect();
    let ends = (0..parts.len()).map(|start| &parts[start..]);
    let is_inside = |end: &&[&str]| end.iter().all(|part| *part != ".." && !part.contains(':'));
    Some(ends.filter(is_inside).map(|end| end.join("/")).collect())
}

/// The plainest name comes first, as any further word is for a variant.
fn named_as_logos(folder: &Path, name: &str) -> Vec<String> {
    let is_searched = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && name != "node_modules" && name != "vendor"
    };
    let name = words(name).concat();
    let mut ranked = Vec::new();
    for entry in WalkDir::new(folder).into_iter().filter_entry(is_searched).flatten() {
        let path = slashed(entry.path().strip_prefix(folder).unwrap_or(entry.path()));
        let Some((stem, "svg" | "png")) = path.rsplit_once('.') else { continue };
        let mut folders: Vec<_> = stem.split('/').collect();
        let stem = words(folders.pop().unwrap_or_default());
        let is_usual = stem == ["logo"] && folders.iter().all(|it| USUAL_FOLDERS.contains(it));
        let has_name = (1..=stem.len()).any(|count| stem[..count].concat() == name);
        let is_logo = stem.iter().any(|word| LOGO_WORDS.contains(&word.as_str()))
            || folders.last().is_some_and(|it| LOGO_WORDS.contains(it));
        if is_usual || has_name && is_logo {
            ranked.push((stem.len(), folders.len(), path.ends_with(".png"), path.clone()));
        }
    }
    ranked.sort();
    ranked.into_iter().map(|(.., path)| path).collect()
}

fn at_top_of_readme(folder: &Path) -> Option<String> {
    let readme = read(folder, "README.md");
    let top = readme.split("\n## ").next()?;
    let path = capture(r#"(?:<img [^>]*src=["']|!\[[^\]]*\]\()\.?/?(\w[\w./-]*)["') ]"#, top)?;
    let is_logo = words(&path).iter().any(|word| LOGO_WORDS.contains(&word.as_str()));
    (is_logo && !path.contains("..")).then_some(path)
}

fn words(text: &str) -> Vec<String> {
    let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.map(str::to_lowercase).collect()
}
