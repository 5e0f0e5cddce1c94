//! Which of a repository's tags are the releases of its sources.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::git::Git;
use crate::source::{Tagged, version_of_tag};

/// The git tags that are releases of the sources.
pub struct Releases {
    pub pattern: String,
    /// The sources that some release has.
    pub sources: Vec<String>,
    /// They are wanted only where there is nothing else.
    pub prereleases: bool,
    pub count: usize,
}

/// A pattern for each series of version tags, such as `v*` and `sdk/v*`, the likeliest first.
pub fn patterns(folder: &Path) -> Vec<String> {
    let tags = Git::at(folder).tags("*").unwrap_or_default();
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for (prefix, _) in tags.iter().filter_map(|tag| version_of_tag(tag)) {
        *counts.entry(prefix).or_default() += 1;
    }
    let mut prefixes: Vec<_> = counts.keys().copied().collect();
    prefixes.sort_by_key(|prefix| (!["v", ""].contains(prefix), Reverse(counts[prefix])));
    let pattern = |prefix: &&str| {
        let begins_another =
            prefixes.iter().any(|other| other != prefix && other.starts_with(prefix));
        format!("{prefix}{}*", if begins_another || prefix.is_empty() { "[0-9]" } else { "" })
    };
    prefixes.iter().map(pattern).collect()
}

/// The releases that a pattern gives, if any.
pub fn matching(pattern: &str, sources: &[String], folder: &Path) -> Option<Releases> {
    let mut releases =
        Releases { pattern: pattern.into(), sources: Vec::new(), prereleases: true, count: 0 };
    let mut all = BTreeSet::new();
    for source in sources {
        let tagged = Tagged {
            repository: folder.into(),
            project: folder.into(),
            path: source.clone(),
            pattern: pattern.into(),
            prereleases: true,
            package: None,
            place: None,
        };
        let versions: Vec<_> = tagged.releases(&mut Default::default()).ok()?.into_keys().collect();
        let is_stable = versions.iter().any(|version| version.pre.is_empty());
        if is_stable && releases.prereleases {
            releases.prereleases = false;
            releases.sources.clear();
        }
        if is_stable || releases.prereleases && !versions.is_empty() {
            releases.sources.push(source.clone());
        }
        all.extend(versions);
    }
    releases.count =
        all.iter().filter(|version| releases.prereleases || version.pre.is_empty()).count();
    (releases.count > 0).then_some(releases)
}

/// The same for schemas that a script saves, which any tag may have.
pub fn saved(pattern: &str, folder: &Path) -> Option<Releases> {
    let tags = Git::at(folder).tags(pattern).ok()?;
    let versions: BTreeSet<_> =
        tags.iter().filter_map(|tag| Some(version_of_tag(tag)?.1)).collect();
    let stable = versions.iter().filter(|version| version.pre.is_empty()).count();
    let count = if stable > 0 { stable } else { versions.len() };
    let sources = vec![super::script::saved_releases()];
    (count > 0).then(|| Releases {
        pattern: pattern.into(),
        sources,
        prereleases: stable == 0,
        count,
    })
}
