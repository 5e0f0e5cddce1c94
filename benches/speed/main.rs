//! Measures provdoc against the disk, against itself and against its peers, and prints each
//! ratio beside its target. `benches/README.md` describes the method.

mod builds;
mod crds;
mod dokka;
mod large;
mod measure;
mod pkgsite;
mod report;
mod scaling;
mod schema;
mod scratch;
mod serve;
mod server;
mod site;
mod stubs;
mod tags;
mod terraform;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use clap::{Parser, ValueEnum};

use crate::measure::Sample;
use crate::report::Report;
use crate::schema::Schema;
use crate::scratch::Scratch;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[derive(Parser)]
#[command(bin_name = "cargo bench --bench speed --")]
struct Options {
    /// Pulumi schemas, in JSON
    #[arg(value_name = "SCHEMA")]
    schemas: Vec<PathBuf>,
    /// A very large schema, to compare with the first SCHEMA and to serve
    #[arg(long, value_name = "SCHEMA")]
    large: Option<PathBuf>,
    /// A folder of CRDs in YAML, one to a file
    #[arg(long, value_name = "DIR")]
    crds: Vec<PathBuf>,
    /// What `terraform providers schema -json` printed
    #[arg(long, value_name = "FILE")]
    terraform: Vec<PathBuf>,
    /// An earlier provdoc, to compare with on CRDs
    #[arg(long, value_name = "FILE")]
    baseline: Option<PathBuf>,
    /// The comparisons to run [default: all]
    #[arg(long, value_delimiter = ',', value_name = "NAMES")]
    only: Vec<Comparison>,
    /// Runs of each case; 0 only prepares the peers
    #[arg(long, default_value_t = 3, value_name = "N")]
    runs: usize,
    /// Runs of Dokka and of pkgsite [default: as --runs]
    #[arg(long, value_name = "N")]
    peer_runs: Option<usize>,
    /// The binary to measure [default: this checkout's]
    #[arg(long, value_name = "FILE")]
    provdoc: Option<PathBuf>,
    /// Leave the sites on disk, so that the next benchmark can start at once
    #[arg(long)]
    keep: bool,
    /// Only parse this file or folder: the yardstick for `serve`
    #[arg(long, hide = true)]
    parse: Option<PathBuf>,
    /// Cargo passes this to every benchmark
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Comparison {
    /// A bare parallel writer of the same files
    Floor,
    /// `cp -r` of the finished site
    Copy,
    /// One thread against two
    Threads,
    /// A rebuild with no change, and one after an edit
    Rebuild,
    /// The bytes of a member page outside its content
    Frame,
    /// Building the large schema, and CRDs with their SDK views
    Large,
    /// Serving the large schema and CRDs
    Serve,
    /// A site of 100 releases, and `diff` of two
    Tags,
    /// Ten times the links, lists, rules and the like, on inputs of its own
    Scaling,
    /// Dokka on the same Kotlin API
    Dokka,
    /// pkgsite on the generated Go SDK
    Pkgsite,
}

/// What every comparison works with.
struct Bench {
    options: Options,
    provdoc: PathBuf,
    scratch: Scratch,
}

impl Bench {
    fn wants(&self, comparison: Comparison) -> bool {
        self.options.only.is_empty() || self.options.only.contains(&comparison)
    }

    fn peer_runs(&self) -> usize {
        self.options.peer_runs.unwrap_or(self.options.runs)
    }

    /// Runs in the scratch folder, where there is no `provdoc.toml`.
    fn provdoc(&self, subcommand: &str, source: &Path) -> Command {
        let mut command = Command::new(&self.provdoc);
        command.arg(subcommand).arg(source).current_dir(self.scratch.folder());
        command
    }

    fn build(&self, schema: &Schema, site: &Path, flags: &[&str]) -> Result<Sample> {
        self.time(self.provdoc("build", &schema.path).arg("--output").arg(site).args(flags))
    }

    fn parse(&self, source: &Path) -> Result<Sample> {
        self.time(Command::new(std::env::current_exe()?).arg("--parse").arg(source))
    }

    fn time(&self, command: &Command) -> Result<Sample> {
        self.scratch.settle()?;
        measure::command(command, &self.scratch.folder().join("usage"))
    }
}

fn main() -> ExitCode {
    match run(Options::parse()) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Whether every comparison could be made. One that fails does not cost the others' figures.
fn run(options: Options) -> Result<bool> {
    if let Some(source) = &options.parse {
        return serve::parse(source).map(|()| true);
    }
    let lists = [&options.schemas, &options.crds, &options.terraform];
    if lists.iter().all(|list| list.is_empty())
        && options.large.is_none()
        && !options.only.contains(&Comparison::Scaling)
    {
        eprintln!("Nothing to measure: cargo bench --bench speed -- SCHEMA… (see --help)");
        return Ok(true);
    }
    let provdoc = options.provdoc.clone().unwrap_or(env!("CARGO_BIN_EXE_provdoc").into());
    let (provdoc, scratch) = (provdoc.canonicalize()?, Scratch::new()?);
    let bench = Bench { options, provdoc, scratch };
    let load = |path: &PathBuf| Schema::load(path, &bench.scratch);
    let schemas: Vec<_> = bench.options.schemas.iter().map(load).collect::<Result<_>>()?;
    let large = bench.options.large.as_ref().map(load).transpose()?;

    let mut report = Report::default();
    let mut complete = true;
    let mut attempt = |label: &str, compare: &dyn Fn(&mut Report) -> Result<()>| {
        report.begin(label);
        if let Err(error) = compare(&mut report) {
            eprintln!("error: {label}: {error}");
            complete = false;
        }
    };
    for schema in &schemas {
        attempt(&schema.label, &|report| builds::compare(&bench, schema, report));
        attempt(&schema.label, &|report| tags::compare(&bench, schema, report));
    }
    let label = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    for file in bench.options.terraform.iter().filter(|_| bench.options.runs > 0) {
        attempt(&label(file), &|report| terraform::compare(&bench, &file.canonicalize()?, report));
    }
    if let Some(large) = &large {
        attempt(&large.label, &|report| large::compare(&bench, schemas.first(), large, report));
        attempt(&large.label, &|report| serve::compare(&bench, large, report));
    }
    for folder in bench.options.crds.iter().filter(|_| bench.options.runs > 0) {
        attempt(&label(folder), &|report| crds::compare(&bench, folder, report));
    }
    attempt("generated", &|report| scaling::compare(&bench, report));
    for schema in &schemas {
        attempt(&schema.label, &|report| pkgsite::compare(&bench, schema, report));
        attempt(&schema.label, &|report| dokka::compare(&bench, schema, report));
    }
    print!("{report}");
    if !bench.options.keep {
        bench.scratch.clear()?;
    }
    Ok(complete)
}
