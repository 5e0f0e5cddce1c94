//! Runs the user's `git` in the current folder.

use std::io::{self, BufWriter, ErrorKind, Write};
use std::process::{Command, Stdio};

use crate::diagnostic::{Diagnostic, Result};

/// Runs git and returns what it printed, without the final line end. `action` completes the
/// message "cannot …" of a failure.
pub fn run(action: &str, args: &[&str]) -> Result<String> {
    feed(action, args, |_| Ok(()))
}

/// What git printed, if it succeeded.
pub fn ask(args: &[&str]) -> Option<String> {
    run("ask git", args).ok()
}

/// Like [`run`], with `input` writing git's standard input.
pub fn feed(
    action: &str,
    args: &[&str],
    input: impl FnOnce(&mut dyn Write) -> io::Result<()> + Send,
) -> Result<String> {
    let failed = |cause: &str| Diagnostic::error("git", format!("cannot {action}: {cause}"));
    let mut command = Command::new("git");
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().map_err(|error| {
        failed(&format!("git did not start: {error}")).hint("install git, and put it on the PATH")
    })?;
    let mut stdin = BufWriter::with_capacity(1 << 16, child.stdin.take().expect("it is piped"));

    // On one thread, a full pipe in each direction would stop both processes.
    let (fed, output) = std::thread::scope(|scope| {
        let feeder = scope.spawn(move || input(&mut stdin).and_then(|()| stdin.flush()));
        let output = child.wait_with_output();
        (feeder.join().expect("writing does not panic"), output)
    });
    let output = output.map_err(|error| failed(&error.to_string()))?;
    match fed {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => Err(failed(&error.to_string())),
        _ if !output.status.success() => {
            let said = String::from_utf8_lossy(&output.stderr);
            Err(failed(&format!("git failed ({})", output.status)).notes(said.trim_end().lines()))
        }
        _ => Ok(String::from_utf8_lossy(output.stdout.trim_ascii_end()).into_owned()),
    }
}

/// Writes a path as git reads it from a line of input, and ends the line.
pub fn write_path(out: &mut dyn Write, path: &[u8]) -> io::Result<()> {
    let mut line = Vec::with_capacity(path.len() + 3);
    line.push(b'"');
    for &byte in path {
        match byte {
            b'"' | b'\\' | ..b' ' => write!(line, "\\{byte:03o}")?,
            _ => line.push(byte),
        }
    }
    line.extend(b"\"\n");
    out.write_all(&line)
}
