//! A full build against a bare writer, against one thread and against rebuilds.

use std::path::Path;

use crate::Comparison::{Floor, Rebuild, Threads};
use crate::report::Report;
use crate::report::Target::{AtLeast, AtMost, Shown};
use crate::schema::Schema;
use crate::site::{self, Contents, Listing};
use crate::{Bench, Result, measure};

const BUILD: &str = "build";
const FLOOR: &str = "bare writer";
const ONE_THREAD: &str = "build -j 1";
const TWO_THREADS: &str = "build -j 2";
const UNCHANGED: &str = "rebuild, no change";
const EDITED: &str = "rebuild, one edit";

pub fn compare(bench: &Bench, schema: &Schema, report: &mut Report) -> Result<()> {
    if ![Floor, Threads, Rebuild].into_iter().any(|one| bench.wants(one)) {
        return Ok(());
    }
    // On two cores, the plain build is the one with two threads.
    let two_threads = if rayon::current_num_threads() == 2 { BUILD } else { TWO_THREADS };
    let mut contents = None;
    for round in 0..bench.options.runs {
        let site = bench.build(BUILD, &schema.path, &[], report)?;
        if bench.wants(Floor) {
            let contents = match &contents {
                Some(contents) => contents,
                None => contents.insert(Contents::read(&site)?),
            };
            let write = contents.writer(&bench.scratch.fresh());
            bench.scratch.settle()?;
            report.record(FLOOR, measure::work(write)?);
        }
        if bench.wants(Threads) {
            let single = bench.build(ONE_THREAD, &schema.path, &["-j", "1"], report)?;
            if two_threads == TWO_THREADS {
                bench.build(TWO_THREADS, &schema.path, &["-j", "2"], report)?;
            }
            if round == 0 {
                report
                    .fact("One thread gives the same bytes", site::are_identical(&single, &site)?);
            }
        }
        if bench.wants(Rebuild) {
            let rebuilt = rebuild(bench, schema, &site, round == 0, report);
            schema.save(&schema.original)?;
            rebuilt?;
        }
    }

    report.estimate(BUILD)?;
    if bench.wants(Floor) {
        report.cpu_ratio("CPU time against the bare writer", (BUILD, FLOOR), AtMost(1.6));
        report.time_ratio("Time against the bare writer", (BUILD, FLOOR), Shown);
    }
    if bench.wants(Threads) {
        let cases = (ONE_THREAD, two_threads);
        report.time_ratio("Speed of two threads against one", cases, AtLeast(1.7));
    }
    if bench.wants(Rebuild) {
        report.time_ratio("No change: time against a build", (UNCHANGED, BUILD), Shown);
    }
    Ok(())
}

/// Times both rebuilds. With `count`, also counts the files that they write.
fn rebuild(
    bench: &Bench,
    schema: &Schema,
    site: &Path,
    count: bool,
    report: &mut Report,
) -> Result<()> {
    let before = count.then(|| Listing::of(site)).transpose()?;
    let mut command = bench.provdoc("build", &schema.path);
    command.arg("--output").arg(site);
    report.record(UNCHANGED, bench.time(&command)?);
    schema.save(&schema.edited("Edited.")?)?;
    report.record(EDITED, bench.time(&command)?);
    if let Some(before) = before {
        let (written, files) = Listing::of(site)?.written_since(&before);
        report.note("One edit: files rewritten", format!("{written} of {files}"));
    }
    Ok(())
}
