//! A package's versions, read from the tags of a git repository.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use semver::Version;

use super::{git, values};
use crate::diagnostic::{Diagnostic, Place, Result};
use crate::source::{self, Location, Request};

const DATA_EXTENSIONS: [&str; 3] = ["json", "yaml", "yml"];

pub struct Tagged {
    /// Any folder of the repository.
    pub repository: PathBuf,
    /// A file or a folder, relative to `repository`.
    pub path: String,
    /// A pattern for `git tag --list`.
    pub pattern: String,
    pub place: Place,
}

/// A file as git stores it.
struct Blob {
    id: String,
    path: String,
}

impl Tagged {
    /// The path at each matching tag, but for the versions that `beside` gives to the working copy.
    pub fn requests(
        &self,
        beside: &[Request],
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<Request>> {
        let here = |error: Diagnostic| error.at(self.place.clone());
        let mut releases = self.releases().map_err(here)?;
        if releases.is_empty() {
            warnings.push(here(self.nothing_found()));
        }
        let working_copy = self.repository.join(&self.path);
        for request in beside {
            if matches!(&request.location, Location::Path(path) if *path == working_copy)
                && let Some(version) = request.version.as_deref().and_then(values::parse_version)
            {
                releases.remove(&version);
            }
        }
        // Most releases leave most files as they were.
        let mut contents: HashMap<&str, Option<Arc<[u8]>>> = HashMap::new();
        let mut requests = Vec::new();
        for (version, (tag, blobs)) in &releases {
            for blob in blobs {
                let name = format!("{tag}:{}", blob.path);
                if !contents.contains_key(&*blob.id) {
                    contents.insert(&blob.id, self.read(blob, &name, warnings).map_err(here)?);
                }
                if let Some(bytes) = contents[&*blob.id].clone() {
                    let version = Some(version.to_string());
                    requests.push(Request { location: Location::Bytes { name, bytes }, version });
                }
            }
        }
        Ok(requests)
    }

    /// A file's content, unless it only shares a folder with the schemas or CRDs.
    fn read(
        &self,
        blob: &Blob,
        name: &str,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Option<Arc<[u8]>>> {
        let path = Path::new(&blob.path);
        let is_named = path.file_name() == Path::new(&self.path).file_name();
        let is_data = path.extension().is_some_and(|end| DATA_EXTENSIONS.iter().any(|e| end == *e));
        if !is_named && !is_data {
            return Ok(None);
        }
        let bytes: Arc<[u8]> =
            git::output(&self.repository, &["cat-file", "blob", &blob.id])?.into();
        if is_named {
            return Ok(Some(bytes));
        }
        let alone = [Location::Bytes { name: name.into(), bytes: bytes.clone() }.into()];
        match source::load(&alone, &[], &source::Options::default(), &mut Vec::new()) {
            Ok(_) => return Ok(Some(bytes)),
            Err(error) if error.code == "not-an-input" => {}
            // A release cannot be mended.
            Err(error) => {
                let message = format!("this file was skipped: {}", error.message);
                let warning = Diagnostic::warning("skipped-file", message);
                warnings.push(Diagnostic { place: error.place, ..warning });
            }
        }
        Ok(None)
    }

    /// For each version, the first tag by name that has the path, and its files there.
    fn releases(&self) -> Result<BTreeMap<Version, (String, Vec<Blob>)>> {
        let list = ["tag", "--list", "--no-column", "--sort=refname", "--", &self.pattern];
        let mut releases = BTreeMap::new();
        for tag in git::text(&self.repository, &list)?.lines() {
            let Some(version) = version_of(tag) else { continue };
            let blobs = self.blobs(tag)?;
            if !blobs.is_empty() {
                releases.entry(version).or_insert((tag.to_owned(), blobs));
            }
        }
        Ok(releases)
    }

    fn blobs(&self, tag: &str) -> Result<Vec<Blob>> {
        let list = ["ls-tree", "-r", "-z", &format!("refs/tags/{tag}"), "--", &self.path];
        let listing = git::text(&self.repository, &list)?;
        let blobs = listing.split('\0').filter_map(|entry| {
            let (facts, path) = entry.split_once('\t')?;
            let (mode, id) = facts.split_once(" blob ")?;
            // Other modes are links.
            mode.starts_with("100").then(|| Blob { id: id.to_owned(), path: path.to_owned() })
        });
        Ok(blobs.collect())
    }

    fn nothing_found(&self) -> Diagnostic {
        let message = format!("no tag that matches `{}` has {}", self.pattern, self.path);
        let shallow = git::text(&self.repository, &["rev-parse", "--is-shallow-repository"]);
        Diagnostic::warning("no-tags", message).hint(match shallow.as_deref() {
            Ok("true") => {
                "this clone is shallow: run `git fetch --tags`, or set `fetch-depth: 0` in a workflow"
            }
            _ => "a tag counts if it ends in a version, as `v1.2.3` and `sdk/v1.2.3` do",
        })
    }
}

/// The version that a tag ends in. It needs all three numbers, since `v1` and `v1.2` often move.
fn version_of(tag: &str) -> Option<Version> {
    let starts = tag.match_indices(|c: char| c.is_ascii_digit()).map(|(start, _)| start);
    let continues_a_number = |c: char| c.is_ascii_digit() || c == '.';
    starts
        .filter(|&start| !tag[..start].ends_with(continues_a_number))
        .find_map(|start| Version::parse(&tag[start..]).ok())
}

#[cfg(test)]
mod tests {
    use super::version_of;

    #[test]
    fn a_tag_ends_in_its_version() {
        let version = |tag| version_of(tag).map(|version| version.to_string());
        assert_eq!(version("v10.2.3").as_deref(), Some("10.2.3"));
        assert_eq!(version("sdk/v3/v3.1.0-rc.1").as_deref(), Some("3.1.0-rc.1"));
        assert_eq!(version("k8s-1.30.2").as_deref(), Some("1.30.2"));
        for tag in ["v1", "v1.2", "latest", "v1.2.3.4", "v01.2.3"] {
            assert_eq!(version(tag), None, "{tag}");
        }
    }
}
