//! The two sides of a comparison: where each is read from, and which package faces which.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use crate::changes::format::Side;
use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result};
use crate::source::{self, Document, Location, RepositoryPath, Request, Stored, parse_version};

/// The sides may have one version or none, so they are bound under these.
pub const STAND_IN_VERSIONS: [&str; 2] = ["0.0.0-old", "0.0.0-new"];
const WORKING_COPY: &str = "the working copy";

/// All packages to bind, and the old and new side of each comparison.
pub struct Sides {
    pub documents: Vec<Document>,
    pub pairs: Vec<[Side; 2]>,
}

/// OLD and NEW, each of which is one package.
pub fn named(
    sources: [&str; 2],
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Sides> {
    let mut documents = Vec::new();
    let mut load = |index: usize| {
        let source = sources[index];
        let imports = if index == 0 { &settings.imports[..] } else { &[] };
        let (location, revision) = locate(source)?;
        let name = location.name();
        let mut found =
            source::load(&[location.into()], imports, &settings.source_options, warnings)?;
        let mut own: Vec<_> = found.iter_mut().filter(|document| !document.imported).collect();
        let [document] = own.as_mut_slice() else {
            let message = format!("{name} holds {} packages, but each side must be one", own.len());
            return Err(Diagnostic::error("not-one-package", message)
                .hint("name one schema, or a file or folder of CRDs"));
        };
        let side = take_side(document, index, &name, revision);
        documents.extend(found);
        Ok(side)
    };
    let pair = [load(0)?, load(1)?];
    Ok(Sides { documents, pairs: vec![pair] })
}

/// Reads a side as a SOURCE, or else as git's `REV:PATH`.
fn locate(text: &str) -> Result<(Location, Option<&str>)> {
    let location = Location::parse(text);
    let is_no_file =
        matches!(&location, Location::Path(path) if !path.exists() && !path.is_absolute());
    let Some((revision, path)) =
        text.split_once(':').filter(|(revision, _)| is_no_file && !revision.is_empty())
    else {
        return Ok((location, None));
    };
    let here = Path::new("");
    let path = Path::new(path);
    let is_from_here = path.starts_with(".") || path.starts_with("..") || path.is_absolute();
    let within = if is_from_here {
        RepositoryPath::new(here, path)?
    } else {
        RepositoryPath::from_top(here, path)
    };
    let stored = Stored::at(within, revision)?.ok_or_else(|| {
        Diagnostic::error(
            "no-input",
            format!("{revision} has no schema or CRD at `{}`", path.display()),
        )
        .hint("the path starts at the top of the repository, unless it begins with `./` or `../`")
    })?;
    Ok((Location::Stored(stored.into()), Some(revision)))
}

/// Each package of the sources on disk, against the same paths at a revision.
pub fn since(revision: &str, settings: &Settings, warnings: &mut Vec<Diagnostic>) -> Result<Sides> {
    let mut earlier = Vec::new();
    let mut current = Vec::new();
    let mut imports = settings.imports.clone();
    for request in &settings.sources {
        let Location::Path(path) = &request.location else {
            // git has no earlier state of a URL, but the others may refer to it.
            imports.push(request.clone());
            continue;
        };
        current.push(request.clone());
        match at_revision(path, revision)? {
            Some(stored) => earlier
                .push(Request { location: Location::Stored(stored.into()), ..request.clone() }),
            None => {
                let message = format!(
                    "{} is not in {revision}, so all that it holds counts as added",
                    path.display()
                );
                warnings.push(Diagnostic::warning("new-source", message));
            }
        }
    }
    if current.is_empty() {
        return Err(Diagnostic::error("no-input", "no source is a file or a folder on disk")
            .hint("list the working copy under `sources`, or compare two revisions as `REV:PATH REV:PATH`"));
    }
    let options = &settings.source_options;
    let mut old_warnings = Vec::new();
    let old = source::load(&earlier, &[], options, &mut old_warnings)?;
    warnings.extend(old_warnings.into_iter().filter(source::is_about_a_skipped_file));
    let new = source::load(&current, &imports, options, warnings)?;

    let mut sides = Sides { documents: Vec::new(), pairs: Vec::new() };
    let [mut old, mut new] = [old, new].map(|found| newest(found, &mut sides.documents));
    for name in old.keys().chain(new.keys()).cloned().collect::<BTreeSet<_>>() {
        // A package that came or went is compared with an empty one.
        let (mut before, mut after) = match (old.remove(&name), new.remove(&name)) {
            (Some(before), Some(after)) => (before, after),
            (Some(before), None) => (before.clone(), emptied(&before)),
            (None, Some(after)) => (emptied(&after), after),
            (None, None) => continue,
        };
        sides.pairs.push([
            take_side(&mut before, 0, WORKING_COPY, Some(revision)),
            take_side(&mut after, 1, WORKING_COPY, None),
        ]);
        sides.documents.extend([before, after]);
    }
    Ok(sides)
}

/// The path at a revision of the repository that holds it.
fn at_revision(path: &Path, revision: &str) -> Result<Option<Stored>> {
    let in_current = RepositoryPath::new(Path::new(""), path).ok();
    let within = match in_current.filter(RepositoryPath::stays_inside) {
        Some(within) => within,
        None if path.is_dir() => RepositoryPath::new(path, Path::new(""))?,
        None => {
            let name = Path::new(path.file_name().unwrap_or_default());
            RepositoryPath::new(path.parent().unwrap_or(Path::new("")), name)?
        }
    };
    Stored::at(within, revision)
}

/// The last version of each package. The others go to `rest`, where they only resolve references.
fn newest(mut documents: Vec<Document>, rest: &mut Vec<Document>) -> BTreeMap<String, Document> {
    documents.sort_by_cached_key(|document| {
        let version = document.version.as_deref().and_then(parse_version);
        (version.is_none(), version)
    });
    let mut newest = BTreeMap::new();
    for document in documents {
        let other = if document.imported {
            Some(document)
        } else {
            newest.insert(document.name.clone(), document)
        };
        rest.extend(other.map(|other| Document { imported: true, ..other }));
    }
    newest
}

fn emptied(document: &Document) -> Document {
    let mut empty = document.without_items();
    empty.version = None;
    empty
}

/// Describes a package as one side, and gives it that side's stand-in version.
fn take_side(document: &mut Document, index: usize, source: &str, revision: Option<&str>) -> Side {
    // The flaws of what is committed are not this change's to mend.
    document.released = revision.is_some();
    Side {
        name: document.name.clone(),
        version: document.version.replace(STAND_IN_VERSIONS[index].into()),
        source: source.to_owned(),
        revision: revision.map(str::to_owned),
    }
}
