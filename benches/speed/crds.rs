//! A large folder of CRDs: building it with no options, and serving it.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::report::Report;
use crate::report::Target::Under;
use crate::serve::{self, Edit, MARK};
use crate::site::Listing;
use crate::{Bench, Comparison, Result};

const BUILD: &str = "build";
const BASELINE: &str = "build --lang none by --baseline";

pub fn compare(bench: &Bench, source: &Path, report: &mut Report) -> Result<()> {
    if bench.wants(Comparison::Crds) {
        build(bench, &source.canonicalize()?, report)?;
    }
    if bench.wants(Comparison::Serve) {
        let folder = bench.scratch.copy(source)?;
        serve::measure(bench, &|| bench.provdoc("serve", &folder), &edit(&folder)?, report)?;
    }
    Ok(())
}

fn build(bench: &Bench, folder: &Path, report: &mut Report) -> Result<()> {
    for _ in 0..bench.options.runs {
        bench.build(BUILD, folder, &[], report)?;
        if let Some(baseline) = &bench.options.baseline {
            let mut command = Command::new(baseline.canonicalize()?);
            command.arg("build").arg(folder).args(["--lang", "none"]);
            command.current_dir(bench.scratch.folder());
            bench.record_build(BASELINE, command, report)?;
        }
    }
    report.disk("Size of the site", BUILD, Under(320.0));
    report.memory("Peak memory", BUILD, Under(200.0));
    if bench.options.baseline.is_some() {
        report.cpu_ratio("CPU time against the baseline", (BUILD, BASELINE), Under(1.0));
    }
    report.estimate(BUILD)
}

/// Puts a word into the description of the kind in the folder's middle file.
fn edit(folder: &Path) -> Result<Edit> {
    let files = Listing::of(folder)?.0;
    let path = folder.join(files.keys().nth(files.len() / 2).ok_or("the folder is empty")?);
    let original = fs::read(&path)?;
    let mut crd: Value = serde_saphyr::from_slice(&original)?;
    crd["spec"]["versions"][0]["schema"]["openAPIV3Schema"]["description"] = MARK.into();
    let text = |pointer| crd.pointer(pointer).and_then(Value::as_str).ok_or("a file is no CRD");
    let (group, version) = (text("/spec/group")?, text("/spec/versions/0/name")?);
    let address =
        format!("crds/reference/{group}/{version}/resource.{}.html", text("/spec/names/kind")?);
    Ok(Edit { path, original, edited: serde_json::to_vec(&crd)?, address })
}
