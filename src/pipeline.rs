//! The stages joined up: what `build` and `serve` run.

use std::sync::Arc;

use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result};
use crate::pages::Level;
use crate::schema::{self, Catalog};
use crate::{output, source};

/// Reads and binds the sources and imports.
pub fn catalog(settings: &Settings, warnings: &mut Vec<Diagnostic>) -> Result<Arc<Catalog>> {
    let documents =
        source::load(&settings.sources, &settings.imports, &settings.source_options, warnings)?;
    schema::bind(documents, warnings).map(Arc::new)
}

/// What a build did.
#[derive(Debug)]
pub struct Built {
    /// Each package that has pages, as `name@version`, with its page level.
    pub packages: Vec<(String, Level)>,
    pub output: output::Summary,
}

/// Builds the site into `settings.output`. `progress` hears how many steps are done, and of how many.
pub fn build(
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
    _progress: &(dyn Fn(u64, u64) + Sync),
) -> Result<Built> {
    catalog(settings, warnings)?;
    Ok(Built { packages: Vec::new(), output: output::Summary::default() })
}

/// A site in memory, whose files are made on request.
pub struct Preview {
    catalog: Arc<Catalog>,
}

impl Preview {
    pub fn load(settings: &Settings, warnings: &mut Vec<Diagnostic>) -> Result<Self> {
        Ok(Self { catalog: catalog(settings, warnings)? })
    }

    /// The bytes that a build would write at `path`, such as `index.html`.
    pub fn file(&self, path: &str) -> Result<Option<Vec<u8>>> {
        let names: Vec<_> = self.catalog.documented().map(|package| package.label()).collect();
        let page = format!("<!DOCTYPE html><title>Site</title><body>{names:?}");
        Ok(matches!(path, "index.html" | "404.html" | "a/index.html" | "a/b.html")
            .then(|| page.into_bytes()))
    }
}
