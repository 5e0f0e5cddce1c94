//! The stored list of a site's files, which is also the format of the journal.
//!
//! ```text
//! provdoc manifest 1
//! build <fingerprint> [<anything>]
//! <hash> <size> <path>
//! end <hash of all the lines above>
//! ```

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::path::Path;

use xxhash_rust::xxh3::Xxh3Default;

use super::list::{Collector, FileList, ListedFile, Status};
use super::state::STATE_FOLDER;
use crate::diagnostic::{Diagnostic, Result, slashed};

const HEADING: &str = "provdoc manifest ";
const VERSION: u32 = 1;
const BYTES_PER_WRITE: usize = 1 << 17;

/// A manifest or a journal, as read from disk.
pub struct Manifest {
    /// What a finished build was made from.
    pub fingerprint: Option<u128>,
    /// Of a damaged manifest, the lines that can still be read.
    pub entries: FileList,
    pub damaged: bool,
}

pub fn read(path: &Path) -> Result<Option<Manifest>> {
    let unreadable = |error| Diagnostic::io("read", path, &error);
    let file = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        opened => opened.map_err(unreadable)?,
    };
    let mut fingerprint = None;
    let mut entries = Collector::default();
    let mut seal = Xxh3Default::new();
    let mut is_sealed = false;
    let mut last_path = String::new();
    let mut is_sorted = true;
    for (number, line) in BufReader::with_capacity(1 << 16, file).split(b'\n').enumerate() {
        let line = line.map_err(unreadable)?;
        // A site that is kept in git may be checked out with Windows line ends.
        let bytes = line.strip_suffix(b"\r").unwrap_or(&line);
        let line = str::from_utf8(bytes).unwrap_or_default();
        match number {
            0 => refuse_newer(line, path)?,
            1 => fingerprint = parse_fingerprint(line),
            _ => {}
        }
        if let Some(entry) = parse_entry(line) {
            is_sorted &= *last_path < *entry.path;
            last_path.replace_range(.., &entry.path);
            entries.push(entry);
        }
        if !bytes.trim_ascii().is_empty() {
            let hash =
                line.strip_prefix("end ").map(|hash| u64::from_str_radix(hash.trim_end(), 16));
            is_sealed = hash.is_some_and(|hash| hash == Ok(seal.digest()));
        }
        seal.update(bytes);
        seal.update(b"\n");
    }
    Ok(Some(Manifest {
        fingerprint,
        entries: entries.sorted(),
        damaged: !(is_sealed && is_sorted),
    }))
}

fn refuse_newer(heading: &str, path: &Path) -> Result<()> {
    let version = heading.strip_prefix(HEADING).and_then(|version| version.parse::<u32>().ok());
    if version.is_some_and(|version| version > VERSION) {
        let message = format!("{} was written by a newer provdoc", slashed(path));
        return Err(Diagnostic::error("output-version", message)
            .hint("upgrade provdoc, or build into another folder"));
    }
    Ok(())
}

fn parse_fingerprint(line: &str) -> Option<u128> {
    u128::from_str_radix(line.strip_prefix("build ")?.split(' ').next()?, 16).ok()
}

fn parse_entry(line: &str) -> Option<ListedFile> {
    let (hash, rest) = line.split_once(' ')?;
    let (size, path) = rest.split_once(' ').filter(|(_, path)| is_site_path(path))?;
    let hash = u64::from_str_radix(hash, 16).ok()?;
    let size = size.parse().ok()?;
    Some(ListedFile { path: path.into(), size, hash, status: Status::Missing })
}

pub fn write(
    out: &mut impl Write,
    fingerprint: Option<u128>,
    entries: impl IntoIterator<Item = ListedFile>,
) -> io::Result<()> {
    let mut text = Vec::new();
    writeln!(text, "{HEADING}{VERSION}")?;
    if let Some(fingerprint) = fingerprint {
        writeln!(text, "build {fingerprint:032x}")?;
    }
    let mut seal = Xxh3Default::new();
    for ListedFile { path, size, hash, .. } in entries {
        if text.len() > BYTES_PER_WRITE {
            seal.update(&text);
            out.write_all(&text)?;
            text.clear();
        }
        writeln!(text, "{hash:016x} {size} {path}")?;
    }
    seal.update(&text);
    writeln!(text, "end {:016x}", seal.digest())?;
    out.write_all(&text)
}

/// Whether a path stays inside the output folder, and clear of what is never provdoc's to write.
pub fn is_site_path(path: &str) -> bool {
    let is_name = |name: &str| {
        // Windows reads a colon as a drive or a stream, and drops a final dot or space.
        let aliased = cfg!(windows) && (name.contains(':') || name.ends_with(['.', ' ']));
        !(matches!(name, "" | "." | "..")
            || name.eq_ignore_ascii_case(".git")
            || name.eq_ignore_ascii_case(STATE_FOLDER)
            || aliased)
    };
    // Without an early exit, this is compiled to vector instructions.
    let has_bad_byte = path.bytes().fold(false, |bad, byte| bad | (byte < b' ') | (byte == b'\\'));
    !has_bad_byte
        && !["CNAME", ".gitignore"].iter().any(|kept| path.eq_ignore_ascii_case(kept))
        && path.split('/').all(is_name)
}
