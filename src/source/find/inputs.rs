//! From requests to the files that hold a schema or CRDs.

use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_128;

use super::file_name::FileName;
use super::read::{read, stream};
use super::{Location, Options, Request, skim, walk};
use crate::diagnostic::{Diagnostic, Result, SourceFile};
use crate::source::kubernetes::helm;
use crate::source::parse::{Content, parse};
use crate::source::recognise::TEMPLATE_HINT;

/// The local files that [`load`] would look at. None is opened.
pub fn watched_files(requests: &[Request], options: &Options) -> Vec<PathBuf> {
    let files = |request: &Request| match &request.location {
        Location::Path(path) if path.is_dir() => {
            let output = options.output.as_deref();
            let mut files = walk::candidates(path, output, &mut Vec::new());
            for chart in helm::charts(&files) {
                files.extend(walk::files(&chart, output, |_| true, &mut Vec::new()));
                files.push(chart.join(".helmignore"));
            }
            files
        }
        // A pipe has nothing to watch, but a missing file may come back.
        Location::Path(path) if path.is_file() || !path.exists() => vec![path.clone()],
        _ => Vec::new(),
    };
    requests.iter().flat_map(files).collect()
}

/// The files under a folder that hold a sound schema or CRDs, as paths that begin with `root`.
/// Without any, the charts whose CRDs are templates.
pub fn discover(root: &Path) -> Vec<PathBuf> {
    let is_input = |path: &PathBuf| matches!(examine_found(path, &mut Vec::new()), Ok(Some(_)));
    let paths = walk::candidates(root, None, &mut Vec::new());
    let mut charts = helm::charts(&paths);
    let files: Vec<_> = paths.into_par_iter().filter(is_input).collect();
    if !files.is_empty() {
        return files;
    }
    charts.retain(|chart| helm::has_templated_crds(chart));
    charts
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
    let found = in_parallel(requests, warnings, |request, warnings| {
        inputs(&request.location, options, warnings)
    })?;
    // What is kept must be copied, which is wasted on the only file that could change.
    if let (Some(kept), [only], false) = (&options.kept, &found.concat()[..], imported) {
        kept.forget(only);
    }
    Ok(found)
}

fn inputs(
    location: &Location,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<Arc<Input>>> {
    let folder = match location {
        Location::Stored(stored) => {
            return Ok(stored.inputs(warnings)?.into_iter().map(Arc::new).collect());
        }
        Location::Path(path) if path.is_file() => {
            return examine_file(path, true, options, warnings).map(Vec::from_iter);
        }
        Location::Path(path) if path.is_dir() => path,
        Location::Path(path) if matches!(path.try_exists(), Ok(false)) => {
            return Err(Diagnostic::error(
                "no-input",
                format!("{} does not exist", path.display()),
            )
            .hint("name a Pulumi or Terraform schema, a file of CRDs, a folder, a URL or `-`"));
        }
        _ => return Ok(Vec::from_iter(examine(location, true, warnings)?.map(Arc::new))),
    };
    let all_paths = walk::candidates(folder, options.output.as_deref(), warnings);
    let mut paths = all_paths.clone();
    let (mut from_charts, mut failures) = (Vec::new(), Vec::new());
    for chart in helm::charts(&paths).iter().filter(|chart| helm::has_templated_crds(chart)) {
        match helm::render(chart, &chart.display().to_string()) {
            Ok(rendered) => {
                paths.retain(|path| !path.starts_with(chart) || !rendered.covers(path));
                from_charts.extend(examine(&rendered.location, false, warnings)?.map(Arc::new));
            }
            Err(error) => failures.push(error),
        }
    }
    let mut noted = Vec::new();
    let found = in_parallel(&paths, &mut noted, |path, warnings| {
        examine_file(path, false, options, warnings)
    })?;
    let inputs: Vec<_> = found.into_iter().flatten().chain(from_charts).collect();
    if inputs.is_empty() {
        let is_template = |warning: &&Diagnostic| warning.hint.as_deref() == Some(TEMPLATE_HINT);
        let error = match (failures.into_iter().next(), noted.iter().find(is_template)) {
            (Some(failure), _) => return Err(failure),
            (None, Some(_)) => nothing_in(folder, &all_paths).hint(TEMPLATE_HINT),
            (None, None) => nothing_in(folder, &all_paths),
        };
        warnings.append(&mut noted);
        return Err(error);
    }
    // A repository's chart mostly repeats CRDs that it has as plain files too.
    warnings.extend(failures.into_iter().map(Diagnostic::into_warning).chain(noted));
    Ok(inputs)
}

/// Reads a file on disk, unless what it holds has been kept.
fn examine_file(
    path: &Path,
    named: bool,
    options: &Options,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Option<Arc<Input>>> {
    let read = |warnings: &mut _| {
        let found = match named {
            true => examine(&Location::Path(path.into()), true, warnings),
            false => examine_found(path, warnings),
        };
        Ok(found?.map(Arc::new))
    };
    match &options.kept {
        Some(kept) => kept.get_or_read((path, named), warnings, read),
        None => read(warnings),
    }
}

/// Reads a file that a walk found.
fn examine_found(path: &Path, warnings: &mut Vec<Diagnostic>) -> Result<Option<Input>> {
    let open = || stream(BufReader::new(File::open(path)?));
    let is_packed = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("gz"));
    let is_small =
        !is_packed && path.metadata().is_ok_and(|it| it.len() < skim::PIECE_BYTES as u64);
    let is_wanted = is_small || FileName::of(&path.to_string_lossy()).says_schema();
    if !is_wanted && skim::is_large_and_unrelated(open) {
        return Ok(None);
    }
    examine(&Location::Path(path.into()), false, warnings)
}

/// Reads one file, which must hold something if the user `named` it.
pub fn examine(
    location: &Location,
    named: bool,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Option<Input>> {
    let text = read(location)?;
    let file = text.file.clone();
    let content = parse(text, named, warnings)?;
    let kept = match &content {
        Content::Unrelated => return Ok(None),
        Content::Crds(definitions) => definitions.first().map_or(&file, |crd| &crd.root.file),
        _ => &file,
    };
    Ok(Some(Input { digest: xxh3_128(file.text.as_bytes()), file: kept.clone(), content }))
}

/// Does `work` on all items at once, with warnings and the error as if it were done in order.
pub fn in_parallel<T: Sync, R: Send>(
    items: &[T],
    warnings: &mut Vec<Diagnostic>,
    work: impl Fn(&T, &mut Vec<Diagnostic>) -> Result<R> + Sync,
) -> Result<Vec<R>> {
    let run = |item| {
        let mut found = Vec::new();
        (work(item, &mut found), found)
    };
    let outcomes: Vec<_> = items.par_iter().map(run).collect();
    let keep = |(outcome, found)| {
        warnings.extend::<Vec<_>>(found);
        outcome
    };
    outcomes.into_iter().map(keep).collect()
}

fn nothing_in(folder: &Path, looked_at: &[PathBuf]) -> Diagnostic {
    let hint = match looked_at {
        [] => "it has no .json, .yaml or .yml files".to_owned(),
        [only] => format!("{} is something else; name it to see why", only.display()),
        [first, rest @ ..] => format!(
            "{} and {} more are something else; name one to see why",
            first.display(),
            rest.len()
        ),
    };
    let message =
        format!("there is no Pulumi schema, CRD or Terraform schema in {}", folder.display());
    Diagnostic::error("no-input", message).hint(hint)
}
