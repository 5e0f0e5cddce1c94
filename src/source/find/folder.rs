//! The inputs in a folder, on disk or at a revision: its data files, and what its charts render.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;

use super::file_name::{FileName, has_data_extension};
use super::inputs::{Input, examine, in_parallel};
use super::read::{read, text_of};
use super::{Kept, skim};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::{Entry, Listing, Project, Reader, SKIPPED};
use crate::source::kubernetes::helm;

/// One folder to look through, and how.
pub struct Search<'a> {
    pub reader: &'a Reader,
    /// For a preview, the files that it has read before.
    pub kept: Option<&'a Kept>,
    /// A release cannot be mended, so a broken file is skipped.
    pub is_release: bool,
}

/// What a search came to.
#[derive(Default)]
pub struct Findings {
    pub inputs: Vec<Arc<Input>>,
    /// Every JSON and YAML file, whatever it holds.
    pub candidates: Vec<PathBuf>,
    /// Why charts could not be rendered.
    pub chart_errors: Vec<Diagnostic>,
}

impl Search<'_> {
    pub fn run(&self, warnings: &mut Vec<Diagnostic>) -> Result<Findings> {
        let listing = self.reader.list(has_data_extension)?;
        let candidates = listing.files.iter().map(|file| file.path.clone()).collect();
        let mut findings = Findings { candidates, ..Findings::default() };
        let mut files = listing.reported(warnings);
        let mut from_charts = Vec::new();
        for chart in helm::charts(self.reader, &files)? {
            if !chart.needs_helm() {
                continue;
            }
            match chart.render(warnings) {
                Ok(rendered) => {
                    files.retain(|file| !rendered.covers(&file.path));
                    let outcome = examine(read(&rendered.location)?, false, warnings);
                    from_charts.extend(self.forgive(outcome, warnings)?);
                }
                Err(error) if error.code == helm::CODE => findings.chart_errors.push(error),
                Err(error) => return Err(error),
            }
        }
        let from_files = in_parallel(&files, warnings, |file, warnings| match self.kept {
            Some(kept) => kept.get_or_read(&file.path, false, warnings, |warnings| {
                self.examine(file, false, warnings)
            }),
            None => self.examine(file, false, warnings),
        })?;
        findings.inputs = from_files.into_iter().flatten().chain(from_charts).collect();
        Ok(findings)
    }

    /// Reads one file, which must hold something if the user named it.
    pub fn examine(
        &self,
        file: &Entry,
        is_named: bool,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Option<Arc<Input>>> {
        let name = self.reader.name(&file.path);
        let contents = self.reader.contents(file)?;
        let is_packed = file.path.extension().is_some_and(|end| end.eq_ignore_ascii_case("gz"));
        let is_small = !is_packed && contents.size() < skim::PIECE_BYTES as u64;
        let is_read_whole = is_named || is_small || FileName::of(&name).says_schema();
        if !is_read_whole && skim::is_large_and_unrelated(|| contents.stream()) {
            return Ok(None);
        }
        let outcome = text_of(contents, &name).and_then(|text| examine(text, is_named, warnings));
        self.forgive(outcome, warnings)
    }

    fn forgive(
        &self,
        outcome: Result<Option<Arc<Input>>>,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Option<Arc<Input>>> {
        match outcome {
            Err(error) if self.is_release => {
                let message = format!("this file was skipped: {}", error.message);
                warnings.push(Diagnostic { code: SKIPPED, message, ..error.into_warning() });
                Ok(None)
            }
            outcome => outcome,
        }
    }
}

/// Every file that a search may read. None is opened.
pub fn relevant_files(reader: &Reader) -> Result<Listing> {
    let mut listing = reader.list(has_data_extension)?;
    for chart in helm::charts(reader, &listing.files)? {
        listing.files.extend(chart.listing.files);
        listing.skipped.extend(chart.listing.skipped);
    }
    Ok(listing)
}

/// The files under a folder that hold a sound schema or CRDs, as paths that begin with `root`.
/// Without any, the charts whose CRDs only helm can tell.
pub fn discover(root: &Path) -> Vec<PathBuf> {
    let Ok(reader) = Project::on_disk(root, None).open_source(root) else { return Vec::new() };
    let search = Search { reader: &reader, kept: None, is_release: false };
    let files = reader.list(has_data_extension).unwrap_or_default().files;
    let is_input =
        |file: &&Entry| matches!(search.examine(file, false, &mut Vec::new()), Ok(Some(_)));
    let inputs: Vec<_> = files.par_iter().filter(is_input).map(|file| file.path.clone()).collect();
    if !inputs.is_empty() {
        return inputs;
    }
    let mut charts = helm::charts(&reader, &files).unwrap_or_default();
    charts.retain(helm::Chart::needs_helm);
    charts.into_iter().map(|chart| chart.reader.root.path).collect()
}
