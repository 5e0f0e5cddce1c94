//! Remembers what was made of short descriptions.
//!
//! A property's description is on a dozen neighbouring pages of each language, and most of a CRD's
//! are also in the next one.

use std::cell::{Cell, RefCell};
use std::thread::LocalKey;

use hashbrown::HashTable;
use xxhash_rust::xxh3::xxh3_64;

use super::Reader;

const MAX_TEXT_BYTES: usize = 2048;
/// What one thread may remember of one sort of result, before it starts again.
const MAX_RESULTS: usize = 2048;

/// One thread's results of one function.
pub struct Results<T>(RefCell<HashTable<Made<T>>>);

struct Made<T> {
    text: Box<str>,
    language: Option<Box<str>>,
    result: T,
}

impl<T> Results<T> {
    pub const fn new() -> Self {
        Self(RefCell::new(HashTable::new()))
    }
}

/// What `make` gives, from `results` if it was asked the same before.
pub fn remembered<T: Clone>(
    results: &'static LocalKey<Results<T>>,
    text: &str,
    reader: Reader<'_>,
    make: fn(&str, Reader<'_>) -> T,
) -> T {
    if text.len() > MAX_TEXT_BYTES {
        return make(text, reader);
    }
    let hash = xxh3_64(text.as_bytes());
    let is_same =
        |made: &Made<T>| *made.text == *text && made.language.as_deref() == reader.language;
    let known = results.with(|it| Some(it.0.borrow().find(hash, is_same)?.result.clone()));
    if let Some(result) = known {
        return result;
    }

    // A mention's name and link depend on the page.
    let has_mention = Cell::new(false);
    let mention = |target: &str| {
        has_mention.set(true);
        (reader.mention)(target)
    };
    let result = make(text, Reader { mention: &mention, ..reader });
    if !has_mention.get() {
        let language = reader.language.map(Box::from);
        let made = Made { text: text.into(), language, result: result.clone() };
        results.with(|results| {
            let mut table = results.0.borrow_mut();
            if table.len() == MAX_RESULTS {
                table.clear();
            }
            table.insert_unique(hash, made, |made| xxh3_64(made.text.as_bytes()));
        });
    }
    result
}
