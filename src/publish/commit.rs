//! Makes the commit with `git fast-import`, which takes bytes as they are: no ignore rule,
//! attribute or line-end setting applies.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::time::SystemTime;

use super::plan::Plan;
use super::record;
use crate::diagnostic::Result;
use crate::git::{self, Git};

/// fast-import needs a reference to commit to. It is dropped before git would store it.
const SCRATCH_REFERENCE: &str = "refs/provdoc/publish";

/// Returns the new commit's id.
pub fn create(root: &Path, plan: &Plan, parent: Option<&str>) -> Result<String> {
    let author = identity("GIT_AUTHOR_IDENT");
    let committer = identity("GIT_COMMITTER_IDENT");
    let mut message = "Publish the API reference\n".to_owned();
    if let Some(head) = Git::here().ask(&["rev-parse", "--verify", "--quiet", "HEAD"]) {
        message += &format!("\nPublished from {head}.\n");
    }

    // With `--done`, input that breaks off is an error, and not a commit of half the site.
    let args = ["-c", "core.ignoreCase=false", "fast-import", "--quiet", "--done"];
    Git::here().feed("commit the site", &args, |out| {
        writeln!(
            out,
            "commit {SCRATCH_REFERENCE}\nmark :1\nauthor {author}\ncommitter {committer}"
        )?;
        write_data(out, message.as_bytes())?;
        if let Some(parent) = parent {
            writeln!(out, "from {parent}")?;
        }
        for path in &plan.removed {
            out.write_all(b"D ")?;
            git::write_path(out, path.as_bytes())?;
        }
        for path in plan.added.iter().chain(&plan.changed) {
            let bytes = fs::read(root.join(path))
                .map_err(|error| io::Error::other(format!("{path}: {error}")))?;
            write_file(out, path, &bytes)?;
        }
        if let Some(record) = &plan.record {
            write_file(out, record::PATH, record.as_bytes())?;
        }
        writeln!(out, "\nget-mark :1\nreset {SCRATCH_REFERENCE}\n\ndone")
    })
}

/// The user's identity, or provdoc's where git has none, as on a fresh CI runner.
fn identity(variable: &str) -> String {
    Git::here().ask(&["var", variable]).unwrap_or_else(|| {
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        format!("provdoc <provdoc@localhost> {now} +0000")
    })
}

fn write_file(out: &mut dyn Write, path: &str, bytes: &[u8]) -> io::Result<()> {
    out.write_all(b"M 100644 inline ")?;
    git::write_path(out, path.as_bytes())?;
    write_data(out, bytes)
}

fn write_data(out: &mut dyn Write, bytes: &[u8]) -> io::Result<()> {
    writeln!(out, "data {}", bytes.len())?;
    out.write_all(bytes)?;
    writeln!(out)
}
