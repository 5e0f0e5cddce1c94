//! Finds the objects of an article whose fields are described at another place in it too.

use std::collections::VecDeque;
use std::hash::Hash;

use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::Xxh3Default;

use super::article::{Body, Chapter, Field};

/// Less text is easier to read again than to look up.
const MIN_BYTES: usize = 200;
/// A repeat is one nested list, which cannot be read if it is deeper.
const MAX_LEVELS: usize = 6;

/// Of the objects with equal fields, the one nearest the top of the first chapter is the original.
pub struct Repeats<'a> {
    /// By the address of each repeat in memory.
    originals: FxHashMap<*const Field, &'a Field>,
}

impl<'a> Repeats<'a> {
    pub fn new(chapters: &'a [Chapter]) -> Self {
        let mut originals = FxHashMap::default();
        let mut by_digest = FxHashMap::default();
        for chapter in chapters {
            let Body::Tree(fields) = &chapter.body else { continue };
            let mut waiting: VecDeque<_> = fields.iter().collect();
            while let Some(field) = waiting.pop_front() {
                let first = digest(field).map(|digest| *by_digest.entry(digest).or_insert(field));
                match first.filter(|first| !std::ptr::eq(*first, field)) {
                    Some(first) => _ = originals.insert(std::ptr::from_ref(field), first),
                    None => waiting.extend(field.children()),
                }
            }
        }
        Self { originals }
    }

    /// The field under which this one's fields are described, if that is another.
    pub fn original(&self, field: &Field) -> Option<&'a Field> {
        self.originals.get(&std::ptr::from_ref(field)).copied()
    }
}

/// A hash of all that is said of an object's fields, if that is worth saying only once.
fn digest(object: &Field) -> Option<u128> {
    let mut hasher = Xxh3Default::new();
    let bytes = hash_fields(object.children(), MAX_LEVELS, &mut hasher)?;
    (bytes >= MIN_BYTES).then(|| hasher.digest128())
}

/// Returns the length of their text, or nothing if they have more than so many levels.
fn hash_fields(fields: &[Field], levels: usize, hasher: &mut Xxh3Default) -> Option<usize> {
    let mut bytes = 0;
    fields.len().hash(hasher);
    for field in fields {
        let same_as = field.inner.as_ref().and_then(|inner| inner.same_as.as_ref());
        (&field.label.name, &field.label.badges, same_as.map(|link| &link.name)).hash(hasher);
        field.types.iter().for_each(|ty| ty.markdown.hash(hasher));
        for text in field.deprecations.iter().chain(&field.descriptions) {
            text.markdown.hash(hasher);
            bytes += text.markdown.len();
        }
        for note in &field.notes {
            (&note.label, &note.text, &note.code).hash(hasher);
            note.links.iter().for_each(|link| link.markdown.hash(hasher));
            bytes += note.bytes();
        }
        bytes += hash_fields(field.children(), levels.checked_sub(1)?, hasher)?;
    }
    Some(bytes)
}
