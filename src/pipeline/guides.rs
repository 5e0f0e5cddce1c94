//! Gives each package its introduction and its guides.

use std::path::PathBuf;
use std::sync::Arc;

use globset::{Glob, GlobSet};

use crate::config::{GuideFolder, Settings};
use crate::diagnostic::{Diagnostic, Result};
use crate::pages;
use crate::schema::{Catalog, Package};
use crate::source::guides::{self, Guides, Request};
use crate::source::terraform::written::{is_reference_page, page_of};

pub fn add(
    options: &mut pages::Options,
    settings: &Settings,
    catalog: &Catalog,
    warnings: &mut Vec<Diagnostic>,
) -> Result<()> {
    for own in settings.guides.iter().filter(|own| catalog.newest(&own.package).is_some()) {
        let found = read(own, settings, catalog, warnings)?;
        if let Some((folder, place)) = &own.folder
            && found.pages.is_empty()
            && catalog.newest(&own.package).is_some_and(|it| it.facts.terraform.is_none())
            && found.introduction.is_none()
        {
            let message = format!("{} has no Markdown file to show", folder.display());
            warnings.push(Diagnostic::warning("no-guides", message).at(place.clone()));
        }
        options.packages.entry(own.package.clone()).or_default().guides = found.into();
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

fn read(
    own: &GuideFolder,
    settings: &Settings,
    catalog: &Catalog,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Guides> {
    for (path, place) in own.folder.iter().chain(&own.introduction) {
        path.metadata().map_err(|error| Diagnostic::io("read", path, &error).at(place.clone()))?;
    }
    // The configuration has checked the patterns.
    let patterns = own.exclude.iter().filter_map(|pattern| Glob::new(pattern).ok());
    let excluded = GlobSet::new(patterns).unwrap_or_default();
    let request = Request {
        package: &own.package,
        folder: own.folder.as_ref().map(|(path, _)| path.as_path()),
        introduction: own.introduction.as_ref().map(|(path, _)| path.as_path()),
        project: &own.project,
        output: settings.source_options.output.as_deref(),
        elsewhere: &|name| {
            terraform_item(catalog, &own.package, name)
                .or_else(|| excluded.is_match(name).then(String::new))
        },
    };
    guides::read(&request, warnings)
}

/// A Terraform provider's folder also has a page for each item, which goes into the reference.
fn terraform_item(catalog: &Catalog, package: &str, file: &str) -> Option<String> {
    catalog.newest(package)?.facts.terraform.as_ref().filter(|_| is_reference_page(file))?;
    let item = page_of(file).and_then(|(category, name)| {
        let mut all = catalog.versions(package).flat_map(Package::definitions).map(|(_, it)| it);
        // Files leave out the provider's prefix, or not.
        let is_named =
            |own: &str| own == name || own.split_once('_').is_some_and(|it| it.1 == name);
        all.find(|definition| definition.category == category && is_named(&definition.name))
    });
    Some(item.map(|definition| definition.token()).unwrap_or_default())
}

/// The folders' pages and the introductions, as they are now.
pub fn watched_files(settings: &Settings) -> Vec<PathBuf> {
    let output = settings.source_options.output.as_deref();
    let mut files = Vec::new();
    for own in &settings.guides {
        files.extend(own.introduction.iter().map(|(path, _)| path.clone()));
        files.extend(
            own.folder.iter().flat_map(|(path, _)| guides::files(path, output, &mut Vec::new())),
        );
    }
    files
}
