//! How soon `serve` shows a resource's page, after starting and after an edit.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::measure::Sample;
use crate::report::Report;
use crate::report::Target::AtMost;
use crate::schema::Schema;
use crate::server::Server;
use crate::{Bench, Comparison, Result};

const PARSE: &str = "serde_json::Value parse";
const FIRST: &str = "serve, first page";
const EDITED: &str = "serve, after an edit";

const MARK: &str = "Editedforthebenchmark.";

pub fn compare(bench: &Bench, schema: &Schema, report: &mut Report) -> Result<()> {
    if !bench.wants(Comparison::Serve) || bench.options.runs == 0 {
        return Ok(());
    }
    let edited = schema.edited(MARK)?;
    let address = find_page(bench, schema, &edited)?;
    for _ in 0..bench.options.runs {
        schema.save(&schema.original)?;
        let mut parse = Command::new(std::env::current_exe()?);
        report.record(PARSE, bench.time(parse.arg("--parse").arg(&schema.path))?);

        let (mut server, root) = start(bench, schema)?;
        let url = format!("{root}/{address}");
        let has = |server: &Server, text| matches!(server.get(&url), Ok(Some(page)) if page.contains(text));
        server.wait_until("the first page", |server| has(server, "</main>"))?;
        report.record(FIRST, server.sample()?);

        // With the new file synced and the old one held open, the rename waits for no disk.
        let (draft, _old) = (schema.draft(&edited)?, fs::File::open(&schema.path)?);
        bench.scratch.settle()?;
        let before = server.sample()?;
        fs::rename(draft, &schema.path)?;
        server.wait_until("the edited page", |server| has(server, MARK))?;
        let after = server.sample()?;
        let cpu = after.cpu.zip(before.cpu).map(|(after, before)| after - before);
        report.record(EDITED, Sample { wall: after.wall - before.wall, cpu, ..after });
    }
    report.time_ratio("serve: first page against a parse", (FIRST, PARSE), AtMost(3.0));
    report.time_ratio("serve: edited page against a parse", (EDITED, PARSE), AtMost(3.0));
    Ok(())
}

/// The server, and the URL that it printed.
fn start(bench: &Bench, schema: &Schema) -> Result<(Server, String)> {
    let mut command = bench.provdoc("serve", schema);
    command.args(["--port", "0"]).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut server = Server::start(&mut command)?;
    let stdout = server.process.stdout.as_mut().ok_or("serve has no output")?;
    let url = BufReader::new(stdout).lines().map_while(|line| line.ok()).find_map(|line| {
        let url = line.split_whitespace().find(|word| word.starts_with("http://"))?;
        Some(url.trim_end_matches('/').to_owned())
    });
    Ok((server, url.ok_or("serve printed no URL")?))
}

/// The address of the page that shows the edit. Which part of a token is the module depends on
/// the schema, so each possibility is tried.
fn find_page(bench: &Bench, schema: &Schema, edited: &[u8]) -> Result<String> {
    let [_, module, name] = schema.resource.split(':').collect::<Vec<_>>()[..] else {
        return Err(format!("{} is not a token", schema.resource).into());
    };
    schema.save(edited)?;
    let (server, root) = start(bench, schema)?;
    let folders: Vec<_> = module.split('/').map(|folder| format!("{folder}/")).collect();
    for depth in (0..=folders.len()).rev() {
        let folder = folders[..depth].concat();
        let address = format!("{}/reference/{folder}resource.{name}.html", schema.package);
        if server.get(&format!("{root}/{address}"))?.is_some_and(|page| page.contains(MARK)) {
            return Ok(address);
        }
    }
    Err(format!("found no page that shows the edit to {}", schema.resource).into())
}
