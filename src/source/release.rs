//! All that the tags of one version hold, which can be read apart from any other source.

use std::collections::BTreeMap;
use std::hash::Hash;
use std::path::PathBuf;
use std::sync::Arc;

use semver::Version;
use xxhash_rust::xxh3::Xxh3Default;

use super::find::stored::is_about_a_skipped_file;
use super::{Document, Location, Options, Request, load, parse_version, watched_files};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::stamp;
use crate::git::Tag;

/// One tagged version, and all that it takes to read its packages.
#[derive(Debug)]
pub struct Release {
    pub version: Version,
    pub tag: Tag,
    pub imported: bool,
    requests: Vec<Request>,
    options: Options,
}

impl Release {
    /// The requests that are not for tags, and the releases, oldest first.
    pub fn split(
        requests: &[Request],
        imported: bool,
        options: &Options,
    ) -> (Vec<Request>, Vec<Arc<Self>>) {
        let version_of = |request: &Request| request.version.as_deref().and_then(parse_version);
        let (tagged, mut others): (Vec<_>, Vec<_>) =
            requests.iter().cloned().partition(|request| request.tag.is_some());
        let given: Vec<_> = others.iter().map(|it| (version_of(it), it.package.clone())).collect();
        // The CRDs of one package and version are read together.
        let mut releases = BTreeMap::new();
        for request in tagged {
            // CRDs on disk that are given this version form one package with those at the tag.
            let is_joined = given.contains(&(version_of(&request), request.package.clone()));
            let (Some(version), Some(tag), false) =
                (version_of(&request), request.tag.clone(), is_joined)
            else {
                others.push(request);
                continue;
            };
            let key = (version.clone(), request.package.clone());
            let options = options.clone();
            let empty = Self { version, tag, imported, requests: Vec::new(), options };
            releases.entry(key).or_insert(empty).requests.push(request);
        }
        (others, releases.into_values().map(Arc::new).collect())
    }

    /// Its packages, and a warning for each file that is left out.
    pub fn read(self: &Arc<Self>) -> Result<(Vec<Document>, Vec<Diagnostic>)> {
        let mut warnings = Vec::new();
        let mut documents = load(&self.requests, &[], &self.options, &mut warnings)?;
        for document in &mut documents {
            document.imported = self.imported;
            document.released = true;
            document.release = Some(self.clone());
        }
        warnings.retain(|warning| !self.imported && is_about_a_skipped_file(warning));
        Ok((documents, warnings))
    }

    /// It is the same for two releases that hold the same packages.
    pub fn digest(&self) -> u128 {
        let mut hasher = Xxh3Default::new();
        for request in &self.requests {
            (&request.package, self.imported).hash(&mut hasher);
            if let Location::Stored(stored) = &request.location {
                stored.digest.hash(&mut hasher);
            }
        }
        for path in watched_files(&self.requests, &self.options) {
            (stamp(&path), path).hash(&mut hasher);
        }
        hasher.digest128()
    }

    /// The paths on disk that may hold its working copy, but for those that `sources` gives a version.
    pub fn working_copies(&self, sources: &[Request]) -> Vec<PathBuf> {
        let on_disk = |has_version: bool| {
            let sources = sources.iter().filter(move |it| it.version.is_some() == has_version);
            sources.filter_map(|source| match &source.location {
                Location::Path(path) => Some(path),
                _ => None,
            })
        };
        let mut paths = Vec::new();
        for request in &self.requests {
            match &request.location {
                Location::Stored(stored) => paths.push(stored.working_copy()),
                _ => paths.extend(on_disk(false).cloned()),
            }
        }
        paths.retain(|path| !on_disk(true).any(|it| it.starts_with(path) || path.starts_with(it)));
        paths
    }
}
