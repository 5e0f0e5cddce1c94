//! Runs every task of a site on all threads, and hands the files to the output folder.

use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3Default;

use super::Releases;
use super::batch::Batch;
use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result};
use crate::output::{self, Output};
use crate::pages::{self, File, Level, Site, Task};
use crate::theme::Theme;

/// Short runs keep every thread busy to the end.
const TASKS_PER_RUN: usize = 32;

/// Hears how many steps are done, and of how many.
type Progress<'a> = dyn Fn(u64, u64) + Sync + 'a;

/// What a build did.
#[derive(Debug)]
pub struct Built {
    /// Each package that has pages, as `name@version`, with its finest page level.
    pub packages: Vec<(String, Level)>,
    pub output: output::Summary,
}

/// Builds the site into `settings.output`.
pub fn build(
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
    progress: &Progress<'_>,
) -> Result<Built> {
    let (site, theme) = super::load(settings, &mut Releases::default(), warnings)?;
    let fingerprint = fingerprint(&site, &theme);
    let output = Output::open(&settings.output)?;
    // The manifest's note keeps the levels, which cost too much to choose again for nothing.
    if let Some((summary, note)) = output.current(fingerprint) {
        let named = |name| Level::ALL.into_iter().find(|level| level.name() == name);
        let levels = note.split(' ').filter_map(named);
        return Ok(Built { packages: site.labels().zip(levels).collect(), output: summary });
    }
    let levels = site.levels();
    write(&site, &theme, &output, progress)?;
    let note: Vec<_> = levels.iter().map(|level| level.name()).collect();
    let output = output.commit(fingerprint, &note.join(" "))?;
    Ok(Built { packages: site.labels().zip(levels).collect(), output })
}

fn write(site: &Site, theme: &Theme, output: &Output, progress: &Progress<'_>) -> Result<()> {
    let (tasks, done) = (site.tasks(), AtomicU64::new(0));
    let base_url = site.options.base_url.as_deref();
    let write_run = |run: &[Task]| {
        let (mut batch, mut outcome, mut addresses) =
            (Batch::new(theme, output), Ok(()), Vec::new());
        for task in run {
            site.render(*task, &mut |file| {
                if outcome.is_ok() {
                    outcome = batch.add(&file);
                }
                if let (File::Page(page), Some(_)) = (file, base_url) {
                    addresses.push(page.path);
                }
            });
            progress(done.fetch_add(1, Relaxed) + 1, tasks.len() as u64);
        }
        outcome.and_then(|()| batch.flush()).map(|()| addresses)
    };
    let runs: Vec<_> = tasks
        .chunk_by(|a, b| a.is_small() && b.is_small())
        .flat_map(|alike| alike.chunks(TASKS_PER_RUN))
        .collect();
    let addresses: Vec<_> =
        runs.into_par_iter().with_max_len(1).map(write_run).collect::<Result<_>>()?;
    if let Some(base_url) = base_url {
        for file in pages::sitemap(base_url, addresses.into_iter().flatten().collect()) {
            output.write(file.path(), &theme.bytes(&file)?)?;
        }
    }
    theme.assets.iter().try_for_each(|(path, bytes)| output.write(path, bytes))
}

/// A hash of all that a site's bytes depend on.
fn fingerprint(site: &Site, theme: &Theme) -> u128 {
    let mut hasher = Xxh3Default::new();
    env!("PROVDOC_SOURCE_HASH").hash(&mut hasher);
    format!("{:?}", site.options).hash(&mut hasher);
    theme.hash(&mut hasher);
    for package in &site.catalog.packages {
        (package.label(), package.imported, package.digest).hash(&mut hasher);
    }
    hasher.digest128()
}
