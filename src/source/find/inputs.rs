//! From requests to the files that hold a schema or CRDs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_128;

use super::folder::{self, Search};
use super::read::read;
use super::{Location, Options, Request};
use crate::diagnostic::{Diagnostic, Result, SourceFile, slashed};
use crate::files::Text;
use crate::source::parse::{Content, parse};
use crate::source::recognise::TEMPLATE_HINT;

/// The local files that a load would look at. None is opened.
pub fn watched_files(requests: &[Request], options: &Options) -> Vec<PathBuf> {
    let project = options.project();
    let mut paths = Vec::new();
    for request in requests {
        let Location::Path(path) = &request.location else { continue };
        // A pipe has nothing to watch, but a missing file may come back.
        if path.is_file() || !path.exists() {
            paths.push(path.clone());
        } else if let Ok(reader) = project.open_source(path) {
            paths.extend(folder::relevant_files(&reader).unwrap_or_default().paths());
        }
    }
    paths
}

/// A file that holds a schema or CRDs.
#[derive(Debug, Clone)]
pub struct Input {
    pub file: Arc<SourceFile>,
    pub digest: u128,
    pub content: Content,
}

/// The inputs of each request.
pub fn of_requests(
    requests: &[Request],
    imported: bool,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Vec<Arc<Input>>>> {
    let inputs = in_parallel(requests, warnings, |request, warnings| {
        at_location(&request.location, options, warnings)
    })?;
    // A Pulumi schema that is kept must be copied whole, which costs about as much as reading it.
    if !imported
        && let Some(kept) = &options.kept
        && let [only] = &inputs.concat()[..]
        && matches!(only.content, Content::Schema(_))
    {
        kept.forget(only);
    }
    Ok(inputs)
}

fn at_location(
    location: &Location,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Arc<Input>>> {
    let read_named = |warnings: &mut _| examine(read(location)?, true, warnings);
    match location {
        Location::Stored(stored) => stored.inputs(warnings),
        Location::Path(path) if path.is_dir() => in_folder(path, options, warnings),
        Location::Path(path) if matches!(path.try_exists(), Ok(false)) => {
            let error = Diagnostic::error("no-input", format!("{} does not exist", slashed(path)));
            // `init` writes such a script where only the built package can tell its schema.
            let script = path.with_extension("sh");
            if script.is_file() {
                return Err(error.hint(format!("run `sh {}` to save it", slashed(&script))));
            }
            Err(error
                .hint("name a Pulumi or Terraform schema, a file of CRDs, a folder, a URL or `-`"))
        }
        Location::Path(path) if path.is_file() => Ok(Vec::from_iter(match &options.kept {
            Some(kept) => kept.get_or_read(path, true, warnings, read_named)?,
            None => read_named(warnings)?,
        })),
        _ => Ok(Vec::from_iter(read_named(warnings)?)),
    }
}

fn in_folder(
    path: &Path,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Arc<Input>>> {
    let reader = options.project().open_source(path).map_err(|cause| cause.into_error(path))?;
    let search = Search { reader: &reader, kept: options.kept.as_deref(), is_release: false };
    let findings = search.run(warnings)?;
    if !findings.inputs.is_empty() {
        // A repository's chart mostly repeats CRDs that it has as plain files too.
        warnings.extend(findings.chart_errors.into_iter().map(Diagnostic::into_warning));
        return Ok(findings.inputs);
    }
    let is_about_template = |warning: &Diagnostic| warning.hint.as_deref() == Some(TEMPLATE_HINT);
    if let Some(error) = findings.chart_errors.into_iter().next() {
        warnings.retain(|warning| !is_about_template(warning));
        return Err(error);
    }
    let error = nothing_in(path, &findings.candidates);
    Err(if warnings.iter().any(is_about_template) { error.hint(TEMPLATE_HINT) } else { error })
}

/// Understands one file, which must hold something if the user named it.
pub fn examine(
    text: Text,
    is_named: bool,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Option<Arc<Input>>> {
    let file = text.file.clone();
    let content = parse(text, is_named, warnings)?;
    let kept = match &content {
        Content::Unrelated => return Ok(None),
        Content::Crds(definitions) => definitions.first().map_or(&file, |crd| &crd.root.file),
        _ => &file,
    };
    let digest = xxh3_128(file.text.as_bytes());
    Ok(Some(Arc::new(Input { digest, file: kept.clone(), content })))
}

/// Does `work` on all items at once, with warnings and the error as if it were done in order.
pub fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    warnings: &mut Vec<Diagnostic>,
    work: impl Fn(&T, &mut Vec<Diagnostic>) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let run = |item| {
        let mut item_warnings = Vec::new();
        (work(item, &mut item_warnings), item_warnings)
    };
    let outcomes: Vec<_> = items.par_iter().map(run).collect();
    let mut results = Vec::new();
    for (outcome, item_warnings) in outcomes {
        warnings.extend(item_warnings);
        results.push(outcome?);
    }
    Ok(results)
}

fn nothing_in(folder: &Path, candidates: &[PathBuf]) -> Diagnostic {
    let hint = match candidates {
        [] => "it has no .json, .yaml or .yml files".to_owned(),
        [only] => format!("{} is something else; name it to see why", slashed(only)),
        [first, rest @ ..] => format!(
            "{} and {} more are something else; name one to see why",
            slashed(first),
            rest.len()
        ),
    };
    let message =
        format!("there is no Pulumi schema, CRD or Terraform schema in {}", slashed(folder));
    Diagnostic::error("no-input", message).hint(hint)
}
