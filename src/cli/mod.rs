//! The command line, with a file per command.

mod api;
mod build;
mod check;
mod diff;
mod options;
mod publish;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use crate::diagnostic;

/// Static API references from Pulumi schemas and Kubernetes CRDs.
#[derive(Parser)]
#[command(name = "provdoc", version)]
struct Cli {
    #[command(flatten)]
    global: options::Global,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Build(build::Args),
    Publish(publish::Args),
    Api(api::Args),
    Check(check::Args),
    Diff(diff::Args),
}

/// Runs the command given in the process's arguments.
pub fn run() -> ExitCode {
    let Cli { global, command } = Cli::parse();
    let outcome = match command {
        Command::Build(args) => build::run(args, &global),
        Command::Publish(args) => publish::run(args, &global),
        Command::Api(args) => api::run(args, &global),
        Command::Check(args) => check::run(args, &global),
        Command::Diff(args) => diff::run(args, &global),
    };
    outcome.unwrap_or_else(|error| {
        diagnostic::report(&[error]);
        ExitCode::FAILURE
    })
}

/// Writes a command's result to standard output. A reader that has gone away is no error.
fn print(text: &str) -> diagnostic::Result<()> {
    use std::io::{ErrorKind, Write};
    let mut out = std::io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(diagnostic::Diagnostic::io("write to", "standard output".as_ref(), &error))
        }
        _ => Ok(()),
    }
}

/// Parsers and templates recurse as deep as their input is nested. Untouched stack costs nothing.
const STACK_BYTES: usize = 64 << 20;

/// Starts the threads that every stage shares.
fn start_threads(jobs: Option<std::num::NonZeroUsize>) -> diagnostic::Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.map_or(0, usize::from));
    pool.stack_size(STACK_BYTES).build_global().map_err(|error| {
        diagnostic::Diagnostic::error("threads", format!("cannot start threads: {error}"))
    })
}
