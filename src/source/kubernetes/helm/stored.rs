//! Charts at git revisions. helm reads only from disk, so each is written to a temporary folder.

use std::fs;
use std::path::{Component, Path, PathBuf};

use super::{CODE, Rendered, charts, is_template, is_templated_crd, render};
use crate::diagnostic::{Diagnostic, Result};
use crate::git::Objects;
use crate::source::find::stored::Listing;

/// The charts among a revision's files whose CRDs are templates, by their folders.
pub fn render_stored(
    objects: &mut Objects,
    revision: &str,
    listing: &Listing,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<(PathBuf, Rendered)>> {
    let mut rendered = Vec::new();
    for chart in charts(listing.files.iter().map(|blob| &blob.path)) {
        let mut needs_helm = false;
        for blob in listing.files.iter().filter(|blob| is_template(&chart, Path::new(&blob.path))) {
            needs_helm = needs_helm || is_templated_crd(&objects.read(&blob.id, &blob.path)?);
        }
        if !needs_helm {
            continue;
        }
        let folder = if chart.as_os_str().is_empty() { Path::new(".") } else { &chart };
        let name = format!("{revision}:{}", folder.display());
        match write(objects, revision, &chart, listing).and_then(|copy| render(copy.path(), &name))
        {
            Ok(output) => rendered.push((chart, output)),
            // What is committed cannot be mended.
            Err(error) if error.code == CODE => warnings.push(error.into_warning()),
            Err(error) => return Err(error),
        }
    }
    Ok(rendered)
}

fn write(
    objects: &mut Objects,
    revision: &str,
    chart: &Path,
    listing: &Listing,
) -> Result<tempfile::TempDir> {
    let incomplete = |path: &str| {
        let message = format!("cannot render a chart at {revision}: {path} is not a plain file");
        Diagnostic::error(CODE, message)
    };
    if let Some((path, _)) =
        listing.gaps.iter().find(|(path, _)| Path::new(path).starts_with(chart))
    {
        return Err(incomplete(path));
    }
    let copy = tempfile::tempdir()
        .map_err(|error| Diagnostic::io("write to", &std::env::temp_dir(), &error))?;
    for blob in &listing.files {
        let Ok(within) = Path::new(&blob.path).strip_prefix(chart) else { continue };
        // On Windows, a stored name may hold a backslash or a drive.
        if within.components().any(|part| !matches!(part, Component::Normal(_))) {
            return Err(incomplete(&blob.path));
        }
        let path = copy.path().join(within);
        let content = objects.read(&blob.id, &blob.path)?;
        fs::create_dir_all(path.parent().unwrap_or(copy.path()))
            .and_then(|()| fs::write(&path, content))
            .map_err(|error| Diagnostic::io("write", &path, &error))?;
    }
    Ok(copy)
}
