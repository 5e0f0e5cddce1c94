//! Rules out a large file of a walk without holding it in memory.
//!
//! A repository may hold a stack's state or a fixture of any size. Parsing one takes many times its
//! size in memory, and one past the limit for an input would stop the build.
//!
//! A schema or a CRD of such a size has certain words in it. JSON that has them is then checked for
//! where they stand, since a stack's state or a cluster's dump may merely mention a CRD.

use std::fmt;
use std::io::{self, BufReader, Read};
use std::sync::LazyLock;

use regex::bytes::Regex;
use serde::de::{DeserializeSeed, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};

use crate::source::kubernetes::KINDS;
use crate::source::kubernetes::recognise::mentions_crd;
use crate::source::pulumi::recognise::{ITEM_SECTIONS, SCHEMA_WORDS, is_token};
use crate::source::terraform;

/// A file is searched in pieces of this size, and one that is smaller is not skimmed at all.
pub const PIECE_BYTES: usize = 1 << 20;
/// How much of a piece is searched again with the next, for words that lie across both.
const OVERLAP_BYTES: usize = 64 << 10;

/// Whether a file is large and holds no input. If it cannot be read, that is for its reader to say.
pub fn is_large_and_unrelated<R: Read>(open: impl Fn() -> io::Result<R>) -> bool {
    match open().and_then(search) {
        Ok(Search::NoWords) => true,
        Ok(Search::Words) => open().is_ok_and(is_other_json),
        Ok(Search::Small) | Err(_) => false,
    }
}

enum Search {
    Small,
    Words,
    NoWords,
}

fn search(mut reader: impl Read) -> io::Result<Search> {
    static WORDS: LazyLock<Regex> = LazyLock::new(|| {
        let crd = format!(r#"kind["']?\s*:\s*(?:[&!]\S*\s+)?["']?{KINDS}"#);
        let settings = r#"config["']?\s*:[\s{"']*(?:variables|defaults)\b"#;
        Regex::new(&format!("(?-u){crd}|{settings}|{SCHEMA_WORDS}")).expect("the pattern is valid")
    });
    let mut piece = Vec::new();
    let mut read_more =
        |piece: &mut Vec<u8>| reader.by_ref().take(PIECE_BYTES as u64).read_to_end(piece);
    if read_more(&mut piece)? < PIECE_BYTES {
        return Ok(Search::Small);
    }
    loop {
        // UTF-16 is ASCII with zeros between.
        if piece.contains(&0) {
            piece.retain(|&byte| byte != 0);
        }
        if WORDS.is_match(&piece) {
            return Ok(Search::Words);
        }
        piece.drain(..piece.len().saturating_sub(OVERLAP_BYTES));
        if read_more(&mut piece)? == 0 {
            return Ok(Search::NoWords);
        }
    }
}

/// Whether it is sound JSON with no sign of an input. Reading stops at the first sign.
fn is_other_json(reader: impl Read) -> bool {
    let documents = serde_json::Deserializer::from_reader(BufReader::new(reader));
    documents.into_iter::<OtherDocument>().all(|document| document.is_ok())
}

struct OtherDocument;

impl<'de> Deserialize<'de> for OtherDocument {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Spot::Document.deserialize(deserializer).map(|()| Self)
    }
}

/// The places in a document that can show it to be an input. One that does fails to deserialize.
#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Document,
    Kind,
    Items,
    Settings,
}

const IS_INPUT: &str = "this may be an input";

impl<'de> DeserializeSeed<'de> for Spot {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Spot {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a value")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some(key) = map.next_key::<String>()? {
            match (self, key.as_str()) {
                (Self::Document, "kind") => map.next_value_seed(Self::Kind)?,
                (Self::Document, "items") => map.next_value_seed(Self::Document)?,
                (Self::Document, "provider" | "config") => map.next_value_seed(Self::Settings)?,
                (Self::Document, key) if ITEM_SECTIONS.contains(&key) => {
                    map.next_value_seed(Self::Items)?
                }
                (Self::Document, terraform::SCHEMA_KEY) => return Err(Error::custom(IS_INPUT)),
                (Self::Items, key) if is_token(key) => return Err(Error::custom(IS_INPUT)),
                (Self::Settings, "inputProperties" | "variables") => {
                    return Err(Error::custom(IS_INPUT));
                }
                _ => map.next_value::<IgnoredAny>().map(drop)?,
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        if self != Self::Document {
            return IgnoredAny.visit_seq(list).map(drop);
        }
        while list.next_element_seed(self)?.is_some() {}
        Ok(())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<(), E> {
        let is_crd = self == Self::Kind && mentions_crd(text);
        if is_crd { Err(E::custom(IS_INPUT)) } else { Ok(()) }
    }

    fn visit_bool<E>(self, _: bool) -> Result<(), E> {
        Ok(())
    }

    fn visit_i64<E>(self, _: i64) -> Result<(), E> {
        Ok(())
    }

    fn visit_u64<E>(self, _: u64) -> Result<(), E> {
        Ok(())
    }

    fn visit_f64<E>(self, _: f64) -> Result<(), E> {
        Ok(())
    }

    fn visit_unit<E>(self) -> Result<(), E> {
        Ok(())
    }
}
