//! From a location that is no folder to its text.

use std::collections::BTreeMap;
use std::io;
use std::sync::{Arc, Mutex, PoisonError};

use super::Location;
use crate::diagnostic::Result;
pub use crate::files::Text;
use crate::files::bytes::{self, Contents};
use crate::files::limits::MAX_BYTES;
use crate::files::{decode, fetch};

pub fn read(location: &Location) -> Result<Text> {
    let name = &location.name();
    match location {
        Location::Path(path) if path.is_file() => text_of(Contents::open(path, name)?, name),
        Location::Path(path) => once(name, || text_of(Contents::open(path, name)?, name)),
        Location::Stdin => once(name, || {
            let bytes = bytes::read_to_end(io::stdin().lock(), 0, MAX_BYTES, name, "read")?;
            text_of(Contents::InMemory(bytes), name)
        }),
        Location::Url(url) => {
            once(url, || text_of(Contents::InMemory(fetch::download(url, name)?), name))
        }
        Location::Bytes { bytes, .. } => text_of(Contents::InMemory(bytes.to_vec()), name),
        Location::Stored(_) => unreachable!("its files are read one by one"),
    }
}

pub fn text_of(contents: Contents, name: &str) -> Result<Text> {
    let bytes = bytes::unpack(contents.into_bytes(MAX_BYTES, name)?, MAX_BYTES, name)?;
    Ok(decode(&bytes, name.to_owned()))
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
