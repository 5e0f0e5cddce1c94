//! How soon `serve` shows a resource's page, after starting and after an edit.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::measure::Sample;
use crate::report::Target::AtMost;
use crate::report::{Report, Target};
use crate::schema::Schema;
use crate::server::Server;
use crate::{Bench, Comparison, Result};

pub const PARSE: &str = "serde_json::Value parse";
const FIRST: &str = "serve, first page";
const EDITED: &str = "serve, after an edit";

pub const MARK: &str = "Editedforthebenchmark.";

/// A change to one file, which puts [`MARK`] on the page at `address`.
pub struct Edit {
    pub path: PathBuf,
    pub original: Vec<u8>,
    pub edited: Vec<u8>,
    pub address: String,
}

pub fn compare(bench: &Bench, schema: &Schema, report: &mut Report) -> Result<()> {
    if !bench.wants(Comparison::Serve) || bench.options.runs == 0 {
        return Ok(());
    }
    let (path, edited) = (schema.path.clone(), schema.edited(MARK)?);
    let address = find_page(bench, schema, &edited)?;
    let edit = Edit { path, original: schema.original.clone(), edited, address };
    measure(bench, &|| bench.provdoc("serve", &schema.path), &schema.path, &edit, report)?;
    judge(report, AtMost(3.0), AtMost(3.0));
    Ok(())
}

pub fn measure(
    bench: &Bench,
    serve: &dyn Fn() -> Command,
    source: &Path,
    edit: &Edit,
    report: &mut Report,
) -> Result<()> {
    for _ in 0..bench.options.runs {
        fs::write(&edit.path, &edit.original)?;
        report.record(PARSE, bench.parse(source)?);

        let (mut server, root) = start(serve())?;
        let url = format!("{root}/{}", edit.address);
        let has = |server: &Server, text| matches!(server.get(&url), Ok(Some(page)) if page.contains(text));
        server.wait_until("the first page", |server| has(server, "</main>"))?;
        report.record(FIRST, server.sample()?);

        // With the new file synced and the old one held open, the rename waits for no disk.
        let (draft, _old) = (edit.path.with_extension("draft"), fs::File::open(&edit.path)?);
        fs::write(&draft, &edit.edited)?;
        bench.scratch.settle()?;
        let before = server.sample()?;
        fs::rename(draft, &edit.path)?;
        server.wait_until("the edited page", |server| has(server, MARK))?;
        let after = server.sample()?;
        let cpu = after.cpu.zip(before.cpu).map(|(after, before)| after - before);
        report.record(EDITED, Sample { wall: after.wall - before.wall, cpu, ..after });
    }
    Ok(fs::write(&edit.path, &edit.original)?)
}

pub fn judge(report: &mut Report, first: Target, edited: Target) {
    report.time_ratio("serve: first page against a parse", (FIRST, PARSE), first);
    report.time_ratio("serve: edited page against a parse", (EDITED, PARSE), edited);
}

/// A file, or those in a folder by name.
pub fn files(source: &Path) -> Vec<PathBuf> {
    let entries = walkdir::WalkDir::new(source).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

/// The yardstick: each file as a tree of values, on one thread.
pub fn parse(source: &Path) -> Result<()> {
    for file in files(source) {
        let bytes = fs::read(&file)?;
        if source.is_file() {
            std::mem::forget(std::hint::black_box(serde_json::from_slice::<Value>(&bytes)?));
        } else {
            std::hint::black_box(serde_saphyr::from_slice::<Value>(&bytes)?);
        }
    }
    Ok(())
}

/// The server, and the URL that it printed.
fn start(mut command: Command) -> Result<(Server, String)> {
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
    let (server, root) = start(bench.provdoc("serve", &schema.path))?;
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
