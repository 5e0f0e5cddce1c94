//! Runs the user's own `git`.

mod objects;

use std::ffi::OsStr;
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};

use itertools::Itertools;
pub use objects::{Entry, Mode, Objects};

use crate::diagnostic::{Diagnostic, Result};

/// A tag, and when it was made.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Tag {
    pub name: String,
    /// In seconds since 1970.
    pub time: i64,
    /// As `2024-01-31`, where it was made.
    pub date: String,
    /// Any folder of its repository.
    pub repository: PathBuf,
}

/// git, run in one folder. An `action` completes the message "cannot …" of a failure.
#[derive(Clone, Copy)]
pub struct Git<'a> {
    folder: &'a Path,
}

impl<'a> Git<'a> {
    /// An empty path is the current folder.
    pub fn at(folder: &'a Path) -> Self {
        Self { folder }
    }

    pub fn here() -> Self {
        Self::at(Path::new(""))
    }

    /// What git printed, without the last line's end.
    pub fn run(self, action: &str, args: &[&str]) -> Result<String> {
        self.feed(action, args, |_| Ok(()))
    }

    /// What git printed, if it succeeded.
    pub fn ask(self, args: &[&str]) -> Option<String> {
        self.run("ask git", args).ok()
    }

    /// Like [`Git::run`], with `input` writing git's standard input.
    pub fn feed(
        self,
        action: &str,
        args: &[&str],
        input: impl FnOnce(&mut dyn Write) -> io::Result<()> + Send,
    ) -> Result<String> {
        let printed = self.execute(action, args, input)?;
        Ok(String::from_utf8_lossy(&printed).trim_end_matches(['\r', '\n']).to_owned())
    }

    pub fn is_shallow_clone(self) -> bool {
        self.ask(&["rev-parse", "--is-shallow-repository"]).as_deref() == Some("true")
    }

    /// The tags that match a pattern, by name.
    pub fn tags(self, pattern: &str) -> Result<Vec<String>> {
        let list = ["tag", "--list", "--no-column", "--sort=refname", "--", pattern];
        Ok(self.run("list the tags", &list)?.lines().map(str::to_owned).collect())
    }

    /// The same, each with when it was made. A tag without a message is as old as its commit.
    pub fn dated_tags(self, pattern: &str) -> Result<Vec<Tag>> {
        let format = "--format=%(refname:strip=2) %(creatordate:unix) %(creatordate:short)";
        let list = ["tag", "--list", "--no-column", "--sort=refname", format, "--", pattern];
        let tag = |line: &str| {
            let (name, time, date) = line.split(' ').collect_tuple()?;
            let repository = self.folder.to_owned();
            Some(Tag { name: name.into(), time: time.parse().ok()?, date: date.into(), repository })
        };
        Ok(self.run("list the tags", &list)?.lines().filter_map(tag).collect())
    }

    /// The files that a revision has and the working copy lacks, from the top of the repository.
    pub fn deleted_since(self, revision: &str) -> Result<Vec<String>> {
        let options =
            ["diff", "--name-only", "-z", "--no-renames", "--no-relative", "--diff-filter=D"];
        let args = [&options[..], &["--end-of-options", revision, "--"]].concat();
        let names = self.run("list the deleted files", &args)?;
        Ok(names.split_terminator('\0').map(str::to_owned).collect())
    }

    /// Whether a name in this folder is ignored, and not tracked in spite of that.
    pub fn ignores(self, name: &OsStr) -> bool {
        self.ask(&["check-ignore", "--", &name.to_string_lossy()]).is_some()
    }

    /// A shallow clone gets only the tags within its history. One that has any other was asked
    /// to fetch them all.
    pub fn may_lack_tags(self) -> bool {
        self.is_shallow_clone()
            && self.ask(&["tag", "--no-merged", "HEAD"]).is_none_or(|tags| tags.is_empty())
    }

    /// Whether git may lack objects, and fetch each one when it is first read.
    pub fn is_partial_clone(self) -> bool {
        let keys = r"^(remote\..*\.promisor|extensions\.partialclone)$";
        self.ask(&["config", "--get-regexp", keys]).is_some()
    }

    /// Fetches those of the objects that a partial clone lacks, all in one request.
    pub fn prefetch(self, action: &str, ids: &[&str]) -> Result<()> {
        if ids.is_empty() || !self.is_partial_clone() {
            return Ok(());
        }
        // The pack is not wanted, but to make it git fetches what is missing from the right remote.
        let args = ["pack-objects", "--stdout", "--quiet", "--window=0"];
        self.execute(action, &args, |out| ids.iter().try_for_each(|id| writeln!(out, "{id}")))?;
        Ok(())
    }

    fn start(self, action: &str, args: &[&str], errors: Stdio) -> Result<Child> {
        let mut command = Command::new("git");
        // Git for Windows cannot work in a folder that is written as a real path is there.
        command.arg("-C").arg(dunce::simplified(self.folder)).args(args);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(errors);
        command.spawn().map_err(|error| {
            Diagnostic::error("git", format!("cannot {action}: git did not start: {error}"))
                .hint("install git, and put it on the PATH")
        })
    }

    /// Like [`Git::feed`], with the very bytes that git printed.
    pub fn execute(
        self,
        action: &str,
        args: &[&str],
        input: impl FnOnce(&mut dyn Write) -> io::Result<()> + Send,
    ) -> Result<Vec<u8>> {
        let failed = |cause: &str| Diagnostic::error("git", format!("cannot {action}: {cause}"));
        let mut child = self.start(action, args, Stdio::piped())?;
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
                Err(failed(&format!("git failed ({})", output.status))
                    .notes(said.trim_end().lines()))
            }
            _ => Ok(output.stdout),
        }
    }
}
