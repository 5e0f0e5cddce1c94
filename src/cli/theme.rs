//! `provdoc theme`: the default theme as files to start from.

use std::path::PathBuf;
use std::process::ExitCode;

use super::options::Global;
use super::summary::{count, line};
use crate::diagnostic::{Result, slashed};
use crate::theme;

/// Write out the default theme, keeping any file that exists
#[derive(clap::Args)]
pub struct Args {
    /// The folder to write
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(args: Args, global: &Global) -> Result<ExitCode> {
    let mut written = 0;
    for (name, bytes) in theme::default_files() {
        let path = args.folder.join(name);
        if super::create_new(&path, bytes)? {
            written += 1;
        } else {
            global.say(line("Kept", format!("{}, which exists", slashed(&path))));
        }
    }
    global.say(line("Wrote", format!("{} to {}", count(written, "file"), slashed(&args.folder))));
    global.say(line("Next", "edit some, delete the others, and name the folder in --theme"));
    Ok(ExitCode::SUCCESS)
}
