//! The stages joined up: [`build`] writes a whole site, and a [`Preview`] makes one file at a time.

mod batch;
mod build;
mod estimate;
mod examples;
mod guides;
mod preview;
mod releases;
mod terraform;
mod too_large;

use std::sync::Arc;

pub use build::{Built, Event, build};
pub use estimate::Estimate;
pub use examples::site_options;
pub use guides::{warnings as guide_warnings, watched_files as guide_files};
pub use preview::Preview;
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
    drop_sdk_warnings(settings, warnings);
    let catalog = bind(documents, settings, warnings)?;
    let names: Vec<_> = catalog.documented().map(|package| package.name.as_str()).collect();
    warnings.extend(settings.unknown_packages(&names));
    Ok(Arc::new(catalog))
}

fn bind(
    documents: Vec<Document>,
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Catalog> {
    let prefers_releases = settings.site.latest == Latest::Release;
    Ok(Catalog { prefers_releases, ..schema::bind(documents, warnings)? })
}

/// What would stop an SDK's generator is of no concern to a run without SDKs.
pub fn drop_sdk_warnings(settings: &Settings, warnings: &mut Vec<Diagnostic>) {
    if settings.site.languages.all().is_empty() {
        warnings.retain(|warning| warning.code != source::kubernetes::UNSUPPORTED);
    }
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
    let (catalog, theme) = (catalog?, theme?);
    warnings.extend(releases.skipped().cloned());
    let mut options = examples::site_options(settings, &catalog, warnings)?;
    guides::add(&mut options, settings, &catalog, warnings)?;
    let site = pages::site(catalog, options);
    warnings.extend(site.plan());
    warnings.extend(pages::guide_warnings(&site));
    if settings.strict && !warnings.is_empty() {
        let message = "there were warnings, and `--strict` makes them fatal";
        return Err(Diagnostic::error("strict", message));
    }
    Ok((site, theme))
}
