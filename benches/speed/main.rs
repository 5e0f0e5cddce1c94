//! Measures provdoc against the disk, against itself and against its peers, and prints each
//! ratio beside its target. `benches/README.md` describes the method.

mod builds;
mod crds;
mod dokka;
mod large;
mod measure;
mod memory;
mod pkgsite;
mod publish;
mod report;
mod scaling;
mod schema;
mod scratch;
mod serve;
mod server;
mod site;
mod stubs;
mod summary;
mod tags;
mod tfplugindocs;
mod written;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use clap::{Parser, ValueEnum};

use crate::measure::Sample;
use crate::report::Report;
use crate::schema::Schema;
use crate::scratch::Scratch;
use crate::site::Listing;
use crate::summary::Summary;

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
    /// A Terraform provider's project, with provdoc.toml, schema.json and its authors' pages
    #[arg(long, value_name = "DIR")]
    written: Vec<PathBuf>,
    /// A small project with patterns that are costly to compile
    #[arg(long, value_name = "DIR")]
    patterns: Vec<PathBuf>,
    /// What `terraform providers schema -json` printed, for tfplugindocs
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
    /// Runs of the peers, and of git [default: as --runs]
    #[arg(long, value_name = "N")]
    peer_runs: Option<usize>,
    /// The binary to measure [default: this checkout's]
    #[arg(long, value_name = "FILE")]
    provdoc: Option<PathBuf>,
    /// Where to write the sites [default: target/bench]
    #[arg(long, value_name = "DIR")]
    scratch: Option<PathBuf>,
    /// Leave the sites on disk, so that the next benchmark can start at once
    #[arg(long)]
    keep: bool,
    /// Cargo passes this to every benchmark
    #[arg(long = "bench", hide = true)]
    _bench: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Comparison {
    /// A bare parallel writer of the same files
    Floor,
    /// One thread against two
    Threads,
    /// A rebuild with no change, and one after an edit
    Rebuild,
    /// `git add`, `commit` and `push` of the same files
    Publish,
    /// A project with its authors' pages, built and served
    Written,
    /// Building the large schema
    Large,
    /// Building CRDs
    Crds,
    /// Costly patterns, and large images
    Memory,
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
    /// tfplugindocs on the same Terraform schema
    Tfplugindocs,
}

/// What every comparison works with.
struct Bench {
    options: Options,
    provdoc: PathBuf,
    scratch: Scratch,
}

impl Bench {
    fn wants(&self, comparison: Comparison) -> bool {
        self.options.runs > 0 && self.wants_peer(comparison)
    }

    /// A peer is prepared even if nothing is run.
    fn wants_peer(&self, comparison: Comparison) -> bool {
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

    /// Runs in a folder that has its own `provdoc.toml`, or needs none.
    fn in_project(&self, subcommand: &str, project: &Path) -> Command {
        let mut command = Command::new(&self.provdoc);
        command.arg(subcommand).current_dir(project);
        command
    }

    fn build(
        &self,
        case: &str,
        source: &Path,
        flags: &[&str],
        report: &mut Report,
    ) -> Result<PathBuf> {
        let mut command = self.provdoc("build", source);
        command.args(flags);
        self.record_build(case, command, report)
    }

    /// Times a `build` into a new folder, which it returns.
    fn record_build(&self, case: &str, mut build: Command, report: &mut Report) -> Result<PathBuf> {
        let site = self.scratch.fresh();
        let (sample, said) = self.time_and_listen(build.arg("--output").arg(&site))?;
        if !report.has(case) {
            report.size(case, Listing::of(&site)?.size());
            report.set_summary(case, Summary::parse(&said));
        }
        report.record(case, sample);
        Ok(site)
    }

    fn time(&self, command: &Command) -> Result<Sample> {
        Ok(self.time_and_listen(command)?.0)
    }

    fn time_and_listen(&self, command: &Command) -> Result<(Sample, String)> {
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

/// What the tables call an input. A `schema.json` goes by its folder's name.
fn label(input: &Path) -> String {
    let path = input.canonicalize().unwrap_or(input.to_owned()).with_extension("");
    let named = if path.ends_with("schema") { path.parent() } else { Some(&*path) };
    named.and_then(Path::file_name).unwrap_or_default().to_string_lossy().into_owned()
}

/// Whether every comparison could be made. One that fails does not cost the others' figures.
fn run(options: Options) -> Result<bool> {
    let lists =
        [&options.schemas, &options.crds, &options.written, &options.patterns, &options.terraform];
    if lists.iter().all(|list| list.is_empty())
        && options.large.is_none()
        && options.only.is_empty()
    {
        eprintln!("Nothing to measure: cargo bench --bench speed -- SCHEMA… (see --help)");
        return Ok(true);
    }
    let provdoc = options.provdoc.clone().unwrap_or(env!("CARGO_BIN_EXE_provdoc").into());
    let scratch = Scratch::new(options.scratch.as_deref())?;
    let bench = Bench { options, provdoc: provdoc.canonicalize()?, scratch };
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
        attempt(&schema.label, &|report| publish::compare(&bench, schema, report));
        attempt(&schema.label, &|report| tags::compare(&bench, schema, report));
    }
    for project in &bench.options.written {
        let label = format!("{} project", label(project));
        attempt(&label, &|report| written::compare(&bench, project, report));
    }
    if let Some(large) = &large {
        attempt(&large.label, &|report| large::compare(&bench, schemas.first(), large, report));
        attempt(&large.label, &|report| serve::compare(&bench, large, report));
    }
    for folder in &bench.options.crds {
        attempt(&label(folder), &|report| crds::compare(&bench, folder, report));
    }
    for project in &bench.options.patterns {
        attempt(&label(project), &|report| memory::patterns(&bench, project, report));
    }
    attempt("generated", &|report| scaling::compare(&bench, report));
    attempt("images", &|report| memory::images(&bench, report));
    for file in &bench.options.terraform {
        let label = format!("{} schema", label(file));
        attempt(&label, &|report| tfplugindocs::compare(&bench, &file.canonicalize()?, report));
    }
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
