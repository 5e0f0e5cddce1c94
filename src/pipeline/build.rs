//! Runs every task of a site on all threads, and hands the files to the output folder.

use std::hash::Hash;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3Default;

use super::Releases;
use super::batch::Batch;
use super::estimate::{self, Estimate, Rendered};
use super::too_large::{self, Room};
use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result};
use crate::output::{self, Output};
use crate::pages::{self, Level, Site, Task};
use crate::theme::Theme;

/// Short runs keep every thread busy to the end.
const TASKS_PER_RUN: usize = 32;

/// What a build says while it runs.
pub enum Event<'a> {
    /// Comes before the first file, with a warning if the site will be too large.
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
    let (site, theme) = super::load(settings, &mut Releases::default(), warnings)?;
    let fingerprint = fingerprint(&site, &theme);
    let output = Output::open(&settings.output)?;
    // The manifest's note keeps the levels, which cost too much to choose again for nothing.
    if let Some((summary, note)) = output.current(fingerprint) {
        let named = |name| Level::ALL.into_iter().find(|level| level.name() == name);
        let packages = site.labels().zip(note.split(' ').filter_map(named)).collect();
        warnings.extend(too_large::once_built(&site, &theme, &summary)?);
        return Ok(Built { packages, output: summary, early_warnings: 0 });
    }
    let (levels, tasks) = (site.levels(), site.tasks());
    let (estimate, rendered) = estimate::of(&site, &theme, &tasks)?;
    let early = Room { on_disk: output.free_bytes() }.warning(&site, &theme, &estimate)?;
    tell(Event::Estimated(&estimate, early.as_ref()));

    write(&site, &theme, (&tasks, rendered), &output, tell)?;
    let note: Vec<_> = levels.iter().map(|level| level.name()).collect();
    let output = output.commit(fingerprint, &note.join(" "))?;
    if early.is_none() {
        warnings.extend(too_large::once_built(&site, &theme, &output)?);
    }
    let packages = site.labels().zip(levels).collect();
    Ok(Built { packages, output, early_warnings: early.iter().len() })
}

fn write(
    site: &Site,
    theme: &Theme,
    (tasks, rendered): (&[Task], Rendered),
    output: &Output,
    tell: &Listener<'_>,
) -> Result<()> {
    let left = (0..).zip(tasks).filter(|(position, _)| !rendered.contains_key(position));
    let (left, done): (Vec<_>, _) = (left.map(|(_, task)| *task).collect(), AtomicU64::new(0));
    let finish = |mut batch: Batch| batch.write(output).map(|()| batch.pages);
    let write_run = |run: &[Task]| {
        let mut batch = Batch::default();
        for task in run {
            batch.render(site, theme, *task, |full| full.write(output))?;
            tell(Event::Progress(done.fetch_add(1, Relaxed) + 1, left.len() as u64));
        }
        finish(batch)
    };
    let runs: Vec<_> = left
        .chunk_by(|a, b| a.is_small() && b.is_small())
        .flat_map(|alike| alike.chunks(TASKS_PER_RUN))
        .collect();
    let mut addresses: Vec<_> =
        rendered.into_par_iter().map(|(_, batch)| finish(batch)).collect::<Result<_>>()?;
    let others = runs.into_par_iter().with_max_len(1).map(write_run);
    addresses.extend(others.collect::<Result<Vec<_>>>()?);
    if let Some(base_url) = &site.options.base_url {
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
