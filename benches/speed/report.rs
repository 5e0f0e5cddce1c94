//! Collects samples and verdicts, and prints them as two Markdown tables.

use std::fmt;

use indexmap::IndexMap;

use crate::Result;
use crate::measure::Sample;
use crate::site::Size;
use crate::summary::Summary;

#[derive(Clone, Copy)]
pub enum Target {
    AtMost(f64),
    Under(f64),
    AtLeast(f64),
    /// The figure is only shown.
    Shown,
}

#[derive(Default)]
pub struct Report {
    /// The input being measured.
    subject: String,
    cases: IndexMap<(String, String), Case>,
    verdicts: Vec<[String; 5]>,
}

#[derive(Default)]
struct Case {
    samples: Vec<Sample>,
    size: Option<Size>,
    summary: Summary,
}

impl Case {
    fn median(&self) -> Sample {
        let median = |figure: fn(&Sample) -> Option<f64>| {
            median(self.samples.iter().filter_map(figure).collect())
        };
        Sample {
            wall: median(|sample| Some(sample.wall)).unwrap_or(f64::NAN),
            cpu: median(|sample| sample.cpu),
            memory: median(|sample| sample.memory),
        }
    }
}

pub fn median(mut figures: Vec<f64>) -> Option<f64> {
    figures.sort_by(f64::total_cmp);
    let upper = figures.get(figures.len() / 2)?;
    Some(upper.midpoint(figures[(figures.len() - 1) / 2]))
}

impl Report {
    pub fn begin(&mut self, subject: &str) {
        self.subject = subject.to_owned();
    }

    fn case(&mut self, name: &str) -> &mut Case {
        self.cases.entry((self.subject.clone(), name.to_owned())).or_default()
    }

    pub fn record(&mut self, case: &str, sample: Sample) {
        eprintln!("{}, {case}: {:.3} s", self.subject, sample.wall);
        self.case(case).samples.push(sample);
    }

    pub fn size(&mut self, case: &str, size: Size) {
        self.case(case).size = Some(size);
    }

    pub fn set_summary(&mut self, case: &str, summary: Summary) {
        self.case(case).summary = summary;
    }

    pub fn has(&self, case: &str) -> bool {
        self.cases.contains_key(&(self.subject.clone(), case.to_owned()))
    }

    fn recorded(&self, case: &str) -> &Case {
        &self.cases[&(self.subject.clone(), case.to_owned())]
    }

    pub fn median(&self, case: &str) -> Sample {
        self.recorded(case).median()
    }

    pub fn summary(&self, case: &str) -> &Summary {
        &self.recorded(case).summary
    }

    fn bytes(&self, case: &str) -> f64 {
        self.recorded(case).size.map_or(f64::NAN, |size| size.bytes as f64)
    }

    /// Judges the median wall time of one case divided by that of another.
    pub fn time_ratio(&mut self, measure: &str, (above, below): (&str, &str), target: Target) {
        self.figure(measure, self.median(above).wall / self.median(below).wall, "×", target);
    }

    /// The same for CPU time.
    pub fn cpu_ratio(&mut self, measure: &str, (above, below): (&str, &str), target: Target) {
        let [above, below] = [above, below].map(|case| self.median(case).cpu.unwrap_or(f64::NAN));
        self.figure(measure, above / below, "×", target);
    }

    /// The same for the size of the site.
    pub fn size_ratio(&mut self, measure: &str, (above, below): (&str, &str), target: Target) {
        self.figure(measure, self.bytes(above) / self.bytes(below), "×", target);
    }

    pub fn disk(&mut self, measure: &str, case: &str, megabytes: Target) {
        self.figure(measure, self.bytes(case) / 1e6, " MB", megabytes);
    }

    /// Judges the size that a build expected by the size of its site.
    pub fn estimate(&mut self, case: &str) -> Result<()> {
        let expected = self.summary(case).expected.ok_or("build gave no estimate")?;
        let error = 100.0 * (expected / self.bytes(case) - 1.0).abs();
        self.figure("Error of the estimate", error, "%", Target::AtMost(25.0));
        Ok(())
    }

    pub fn memory(&mut self, measure: &str, case: &str, megabytes: Target) {
        self.figure(measure, self.median(case).memory.unwrap_or(f64::NAN) / 1e6, " MB", megabytes);
    }

    pub fn figure(&mut self, measure: &str, value: f64, unit: &str, target: Target) {
        let decimals = if value < 100.0 { 2 } else { 0 };
        let result = format!("{value:.decimals$}{unit}");
        let (words, bound, met) = match target {
            Target::AtMost(bound) => ("at most", bound, value <= bound),
            Target::Under(bound) => ("under", bound, value < bound),
            Target::AtLeast(bound) => ("at least", bound, value >= bound),
            Target::Shown => return self.note(measure, result),
        };
        self.verdict(measure, result, format!("{words} {bound}{unit}"), Some(met));
    }

    pub fn fact(&mut self, measure: &str, holds: bool) {
        self.verdict(measure, if holds { "yes" } else { "no" }.into(), "yes".into(), Some(holds));
    }

    /// A figure that has no target.
    pub fn note(&mut self, measure: &str, value: String) {
        self.verdict(measure, value, String::new(), None);
    }

    fn verdict(&mut self, measure: &str, value: String, target: String, met: Option<bool>) {
        let met = met.map_or("", |met| if met { "met" } else { "MISSED" });
        self.verdicts.push([self.subject.clone(), measure.into(), value, target, met.into()]);
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let megabytes = |bytes: f64| format!("{:.1}", bytes / 1e6);
        let rows = self.cases.iter().map(|((subject, name), case)| {
            let median = case.median();
            let walls = || case.samples.iter().map(|sample| sample.wall);
            let (least, most) =
                (walls().fold(f64::NAN, f64::min), walls().fold(f64::NAN, f64::max));
            [
                subject.clone(),
                name.clone(),
                case.samples.len().to_string(),
                format!("{:.3}", median.wall),
                format!("{least:.2}–{most:.2}"),
                median.cpu.map(|cpu| format!("{cpu:.2}")).unwrap_or_default(),
                median.memory.map(megabytes).unwrap_or_default(),
                case.size.map(|size| size.files.to_string()).unwrap_or_default(),
                case.size.map(|size| megabytes(size.bytes as f64)).unwrap_or_default(),
            ]
        });
        let heading =
            ["Input", "Case", "Runs", "Wall s", "Range s", "CPU s", "Peak MB", "Files", "Site MB"];
        table(f, heading, &rows.collect::<Vec<_>>())?;
        table(f, ["Input", "Measure", "Result", "Target", "Verdict"], &self.verdicts)
    }
}

fn table<const N: usize>(
    f: &mut fmt::Formatter<'_>,
    heading: [&str; N],
    rows: &[[String; N]],
) -> fmt::Result {
    if rows.is_empty() {
        return Ok(());
    }
    let heading = heading.map(String::from);
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().chain([&heading]).map(|row| row[column].chars().count()).max().unwrap_or(0)
    });
    writeln!(f)?;
    for row in [&heading, &widths.map(|width| "-".repeat(width))].into_iter().chain(rows) {
        row.iter().zip(widths).try_for_each(|(cell, width)| write!(f, "| {cell:width$} "))?;
        writeln!(f, "|")?;
    }
    Ok(())
}
