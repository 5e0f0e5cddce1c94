//! `provdoc completions`.

use std::process::ExitCode;

use clap::CommandFactory;

use crate::diagnostic::Result;

/// Print a shell's completion script
#[derive(clap::Args)]
pub struct Args {
    /// The shell to complete in
    shell: clap_complete::Shell,
}

pub fn run(args: Args) -> Result<ExitCode> {
    // The generator panics if its writer fails, so it never gets standard output.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut super::Cli::command(), "provdoc", &mut script);
    super::print(&String::from_utf8_lossy(&script))?;
    Ok(ExitCode::SUCCESS)
}
