//! Gives each package its introduction and its guides.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use globset::{Glob, GlobSet};

use crate::config::{GuideFolder, Settings};
use crate::diagnostic::{Diagnostic, Place, Result};
use crate::files::{Project, Reader};
use crate::pages;
use crate::schema::{Catalog, Package};
use crate::source::guides::{self, Folder, Guides, Request};
use crate::source::terraform::written::{is_reference_page, page_of};

pub fn add(
    options: &mut pages::Options,
    settings: &Settings,
    catalog: &Catalog,
    warnings: &mut Vec<Diagnostic>,
) -> Result<()> {
    let project = settings.source_options.project();
    for paths in &settings.guides {
        let Some(package) = catalog.newest(&paths.package) else { continue };
        let guides = read(paths, &project, catalog, warnings)?;
        if let Some((folder, place)) = &paths.folder
            && guides.pages.is_empty()
            && guides.introduction.is_none()
            && package.facts.terraform.is_none()
        {
            let message = format!("{} has no Markdown file to show", folder.display());
            warnings.push(Diagnostic::warning("no-guides", message).at(place.clone()));
        }
        options.packages.entry(paths.package.clone()).or_default().guides = guides.into();
    }
    Ok(())
}

/// What is wrong with the guides, without a build.
pub fn warnings(
    settings: &Settings,
    catalog: &Arc<Catalog>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<()> {
    let mut options = settings.site.clone();
    add(&mut options, settings, catalog, warnings)?;
    warnings.extend(pages::guide_warnings(&pages::site(catalog.clone(), options)));
    Ok(())
}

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

fn read(
    paths: &GuideFolder,
    project: &Project,
    catalog: &Catalog,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Guides> {
    let folder = open_folder(project, paths)?;
    let introduction = match &paths.introduction {
        Some((path, place)) => Some(open(project, path, place)?),
        None => None,
    };
    let request = Request {
        package: &paths.package,
        folder: folder.as_ref(),
        introduction: introduction.as_ref(),
        elsewhere: &|name| terraform_item(catalog, &paths.package, name),
    };
    guides::read(&request, warnings)
}

/// A Terraform provider's folder also has a page for each item, which goes into the reference.
fn terraform_item(catalog: &Catalog, package: &str, file: &str) -> Option<String> {
    catalog.newest(package)?.facts.terraform.as_ref().filter(|_| is_reference_page(file))?;
    let Some((category, name)) = page_of(file) else { return Some(String::new()) };
    for (_, definition) in catalog.versions(package).flat_map(Package::definitions) {
        // Files leave out the provider's prefix, or not.
        let short_name = definition.name.split_once('_').map(|(_, rest)| rest);
        let is_named = definition.name == name || short_name == Some(name);
        if definition.category == category && is_named {
            return Some(definition.token());
        }
    }
    Some(String::new())
}

/// The folders' pages and the introductions, as they are now.
pub fn watched_files(settings: &Settings) -> Vec<PathBuf> {
    let project = settings.source_options.project();
    let mut files = Vec::new();
    for paths in &settings.guides {
        files.extend(paths.introduction.iter().map(|(path, _)| path.clone()));
        if let Ok(Some(folder)) = open_folder(&project, paths) {
            files.extend(folder.list().unwrap_or_default().paths());
        }
    }
    files
}
