//! Runs every task of a site on all threads, and hands the files to the output folder.

use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;
use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::Xxh3Default;

use super::batch::{Batch, Sink};
use super::estimate::{self, Estimate, Size};
use super::too_large::{self, Room};
use super::{Releases, committed};
use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result};
use crate::output::{self, Output, Ownership};
use crate::pages::{Level, Site, Task};
use crate::theme::Theme;

/// Short runs keep every thread busy to the end.
const TASKS_PER_RUN: usize = 32;

/// What a build says while it runs.
pub enum Event<'a> {
    /// Comes after the first few files, with a warning if the site will be too large.
    Estimated(&'a Estimate, Option<&'a Diagnostic>),
    /// So many tasks are done, of so many.
    Progress(u64, u64),
}

type Listener<'a> = dyn Fn(Event<'_>) + Sync + 'a;

/// What a build did.
#[derive(Debug)]
pub struct Built {
    /// Each package that has pages, as `name@version`, with its finest page level.
    pub packages: Vec<(String, Level)>,
    pub output: output::Summary,
    /// How many warnings were given as events.
    pub early_warnings: usize,
}

/// Builds the site into `settings.output`.
pub fn build(
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
    tell: &Listener<'_>,
) -> Result<Built> {
    if settings.site.dialect.is_some() {
        return committed::build(settings, warnings);
    }
    let (site, theme) = super::load(settings, &mut Releases::default(), warnings)?;
    let fingerprint = fingerprint(&site, &theme);
    let output = Output::open(&settings.output, Ownership::Manifest)?;
    let packages = site.levels();
    if let Some(summary) = output.current(fingerprint) {
        warnings.extend(too_large::once_built(&site, &theme, &summary)?);
        return Ok(Built { packages, output: summary, early_warnings: 0 });
    }
    let tasks = site.tasks();
    let room = Room { on_disk: output.free_bytes() };

    // The sample is written first, so that no page is made twice.
    let sample = estimate::sample(&site, &tasks);
    let runs = sample.iter().map(|drawn| &tasks[drawn.position..=drawn.position]).collect();
    let mut written = write(&site, &theme, runs, &output, &|| {})?;
    let estimate = estimate::estimate(&site, &theme, &sample, written.iter().map(|run| run.size));
    let early = room.warning(&site, &theme, &estimate)?;
    tell(Event::Estimated(&estimate, early.as_ref()));

    let drawn: FxHashSet<_> = sample.iter().map(|drawn| drawn.position).collect();
    let rest = tasks.iter().enumerate().filter(|(position, _)| !drawn.contains(position));
    let rest: Vec<_> = rest.map(|(_, task)| *task).collect();
    let alike = rest.chunk_by(|a, b| a.is_small() && b.is_small());
    let runs = alike.flat_map(|tasks| tasks.chunks(TASKS_PER_RUN)).collect();
    let done = AtomicU64::new(0);
    let after_task = || tell(Event::Progress(done.fetch_add(1, Relaxed) + 1, rest.len() as u64));
    written.extend(write(&site, &theme, runs, &output, &after_task)?);

    let addresses = written.into_iter().flat_map(|run| run.pages).collect();
    committed::finish_html(&site, &theme, addresses, Sink::Output(&output))?;
    let output = output.commit(fingerprint)?;
    if early.is_none() {
        warnings.extend(too_large::once_built(&site, &theme, &output)?);
    }
    Ok(Built { packages, output, early_warnings: early.iter().len() })
}

/// What is left of a run of tasks once its files are written.
struct Written {
    size: Size,
    /// For a site with a sitemap, the addresses of its pages.
    pages: Vec<String>,
}

/// Writes runs of tasks, each run on one thread.
fn write(
    site: &Site,
    theme: &Theme,
    runs: Vec<&[Task]>,
    output: &Output,
    after_task: &(dyn Fn() + Sync),
) -> Result<Vec<Written>> {
    let sink = Sink::Output(output);
    let write_run = |run: &[Task]| {
        let mut batch = Batch::default();
        for task in run {
            batch.render(site, theme, *task, |full| full.write(sink))?;
            after_task();
        }
        batch.write(sink)?;
        Ok(Written { size: batch.size, pages: batch.pages })
    };
    runs.into_par_iter().with_max_len(1).map(write_run).collect()
}

/// A hash of all that a site's bytes depend on.
fn fingerprint(site: &Site, theme: &Theme) -> u128 {
    let mut hasher = Xxh3Default::new();
    env!("PROVDOC_SOURCE_HASH").hash(&mut hasher);
    format!("{:?}", site.options).hash(&mut hasher);
    theme.hash(&mut hasher);
    for package in &site.catalog.packages {
        (
            package.label(),
            package.imported,
            package.digest,
            package.tag().map(|tag| (&tag.name, tag.time, &tag.date)),
        )
            .hash(&mut hasher);
    }
    hasher.digest128()
}
