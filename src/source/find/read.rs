//! From a location to its text.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, Read};
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

use flate2::read::MultiGzDecoder;

use super::fetch;
use crate::diagnostic::{Diagnostic, Place, Position, Result, SourceFile};
use crate::files::limits;
use crate::files::limits::MAX_BYTES;
use crate::source::Location;

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// A file's text, and why it cannot be trusted if its encoding is wrong.
#[derive(Clone)]
pub struct Text {
    pub file: Arc<SourceFile>,
    pub fault: Option<Diagnostic>,
}

pub fn read(location: &Location) -> Result<Text> {
    let name = location.name();
    match location {
        Location::Path(path) if path.is_file() => unpack(read_path(path, &name)?, name),
        Location::Path(path) => once(&name, || unpack(read_path(path, &name)?, name.clone())),
        Location::Stdin => once(&name, || {
            let bytes = capped(io::stdin().lock(), 0, &name, "read")?;
            unpack(bytes, name.clone())
        }),
        Location::Url(url) => once(url, || unpack(fetch::download(url, &name)?, name)),
        Location::Bytes { bytes, .. } => {
            unpack(capped(&**bytes, bytes.len() as u64, &name, "read")?, name)
        }
        Location::Stored(_) => unreachable!("its files are read one by one"),
    }
}

/// Pipes can be read only once, and downloads should be, yet a preview loads again after each edit.
fn once(key: &str, read: impl FnOnce() -> Result<Text>) -> Result<Text> {
    type Slot = Arc<Mutex<Option<Text>>>;
    static SLOTS: Mutex<BTreeMap<String, Slot>> = Mutex::new(BTreeMap::new());
    let slot =
        SLOTS.lock().unwrap_or_else(PoisonError::into_inner).entry(key.into()).or_default().clone();
    let mut slot = slot.lock().unwrap_or_else(PoisonError::into_inner);
    match &*slot {
        Some(text) => Ok(text.clone()),
        None => Ok(slot.insert(read()?).clone()),
    }
}

fn read_path(path: &Path, name: &str) -> Result<Vec<u8>> {
    let file = File::open(path).map_err(|error| Diagnostic::io("read", path, &error))?;
    capped(&file, file.metadata().map_or(0, |metadata| metadata.len()), name, "read")
}

/// A file's bytes as they come, with gzip undone.
pub fn stream<'a>(mut reader: impl BufRead + 'a) -> io::Result<Box<dyn Read + 'a>> {
    let is_packed = reader.fill_buf()?.starts_with(&GZIP_MAGIC);
    Ok(if is_packed { Box::new(MultiGzDecoder::new(reader)) } else { Box::new(reader) })
}

/// Reads to the end, unless that is past the limit. `size` is how much to expect, if known.
pub fn capped(reader: impl Read, size: u64, name: &str, action: &str) -> Result<Vec<u8>> {
    if size > MAX_BYTES {
        return Err(limits::too_large(name));
    }
    let mut bytes = Vec::with_capacity(size as usize + 1);
    match reader.take(MAX_BYTES + 1).read_to_end(&mut bytes) {
        Ok(size) if size as u64 > MAX_BYTES => Err(limits::too_large(name)),
        Ok(_) => Ok(bytes),
        Err(error) => Err(Diagnostic::io(action, Path::new(name), &error)),
    }
}

fn unpack(mut bytes: Vec<u8>, name: String) -> Result<Text> {
    if bytes.starts_with(&GZIP_MAGIC) {
        bytes = capped(MultiGzDecoder::new(bytes.as_slice()), 0, &name, "decompress")?;
    }
    Ok(decode(&bytes, name))
}

/// Reads UTF-8, or what a byte-order mark says.
pub fn decode(bytes: &[u8], name: String) -> Text {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    // UTF-16 without its mark passes for UTF-8 with zeros in it.
    let zero = text.bytes().take(4).position(|byte| byte == 0);
    let offset = if malformed { zero.or(text.find(char::REPLACEMENT_CHARACTER)) } else { zero };
    let file = SourceFile::new(name, text);
    let fault = offset.map(|offset| {
        Diagnostic::error("encoding", "this is neither UTF-8 nor UTF-16 with a byte-order mark")
            .at(Place::new(&file, Position::of_offset(&file.text, offset)))
            .hint("save the file as UTF-8")
    });
    Text { file, fault }
}
