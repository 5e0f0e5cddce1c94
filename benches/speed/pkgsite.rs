//! The Go view against pkgsite serving each package once, on the SDK that Pulumi's generator makes.

use std::collections::BTreeSet;
use std::fs;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::Path;
use std::process::{Command, Stdio};

use rayon::prelude::*;
use xxhash_rust::xxh3::xxh3_64;

use crate::measure::{self, Sample};
use crate::report::Report;
use crate::report::Target::Shown;
use crate::schema::Schema;
use crate::server::Server;
use crate::site::{Listing, Size};
use crate::{Bench, Comparison, Result};

const PACKAGE: &str = "golang.org/x/pkgsite/cmd/pkgsite@v0.6.0";
const MODULE: &str = "example.com/sdk";

const OURS: &str = "build --lang go --pages type";
const PKGSITE: &str = "pkgsite";

pub fn compare(bench: &Bench, schema: &Schema, report: &mut Report) -> Result<()> {
    if !bench.wants_peer(Comparison::Pkgsite) {
        return Ok(());
    }
    let program = bench.scratch.go_program(PACKAGE)?;
    let key = format!("go-{:016x}", xxh3_64(&schema.original));
    let sdk = bench.scratch.cached(&key, |folder| generate(&schema.path, folder))?;
    if bench.options.runs == 0 || bench.peer_runs() == 0 {
        return Ok(());
    }

    let proxy = dead_end()?;
    for round in 0..bench.options.runs.max(bench.peer_runs()) {
        bench.build(OURS, &schema.path, &["--lang", "go", "--pages", "type"], report)?;
        if round < bench.peer_runs() {
            bench.scratch.settle()?;
            let (sample, pages) = serve_every_package(&program, &sdk, proxy)?;
            report.record(PKGSITE, sample);
            let bytes = pages.iter().map(|page| page.len() as u64).sum();
            report.size(PKGSITE, Size { files: pages.len(), bytes });
            let cut = pages.iter().filter(|page| page.contains("too large to display")).count();
            if round == 0 && cut > 0 {
                report.note("Packages that pkgsite finds too large to show", cut.to_string());
            }
        }
    }
    report.time_ratio("Speed against pkgsite", (PKGSITE, OURS), Shown);
    Ok(())
}

fn generate(schema: &Path, folder: &Path) -> Result<()> {
    let generator = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/differential");
    let mut command = Command::new("go");
    measure::output(
        command
            .args(["run", ".", "-lenient", "generate"])
            .arg(schema)
            .arg(folder)
            .current_dir(generator),
    )?;
    // pkgsite only parses, so the module needs none of the SDK's dependencies.
    Ok(fs::write(folder.join("go.mod"), format!("module {MODULE}\n\ngo 1.22\n"))?)
}

/// From start-up until the last page has arrived.
fn serve_every_package(
    pkgsite: &Path,
    sdk: &Path,
    proxy: SocketAddr,
) -> Result<(Sample, Vec<String>)> {
    let files = Listing::of(sdk)?;
    let sources = files.0.keys().filter(|path| path.ends_with(".go"));
    let packages: BTreeSet<_> = sources.filter_map(|path| Path::new(path).parent()).collect();
    if packages.is_empty() {
        return Err(format!("{} has no Go package", sdk.display()).into());
    }

    let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
    let mut command = Command::new(pkgsite);
    command.args(["-list=false", "-http", &address.to_string()]).current_dir(sdk);
    // A missing Go repository spares pkgsite the loading of the standard library.
    command.arg("-gorepo").arg(sdk.join("absent")).arg(".");
    for variable in ["HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy"] {
        command.env(variable, format!("http://{proxy}"));
    }
    command
        .env_remove("NO_PROXY")
        .env_remove("no_proxy")
        .env("GOPROXY", "off")
        .env("GOWORK", "off");
    let mut server = Server::start(command.stdout(Stdio::null()).stderr(Stdio::null()))?;
    server.wait_until("it listened", |_| TcpStream::connect(address).is_ok())?;

    let fetch = |package: &&Path| {
        let url = format!("http://{address}/{MODULE}/{}", package.display());
        let page = server.get(url.trim_end_matches('/'))?;
        let page = page.filter(|page| page.contains("UnitDoc"));
        page.ok_or_else(|| format!("{url} has no documentation").into())
    };
    let pages = packages.par_iter().map(fetch).collect::<Result<_>>()?;
    Ok((server.sample()?, pages))
}

/// A proxy that hangs up at once. pkgsite asks other sites for links while it renders a page, and
/// their answers must not count as its time.
fn dead_end() -> Result<SocketAddr> {
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let address = listener.local_addr()?;
    std::thread::spawn(move || listener.incoming().for_each(drop));
    Ok(address)
}
