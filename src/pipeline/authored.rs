//! Gives each package what its author wrote beside the schema: guides, examples and pages.

use super::{guides, kubernetes, terraform};
use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result};
use crate::pages;
use crate::schema::{Catalog, Contents, Package};

/// The site's options, with all of that in them.
pub fn site_options(
    settings: &Settings,
    catalog: &Catalog,
    warnings: &mut Vec<Diagnostic>,
) -> Result<pages::Options> {
    let mut options = settings.site.clone();
    for package in catalog.documented() {
        if catalog.newest(&package.name).is_some_and(|newest| newest.id == package.id) {
            let options = options.packages.entry(package.name.clone()).or_default();
            add(options, package, catalog.versions(&package.name), settings, warnings)?;
        }
    }
    Ok(options)
}

/// `versions` are all those that the author's files are shown with.
fn add(
    options: &mut pages::PackageOptions,
    package: &Package,
    versions: &[Package],
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<()> {
    let project = settings.source_options.project();
    let paths = settings.guides.iter().find(|paths| paths.package == package.name);
    let examples = settings.examples.iter().find(|folder| folder.package == package.name);
    match &package.contents {
        Contents::Pulumi(_) | Contents::Kubernetes(_) => {
            if let Some(folder) = examples {
                options.examples = kubernetes::examples(&project, folder, versions, warnings)?;
            }
            if let Some(paths) = paths {
                options.guides = guides::read(paths, &project, warnings)?.into();
            }
        }
        Contents::Terraform(contents) => {
            let (guides, written) =
                terraform::read(&project, paths, examples, &contents.provider, versions, warnings)?;
            options.guides = guides.into();
            options.written = written;
        }
    }
    Ok(())
}
