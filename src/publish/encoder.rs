//! An object's bytes in a pack.

use zlib_rs::{Deflate, DeflateFlush, Status};

use super::delta;
use super::hash::ObjectKind;

/// Up to this size, a Huffman code of its own saves an object little, and slows both ends of a push.
const SMALL_OBJECT: usize = 4096;
const DELTA_BY_OFFSET: u8 = 6;

/// Compresses objects, with state that is too costly to make for each.
pub struct Encoder {
    quick: Deflate,
    thorough: Deflate,
}

impl Encoder {
    pub fn new() -> Self {
        Self { quick: Deflate::new(1, true, 15), thorough: Deflate::new(5, true, 15) }
    }

    pub fn whole(&mut self, kind: ObjectKind, content: &[u8]) -> Vec<u8> {
        self.compress(header(kind as u8, content.len()), content)
    }

    /// As a delta of `base`, which starts `distance` bytes earlier in the pack, if that is worth it.
    pub fn delta(&mut self, content: &[u8], base: &[u8], distance: usize) -> Option<Vec<u8>> {
        let delta = delta::between(base, content);
        if delta.len() >= content.len() / 4 * 3 {
            return None;
        }
        let mut object = header(DELTA_BY_OFFSET, delta.len());
        object.extend(offset(distance));
        Some(self.compress(object, &delta))
    }

    fn compress(&mut self, mut object: Vec<u8>, bytes: &[u8]) -> Vec<u8> {
        let deflate =
            if bytes.len() <= SMALL_OBJECT { &mut self.quick } else { &mut self.thorough };
        deflate.reset();
        let start = object.len();
        object.resize(start + zlib_rs::compress_bound(bytes.len()), 0);
        let status = deflate.compress(bytes, &mut object[start..], DeflateFlush::Finish);
        assert_eq!(status, Ok(Status::StreamEnd), "there is room for the worst case");
        object.truncate(start + deflate.total_out() as usize);
        object
    }
}

/// An object's size, with its kind put in after the lowest four bits.
fn header(kind: u8, size: usize) -> Vec<u8> {
    let mut bytes = Vec::new();
    delta::write_size(&mut bytes, ((size >> 4) << 7) | usize::from(kind << 4) | (size & 15));
    bytes
}

/// Seven bits at a time, the highest first, and each but the last less one.
fn offset(mut distance: usize) -> Vec<u8> {
    let mut bytes = vec![distance as u8 & 0x7f];
    while distance > 0x7f {
        distance = (distance >> 7) - 1;
        bytes.insert(0, distance as u8 | 0x80);
    }
    bytes
}
