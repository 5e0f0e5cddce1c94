//! Reads a package's introduction and its guides.

use std::path::{Path, PathBuf};

use globset::{Glob, GlobSet};

use crate::config::{GuideFolder, Settings};
use crate::diagnostic::{Diagnostic, Place, Result, slashed};
use crate::files::{Project, Reader};
use crate::source::guides::{Folder, Guides, Role, Sources};

/// A reader of a path that the configuration names at `place`.
pub fn open(project: &Project, path: &Path, place: &Place) -> Result<Reader> {
    project.open(path).map_err(|obstacle| obstacle.into_error(path).at(place.clone()))
}

/// A package's folder of pages, if it has one.
pub fn open_folder(project: &Project, paths: &GuideFolder) -> Result<Option<Folder>> {
    let Some((path, place)) = &paths.folder else { return Ok(None) };
    // The configuration has checked the patterns.
    let patterns = paths.exclude.iter().filter_map(|pattern| Glob::new(pattern).ok());
    let excluded = GlobSet::new(patterns).unwrap_or_default();
    Ok(Some(Folder { reader: open(project, path, place)?, excluded }))
}

pub fn open_sources(project: &Project, paths: &GuideFolder) -> Result<Sources> {
    let folder = open_folder(project, paths)?;
    let introduction = match &paths.introduction {
        Some((path, place)) => Some(open(project, path, place)?),
        None => None,
    };
    Ok(Sources { package: paths.package.clone(), folder, introduction })
}

/// The guides of a package whose items have no written pages.
pub fn read(
    paths: &GuideFolder,
    project: &Project,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Guides> {
    let sources = open_sources(project, paths)?;
    let mut guides = sources.read(|_| Role::Guide, warnings)?;
    sources.follow_links(&mut guides, None, &|_| None);
    if let Some((folder, place)) = &paths.folder
        && guides.pages.is_empty()
        && guides.introduction.is_none()
    {
        let message = format!("{} has no Markdown file to show", slashed(folder));
        warnings.push(Diagnostic::warning("no-guides", message).at(place.clone()));
    }
    Ok(guides)
}

pub fn site_introduction(settings: &Settings, warnings: &mut Vec<Diagnostic>) -> Result<Guides> {
    let Some((path, place)) = &settings.introduction else { return Ok(Guides::default()) };
    let reader = open(&settings.source_options.project(), path, place)?;
    let sources = Sources { package: String::new(), folder: None, introduction: Some(reader) };
    let mut guides = sources.read(|_| Role::Guide, warnings)?;
    sources.follow_links(&mut guides, None, &|_| None);
    Ok(guides)
}

/// The folders' pages and the introductions, as they are now.
pub fn watched_files(settings: &Settings) -> Vec<PathBuf> {
    let project = settings.source_options.project();
    let mut files: Vec<_> = settings.introduction.iter().map(|(path, _)| path.clone()).collect();
    for paths in &settings.guides {
        files.extend(paths.introduction.iter().map(|(path, _)| path.clone()));
        if let Ok(Some(folder)) = open_folder(&project, paths) {
            files.extend(folder.list().unwrap_or_default().paths());
        }
    }
    files
}
