//! How time, memory and size grow with a very large schema.

use crate::report::Report;
use crate::report::Target::{AtMost, Under};
use crate::schema::Schema;
use crate::site::Listing;
use crate::{Bench, Comparison, Result};

const LARGE: &str = "build --pages type";
const DEFAULT: &str = "build";

pub fn compare(
    bench: &Bench,
    base: Option<&Schema>,
    large: &Schema,
    report: &mut Report,
) -> Result<()> {
    if !bench.wants(Comparison::Large) || bench.options.runs == 0 {
        return Ok(());
    }
    if let Some(base) = base {
        let base_case = format!("{LARGE} of {}", base.label);
        for round in 0..bench.options.runs {
            for (case, schema) in [(&*base_case, base), (LARGE, large)] {
                let site = bench.scratch.fresh();
                report.record(case, bench.build(schema, &site, &["--pages", "type"])?);
                if round == 0 {
                    report.size(case, Listing::of(&site)?.size());
                }
            }
        }
        let measure = format!("Time against {}, at --pages type", base.label);
        report.time_ratio(&measure, (LARGE, &base_case), AtMost(11.0));
    }

    // One run is enough here, as no time is judged.
    let site = bench.scratch.fresh();
    let sample = bench.build(large, &site, &[])?;
    let size = Listing::of(&site)?.size();
    report.record(DEFAULT, sample);
    report.size(DEFAULT, size);
    report.memory("Default options: peak memory", DEFAULT, Under(500.0));
    report.figure(
        "Default options: size of the site",
        size.bytes as f64 / 1e6,
        " MB",
        Under(1000.0),
    );
    Ok(())
}
