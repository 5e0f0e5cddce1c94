//! The two sides of a comparison, and how those that the command line names are read.

use std::path::Path;

use crate::changes::format::Side;
use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result, slashed};
use crate::files::RepositoryPath;
use crate::source::{self, Document, Location, Stored, parse_version, version_of_tag};

/// The sides may have one version or none, so they are bound as these prereleases.
pub const STAND_INS: [&str; 2] = ["old", "new"];

/// All packages to bind, and the old and new side of each comparison.
#[derive(Default)]
pub struct Sides {
    pub documents: Vec<Document>,
    pub pairs: Vec<[Side; 2]>,
}

impl Sides {
    /// Adds a comparison. Each side comes with what it was read from, and at which revision.
    pub fn add(&mut self, sides: [(Document, &str, Option<&str>); 2]) {
        // An import path may have the major version in it. A side without one keeps the other's.
        let of_tags = sides.each_ref().map(|(.., revision)| Some(version_of_tag((*revision)?)?.1));
        let stated =
            sides.each_ref().map(|(document, ..)| parse_version(document.version.as_ref()?));
        let versions = if of_tags.iter().all(Option::is_some) { of_tags } else { stated };
        let [old, new] = versions.map(|version| Some(version?.major));
        let majors = [old.or(new), new.or(old)].map(Option::unwrap_or_default);

        let mut index = 0;
        self.pairs.push(sides.map(|(mut document, source, revision)| {
            let stand_in = format!("{}.0.0-{}", majors[index], STAND_INS[index]);
            index += 1;
            // The flaws of what is committed are not this change's to mend.
            document.released = revision.is_some();
            let side = Side {
                name: document.name.clone(),
                version: document.version.replace(stand_in),
                source: source.to_owned(),
                revision: revision.map(str::to_owned),
            };
            self.documents.push(document);
            side
        }));
    }
}

/// OLD and NEW, each of which is one package.
pub fn named(
    sources: [&str; 2],
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Sides> {
    let options = &settings.source_options;
    let mut load = |source| {
        let (location, revision) = locate(source)?;
        let name = location.name();
        let documents = source::load(&[location.into()], &[], options, warnings)?;
        let message =
            format!("{name} holds {} packages, but each side must be one", documents.len());
        match <[Document; 1]>::try_from(documents) {
            Ok([document]) => Ok((document, name, revision)),
            Err(_) => Err(Diagnostic::error("not-one-package", message)
                .hint("name one schema, or a file or folder of CRDs")),
        }
    };
    let (old, old_name, old_revision) = load(sources[0])?;
    let (new, new_name, new_revision) = load(sources[1])?;
    let documents = source::load(&[], &settings.imports, options, warnings)?;
    let mut sides = Sides { documents, pairs: Vec::new() };
    sides.add([(old, &old_name, old_revision), (new, &new_name, new_revision)]);
    Ok(sides)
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
            format!("{revision} has no schema or CRD at `{}`", slashed(path)),
        )
        .hint("the path starts at the top of the repository, unless it begins with `./` or `../`")
    })?;
    Ok((Location::Stored(stored.into()), Some(revision)))
}
