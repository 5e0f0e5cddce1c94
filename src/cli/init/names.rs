//! What a project is called, and how its authors write that.

use std::cmp::Reverse;
use std::path::Path;

use itertools::Itertools;
use regex::Regex;
use serde_json::Value;

use super::facts::{go_module, read, web_address};
use crate::config::values;
use crate::git::Git;
use crate::sdk::install::capture;

/// The project's name, if that can be a package's.
pub fn project_name(folder: &Path) -> Option<String> {
    let last = |path: String| path.rsplit('/').next().map(str::to_owned);
    let repository = web_address(folder).and_then(last);
    let names = [
        // Kubebuilder's name is often that of the folder in which a migration was tried.
        repository.clone().filter(|_| way_from_top(folder).is_empty()),
        capture(r"(?m)^projectName: *(\S+?)(?:-kubebuilder\S*)?\s*$", &read(folder, "PROJECT")),
        crossplane_package(folder),
        go_module(folder).and_then(last),
        repository,
    ];
    names.into_iter().flatten().find_map(|name| values::package_name(&name).ok())
}

fn crossplane_package(folder: &Path) -> Option<String> {
    ["upbound.yaml", "crossplane.yaml", "package/crossplane.yaml"].into_iter().find_map(|file| {
        let manifest: Value = serde_saphyr::from_str(&read(folder, file)).ok()?;
        manifest["metadata"]["name"].as_str().map(str::to_owned)
    })
}

/// The folder's path in its repository, which is empty or ends in a slash.
pub fn way_from_top(folder: &Path) -> String {
    Git::at(folder).ask(&["rev-parse", "--show-prefix"]).unwrap_or_default()
}

/// The name as the README writes it with capitals: in its title, or else most often.
pub fn title(folder: &Path, name: &str) -> Option<String> {
    let letters = name.matches(char::is_alphanumeric).join("[ -]?");
    let spelling = Regex::new(&format!(r#"(?i)(?:^|[\s*>\["])({letters})\b"#)).ok()?;
    let most_common = |text: &str| {
        let spellings = spelling.captures_iter(text).map(|captures| captures[1].to_owned());
        let counts = spellings.filter(|text| text.contains(char::is_uppercase)).counts();
        counts.into_iter().map(|(text, count)| (Reverse(count), text)).min().map(|(_, text)| text)
    };
    let readme = read(folder, "README.md");
    let heading = readme.lines().find(|line| line.starts_with("# ")).unwrap_or_default();
    most_common(heading).or_else(|| most_common(&readme))
}
