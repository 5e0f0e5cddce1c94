//! A package's versions, from the tags of a git repository.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rustc_hash::FxHashSet;
use semver::Version;

use super::stored::{SHALLOW_HINT, Stored};
use crate::diagnostic::{Diagnostic, Place, Result};
use crate::files::{Repository, RepositoryPath};
use crate::git::{Git, Tag};
use crate::source::{Location, Request, parse_version, version};

/// In a path, it stands for a tag's version, and says that the file was saved on disk.
const VERSION: &str = "{version}";

/// A source that is read for each tag which matches a pattern.
pub struct Tagged {
    /// Any folder of the repository.
    pub repository: PathBuf,
    /// The folder of the configuration.
    pub project: PathBuf,
    /// A file or a folder, relative to `repository`; or with `{version}` in it, to `project`.
    pub path: String,
    /// A pattern for `git tag --list`.
    pub pattern: String,
    pub prereleases: bool,
    /// The package that its CRDs form.
    pub package: Option<String>,
    pub place: Option<Place>,
}

impl Tagged {
    /// The path at each matching tag, but for the versions that `beside` gives to the working copy.
    pub fn requests(
        &self,
        beside: &[Request],
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<Request>> {
        let here = |diagnostic: Diagnostic| Diagnostic {
            place: self.place.clone().map(Box::new),
            ..diagnostic
        };
        let mut releases =
            if self.is_saved() { self.saved() } else { self.stored() }.map_err(here)?;
        warnings.extend(self.missing_tags(releases.is_empty()).map(here));

        let working_copy = self.repository.join(&self.path);
        for request in beside {
            if matches!(&request.location, Location::Path(path) if *path == working_copy)
                && request.package == self.package
                && let Some(version) = request.version.as_deref().and_then(parse_version)
            {
                releases.remove(&version);
            }
        }
        let request = |(version, (location, tag)): (Version, (Location, Tag))| Request {
            location,
            version: Some(version.to_string()),
            package: self.package.clone(),
            tag: Some(tag),
        };
        Ok(releases.into_iter().map(request).collect())
    }

    fn is_saved(&self) -> bool {
        self.path.contains(VERSION)
    }

    fn saved(&self) -> Result<BTreeMap<Version, (Location, Tag)>> {
        let mut releases = BTreeMap::new();
        for (version, tag) in self.tags()? {
            let path = self.project.join(self.path.replace(VERSION, &version.to_string()));
            if path.exists() {
                releases.entry(version).or_insert((Location::Path(path), tag));
            }
        }
        Ok(releases)
    }

    fn stored(&self) -> Result<BTreeMap<Version, (Location, Tag)>> {
        let mut ids = FxHashSet::default();
        let releases = self.releases(&mut ids)?;
        let ids: Vec<_> = ids.iter().map(String::as_str).collect();
        self.git().prefetch("fetch the tagged files", &ids)?;
        let located = |(version, (stored, tag)): (Version, (Stored, Tag))| {
            (version, (Location::Stored(stored.into()), tag))
        };
        Ok(releases.into_iter().map(located).collect())
    }

    /// The tags that name a version which is wanted, by name.
    fn tags(&self) -> Result<Vec<(Version, Tag)>> {
        let mut tags = Vec::new();
        for tag in self.git().dated_tags(&self.pattern)? {
            if let Some((_, version)) = version::of_tag(&tag.name)
                && (self.prereleases || version.pre.is_empty())
            {
                tags.push((version, tag));
            }
        }
        Ok(tags)
    }

    /// For each version, the first tag by name that has the path. `ids` gets those of its files.
    pub fn releases(
        &self,
        ids: &mut FxHashSet<String>,
    ) -> Result<BTreeMap<Version, (Stored, Tag)>> {
        let tags = self.tags()?;
        let path = Arc::new(RepositoryPath::new(&self.repository, Path::new(&self.path))?);
        let repository = Repository::open(self.git())?;
        let mut releases = BTreeMap::new();
        for (version, tag) in tags {
            if !releases.contains_key(&version)
                && let Some(commit) = repository.commit(&format!("refs/tags/{}", tag.name))?
                && let Some(mut stored) = Stored::find(&path, commit, ids)?
            {
                stored.is_release = true;
                releases.insert(version, (stored, tag));
            }
        }
        Ok(releases)
    }

    fn git(&self) -> Git<'_> {
        Git::at(&self.repository)
    }

    fn missing_tags(&self, has_none: bool) -> Option<Diagnostic> {
        if !has_none {
            let message =
                format!("this clone may lack some of the tags that match `{}`", self.pattern);
            let warning = Diagnostic::warning("shallow-clone", message).hint(SHALLOW_HINT);
            return self.git().may_lack_tags().then_some(warning);
        }
        let message = format!("no tag that matches `{}` has {}", self.pattern, self.path);
        Some(Diagnostic::warning("no-tags", message).hint(if self.git().is_shallow_clone() {
            SHALLOW_HINT
        } else if self.is_saved() {
            "save each release's schema there first, as the script from `provdoc init` does"
        } else if self.prereleases {
            "a tag counts if it ends in a version, as `v1.2.3` and `sdk/v1.2.3` do"
        } else {
            "with `prereleases = false`, a tag counts if it ends in three numbers, as `v1.2.3` does"
        }))
    }
}
