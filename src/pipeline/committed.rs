//! Builds for a folder that is committed: the Markdown of a docs site, and the check of any folder.

use std::path::PathBuf;

use rayon::prelude::*;

use super::batch::{Batch, Sink};
use super::{Built, Releases, release_list};
use crate::config::Settings;
use crate::diagnostic::{Diagnostic, Result};
use crate::output::{Comparison, Output, Ownership};
use crate::pages::{self, Site, Task};
use crate::theme::Theme;

/// Writes Reference as Markdown into `settings.output`.
pub fn build(settings: &Settings, warnings: &mut Vec<Diagnostic>) -> Result<Built> {
    release_list::read(settings)?;
    let (site, theme) = super::load(settings, &mut Releases::default(), warnings)?;
    let output = Output::open(&settings.output, Ownership::Marks)?;
    each_file(&site, &theme, Sink::Output(&output))?;
    if let Some(text) = release_list::text(settings) {
        output.write(release_list::FILE_NAME, text.as_bytes())?;
    }
    Ok(Built { packages: site.levels(), output: output.commit_marked()?, early_warnings: 0 })
}

/// The files in `settings.output` that a build would write or remove, each with the reason.
pub fn outdated(
    settings: &Settings,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<(PathBuf, &'static str)>> {
    let (site, theme) = super::load(settings, &mut Releases::default(), warnings)?;
    let is_html = site.options.dialect.is_none();
    let ownership = if is_html { Ownership::Manifest } else { Ownership::Marks };
    let comparison = Comparison::new(&settings.output, ownership)?;
    let addresses = each_file(&site, &theme, Sink::Comparison(&comparison))?;
    if is_html {
        finish_html(&site, &theme, addresses, Sink::Comparison(&comparison))?;
    } else if let Some(text) = release_list::text(settings) {
        comparison.add(release_list::FILE_NAME, text.as_bytes())?;
    }
    comparison.outdated()
}

/// Runs every task, and returns the addresses for a sitemap.
fn each_file(site: &Site, theme: &Theme, sink: Sink<'_>) -> Result<Vec<String>> {
    let run = |task: Task| {
        let mut batch = Batch::default();
        batch.render(site, theme, task, |full| full.write(sink))?;
        batch.write(sink)?;
        Ok(batch.pages)
    };
    Ok(site.tasks().into_par_iter().map(run).collect::<Result<Vec<_>>>()?.concat())
}

/// The files of an HTML site that belong to no task.
pub fn finish_html(
    site: &Site,
    theme: &Theme,
    addresses: Vec<String>,
    sink: Sink<'_>,
) -> Result<()> {
    let mut batch = Batch::default();
    let sitemap =
        site.options.base_url.as_ref().map(|base_url| pages::sitemap(base_url, addresses));
    for file in sitemap.iter().flatten().chain(&theme.assets) {
        batch.add(theme, file)?;
        batch.write(sink)?;
    }
    Ok(())
}
