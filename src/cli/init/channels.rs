//! Tells a repository's channels of CRDs, such as `standard` and `experimental`, from copies.

use std::collections::BTreeMap;

use super::inputs::{Content, Input, KindDigests};

/// Words in a path for CRDs that not every user has.
const UNSTABLE: [&str; 10] = [
    "experimental",
    "alpha",
    "beta",
    "preview",
    "unstable",
    "nightly",
    "canary",
    "edge",
    "dev",
    "enterprise",
];
const STABLE: [&str; 5] = ["standard", "stable", "ga", "oss", "community"];

/// The word by which an input's path says that it is not of the stable channel.
pub fn unstable_word(input: &Input) -> Option<&'static str> {
    UNSTABLE.into_iter().find(|word| has_word(input, word))
}

/// The word by which it says that it is.
pub fn stable_word(input: &Input) -> Option<&'static str> {
    STABLE.into_iter().find(|word| has_word(input, word))
}

fn has_word(input: &Input, word: &str) -> bool {
    let mut words = input.path.split(|c: char| !c.is_ascii_alphanumeric());
    words.any(|other| other.eq_ignore_ascii_case(word))
}

/// Takes the inputs of other channels out of `ranked`, and gives them by the channel's name.
pub fn split_off(ranked: &mut Vec<Input>) -> BTreeMap<String, Vec<Input>> {
    let Some(first) = ranked.iter().find(|input| matches!(input.content, Content::Crds(_))) else {
        return BTreeMap::new();
    };
    let stable: Vec<_> = ranked.iter().filter(|input| input.folder() == first.folder()).collect();
    let names: Vec<_> = ranked.iter().map(|input| name(input, first, &stable)).collect();
    let mut kinds: BTreeMap<_, KindDigests> = BTreeMap::new();
    for (input, name) in ranked.iter().zip(&names) {
        for (kind, digest) in input.kinds() {
            kinds.entry(name.clone()).or_default().entry(kind.clone()).or_insert(*digest);
        }
    }
    let stable = kinds.remove(&None).unwrap_or_default();
    // With no kind in common it is another part of the API, and with no difference a copy.
    kinds.retain(|_, kinds| {
        kinds.keys().any(|kind| stable.contains_key(kind))
            && kinds.iter().any(|(kind, digest)| stable.get(kind) != Some(digest))
    });

    let mut channels: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (input, name) in std::mem::take(ranked).into_iter().zip(names) {
        match name.clone().filter(|_| kinds.contains_key(&name)) {
            Some(name) => channels.entry(name).or_default().push(input),
            None => ranked.push(input),
        }
    }
    channels
}

/// What an input's channel would be called. `stable` is all that is in the folder of `first`.
fn name(input: &Input, first: &Input, stable: &[&Input]) -> Option<String> {
    if input.kinds().next().is_none() || input.is_archived() {
        return None;
    }
    let word = unstable_word(input);
    if word.is_some() && word != unstable_word(first) {
        return word.map(str::to_owned);
    }
    let (parent, name) = input.folder().rsplit_once('/')?;
    let (stable_parent, stable_name) = first.folder().rsplit_once('/')?;
    let is_beside = parent == stable_parent && name != stable_name;
    // A name with a number is a release's, and another file of many kinds is for installing them.
    let is_plain = name.chars().all(|c| c.is_ascii_alphabetic() || c == '-' || c == '_');
    let is_bundle = input.kinds().count() > 1
        && stable.iter().all(|other| other.file_name() != input.file_name());
    let is_copied = input.is_derived() && !first.is_derived();
    (is_beside && is_plain && !is_bundle && !is_copied).then(|| name.to_owned())
}
