//! The command line, with a file per command.

mod api;
mod build;
mod check;
mod completions;
mod diff;
mod examples;
mod init;
mod options;
mod publish;
mod serve;
mod summary;
mod theme;

use std::io::{ErrorKind, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use std::process::ExitCode;
use std::sync::OnceLock;

use clap::{Parser, Subcommand};

use crate::diagnostic::{self, Diagnostic, Result};

/// Parsers and templates recurse as deep as their input is nested. Untouched stack costs nothing.
const STACK_BYTES: usize = 64 << 20;

/// Static API references from Pulumi schemas, Kubernetes CRDs and Terraform provider schemas
#[derive(Parser)]
#[command(name = "provdoc", version, after_help = examples::PROVDOC, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    global: options::Global,
}

#[derive(Subcommand)]
enum Command {
    #[command(after_help = examples::BUILD)]
    Build(build::Args),
    #[command(after_help = examples::SERVE)]
    Serve(serve::Args),
    Publish(publish::Args),
    #[command(after_help = examples::INIT)]
    Init(init::Args),
    #[command(after_help = examples::API)]
    Api(api::Args),
    #[command(after_help = examples::CHECK)]
    Check(check::Args),
    #[command(after_help = examples::DIFF)]
    Diff(diff::Args),
    #[command(after_help = examples::THEME)]
    Theme(theme::Args),
    #[command(after_help = examples::COMPLETIONS)]
    Completions(completions::Args),
}

/// Runs the command given in the process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    // The main thread's stack is whatever the platform gives, which can be 1 MB.
    let thread = std::thread::Builder::new().stack_size(STACK_BYTES).spawn(|| dispatch(cli));
    let outcome = thread
        .map_err(no_threads)
        .and_then(|thread| thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)));
    outcome.unwrap_or_else(|error| {
        diagnostic::report(&[error]);
        ExitCode::FAILURE
    })
}

fn dispatch(Cli { global, command }: Cli) -> Result<ExitCode> {
    // These two learn the number of threads from their settings.
    if !matches!(command, Command::Build(_) | Command::Serve(_)) {
        start_threads(None)?;
    }
    match command {
        Command::Build(args) => build::run(args, &global),
        Command::Serve(args) => serve::run(args, &global),
        Command::Publish(args) => publish::run(args, &global),
        Command::Init(args) => init::run(args, &global),
        Command::Api(args) => api::run(args, &global),
        Command::Check(args) => check::run(args, &global),
        Command::Diff(args) => diff::run(args, &global),
        Command::Theme(args) => theme::run(args, &global),
        Command::Completions(args) => completions::run(args),
    }
}

/// Starts the threads that every stage shares. Only the first call counts.
fn start_threads(jobs: Option<NonZeroUsize>) -> Result<()> {
    static STARTED: OnceLock<Result<()>> = OnceLock::new();
    let pool = rayon::ThreadPoolBuilder::new().num_threads(jobs.map_or(0, usize::from));
    STARTED.get_or_init(|| pool.stack_size(STACK_BYTES).build_global().map_err(no_threads)).clone()
}

fn no_threads(error: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error("threads", format!("cannot start a thread: {error}"))
}

/// Writes a command's result to standard output. A reader that has gone away is no error.
fn print(text: &str) -> Result<()> {
    let mut out = std::io::stdout().lock();
    match out.write_all(text.as_bytes()).and_then(|()| out.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Diagnostic::io("write to", "standard output".as_ref(), &error))
        }
        _ => Ok(()),
    }
}

/// Writes a file unless something is there already, and says whether it did.
fn create_new(path: &Path, bytes: &[u8]) -> Result<bool> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)
            .map_err(|error| Diagnostic::io("create", folder, &error))?;
    }
    let mut file = match std::fs::File::create_new(path) {
        Ok(file) => file,
        Err(error) if error.kind() == ErrorKind::AlreadyExists => return Ok(false),
        Err(error) => return Err(Diagnostic::io("write", path, &error)),
    };
    file.write_all(bytes).map(|()| true).map_err(|error| {
        // The next run would take half a file for the user's own.
        let _ = std::fs::remove_file(path);
        Diagnostic::io("write", path, &error)
    })
}
