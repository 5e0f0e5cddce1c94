//! The stored list of a site's files, which is also the format of the journal.
//!
//! ```text
//! provdoc manifest 1
//! build <fingerprint> <note, as a JSON string>
//! <hash> <size> <path>
//! end <hash of all the lines above>
//! ```

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use rayon::prelude::*;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::state::STATE_FOLDER;
use crate::diagnostic::{Diagnostic, Result};

const HEADING: &str = "provdoc manifest ";
const VERSION: u32 = 1;
const LINES_PER_WRITE: usize = 2048;

/// How the output folder compares with an entry. This is not stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Intact,
    Changed,
    Missing,
}

#[derive(Debug)]
pub struct ListedFile {
    pub path: Box<str>,
    pub size: u64,
    pub hash: u64,
    pub status: Status,
}

impl ListedFile {
    pub fn new(path: &str, bytes: &[u8]) -> Self {
        let (size, hash) = (bytes.len() as u64, xxh3_64(bytes));
        Self { path: path.into(), size, hash, status: Status::Missing }
    }

    pub fn matches(&self, file: &Path) -> bool {
        fs::read(file).is_ok_and(|bytes| xxh3_64(&bytes) == self.hash)
    }

    fn parse(line: &str) -> Option<Self> {
        let (hash, rest) = line.split_once(' ')?;
        let (size, path) = rest.split_once(' ').filter(|(_, path)| is_site_path(path))?;
        let (hash, size) = (u64::from_str_radix(hash, 16).ok()?, size.parse().ok()?);
        Some(Self { path: path.into(), size, hash, status: Status::Missing })
    }
}

/// What a finished build was made from.
pub struct Stamp {
    pub fingerprint: u128,
    pub note: String,
}

impl Stamp {
    fn parse(line: &str) -> Option<Self> {
        let (fingerprint, note) = line.strip_prefix("build ")?.split_once(' ')?;
        let fingerprint = u128::from_str_radix(fingerprint, 16).ok()?;
        Some(Self { fingerprint, note: serde_json::from_str(note).ok()? })
    }
}

pub struct Manifest {
    pub stamp: Option<Stamp>,
    /// Sorted by path. Of a damaged manifest, the lines that can still be read.
    pub entries: Vec<ListedFile>,
    pub damaged: bool,
}

pub fn read(path: &Path) -> Result<Option<Manifest>> {
    let bytes = match fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
        read => read.map_err(|error| Diagnostic::io("read", path, &error))?,
    };
    let mut text = String::from_utf8(bytes)
        .unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into_owned());
    if text.contains('\r') {
        // A site that is kept in git may be checked out with Windows line ends.
        text = text.replace("\r\n", "\n");
    }

    let mut lines = text.lines();
    let version = lines.next().and_then(|line| line.strip_prefix(HEADING)?.parse::<u32>().ok());
    if version.is_some_and(|version| version > VERSION) {
        let message = format!("{} was written by a newer provdoc", path.display());
        return Err(Diagnostic::error("output-version", message)
            .hint("upgrade provdoc, or build into another folder"));
    }
    let stamp = lines.next().and_then(Stamp::parse);
    let mut entries: Vec<_> = text.par_lines().filter_map(ListedFile::parse).collect();
    let sealed = text.rsplit_once("end ").is_some_and(|(body, hash)| {
        u64::from_str_radix(hash.trim_end(), 16) == Ok(xxh3_64(body.as_bytes()))
    });
    let damaged = !sealed || !entries.is_sorted_by(|a, b| a.path < b.path);
    if damaged {
        entries.par_sort_by(|a, b| a.path.cmp(&b.path));
    }
    Ok(Some(Manifest { stamp, entries, damaged }))
}

pub fn write(
    out: &mut impl Write,
    stamp: Option<&Stamp>,
    entries: &[ListedFile],
) -> io::Result<()> {
    let mut text = Vec::new();
    writeln!(text, "{HEADING}{VERSION}")?;
    if let Some(Stamp { fingerprint, note }) = stamp {
        writeln!(text, "build {fingerprint:032x} {}", serde_json::to_string(note)?)?;
    }
    let mut seal = Xxh3::new();
    seal.update(&text);
    out.write_all(&text)?;
    for chunk in entries.chunks(LINES_PER_WRITE) {
        text.clear();
        for ListedFile { path, size, hash, .. } in chunk {
            writeln!(text, "{hash:016x} {size} {path}")?;
        }
        seal.update(&text);
        out.write_all(&text)?;
    }
    out.write_all(format!("end {:016x}\n", seal.digest()).as_bytes())
}

pub fn find<'a>(sorted: &'a [ListedFile], path: &str) -> Option<&'a ListedFile> {
    sorted.binary_search_by(|entry| (*entry.path).cmp(path)).ok().map(|index| &sorted[index])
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
