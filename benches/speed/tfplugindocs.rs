//! Markdown and the HTML site against tfplugindocs, each from a Terraform schema alone.

use std::fs;
use std::path::Path;
use std::process::Command;

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::report::Report;
use crate::report::Target::Shown;
use crate::site::Listing;
use crate::{Bench, Comparison, Result};

const PACKAGE: &str = "github.com/hashicorp/terraform-plugin-docs/cmd/tfplugindocs@v0.25.0";

const MARKDOWN: &str = "build --format markdown";
const HTML: &str = "build";
const PEER: &str = "tfplugindocs";

#[derive(Deserialize)]
struct Schemas {
    provider_schemas: IndexMap<String, IgnoredAny>,
}

pub fn compare(bench: &Bench, schema: &Path, report: &mut Report) -> Result<()> {
    if !bench.wants_peer(Comparison::Tfplugindocs) {
        return Ok(());
    }
    let program = bench.scratch.go_program(PACKAGE)?;
    if bench.options.runs == 0 || bench.peer_runs() == 0 {
        return Ok(());
    }
    let schemas: Schemas = serde_json::from_slice(&fs::read(schema)?)?;
    let address = schemas.provider_schemas.keys().next().ok_or("it has no provider")?;
    let name = address.rsplit('/').next().unwrap_or(address);

    for round in 0..bench.options.runs.max(bench.peer_runs()) {
        bench.build(MARKDOWN, schema, &["--format", "markdown"], report)?;
        bench.build(HTML, schema, &[], report)?;
        if round < bench.peer_runs() {
            let project = bench.scratch.fresh();
            fs::create_dir(&project)?;
            let mut command = Command::new(&program);
            command.args(["generate", "--provider-name", name, "--providers-schema"]).arg(schema);
            // Left to itself, it would delete its templates, which slows the next case.
            command.arg("--website-temp-dir").arg(bench.scratch.fresh());
            report.record(PEER, bench.time(command.current_dir(&project))?);
            report.size(PEER, Listing::of(&project.join("docs"))?.size());
        }
    }
    for (what, case) in [("Markdown", MARKDOWN), ("HTML", HTML)] {
        report.time_ratio(&format!("{what}: speed against tfplugindocs"), (PEER, case), Shown);
        report.cpu_ratio(&format!("{what}: CPU time against tfplugindocs"), (case, PEER), Shown);
    }
    Ok(())
}
