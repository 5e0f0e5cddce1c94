//! A Terraform provider with its authors' pages, against its schema alone and against a preview.

use std::fs;
use std::path::Path;

use crate::report::Report;
use crate::report::Target::AtMost;
use crate::serve::{self, Edit, MARK};
use crate::site::Listing;
use crate::{Bench, Comparison, Result};

const PROJECT: &str = "build";
const ALONE: &str = "build of the schema alone";

pub fn compare(bench: &Bench, source: &Path, report: &mut Report) -> Result<()> {
    if !bench.wants(Comparison::Written) {
        return Ok(());
    }
    let project = bench.scratch.copy(source)?;
    let mut site = Default::default();
    for _ in 0..bench.options.runs {
        bench.build(ALONE, &project.join("schema.json"), &[], report)?;
        site = bench.record_build(PROJECT, bench.in_project("build", &project), report)?;
    }
    report.cpu_ratio("CPU time against the schema alone", (PROJECT, ALONE), AtMost(4.0));
    report.estimate(PROJECT)?;

    serve::measure(
        bench,
        &|| bench.in_project("serve", &project),
        &edit(&project, &site)?,
        report,
    )?;
    report.time_ratio(
        "serve: an edited page against a build",
        (serve::EDITED, PROJECT),
        AtMost(0.1),
    );
    Ok(())
}

/// Adds a paragraph to the written page of the middle resource.
fn edit(project: &Path, site: &Path) -> Result<Edit> {
    let pages = Listing::of(site)?.0;
    let sources = Listing::of(project)?.0;
    let mut candidates = Vec::new();
    for source in sources.keys() {
        let Some((folder, file)) = source.rsplit_once('/') else { continue };
        if folder.ends_with("docs/r") || folder.ends_with("docs/resources") {
            candidates.push((source, file.split('.').next().unwrap_or(file)));
        }
    }
    let (source, name) = candidates.get(candidates.len() / 2).ok_or("no resource has a page")?;
    let is_its_page = |address: &&String| {
        let provider = address.split('/').next().unwrap_or_default();
        let full_name = format!("{provider}_{}", name.trim_start_matches(&format!("{provider}_")));
        address.ends_with(&format!("/resource.{full_name}.html"))
    };
    let address = pages.keys().find(is_its_page).ok_or_else(|| format!("{source} has no page"))?;

    let path = project.join(source);
    let original = fs::read(&path)?;
    let edited = [&original, format!("\n\n{MARK}\n").as_bytes()].concat();
    Ok(Edit { path, original, edited, address: address.clone() })
}
