//! A package's versions, read from the tags of a git repository.

use std::collections::{BTreeMap, HashMap};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use semver::Version;

use super::file_name::FileName;
use super::read::stream;
use super::{Location, Request, helm, load, parse_version, recognise, skim, version};
use crate::diagnostic::{Diagnostic, Place, Result};
use crate::git::Git;

pub struct Tagged {
    /// Any folder of the repository.
    pub repository: PathBuf,
    /// A file or a folder, relative to `repository`.
    pub path: String,
    /// A pattern for `git tag --list`.
    pub pattern: String,
    /// The package that its CRDs form.
    pub package: Option<String>,
    pub place: Place,
}

/// A file as git stores it.
pub struct Blob {
    pub id: String,
    pub path: String,
    pub is_link: bool,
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
                && request.package == self.package
                && let Some(version) = request.version.as_deref().and_then(parse_version)
            {
                releases.remove(&version);
            }
        }
        let ids: Vec<_> =
            releases.values().flat_map(|(_, blobs)| blobs).map(|blob| &*blob.id).collect();
        self.git().prefetch("fetch the tagged files", &ids).map_err(here)?;

        // Most releases leave most files as they were.
        let mut contents: HashMap<&str, Option<Arc<[u8]>>> = HashMap::new();
        let mut charts = helm::StoredCharts::new(self.git());
        let mut requests = Vec::new();
        for (version, (tag, blobs)) in &releases {
            let request = |location| Request {
                location,
                version: Some(version.to_string()),
                package: self.package.clone(),
            };
            let rendered = charts.render(tag, blobs, warnings).map_err(here)?;
            let is_rendered = |blob: &Blob| {
                let path = Path::new(&blob.path);
                rendered.iter().any(|(chart, found)| path.starts_with(chart) && found.covers(path))
            };
            for blob in blobs.iter().filter(|blob| self.may_be_input(blob) && !is_rendered(blob)) {
                let name = format!("{tag}:{}", blob.path);
                if !contents.contains_key(&*blob.id) {
                    contents.insert(&blob.id, self.read(blob, &name, warnings).map_err(here)?);
                }
                if let Some(bytes) = contents[&*blob.id].clone() {
                    requests.push(request(Location::Bytes { name, bytes }));
                }
            }
            for (_, chart) in rendered {
                if is_input(&chart.location, warnings) {
                    requests.push(request(chart.location));
                }
            }
        }
        Ok(requests)
    }

    fn git(&self) -> Git<'_> {
        Git::at(&self.repository)
    }

    /// Whether the source names this very file, and not a folder that holds it.
    fn names(&self, blob: &Blob) -> bool {
        Path::new(&blob.path).file_name() == Path::new(&self.path).file_name()
    }

    /// A file's content, unless it only shares a folder with the schemas or CRDs.
    fn read(
        &self,
        blob: &Blob,
        name: &str,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Option<Arc<[u8]>>> {
        let bytes: Arc<[u8]> = self.git().blob(&format!("read {name}"), &blob.id)?.into();
        if self.names(blob) {
            return Ok(Some(bytes));
        }
        if !FileName::of(&blob.path).says_schema()
            && skim::is_large_and_unrelated(|| stream(&*bytes))
        {
            return Ok(None);
        }
        let location = Location::Bytes { name: name.into(), bytes: bytes.clone() };
        Ok(is_input(&location, warnings).then_some(bytes))
    }

    fn may_be_input(&self, blob: &Blob) -> bool {
        !blob.is_link && (self.names(blob) || FileName::of(&blob.path).format.is_some())
    }

    /// For each version, the first tag by name that has the path, and its files there.
    fn releases(&self) -> Result<BTreeMap<Version, (String, Vec<Blob>)>> {
        let list = ["tag", "--list", "--no-column", "--sort=refname", "--", &self.pattern];
        let mut releases = BTreeMap::new();
        for tag in self.git().run("list the tags", &list)?.lines() {
            let Some(version) = version::of_tag(tag) else { continue };
            let blobs = self.blobs(tag)?;
            if blobs.iter().any(|blob| self.may_be_input(blob)) {
                releases.entry(version).or_insert((tag.to_owned(), blobs));
            }
        }
        Ok(releases)
    }

    fn blobs(&self, tag: &str) -> Result<Vec<Blob>> {
        let reference = format!("refs/tags/{tag}");
        let list = ["--literal-pathspecs", "ls-tree", "-r", "-z", &reference, "--", &self.path];
        let listing = self.git().run(&format!("list the files of {tag}"), &list)?;
        let blobs = listing.split('\0').filter_map(|entry| {
            let (facts, path) = entry.split_once('\t')?;
            let (mode, id) = facts.split_once(" blob ")?;
            let is_link = !mode.starts_with("100");
            Some(Blob { id: id.to_owned(), path: path.to_owned(), is_link })
        });
        let mut blobs: Vec<_> = blobs.collect();
        let charts = helm::charts(blobs.iter().map(|blob| &blob.path));
        let in_chart = |blob: &Blob| charts.iter().any(|c| Path::new(&blob.path).starts_with(c));
        blobs.retain(|blob| self.may_be_input(blob) || in_chart(blob));
        Ok(blobs)
    }

    fn nothing_found(&self) -> Diagnostic {
        let message = format!("no tag that matches `{}` has {}", self.pattern, self.path);
        Diagnostic::warning("no-tags", message).hint(if self.git().is_shallow_clone() {
            "this clone is shallow: run `git fetch --tags`, or set `fetch-depth: 0` in a workflow"
        } else {
            "a tag counts if it ends in a version, as `v1.2.3` and `sdk/v1.2.3` do"
        })
    }
}

fn is_input(location: &Location, warnings: &mut Vec<Diagnostic>) -> bool {
    let Err(error) = load::examine(location, true, &mut Vec::new()) else { return true };
    // A release cannot be mended.
    if error.code != "not-an-input" && !recognise::is_unrelated_template(&error) {
        let message = format!("this file was skipped: {}", error.message);
        let warning = Diagnostic::warning("skipped-file", message);
        warnings.push(Diagnostic { place: error.place, hint: error.hint, ..warning });
    }
    false
}
