//! All that the tags of one version hold, which can be read apart from any other source.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::path::PathBuf;

use semver::Version;
use xxhash_rust::xxh3::Xxh3Default;

use super::find::stored::{Stored, is_about_a_skipped_file};
use super::{Document, Location, Options, Request, load, parse_version};
use crate::diagnostic::{Diagnostic, Result};

pub struct Release {
    pub version: Version,
    pub imported: bool,
    requests: Vec<Request>,
}

impl Release {
    /// The requests that are not for tags, and the releases, oldest first.
    pub fn split(requests: &[Request], imported: bool) -> (Vec<Request>, Vec<Self>) {
        let version_of = |request: &Request| request.version.as_deref().and_then(parse_version);
        let (tagged, mut others): (Vec<_>, Vec<_>) =
            requests.iter().cloned().partition(|request| at_tag(request).is_some());
        let given: Vec<_> = others.iter().map(|it| (version_of(it), it.package.clone())).collect();
        let mut by_version: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for request in tagged {
            // CRDs on disk that are given this version form one package with those at the tag.
            let is_joined = given.contains(&(version_of(&request), request.package.clone()));
            match version_of(&request).filter(|_| !is_joined) {
                Some(version) => by_version.entry(version).or_default().push(request),
                None => others.push(request),
            }
        }
        let release = |(version, requests)| Self { version, imported, requests };
        (others, by_version.into_iter().map(release).collect())
    }

    /// Its packages, and a warning for each file that is left out.
    pub fn read(&self, options: &Options) -> Result<(Vec<Document>, Vec<Diagnostic>)> {
        let mut warnings = Vec::new();
        let mut documents = load(&self.requests, &[], options, &mut warnings)?;
        for document in &mut documents {
            document.imported = self.imported;
            document.released = true;
        }
        warnings.retain(|warning| !self.imported && is_about_a_skipped_file(warning));
        Ok((documents, warnings))
    }

    /// It is the same for two releases that hold the same packages.
    pub fn digest(&self) -> u128 {
        let mut hasher = Xxh3Default::new();
        for request in &self.requests {
            let files = at_tag(request).map(|stored| stored.digest);
            (files, &request.package, self.imported).hash(&mut hasher);
        }
        hasher.digest128()
    }

    /// Its paths on disk, but for those that `sources` gives a version.
    pub fn working_copies(&self, sources: &[Request]) -> impl Iterator<Item = PathBuf> {
        let paths = self.requests.iter().filter_map(at_tag).map(Stored::working_copy);
        paths.filter(|path| {
            let mut versioned = sources.iter().filter(|source| source.version.is_some());
            !versioned.any(|source| {
                matches!(&source.location, Location::Path(own) if own.starts_with(path) || path.starts_with(own))
            })
        })
    }
}

fn at_tag(request: &Request) -> Option<&Stored> {
    match &request.location {
        Location::Stored(stored) if stored.is_release => Some(stored),
        _ => None,
    }
}
