//! `--since`: the packages of the working copy, against those that the project had at a revision.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::sides::Sides;
use crate::config::{Config, Settings, Source};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Project, Repository, RepositoryPath};
use crate::git::Git;
use crate::source::{self, Document, Location, Options, Request, Stored, parse_version};

const WORKING_COPY: &str = "the working copy";

/// The last version of each package, by name.
type Packages = BTreeMap<String, Document>;

pub fn sides(
    revision: &str,
    config_file: &Path,
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Sides> {
    let options = &settings.source_options;
    let then = configuration_at(revision, config_file, options, warnings);
    let mut current = Vec::new();
    let mut imports = settings.imports.clone();
    for request in &settings.sources {
        // git has no earlier state of a URL that was a source all along, but others may refer to it.
        let is_compared = match (&request.location, &then) {
            (Location::Path(_), _) => true,
            (Location::Url(_), Some((sources, _))) => !has_url(sources, request),
            _ => false,
        };
        if is_compared { &mut current } else { &mut imports }.push(request.clone());
    }
    if current.is_empty() {
        return Err(Diagnostic::error("no-input", "no source is a file or a folder on disk")
            .hint("list the working copy under `sources`, or compare two revisions as `REV:PATH REV:PATH`"));
    }
    let mut sides = Sides::default();
    let mut new = newest(source::load(&current, &imports, options, warnings)?, &mut sides);

    let mut skipped = Vec::new();
    let (mut same_paths, absent) = at_revision(&current, revision)?;
    for request in &absent {
        let files = source::watched_files(std::slice::from_ref(request), options);
        refuse_ignored(&files, &request.location.name(), revision)?;
    }
    let mut old = Packages::new();
    if let Some((sources, options)) = &then {
        let mut requests = at_revision(sources, revision)?.0;
        let is_former_url = |request: &&Request| {
            matches!(request.location, Location::Url(_)) && !has_url(&settings.sources, request)
        };
        requests.extend(sources.iter().filter(is_former_url).cloned());
        old = newest(source::load(&requests, &[], options, &mut skipped)?, &mut sides);
    }
    // What the configuration did not name then may have been in the repository all the same.
    if then.is_none() || new.keys().any(|name| !old.contains_key(name)) {
        if !absent.is_empty() || then.is_none() {
            same_paths.extend(moved_files(revision, &current, &new, options)?);
        }
        let documents = source::load(&same_paths, &[], options, &mut skipped)?;
        for (name, document) in newest(documents, &mut Sides::default()) {
            if then.is_none() || new.contains_key(&name) {
                old.entry(name).or_insert(document);
            }
        }
    }
    skipped.retain(source::is_about_a_skipped_file);

    for name in old.keys().chain(new.keys()).cloned().collect::<BTreeSet<_>>() {
        // A package that came or went is compared with an empty one.
        let (before, after) = match (old.remove(&name), new.remove(&name)) {
            (Some(before), Some(after)) => (before, after),
            (Some(before), None) => (before.clone(), emptied(&before)),
            (None, Some(after)) => {
                warnings.push(new_package(&after, revision, &skipped)?);
                (emptied(&after), after)
            }
            (None, None) => continue,
        };
        sides.add([(before, WORKING_COPY, Some(revision)), (after, WORKING_COPY, None)]);
    }
    warnings.extend(skipped);
    Ok(sides)
}

/// The sources that the configuration had at a revision, and how they were read.
fn configuration_at(
    revision: &str,
    file: &Path,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Option<(Vec<Request>, Options)> {
    let place = in_repository(file).ok()?;
    let commit = Repository::open(place.git()).ok()?.commit(revision).ok()??;
    let reader = Project::in_commit(commit, file, &place).open_source(file).ok()?;
    let text = reader.text(&reader.root);
    match text.and_then(|text| Config::sources_in(file, text)) {
        Ok(Config { sources, settings, .. }) => {
            let plain = sources.into_iter().filter_map(|source| match source {
                Source::Plain(request) => Some(request),
                Source::Tagged(_) => None,
            });
            let crd_package = settings.source_options.crd_package;
            Some((plain.collect(), Options { crd_package, ..options.clone() }))
        }
        Err(error) => {
            warnings.push(error.into_warning().hint("today's sources are read there instead"));
            None
        }
    }
}

fn has_url(requests: &[Request], request: &Request) -> bool {
    let Location::Url(url) = &request.location else { return false };
    requests.iter().any(|other| matches!(&other.location, Location::Url(other) if other == url))
}

/// The paths among the requests as they were at a revision, and those that it lacks.
fn at_revision(requests: &[Request], revision: &str) -> Result<(Vec<Request>, Vec<Request>)> {
    let mut present = Vec::new();
    let mut absent = Vec::new();
    for request in requests {
        let Location::Path(path) = &request.location else { continue };
        match Stored::at(in_repository(path)?, revision)? {
            Some(stored) => present
                .push(Request { location: Location::Stored(stored.into()), ..request.clone() }),
            None => absent.push(request.clone()),
        }
    }
    Ok((present, absent))
}

/// A path in the repository that holds it.
fn in_repository(path: &Path) -> Result<RepositoryPath> {
    let in_current = RepositoryPath::new(Path::new(""), path).ok();
    if let Some(place) = in_current.filter(RepositoryPath::stays_inside) {
        return Ok(place);
    }
    let folder = path.ancestors().find(|above| above.is_dir()).unwrap_or(Path::new(""));
    RepositoryPath::new(folder, path.strip_prefix(folder).unwrap_or(path))
}

/// The files that are gone since a revision, lay outside today's sources, and held one of today's
/// packages. git's own search for renames would miss a file that changed much on its way.
fn moved_files(
    revision: &str,
    sources: &[Request],
    packages: &Packages,
    options: &Options,
) -> Result<Vec<Request>> {
    let mut places = Vec::new();
    for request in sources {
        if let Location::Path(path) = &request.location {
            places.push(in_repository(path)?);
        }
    }
    let Some(first) = places.first() else { return Ok(Vec::new()) };
    let crd_packages: BTreeSet<_> = sources.iter().map(|request| &request.package).collect();
    let mut moved = Vec::new();
    for path in first.git().deleted_since(revision)? {
        let place = first.beside(Path::new(&path));
        if !source::has_data_extension(Path::new(&path)) || places.iter().any(|it| it.holds(&place))
        {
            continue;
        }
        let Ok(Some(stored)) = Stored::at(place, revision) else { continue };
        let location = Location::Stored(stored.into());
        for package in &crd_packages {
            let request = Request { package: (*package).clone(), ..location.clone().into() };
            // Most of these files are something else.
            let read = source::load(std::slice::from_ref(&request), &[], options, &mut Vec::new());
            let is_earlier = |document: &Document| {
                packages.get(&document.name).is_some_and(|now| now.is_related_to(document))
            };
            if read.is_ok_and(|documents| documents.iter().any(is_earlier)) {
                moved.push(request);
                break;
            }
        }
    }
    Ok(moved)
}

/// The warning for a package that a revision lacks, unless that cannot be known.
fn new_package(document: &Document, revision: &str, skipped: &[Diagnostic]) -> Result<Diagnostic> {
    let files: Vec<_> = document.file_names.iter().map(PathBuf::from).collect();
    refuse_ignored(&files, &document.file.name, revision)?;
    let name = &document.name;
    if let Some(warning) = skipped.first() {
        let message = format!("cannot tell whether {revision} has `{name}`: {}", warning.message);
        let error = Diagnostic::error("no-input", message);
        return Err(Diagnostic {
            place: warning.place.clone(),
            hint: warning.hint.clone(),
            ..error
        });
    }
    let message = format!("`{name}` is not in {revision}, so all that it holds counts as added");
    Ok(Diagnostic::warning("new-source", message))
}

/// No revision has what git ignores, so its absence says nothing.
fn refuse_ignored(files: &[PathBuf], source: &str, revision: &str) -> Result<()> {
    let is_ignored = |file: &PathBuf| {
        Git::at(file.parent().unwrap_or(file)).ignores(file.file_name().unwrap_or_default())
    };
    if files.is_empty() || !files.iter().all(is_ignored) {
        return Ok(());
    }
    let message = format!("git ignores {source}, so {revision} has nothing to compare it with");
    Err(Diagnostic::error("ignored-source", message).hint(format!(
        "make the same file in a checkout of {revision}, and run `provdoc diff THAT-FILE {source}`; or commit it"
    )))
}

/// The other versions go to `sides`, where they only resolve references.
fn newest(mut documents: Vec<Document>, sides: &mut Sides) -> Packages {
    documents.sort_by_cached_key(|document| {
        let version = document.version.as_deref().and_then(parse_version);
        (version.is_none(), version)
    });
    let mut newest = Packages::new();
    for document in documents {
        let other = if document.imported {
            Some(document)
        } else {
            newest.insert(document.name.clone(), document)
        };
        sides.documents.extend(other.map(|other| Document { imported: true, ..other }));
    }
    newest
}

fn emptied(document: &Document) -> Document {
    Document { version: None, ..document.without_items() }
}
