//! The stages joined up: [`build`] writes a whole site, and a [`Preview`] makes one file at a time.

mod authored;
mod batch;
mod build;
mod committed;
mod estimate;
mod guides;
mod kubernetes;
mod preview;
mod pulumi;
mod release_list;
mod releases;
mod tagged;
mod terraform;
mod too_large;

use std::sync::Arc;

pub use authored::site_options;
pub use build::{Built, Event, build};
pub use committed::outdated;
pub use estimate::Estimate;
pub use guides::watched_files as guide_files;
pub use preview::Preview;
pub use release_list::keep_listed as keep_listed_releases;
pub use releases::Releases;

use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result};
use crate::pages::{self, Latest, Site};
use crate::schema::{self, Catalog};
use crate::source::{self, Document};
use crate::theme::Theme;

/// Reads and binds the sources and imports.
pub fn catalog(settings: &Settings, warnings: &mut Vec<Diagnostic>) -> Result<Arc<Catalog>> {
    catalog_with(settings, &mut Releases::default(), warnings)
}

fn catalog_with(
    settings: &Settings,
    releases: &mut Releases,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Arc<Catalog>> {
    let documents = releases.documents(settings, warnings)?;
    warnings.extend(source::kubernetes::unrelated_versions(&documents));
    let catalog = bind(documents, settings, warnings)?;
    let names: Vec<_> = catalog.documented().map(|package| package.name.as_str()).collect();
    warnings.extend(settings.unknown_packages(&names));
    Ok(Arc::new(catalog))
}

pub fn bind(
    documents: Vec<Document>,
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Catalog> {
    let options = schema::Options {
        prefers_releases: settings.site.latest == Latest::Release,
        crds_get_sdks: settings.site.languages.names_any(),
    };
    let mut catalog = schema::bind(documents, options, warnings)?;
    for package in &mut catalog.packages {
        let Some(options) = settings.site.packages.get(&package.name) else { continue };
        if let Some(title) = &options.title {
            package.about.title.clone_from(title);
        }
        if let Some(description) = &options.description {
            package.about.description.clone_from(description);
        }
    }
    Ok(catalog)
}

/// All that comes before the first page: the planned site, and its theme.
fn load(
    settings: &Settings,
    releases: &mut Releases,
    warnings: &mut Vec<Diagnostic>,
) -> Result<(Site, Theme)> {
    let (catalog, theme) = rayon::join(
        || catalog_with(settings, releases, warnings),
        || {
            Theme::load(
                &settings.source_options.project(),
                settings.theme.as_deref(),
                &settings.site,
            )
        },
    );
    let catalog = catalog?;
    let theme = theme?;
    warnings.extend(releases.skipped().cloned());
    let mut options = site_options(settings, &catalog, warnings)?;
    tagged::add(&mut options, settings, &catalog, releases.memory(), warnings)?;
    options.links_every_view = theme.replaces_templates();
    let site = pages::site(catalog, options);
    warnings.extend(site.plan());
    warnings.extend(pages::guide_warnings(&site));
    if settings.strict && !warnings.is_empty() {
        let message = "there were warnings, and `--strict` makes them fatal";
        return Err(Diagnostic::error("strict", message));
    }
    Ok((site, theme))
}
