//! Which of a repository's schemas and CRDs are its own, and which of several copies is the original.

use std::collections::BTreeMap;
use std::path::Path;

use rustc_hash::FxHashSet;

use super::inputs::{Content, Input};
use crate::git::Git;

/// Folders whose schemas are seldom what a repository offers.
pub const INCIDENTAL_FOLDERS: [&str; 12] = [
    "test",
    "tests",
    "testdata",
    "testing",
    "e2e",
    "fixtures",
    "example",
    "examples",
    "vendor",
    "third_party",
    "external",
    "hack",
];
/// Folders that a build or a release copies schemas into.
const DERIVED_FOLDERS: [&str; 9] =
    ["sdk", "bin", "dist", "build", "docs", "bundle", "charts", "chart", "helm"];

/// The inputs to document, and those to leave out.
pub struct Choice {
    pub chosen: Vec<Input>,
    /// The paths that name them.
    pub sources: Vec<String>,
    /// Test data, copies and ignored files, when there is something better.
    pub passed_over: Vec<String>,
}

/// With `has_tags`, saved copies of releases are not needed.
pub fn choose(inputs: Vec<Input>, folder: &Path, has_tags: bool) -> Choice {
    // A workflow's checkout will not have these.
    let list = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
    let ignored = Git::at(folder).ask(&list).unwrap_or_default();
    let is_incidental = |input: &Input| {
        let covers = |entry: &str| {
            entry == input.path || entry.ends_with('/') && input.path.starts_with(entry)
        };
        ignored.split('\0').any(covers) || input.is_under(&INCIDENTAL_FOLDERS)
    };
    let (mut passed_over, mut candidates): (Vec<_>, Vec<_>) =
        inputs.into_iter().partition(is_incidental);
    if candidates.is_empty() {
        std::mem::swap(&mut candidates, &mut passed_over);
    }

    candidates.sort_by_cached_key(rank);
    let mut chosen: Vec<Input> = Vec::new();
    let mut kinds = Kinds::default();
    for input in candidates {
        // Where the first choice is an archive, there is no working copy for tags to stand beside.
        let keeps_archives = !has_tags || chosen.first().is_none_or(Input::is_archived);
        let is_copy = match &input.content {
            Content::Crds(defined) => {
                let version = input.version.clone().filter(|_| keeps_archives);
                !kinds.add(defined.iter().cloned().collect(), version)
            }
            _ => chosen.iter().any(|original| repeats(&input, original, keeps_archives)),
        };
        if is_copy { passed_over.push(input) } else { chosen.push(input) }
    }
    let paths =
        |inputs: &[Input]| inputs.iter().map(|input| input.path.clone()).collect::<Vec<_>>();
    let others = paths(&passed_over);
    Choice {
        sources: by_folder(paths(&chosen), &others),
        passed_over: by_folder(others, &[]),
        chosen,
    }
}

/// The likelier an input is to be an original, the lower its rank.
fn rank(input: &Input) -> impl Ord + use<> {
    let folder = format!("/{}/", input.folder());
    let name = input.path.rsplit('/').next().unwrap_or_default();
    let (is_usual, is_named_well, kinds) = match &input.content {
        Content::Crds(kinds) => {
            let is_generators =
                folder.contains("/config/crd/") || folder.ends_with("/package/crds/");
            (is_generators, input.path.contains("crd"), kinds.len())
        }
        _ => (folder.contains("/pulumi-resource-"), name.starts_with("schema."), 0),
    };
    let is_derived = input.is_under(&DERIVED_FOLDERS);
    let place = (input.is_archived(), !is_usual, is_derived, !is_named_well);
    (place, kinds > 1, folder.matches('/').count(), input.path.clone())
}

/// Whether a schema is a copy of one that is chosen, and not another version that is kept on purpose.
fn repeats(input: &Input, original: &Input, keeps_archives: bool) -> bool {
    let is_beside = input.folder() == original.folder() && !input.path.contains("pulumi-resource-");
    let is_kept = input.is_archived() && keeps_archives || is_beside;
    input.package() == original.package() && (input.version == original.version || !is_kept)
}

/// The kinds that the chosen files define, in each version of the package.
#[derive(Default)]
struct Kinds(BTreeMap<Option<String>, FxHashSet<(String, String)>>);

impl Kinds {
    /// Takes a file's kinds, unless it repeats known ones and adds none to their groups. What else
    /// such a bundle holds is other projects'.
    fn add(&mut self, defined: Vec<(String, String)>, version: Option<String>) -> bool {
        let known = self.0.entry(version).or_default();
        let (repeated, new): (Vec<_>, Vec<_>) =
            defined.into_iter().partition(|kind| known.contains(kind));
        let completes =
            |(group, _): &(String, String)| repeated.iter().any(|(other, _)| other == group);
        let is_wanted = repeated.is_empty() || new.iter().any(completes);
        if is_wanted {
            known.extend(new);
        }
        is_wanted
    }
}

/// Names a folder of several files as one, so that a CRD added to it is documented too.
/// A folder stays apart if a walk of it would find anything else.
fn by_folder(mut files: Vec<String>, others: &[String]) -> Vec<String> {
    files.sort();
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
        let is_for_crds =
            ["/crd/bases", "/crds"].iter().any(|end| format!("/{folder}").ends_with(end));
        if (inside.len() > 1 || is_for_crds) && walked() == inside.len() {
            vec![folder]
        } else {
            inside
        }
    });
    named.map(str::to_owned).collect()
}
