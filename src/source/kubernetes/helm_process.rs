//! Runs helm within limits. A template can loop for ever, and helm does not stop it.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::time::{Duration, Instant};

use crate::files::limits::MAX_BYTES;

pub const MAX_DURATION: Duration = Duration::from_secs(30);
const POLL_INTERVAL: Duration = Duration::from_millis(5);

/// The command's output, or why there is none. `copy` is the temporary folder that it reads.
pub fn run(command: &mut Command, copy: &Path, limit: Duration) -> io::Result<Output> {
    let stdout = tempfile::tempfile()?;
    let stderr = tempfile::tempfile()?;
    command.stdin(Stdio::null()).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let mut helm = command
        .spawn()
        .map_err(|error| io::Error::new(error.kind(), format!("helm did not start: {error}")))?;
    let guard = guard(&helm, copy);
    let status = wait(&mut helm, [&stdout, &stderr], limit);
    for mut process in guard.into_iter().chain([helm]) {
        // It may have ended already.
        _ = process.kill();
        _ = process.wait();
    }
    Ok(Output { status: status?, stdout: contents(stdout)?, stderr: contents(stderr)? })
}

fn wait(helm: &mut Child, outputs: [&File; 2], limit: Duration) -> io::Result<ExitStatus> {
    let started = Instant::now();
    loop {
        let status = helm.try_wait()?;
        for output in outputs {
            if output.metadata()?.len() > MAX_BYTES {
                let message = format!("helm printed more than {} MiB, the limit", MAX_BYTES >> 20);
                return Err(io::Error::other(message));
            }
        }
        if let Some(status) = status {
            return Ok(status);
        } else if started.elapsed() > limit {
            let message = format!("helm was stopped after {} seconds, the limit", limit.as_secs());
            return Err(io::Error::other(message));
        }
        std::thread::sleep(POLL_INTERVAL);
    }
}

fn contents(mut file: File) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// A shell that ends helm when its input closes, which it does however provdoc ends.
#[cfg(unix)]
fn guard(helm: &Child, copy: &Path) -> Option<Child> {
    use std::os::unix::process::CommandExt;

    let mut shell = Command::new("/bin/sh");
    shell.args(["-c", r#"read -r line; kill -9 "$1"; rm -rf -- "$2""#, "sh"]);
    shell.arg(helm.id().to_string()).arg(copy);
    // In a group of its own, Ctrl-C does not reach it.
    shell.process_group(0).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    shell.spawn().ok()
}

#[cfg(not(unix))]
fn guard(_helm: &Child, _copy: &Path) -> Option<Child> {
    None
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_command_that_does_not_end_is_stopped() {
        let copy = tempfile::tempdir().unwrap();
        let error = run(Command::new("sleep").arg("600"), copy.path(), Duration::ZERO).unwrap_err();
        assert_eq!(error.to_string(), "helm was stopped after 0 seconds, the limit");
    }
}
