//! The folders that runs write to, kept so that one run does not slow the next.
//!
//! Nothing is deleted until the last run is over: ext4 without a journal avoids reusing inodes
//! for a minute after they are freed, and searching past them makes creating files far slower.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use rayon::prelude::*;

use crate::{Result, measure};

const REST_AFTER_DELETING: Duration = Duration::from_secs(62);
/// Deleting fewer files than this has no effect that can be measured.
const FEW_FILES: usize = 10_000;
/// On a disk that is told of each freed block, deleting is mostly waiting.
const DELETING_THREADS: usize = 64;

pub struct Scratch {
    peers: PathBuf,
    /// Where the runs of all benchmarks are.
    home: PathBuf,
    folder: PathBuf,
    count: Cell<usize>,
}

impl Scratch {
    pub fn new(place: Option<&Path>) -> Result<Self> {
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).with_file_name("bench");
        let peers = target.join("peers");
        // What is deleted later must be a folder of the benchmark's own.
        let home = std::path::absolute(place.map_or(target, |place| place.join("provdoc-bench")))?;
        fs::create_dir_all(home.join("runs"))?;
        let folder = tempfile::Builder::new().prefix("run").tempdir_in(home.join("runs"))?.keep();
        Ok(Self { peers, home, folder, count: Cell::new(0) })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// A path at which there is nothing yet.
    pub fn fresh(&self) -> PathBuf {
        self.folder.join(self.count.replace(self.count.get() + 1).to_string())
    }

    /// A copy of a folder, in which files can be edited.
    pub fn copy(&self, folder: &Path) -> Result<PathBuf> {
        let copy = self.fresh();
        measure::output(
            Command::new("cp").args(["-rH", "--no-preserve=mode"]).arg(folder).arg(&copy),
        )?;
        Ok(copy)
    }

    /// Installs a Go program, given as `path/name@version`.
    pub fn go_program(&self, package: &str) -> Result<PathBuf> {
        let last = package.rsplit('/').next().unwrap_or(package);
        let (name, version) = last.split_once('@').ok_or("a Go program needs a version")?;
        let folder = self.cached(&format!("{name}-{version}"), |folder| {
            let mut command = Command::new("go");
            measure::output(command.args(["install", package]).env("GOBIN", folder)).map(drop)
        })?;
        Ok(folder.join(name))
    }

    /// A peer's folder, which `prepare` fills once and which later benchmarks use again.
    pub fn cached(&self, key: &str, prepare: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
        let folder = self.peers.join(key);
        let ready = folder.join(".ready");
        if !ready.exists() {
            eprintln!("preparing {}", folder.display());
            let _ = fs::remove_dir_all(&folder);
            fs::create_dir_all(&folder)?;
            prepare(&folder)?;
            fs::write(ready, "")?;
        }
        Ok(folder)
    }

    /// Waits until the file system has finished with all earlier work.
    pub fn settle(&self) -> Result<()> {
        let deleted = fs::metadata(self.home.join("deleted")).and_then(|stamp| stamp.modified());
        let rested = deleted.ok().and_then(|time| time.elapsed().ok());
        if let Some(rest) = rested.and_then(|rested| REST_AFTER_DELETING.checked_sub(rested)) {
            eprintln!("waiting {} s after the last benchmark's deletions", rest.as_secs());
            std::thread::sleep(rest);
        }
        self.sync()
    }

    fn sync(&self) -> Result<()> {
        measure::output(Command::new("sync").arg("--file-system").arg(&self.home)).map(drop)
    }

    /// Deletes the sites of this benchmark and of earlier ones.
    pub fn clear(&self) -> Result<()> {
        let runs = self.home.join("runs");
        let many = walkdir::WalkDir::new(&runs).into_iter().nth(FEW_FILES).is_some();
        let pool = rayon::ThreadPoolBuilder::new().num_threads(DELETING_THREADS).build()?;
        eprintln!("deleting {}", runs.display());
        pool.install(|| remove_tree(&runs))?;
        if many {
            self.sync()?;
            fs::write(self.home.join("deleted"), "The time of this file is that of the deletion.")?;
        }
        Ok(())
    }
}

fn remove_tree(folder: &Path) -> std::io::Result<()> {
    let items = fs::read_dir(folder)?.collect::<std::io::Result<Vec<_>>>()?;
    items.par_iter().try_for_each(|item| {
        if item.file_type()?.is_dir() {
            remove_tree(&item.path())
        } else {
            fs::remove_file(item.path())
        }
    })?;
    fs::remove_dir(folder)
}
