//! How time, memory and size grow with a very large schema.

use crate::report::Report;
use crate::report::Target::{AtMost, Shown, Under};
use crate::schema::Schema;
use crate::{Bench, Comparison, Result};

/// The SDKs that Pulumi publishes.
const LANGUAGES: &str = "typescript,python,go,csharp,java";
const BUILD: &str = "build, five SDKs";

pub fn compare(
    bench: &Bench,
    base: Option<&Schema>,
    large: &Schema,
    report: &mut Report,
) -> Result<()> {
    if !bench.wants(Comparison::Large) {
        return Ok(());
    }
    // One run is enough here, as no time is judged.
    bench.build(BUILD, &large.path, &["--lang", LANGUAGES], report)?;
    report.disk("Size of the site", BUILD, Under(1000.0));
    report.memory("Peak memory", BUILD, Under(500.0));
    report.estimate(BUILD)?;

    let Some(base) = base else { return Ok(()) };
    let level = report.summary(BUILD).level.clone().ok_or("build named no page level")?;
    let large_case = format!("{BUILD}, --pages {level}");
    let base_case = format!("the same of {}", base.label);
    for _ in 0..bench.options.runs {
        for (case, schema) in [(&base_case, base), (&large_case, large)] {
            bench.build(case, &schema.path, &["--lang", LANGUAGES, "--pages", &level], report)?;
        }
    }
    let cases = (&*large_case, &*base_case);
    let against = format!("against {}, at --pages {level}", base.label);
    report.cpu_ratio(&format!("CPU time {against}"), cases, AtMost(11.0));
    report.size_ratio(&format!("Size {against}"), cases, AtMost(11.0));
    report.time_ratio(&format!("Time {against}"), cases, Shown);
    Ok(())
}
