//! How soon `serve` shows a resource's page, after starting and after an edit.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};

use crate::measure::Sample;
use crate::report::Report;
use crate::schema::Schema;
use crate::server::Server;
use crate::{Bench, Comparison, Result};

const FIRST: &str = "serve, first page";
pub const EDITED: &str = "serve, after an edit";

pub const MARK: &str = "Editedforthebenchmark.";

/// A change to one file, which puts [`MARK`] on the page at `address`.
pub struct Edit {
    pub path: PathBuf,
    pub original: Vec<u8>,
    pub edited: Vec<u8>,
    pub address: String,
}

pub fn compare(bench: &Bench, schema: &Schema, report: &mut Report) -> Result<()> {
    if !bench.wants(Comparison::Serve) {
        return Ok(());
    }
    let path = schema.path.clone();
    let edited = schema.edited(MARK)?;
    let address = find_page(bench, schema, &edited)?;
    let edit = Edit { path, original: schema.original.clone(), edited, address };
    measure(bench, &|| bench.provdoc("serve", &schema.path), &edit, report)
}

pub fn measure(
    bench: &Bench,
    serve: &dyn Fn() -> Command,
    edit: &Edit,
    report: &mut Report,
) -> Result<()> {
    for _ in 0..bench.options.runs {
        fs::write(&edit.path, &edit.original)?;
        bench.scratch.settle()?;
        let (mut server, root) = start(serve())?;
        let url = format!("{root}/{}", edit.address);
        let has = |server: &Server, text| matches!(server.get(&url), Ok(Some(page)) if page.contains(text));
        server.wait_until("the first page", |server| has(server, "</main>"))?;
        report.record(FIRST, server.sample()?);

        // With the new file synced and the old one held open, the rename waits for no disk.
        let draft = edit.path.with_extension("draft");
        let _old = fs::File::open(&edit.path)?;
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
