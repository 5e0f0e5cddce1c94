//! A file that is copied into the site. It stays where it is until then, since it may be large.

use std::fmt;
use std::io::{self, Cursor, ErrorKind, Read, Write};
use std::sync::{Arc, OnceLock};

use xxhash_rust::xxh3::Xxh3Default;

use super::bytes::Contents;
use super::limits::{self, MAX_ASSET_BYTES};
use super::reader::{Reader, has_extension};
use super::svg;
use super::tree::Entry;
use crate::diagnostic::{Diagnostic, Result, slashed};

/// An image or a theme's file that has been found fit to publish.
#[derive(Clone)]
pub struct Asset(Arc<Stored>);

struct Stored {
    reader: Reader,
    file: Entry,
    size: u64,
    hash: OnceLock<u64>,
}

impl Asset {
    pub(super) fn new(reader: &Reader, file: &Entry) -> Result<Self> {
        let size = checked_contents(reader, file)?.size();
        let hash = OnceLock::new();
        Ok(Self(Arc::new(Stored { reader: reader.clone(), file: file.clone(), size, hash })))
    }

    pub fn size(&self) -> u64 {
        self.0.size
    }

    /// Its path from the top of the repository.
    pub fn in_repository(&self) -> String {
        let real = &self.0.file.target.real;
        slashed(real.strip_prefix(self.0.reader.project.top()).unwrap_or(real))
    }

    /// In lower case.
    pub fn extension(&self) -> String {
        self.0.file.path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    /// Of its bytes. A file that has become unreadable has 0, and fails when it is copied.
    pub fn hash(&self) -> u64 {
        let of_bytes = || Some(copy_hashed(self.open().ok()?, io::sink()).ok()?.1);
        *self.0.hash.get_or_init(|| of_bytes().unwrap_or_default())
    }

    /// The file may have changed since it was found, so it is held to the same rules again.
    pub fn open(&self) -> Result<Box<dyn Read>> {
        let Stored { reader, file, .. } = &*self.0;
        let now = reader.find(&file.target.real).map_err(|cause| cause.into_error(&file.path))?;
        if now.target.real != file.target.real {
            let message = format!("{} changed while it was being read", reader.name(&file.path));
            return Err(Diagnostic::error("io", message));
        }
        Ok(match checked_contents(reader, file)? {
            Contents::OnDisk(file) => Box::new(file.take(MAX_ASSET_BYTES)),
            Contents::InMemory(bytes) => Box::new(Cursor::new(bytes)),
        })
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        let name = self.0.reader.name(&self.0.file.path);
        super::bytes::read_to_end(self.open()?, self.size(), MAX_ASSET_BYTES, &name, "read")
    }
}

/// A hash, since this goes into a build's fingerprint.
impl fmt::Debug for Asset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}.{}", self.hash(), self.extension())
    }
}

fn checked_contents(reader: &Reader, file: &Entry) -> Result<Contents> {
    let name = reader.name(&file.path);
    let contents = reader.open(file, MAX_ASSET_BYTES)?;
    if has_extension(&file.path, "svg") || has_extension(&file.target.real, "svg") {
        let bytes = contents.into_bytes(MAX_ASSET_BYTES, &name)?;
        svg::check(&bytes, name)?;
        return Ok(Contents::InMemory(bytes));
    } else if contents.size() > MAX_ASSET_BYTES {
        return Err(limits::too_large(&name, MAX_ASSET_BYTES));
    }
    Ok(contents)
}

/// Copies a piece at a time, and returns the size and the hash of it all.
pub fn copy_hashed(mut from: impl Read, mut to: impl Write) -> io::Result<(u64, u64)> {
    let mut piece = [0; 32 << 10];
    let mut hasher = Xxh3Default::new();
    let mut size = 0;
    loop {
        let length = match from.read(&mut piece) {
            Ok(0) => return Ok((size, hasher.digest())),
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            outcome => outcome?,
        };
        hasher.update(&piece[..length]);
        to.write_all(&piece[..length])?;
        size += length as u64;
    }
}
