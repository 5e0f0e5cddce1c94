//! Which of a repository's schemas and CRDs are its own.

use std::collections::BTreeMap;
use std::path::Path;

use crate::diagnostic::Diagnostic;
use crate::git::Git;
use crate::source;

/// Folders whose schemas are seldom what a repository offers.
const INCIDENTAL_FOLDERS: [&str; 8] =
    ["test", "tests", "testdata", "fixtures", "example", "examples", "vendor", "third_party"];

/// Paths with forward slashes, from the folder that was searched.
pub struct Found {
    pub chosen: Vec<String>,
    /// Test data, copies and ignored files, when there is something better.
    pub passed_over: Vec<String>,
}

pub fn find(folder: &Path, warnings: &mut Vec<Diagnostic>) -> Found {
    let mut files = Vec::new();
    for path in source::discover(folder) {
        match path.strip_prefix(folder).unwrap_or(&path).to_str() {
            Some("") => files.push(".".into()),
            Some(file) => files.push(file.replace(std::path::MAIN_SEPARATOR, "/")),
            None => {
                let message = format!("{} is left out, as its name is not UTF-8", path.display());
                warnings.push(Diagnostic::warning("init", message));
            }
        }
    }
    // A workflow's checkout will not have these.
    let list = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
    let ignored = Git::at(folder).ask(&list).unwrap_or_default();
    let is_incidental = |file: &String| {
        let covers = |entry: &str| entry == file || entry.ends_with('/') && file.starts_with(entry);
        ignored.split('\0').any(covers)
            || file.split('/').any(|name| INCIDENTAL_FOLDERS.contains(&name))
            || is_copy(file, folder)
    };
    let (mut passed_over, mut chosen): (Vec<_>, Vec<_>) =
        files.into_iter().partition(is_incidental);
    if chosen.is_empty() {
        std::mem::swap(&mut chosen, &mut passed_over);
    }
    Found { chosen: by_folder(chosen, &passed_over), passed_over: by_folder(passed_over, &[]) }
}

/// Providers keep variants such as `schema-embed.json` beside their schema.
fn is_copy(file: &str, root: &Path) -> bool {
    let Some((folder, name)) = file.rsplit_once('/') else { return false };
    let is_providers = folder.split('/').any(|name| name.starts_with("pulumi-resource-"));
    is_providers && name != "schema.json" && root.join(folder).join("schema.json").is_file()
}

/// Names a folder of several files as one, so that a CRD added to it is documented too.
/// A folder stays apart if a walk of it would find anything else.
fn by_folder(files: Vec<String>, others: &[String]) -> Vec<String> {
    let mut folders: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for file in &files {
        folders
            .entry(file.rsplit_once('/').map_or("", |(folder, _)| folder))
            .or_default()
            .push(file);
    }
    let named = folders.into_iter().flat_map(|(folder, inside)| {
        let prefix = format!("{folder}/");
        let walked = || files.iter().chain(others).filter(|file| file.starts_with(&prefix)).count();
        if inside.len() > 1 && walked() == inside.len() { vec![folder] } else { inside }
    });
    named.map(str::to_owned).collect()
}
