//! A Terraform schema's build against parsing it and writing its site's files.

use std::path::Path;

use crate::report::Report;
use crate::report::Target::{AtMost, Under};
use crate::serve::PARSE;
use crate::site::{Contents, Listing};
use crate::{Bench, Comparison, Result, measure};

const BUILD: &str = "build";
const FLOOR: &str = "floor";

pub fn compare(bench: &Bench, schema: &Path, report: &mut Report) -> Result<()> {
    if !bench.wants(Comparison::Floor) {
        return Ok(());
    }
    let mut bytes = 0;
    for _ in 0..bench.options.runs {
        let site = bench.scratch.fresh();
        report
            .record(BUILD, bench.time(bench.provdoc("build", schema).arg("--output").arg(&site))?);
        report.record(PARSE, bench.parse(schema)?);
        let listing = Listing::of(&site)?;
        report.size(BUILD, listing.size());
        bytes = listing.size().bytes;
        let contents = Contents::read(&site, &listing)?;
        bench.scratch.settle()?;
        report.record(FLOOR, measure::work(|| contents.write(&bench.scratch.fresh()))?);
    }
    let [build, parse, floor] = [BUILD, PARSE, FLOOR].map(|case| report.median(case).wall);
    report.figure(
        "Time beyond the floor against a parse",
        (build - floor) / parse,
        "×",
        AtMost(5.0),
    );
    report.memory("Peak memory", BUILD, Under(300.0));
    report.figure("Size of the site", bytes as f64 / 1e6, " MB", Under(150.0));
    Ok(())
}
