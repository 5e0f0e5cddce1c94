//! A full build against the floor, `cp -r`, one thread and rebuilds.

use std::fs;
use std::path::Path;
use std::process::Command;

use memchr::memmem;

use crate::Comparison::{Copy, Floor, Frame, Rebuild, Threads};
use crate::report::Target::{AtLeast, AtMost, Under};
use crate::report::{self, Report};
use crate::schema::Schema;
use crate::site::{self, Contents, Listing};
use crate::{Bench, Result, measure};

const BUILD: &str = "build";
const FLOOR: &str = "floor";
const COPY: &str = "cp -r";
const ONE_THREAD: &str = "build -j 1";
const TWO_THREADS: &str = "build -j 2";
const UNCHANGED: &str = "rebuild, no change";
const EDITED: &str = "rebuild, one edit";

pub fn compare(bench: &Bench, schema: &Schema, report: &mut Report) -> Result<()> {
    let wanted = [Floor, Copy, Threads, Rebuild, Frame].into_iter().any(|one| bench.wants(one));
    if !wanted || bench.options.runs == 0 {
        return Ok(());
    }
    // On two cores, the plain build is the one with two threads.
    let two_threads = if rayon::current_num_threads() == 2 { BUILD } else { TWO_THREADS };
    let mut contents = None;
    for round in 0..bench.options.runs {
        let site = bench.scratch.fresh();
        report.record(BUILD, bench.build(schema, &site, &[])?);
        if round == 0 {
            let listing = Listing::of(&site)?;
            report.size(BUILD, listing.size());
            if bench.wants(Floor) || bench.wants(Frame) {
                contents = Some(Contents::read(&site, &listing)?);
            }
        }
        if let Some(contents) = contents.as_ref().filter(|_| bench.wants(Floor)) {
            bench.scratch.settle()?;
            report.record(FLOOR, measure::work(|| contents.write(&bench.scratch.fresh()))?);
        }
        if bench.wants(Copy) {
            let copy =
                bench.time(Command::new("cp").arg("-r").arg(&site).arg(bench.scratch.fresh()));
            report.record(COPY, copy?);
        }
        if bench.wants(Threads) {
            let build = |site: &Path, jobs| bench.build(schema, site, &["-j", jobs]);
            let single = bench.scratch.fresh();
            report.record(ONE_THREAD, build(&single, "1")?);
            let mut double = site.clone();
            if two_threads == TWO_THREADS {
                double = bench.scratch.fresh();
                report.record(TWO_THREADS, build(&double, "2")?);
            }
            if round == 0 {
                let identical = site::are_identical(&single, &double)?;
                report.fact("One thread and two give identical bytes", identical);
            }
        }
        if bench.wants(Rebuild) {
            let rebuilt = rebuild(bench, schema, &site, round == 0, report);
            schema.save(&schema.original)?;
            rebuilt?;
        }
    }

    if bench.wants(Floor) {
        report.time_ratio("Time against the floor", (BUILD, FLOOR), AtMost(1.25));
        report.cpu_ratio("CPU time against the floor", (BUILD, FLOOR), AtMost(1.4));
    }
    if bench.wants(Copy) {
        report.time_ratio("Time against cp -r", (BUILD, COPY), Under(1.0));
    }
    if bench.wants(Threads) {
        report.time_ratio(
            "Speed of two threads against one",
            (ONE_THREAD, two_threads),
            AtLeast(1.7),
        );
    }
    if bench.wants(Rebuild) {
        report.time_ratio("No change: time against a build", (UNCHANGED, BUILD), AtMost(0.25));
    }
    match contents.filter(|_| bench.wants(Frame)) {
        Some(contents) => frames(&contents, report),
        None => Ok(()),
    }
}

/// Times both rebuilds. With `verify`, also checks what they wrote.
fn rebuild(
    bench: &Bench,
    schema: &Schema,
    site: &Path,
    verify: bool,
    report: &mut Report,
) -> Result<()> {
    let listing = || verify.then(|| Listing::of(site)).transpose();
    let built = listing()?;
    report.record(UNCHANGED, bench.build(schema, site, &[])?);
    let unchanged = listing()?;
    schema.save(&schema.edited("Edited.")?)?;
    report.record(EDITED, bench.build(schema, site, &[])?);
    let (Some(built), Some(unchanged), Some(edited)) = (built, unchanged, listing()?) else {
        return Ok(());
    };

    report.fact("No change: no file is written", unchanged.written_since(&built).0 == 0);
    let (written, files) = edited.written_since(&unchanged);
    if written == 0 {
        return Err("the edited description changed no file".into());
    }
    let measure = format!("One edit: files rewritten ({written} of {files})");
    report.figure(&measure, 100.0 * written as f64 / files as f64, "%", Under(1.0));
    let clean = bench.scratch.fresh();
    bench.build(schema, &clean, &[])?;
    report.fact("One edit: equals a clean build", site::are_identical(site, &clean)?);

    let page = Path::new(&schema.package).join("index.html");
    fs::remove_file(site.join(&page))?;
    bench.build(schema, site, &[])?;
    let restored = fs::read(site.join(&page)).ok() == Some(fs::read(clean.join(&page))?);
    report.fact("A deleted page is restored", restored);
    Ok(())
}

/// Judges the bytes outside `<main>` on each page of a type's member.
fn frames(contents: &Contents, report: &mut Report) -> Result<()> {
    let mut frames = Vec::new();
    for (path, page) in contents.files().filter(|(path, _)| is_member_page(path)) {
        let content = memmem::find(page, b"<main").zip(memmem::rfind(page, b"</main>"));
        let (start, end) = content.ok_or_else(|| format!("{path} has no <main> element"))?;
        frames.push((start + page[end + "</main>".len()..].len()) as f64);
    }
    let largest = frames.iter().copied().fold(0.0, f64::max);
    let median = report::median(frames).ok_or("the site has no member page")?;
    report.figure("A member page's frame, median", median, " B", AtMost(1500.0));
    report.figure("A member page's frame, largest", largest, " B", AtMost(1500.0));
    Ok(())
}

fn is_member_page(path: &str) -> bool {
    let names: Vec<_> = path.split('/').collect();
    matches!(names[..], [_, "kotlin", _, _, .., page] if page != "index.html" && page.ends_with(".html"))
}
