//! A site of many releases, against comparing each of them with `provdoc diff`.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::report::Report;
use crate::report::Target::Shown;
use crate::schema::Schema;
use crate::{Bench, Comparison, Result, measure};

const RELEASES: usize = 100;
const CONFIG: &str = "sources = [{ path = 'schema.json', tags = 'v*' }]\nmax-versions = 3\n";
const BUILD: &str = "build of 100 tags";
const DIFF: &str = "diff of two tags";

pub fn compare(bench: &Bench, schema: &Schema, report: &mut Report) -> Result<()> {
    if !bench.wants(Comparison::Tags) {
        return Ok(());
    }
    let repository = bench.scratch.fresh();
    make_releases(schema, &repository)?;
    let mut diff = bench.in_project("diff", &repository);
    diff.args(["v1.49.0:schema.json", "v1.50.0:schema.json"]);
    // The build is long, so one run is steady enough.
    bench.record_build(BUILD, bench.in_project("build", &repository), report)?;
    for _ in 0..bench.options.runs {
        report.record(DIFF, bench.time(&diff)?);
    }
    report.cpu_ratio("100 tags: CPU time against one diff", (BUILD, DIFF), Shown);
    Ok(())
}

/// Each release gives one more resource a new input, and every fifth also takes an output away.
fn make_releases(schema: &Schema, repository: &Path) -> Result<()> {
    fs::create_dir(repository)?;
    fs::write(repository.join("provdoc.toml"), CONFIG)?;
    let git = |args: &[&str]| {
        let mut command = Command::new("git");
        command.args(["-c", "user.name=Bench", "-c", "user.email=bench@example.com"]);
        measure::output(command.args(args).current_dir(repository))
    };
    git(&["init"])?;
    let mut value: Value = serde_json::from_slice(&schema.original)?;
    for release in 0..RELEASES {
        let resources = value["resources"].as_object_mut().ok_or("it has no resources")?;
        let position = release % resources.len();
        let resource = resources.values_mut().nth(position).ok_or("it has no resources")?;
        resource["inputProperties"][format!("since{release}")] = json!({"type": "string"});
        let required = resource["required"].as_array().cloned().unwrap_or_default();
        if let Some(outputs) = resource["properties"].as_object_mut().filter(|_| release % 5 == 0) {
            let optional = outputs.keys().find(|name| !required.contains(&json!(name))).cloned();
            outputs.retain(|name, _| Some(name) != optional.as_ref());
        }
        fs::write(repository.join("schema.json"), serde_json::to_vec_pretty(&value)?)?;
        git(&["add", "--all"])?;
        git(&["commit", "--message", "Release"])?;
        git(&["tag", &format!("v1.{release}.0")])?;
    }
    Ok(())
}
