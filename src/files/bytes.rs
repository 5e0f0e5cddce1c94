//! Reads bytes within a limit, and undoes gzip.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek};
use std::path::Path;

use flate2::read::MultiGzDecoder;

use super::limits;
use crate::diagnostic::{Diagnostic, Result};

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// What an opened file holds. One on disk is not read until it is asked for.
pub enum Contents {
    OnDisk(File),
    InMemory(Vec<u8>),
}

impl Contents {
    pub fn open(path: &Path, name: &str) -> Result<Self> {
        let file =
            File::open(path).map_err(|error| Diagnostic::io("read", name.as_ref(), &error))?;
        Ok(Self::OnDisk(file))
    }

    /// In bytes. A pipe says 0.
    pub fn size(&self) -> u64 {
        match self {
            Self::OnDisk(file) => file.metadata().map_or(0, |metadata| metadata.len()),
            Self::InMemory(bytes) => bytes.len() as u64,
        }
    }

    /// The bytes from the start as they come, with gzip undone.
    pub fn stream(&self) -> io::Result<Box<dyn Read + '_>> {
        let mut reader: Box<dyn BufRead> = match self {
            Self::OnDisk(file) => {
                let mut reader = BufReader::new(file);
                reader.rewind()?;
                Box::new(reader)
            }
            Self::InMemory(bytes) => Box::new(bytes.as_slice()),
        };
        if reader.fill_buf()?.starts_with(&GZIP_MAGIC) {
            return Ok(Box::new(MultiGzDecoder::new(reader)));
        }
        Ok(Box::new(reader))
    }

    pub fn into_bytes(self, limit: u64, name: &str) -> Result<Vec<u8>> {
        if self.size() > limit {
            return Err(limits::too_large(name, limit));
        }
        let size = self.size();
        match self {
            Self::InMemory(bytes) => Ok(bytes),
            Self::OnDisk(mut file) => {
                // It may have been streamed. A pipe cannot have been, and cannot be rewound.
                let _ = file.rewind();
                read_to_end(file, size, limit, name, "read")
            }
        }
    }
}

/// Reads to the end, unless that is past the limit. `size` is how much to expect, if known.
pub fn read_to_end(
    reader: impl Read,
    size: u64,
    limit: u64,
    name: &str,
    action: &str,
) -> Result<Vec<u8>> {
    if size > limit {
        return Err(limits::too_large(name, limit));
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    match reader.take(limit + 1).read_to_end(&mut bytes) {
        Ok(size) if size as u64 > limit => Err(limits::too_large(name, limit)),
        Ok(_) => Ok(bytes),
        Err(error) => Err(Diagnostic::io(action, Path::new(name), &error)),
    }
}

/// The same bytes, or what they stand for if they are gzip.
pub fn unpack(bytes: Vec<u8>, limit: u64, name: &str) -> Result<Vec<u8>> {
    if bytes.starts_with(&GZIP_MAGIC) {
        return read_to_end(MultiGzDecoder::new(bytes.as_slice()), 0, limit, name, "decompress");
    }
    Ok(bytes)
}
