//! Gives each package what its author wrote beside the schema: guides, examples and pages.

use super::{guides, kubernetes, pulumi, terraform};
use crate::config::{GuideFolder, Settings};
use crate::diagnostic::{Diagnostic, Result};
use crate::files::Project;
use crate::pages;
use crate::schema::{Catalog, Contents, Package};

/// Where a package's pages and its examples are read: each on disk, or at a tag.
pub struct Places<'a> {
    pub paths: Option<&'a GuideFolder>,
    pub pages: &'a Project,
    pub examples: &'a Project,
}

/// The site's options, with all of that from the working copy in them.
pub fn site_options(
    settings: &Settings,
    catalog: &Catalog,
    warnings: &mut Vec<Diagnostic>,
) -> Result<pages::Options> {
    let project = settings.source_options.project();
    let mut options = settings.site.clone();
    options.introduction = guides::site_introduction(settings, warnings)?.into();
    for package in catalog.documented() {
        if catalog.newest(&package.name).is_some_and(|newest| newest.id == package.id) {
            let options = options.packages.entry(package.name.clone()).or_default();
            let paths = settings.guides.iter().find(|paths| paths.package == package.name);
            let places = Places { paths, pages: &project, examples: &project };
            add(options, package, catalog.versions(&package.name), &places, settings, warnings)?;
        }
    }
    Ok(options)
}

/// `versions` are all those that the author's files are shown with.
pub fn add(
    options: &mut pages::PackageOptions,
    package: &Package,
    versions: &[Package],
    places: &Places<'_>,
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<()> {
    let examples = settings.examples.iter().find(|folder| folder.package == package.name);
    match &package.contents {
        Contents::Pulumi(_) | Contents::Kubernetes(_) => {
            match (examples, &package.contents) {
                (Some(folder), Contents::Pulumi(_)) => {
                    options.programs =
                        pulumi::programs(places.examples, folder, versions, warnings)?;
                }
                (Some(folder), _) => {
                    options.examples =
                        kubernetes::examples(places.examples, folder, versions, warnings)?;
                }
                (None, _) => {}
            }
            if let Some(paths) = places.paths {
                options.guides = guides::read(paths, places.pages, warnings)?.into();
            }
        }
        Contents::Terraform(contents) => {
            let (guides, written) =
                terraform::read(places, examples, &contents.provider, versions, warnings)?;
            options.guides = guides.into();
            options.written = written;
        }
    }
    Ok(())
}
