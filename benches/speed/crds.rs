//! A large folder of CRDs: building it with and without SDK views, and serving it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::report::Report;
use crate::report::Target::{AtMost, Under};
use crate::serve::{self, Edit, MARK};
use crate::server::Server;
use crate::site::Listing;
use crate::{Bench, Comparison, Result};

const NO_SDK: &str = "build";
const BASELINE: &str = "the same by --baseline";
const WITH_SDKS: &str = "build --lang go,kotlin";

pub fn compare(bench: &Bench, source: &Path, report: &mut Report) -> Result<()> {
    // A copy, so that one file can be edited.
    let folder = bench.scratch.fresh();
    crate::measure::output(Command::new("cp").arg("-r").arg(source).arg(&folder))?;
    // A baseline may have other defaults.
    let config = folder.with_extension("toml");
    fs::write(&config, "languages = []")?;
    let command = |binary: &Path, subcommand: &str| {
        let mut command = Command::new(binary);
        command.arg(subcommand).arg(&folder).arg("--config").arg(&config);
        command
    };
    if bench.wants(Comparison::Floor) {
        without_sdks(bench, &|binary| command(binary, "build"), report)?;
    }
    if bench.wants(Comparison::Serve) {
        let edit = edit(&folder)?;
        serve::measure(bench, &|| command(&bench.provdoc, "serve"), &folder, &edit, report)?;
        serve::judge(report, AtMost(1.0), AtMost(0.1));
    }
    if bench.wants(Comparison::Large) {
        with_sdks(bench, &folder, report)?;
    }
    Ok(())
}

fn without_sdks(
    bench: &Bench,
    build: &dyn Fn(&Path) -> Command,
    report: &mut Report,
) -> Result<()> {
    let mut site = PathBuf::new();
    for _ in 0..bench.options.runs {
        site = bench.scratch.fresh();
        report.record(NO_SDK, bench.time(build(&bench.provdoc).arg("--output").arg(&site))?);
        if let Some(baseline) = &bench.options.baseline {
            let mut command = build(&baseline.canonicalize()?);
            report
                .record(BASELINE, bench.time(command.arg("--output").arg(bench.scratch.fresh()))?);
        }
    }
    let size = Listing::of(&site)?.size();
    report.size(NO_SDK, size);
    if bench.options.baseline.is_some() {
        report.cpu_ratio("CPU time against the baseline", (NO_SDK, BASELINE), AtMost(0.333));
    }
    report.memory("Peak memory", NO_SDK, Under(400.0));
    report.figure("Size of the site", size.bytes as f64 / 1e6, " MB", Under(400.0));
    report.figure("Files", size.files as f64, "", Under(15_000.0));
    Ok(())
}

/// One run is enough here, as no time is judged.
fn with_sdks(bench: &Bench, folder: &Path, report: &mut Report) -> Result<()> {
    let build = |site: &Path| {
        let mut command = bench.provdoc("build", folder);
        command.args(["--lang", "go,kotlin", "--output"]).arg(site);
        command
    };
    let mut started = Server::start(build(&bench.scratch.fresh()).stderr(Stdio::piped()))?;
    let said = started.process.stderr.as_mut().ok_or("build has no output")?;
    let line =
        BufReader::new(said).lines().map_while(|line| line.ok()).find(|it| it.contains("Expect"));
    drop(started);
    let expected = line.as_deref().and_then(bytes_in).ok_or("build gave no estimate")?;

    let site = bench.scratch.fresh();
    report.record(WITH_SDKS, bench.time(&build(&site))?);
    let size = Listing::of(&site)?.size();
    report.size(WITH_SDKS, size);
    report.memory("With SDKs: peak memory", WITH_SDKS, Under(1000.0));
    let error = 100.0 * (expected / size.bytes as f64 - 1.0).abs();
    report.figure("With SDKs: error of the estimate", error, "%", AtMost(25.0));
    Ok(())
}

/// The size that ends a line, such as `9.70 GB`.
fn bytes_in(line: &str) -> Option<f64> {
    let mut words = line.split_whitespace().rev();
    let unit = words.next()?;
    let power = ["B", "kB", "MB", "GB", "TB"].iter().position(|known| *known == unit)?;
    Some(words.next()?.parse::<f64>().ok()? * 1000f64.powi(power as i32))
}

/// Puts a word into the description of the kind in the folder's middle file.
fn edit(folder: &Path) -> Result<Edit> {
    let files = serve::files(folder);
    let path = files.get(files.len() / 2).ok_or("the folder is empty")?.clone();
    let original = fs::read(&path)?;
    let mut crd: Value = serde_saphyr::from_slice(&original)?;
    crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["description"] = MARK.into();
    let text = |pointer| crd.pointer(pointer).and_then(Value::as_str).ok_or("a file is no CRD");
    let (group, version) = (text("/spec/group")?, text("/spec/versions/0/name")?);
    let address =
        format!("crds/reference/{group}/{version}/resource.{}.html", text("/spec/names/kind")?);
    Ok(Edit { path, original, edited: serde_json::to_vec(&crd)?, address })
}
