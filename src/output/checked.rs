//! When the files of a site were last known to match its manifest, so that older ones need no reading.
//!
//! That is when the manifest's inode last changed, a time that no tool can set. A copy of the
//! manifest has such a time too, though it says nothing of the files around it. So provdoc derives
//! the modification time of the lock file from it, which a copy cannot keep in step. No file's content
//! holds a time, and equal builds stay equal.

use std::fs::{self, File, Metadata};
use std::io;
use std::time::{Duration, SystemTime};

use super::state::State;

/// Where inodes have an even coarser clock, the next build reads the files.
const LONGEST_TICK_MS: usize = 12;

/// `None` unless this manifest was last touched by [`record`], in this folder.
pub fn time(state: &State) -> Option<SystemTime> {
    let (checked, lock_time) = times(state)?;
    (fs::metadata(&state.lock_path).ok()?.modified().ok()? == lock_time).then_some(checked)
}

/// Notes that every file matches the manifest now. If that fails, the next build reads them.
pub fn record(state: &State) {
    let set_time = |path, time| -> io::Result<()> {
        File::options().write(true).open(path)?.set_modified(time)
    };
    let touch = || set_time(&state.manifest, SystemTime::now()).ok().and_then(|()| times(state));
    let Some((first, mut lock_time)) = touch() else { return };
    // The clock of inodes is coarse, and a folder that moved in during this tick would seem newer.
    for _ in 0..LONGEST_TICK_MS {
        let Some((changed, time)) = touch() else { return };
        lock_time = time;
        if changed > first {
            break;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    let _ = set_time(&state.lock_path, lock_time);
}

/// Whether a file or a folder has been neither written, replaced nor moved since `checked`.
pub fn is_untouched(metadata: &Metadata, checked: Option<SystemTime>) -> bool {
    inode(metadata).is_some_and(|(_, changed)| Some(changed) < checked)
}

/// When the manifest changed, and the time that the lock file has if provdoc changed it.
fn times(state: &State) -> Option<(SystemTime, SystemTime)> {
    let (_, changed) = inode(&fs::metadata(&state.manifest).ok()?)?;
    let (folder, _) = inode(&fs::metadata(&state.root).ok()?)?;
    // Never 0, as two copied files may get one time, and tied to the folder, as `.provdoc` may move.
    let offset = Duration::from_secs(3600 + folder % 86_400);
    Some((changed, changed.checked_sub(offset)?))
}

/// An inode's number, and when it last changed.
#[cfg(unix)]
fn inode(metadata: &Metadata) -> Option<(u64, SystemTime)> {
    use std::os::unix::fs::MetadataExt;
    let since_epoch =
        Duration::new(metadata.ctime().try_into().ok()?, metadata.ctime_nsec() as u32);
    Some((metadata.ino(), SystemTime::UNIX_EPOCH.checked_add(since_epoch)?))
}

/// Other systems keep no time that a copy cannot forge, so there every file is read.
#[cfg(not(unix))]
fn inode(_: &Metadata) -> Option<(u64, SystemTime)> {
    None
}
