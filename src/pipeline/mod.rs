//! The stages joined up: what `build` and `serve` run.

mod batch;

use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3Default;

use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result};
use crate::output::{self, Output};
use crate::pages::{self, File, Level, Site, Unit};
use crate::schema::{self, Catalog};
use crate::source;
use crate::theme::Theme;
use batch::Batch;

/// Short runs keep every thread busy to the end.
const UNITS_PER_RUN: usize = 32;

/// Reads and binds the sources and imports.
pub fn catalog(settings: &Settings, warnings: &mut Vec<Diagnostic>) -> Result<Arc<Catalog>> {
    let documents =
        source::load(&settings.sources, &settings.imports, &settings.source_options, warnings)?;
    let catalog = schema::bind(documents, warnings)?;
    let names: Vec<_> = catalog.documented().map(|package| package.name.as_str()).collect();
    warnings.extend(settings.unknown_packages(&names));
    Ok(Arc::new(catalog))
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
    progress: &(dyn Fn(u64, u64) + Sync),
) -> Result<Built> {
    let preview = Preview::load(settings, warnings)?;
    let fingerprint = preview.fingerprint(settings);
    let output = Output::open(&settings.output)?;
    if let Some((summary, note)) = output.current(fingerprint) {
        return Ok(Built { packages: preview.site.levels_as_noted(note), output: summary });
    }
    let packages = preview.site.levels();
    preview.write(&output, progress)?;
    let note: Vec<_> = packages.iter().map(|(_, level)| level.name()).collect();
    let output = output.commit(fingerprint, &note.join(" "))?;
    Ok(Built { packages, output })
}

/// A site in memory, whose files are made on request.
pub struct Preview {
    catalog: Arc<Catalog>,
    site: Site,
    theme: Theme,
    base_url: Option<String>,
    sitemap: OnceLock<Vec<File>>,
}

impl Preview {
    pub fn load(settings: &Settings, warnings: &mut Vec<Diagnostic>) -> Result<Self> {
        let (catalog, theme) = rayon::join(
            || catalog(settings, warnings),
            || Theme::load(settings.theme.as_deref(), &settings.site),
        );
        let (catalog, theme) = (catalog?, theme?);
        let site = Site::new(catalog.clone(), settings.site.clone());
        warnings.extend(site.plan());
        if settings.strict && !warnings.is_empty() {
            return Err(Diagnostic::error(
                "strict",
                "there were warnings, and `--strict` makes them fatal",
            ));
        }
        Ok(Self {
            catalog,
            site,
            theme,
            base_url: settings.site.base_url.clone(),
            sitemap: OnceLock::new(),
        })
    }

    /// The bytes that a build would write at `path`, such as `index.html`.
    pub fn file(&self, path: &str) -> Result<Option<Vec<u8>>> {
        let bytes = |file: &File| self.theme.bytes(file);
        if let Some((_, bytes)) = self.theme.assets.iter().find(|(address, _)| address == path) {
            return Ok(Some(bytes.clone()));
        }
        if pages::is_sitemap(path) {
            let files = self.sitemap.get_or_init(|| self.sitemap_files(self.page_addresses()));
            return files.iter().find(|file| file.path() == path).map(bytes).transpose();
        }
        self.site.file(path).as_ref().map(bytes).transpose()
    }

    fn page_addresses(&self) -> Vec<String> {
        let mut addresses = Vec::new();
        for unit in self.site.units().into_iter().filter(|_| self.base_url.is_some()) {
            self.site.render(unit, &mut |file| {
                addresses.extend(matches!(file, File::Page(_)).then(|| file.path().to_owned()))
            });
        }
        addresses
    }

    fn sitemap_files(&self, addresses: Vec<String>) -> Vec<File> {
        self.base_url
            .as_ref()
            .map(|base_url| pages::sitemap(base_url, addresses))
            .unwrap_or_default()
    }

    /// Hands every file to `output`, from all threads.
    fn write(&self, output: &Output, progress: &(dyn Fn(u64, u64) + Sync)) -> Result<()> {
        let (units, done) = (self.site.units(), AtomicU64::new(0));
        let write_run = |run: &[Unit]| {
            let (mut batch, mut outcome, mut addresses) =
                (Batch::new(&self.theme, output), Ok(()), Vec::new());
            for unit in run {
                self.site.render(*unit, &mut |file| {
                    if outcome.is_ok() {
                        outcome = batch.add(&file);
                    }
                    if let (File::Page(page), Some(_)) = (file, &self.base_url) {
                        addresses.push(page.path);
                    }
                });
                progress(done.fetch_add(1, Relaxed) + 1, units.len() as u64);
            }
            outcome.and_then(|()| batch.flush()).map(|()| addresses)
        };
        let runs: Vec<_> = units
            .chunk_by(|a, b| a.is_small() && b.is_small())
            .flat_map(|alike| alike.chunks(UNITS_PER_RUN))
            .collect();
        let addresses: Vec<_> =
            runs.into_par_iter().with_max_len(1).map(write_run).collect::<Result<_>>()?;
        for file in self.sitemap_files(addresses.into_iter().flatten().collect()) {
            output.write(file.path(), &self.theme.bytes(&file)?)?;
        }
        self.theme.assets.iter().try_for_each(|(path, bytes)| output.write(path, bytes))
    }

    /// A hash of all that a site's bytes depend on.
    fn fingerprint(&self, settings: &Settings) -> u128 {
        let mut hasher = Xxh3Default::new();
        env!("PROVDOC_SOURCE_HASH").hash(&mut hasher);
        settings.site.describe().hash(&mut hasher);
        self.theme.hash(&mut hasher);
        for package in &self.catalog.packages {
            (package.label(), package.imported, package.digest).hash(&mut hasher);
        }
        hasher.digest128()
    }
}
