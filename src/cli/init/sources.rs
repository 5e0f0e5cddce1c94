//! Which of a repository's schemas and CRDs are its own, and which of several copies is the original.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::channels;
use super::inputs::{Content, Input, KindDigests};
use crate::diagnostic::Diagnostic;
use crate::git::Git;

/// Folders whose schemas are seldom what a repository offers.
pub const INCIDENTAL_FOLDERS: [&str; 16] = [
    "test",
    "e2etest",
    "dev-env",
    "demo",
    "third-party",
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
/// Folders whose names say that they are for definitions.
const DEFINITION_FOLDERS: [&str; 6] = ["bases", "crds", "crd", "apis", "xrds", "definitions"];

/// The inputs to document, and those to leave out.
pub struct Choice {
    pub chosen: Vec<Input>,
    /// The paths that name them.
    pub sources: Vec<String>,
    pub channels: Vec<Channel>,
    /// Test data, copies and ignored files, when there is something better.
    pub passed_over: Vec<String>,
}

/// CRDs of the same kinds as the chosen ones, but with other versions or fields.
pub struct Channel {
    /// Such as `experimental`.
    pub name: String,
    pub inputs: Vec<Input>,
    pub sources: Vec<String>,
}

/// With `has_tags`, saved copies of releases are not needed.
pub fn choose(
    inputs: Vec<Input>,
    folder: &Path,
    has_tags: bool,
    warnings: &mut Vec<Diagnostic>,
) -> Choice {
    let all: Vec<_> = inputs.iter().map(|input| input.path.clone()).collect();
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

    passed_over.extend(take_other_projects(&mut candidates));
    candidates.sort_by_cached_key(rank);
    let mut channels = Vec::new();
    for (name, inputs) in channels::split_off(&mut candidates) {
        let (inputs, copies) = originals(inputs, has_tags);
        passed_over.extend(copies);
        channels.push(Channel { name, sources: by_folder(&inputs, &all), inputs });
    }
    let (chosen, copies) = originals(candidates, has_tags);
    warnings.extend(differing_copy(&chosen, &copies));
    passed_over.extend(copies);
    Choice {
        sources: by_folder(&chosen, &all),
        passed_over: by_folder(&passed_over, &all),
        channels,
        chosen,
    }
}

/// Where a generator writes the project's CRDs, those of any other domain are what it depends on.
fn take_other_projects(inputs: &mut Vec<Input>) -> Vec<Input> {
    let domains = |input: &Input| -> BTreeSet<String> {
        input.kinds().map(|((group, _), _)| group.rsplit('.').take(2).join(".")).collect()
    };
    let generated: BTreeSet<_> =
        inputs.iter().filter(|input| input.is_generated()).flat_map(domains).collect();
    let is_foreign = |input: &mut Input| {
        let domains = domains(input);
        !generated.is_empty() && !domains.is_empty() && domains.is_disjoint(&generated)
    };
    inputs.extract_if(.., is_foreign).collect()
}

/// The first of each schema or kind, and the copies of those.
fn originals(ranked: Vec<Input>, has_tags: bool) -> (Vec<Input>, Vec<Input>) {
    let mut chosen: Vec<Input> = Vec::new();
    let mut copies = Vec::new();
    let mut kinds = Kinds::default();
    for input in ranked {
        // Where the first choice is an archive, there is no working copy for tags to stand beside.
        let keeps_archives = !has_tags || chosen.first().is_none_or(Input::is_archived);
        let is_copy = match &input.content {
            Content::Crds(defined) => {
                let version = input.version.clone().filter(|_| keeps_archives);
                !kinds.add(defined.keys().cloned().collect(), version)
            }
            _ => chosen.iter().any(|original| repeats(&input, original, keeps_archives)),
        };
        if is_copy { copies.push(input) } else { chosen.push(input) }
    }
    (chosen, copies)
}

/// A copy with other fields may be the one that users install. One in a release's folder is old.
fn differing_copy(chosen: &[Input], copies: &[Input]) -> Option<Diagnostic> {
    let kinds: KindDigests = chosen
        .iter()
        .rev()
        .flat_map(Input::kinds)
        .map(|(kind, hash)| (kind.clone(), *hash))
        .collect();
    let is_old = |copy: &Input| copy.is_archived() || copy.is_under(&["releases", "bundle"]);
    copies.iter().filter(|copy| !is_old(copy)).find_map(|copy| {
        let differs = |(kind, digest): &(_, &u64)| kinds.get(*kind).is_some_and(|it| it != *digest);
        let ((_, kind), _) = copy.kinds().find(differs)?;
        let message = format!("{} is left out as a copy, though its `{kind}` differs", copy.path);
        let hint = "if users install that one, put it in the place of the chosen source";
        Some(Diagnostic::warning("init", message).hint(hint))
    })
}

/// The likelier an input is to be an original, the lower its rank.
fn rank(input: &Input) -> impl Ord + use<> {
    let folder = format!("/{}/", input.folder());
    let name = input.file_name();
    let (is_usual, is_named_well, kinds) = match &input.content {
        Content::Crds(kinds) => (input.is_generated(), input.path.contains("crd"), kinds.len()),
        _ => (folder.contains("/pulumi-resource-"), name.starts_with("schema."), 0),
    };
    let is_unstable = kinds > 0 && channels::unstable_word(input).is_some();
    let place = (input.is_archived(), is_unstable, !is_usual, input.is_derived(), !is_named_well);
    let is_said_stable = channels::stable_word(input).is_some();
    (place, !is_said_stable, kinds > 1, folder.matches('/').count(), input.path.clone())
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

/// Names a folder in the place of its files, so that a CRD added to it is documented too.
/// That cannot be done if a walk of it would find others among `all`.
fn by_folder(inputs: &[Input], all: &[String]) -> Vec<String> {
    let paths: BTreeSet<_> = inputs.iter().map(|input| input.path.as_str()).collect();
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    inputs.iter().for_each(|input| *counts.entry(input.folder()).or_default() += 1);
    let has_no_others = |folder: &&str| {
        let prefix = format!("{folder}/");
        all.iter().all(|path| !path.starts_with(&prefix) || paths.contains(path.as_str()))
    };
    let mut named = BTreeSet::new();
    for (folder, count) in counts {
        let above = folder.rmatch_indices('/').map(|(end, _)| &folder[..end]);
        let for_definitions = [folder].into_iter().chain(above).find(|folder| {
            DEFINITION_FOLDERS.contains(&folder.rsplit('/').next().unwrap_or_default())
        });
        let itself =
            (!folder.is_empty() && (count > 1 || for_definitions.is_some())).then_some(folder);
        match for_definitions.into_iter().chain(itself).find(has_no_others) {
            Some(folder) => _ = named.insert(folder),
            None => {
                let inside = inputs.iter().filter(|input| input.folder() == folder);
                named.extend(inside.map(|input| input.path.as_str()));
            }
        }
    }
    let is_covered =
        |path: &str| path.rmatch_indices('/').any(|(end, _)| named.contains(&path[..end]));
    named.iter().filter(|path| !is_covered(path)).map(|path| path.to_string()).collect()
}
