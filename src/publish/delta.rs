//! git's notation for a file as pieces of another, with new bytes between them.

/// A copy is looked for by this many bytes. Shorter ones would save too little.
const KEY_BYTES: usize = 16;
/// The base's keys start this far apart.
const KEY_STEP: usize = 8;
/// git itself copies no more in one instruction.
const LONGEST_COPY: usize = 0xffff;
const LONGEST_INSERT: usize = 0x7f;

/// The instructions that make `target` from `base`, which must be under 4 GB.
pub fn between(base: &[u8], target: &[u8]) -> Vec<u8> {
    let mut delta = Vec::with_capacity(target.len() / 2);
    write_size(&mut delta, base.len());
    write_size(&mut delta, target.len());

    let keys = Keys::of(base);
    // What is before `done` has its instructions.
    let mut done = 0;
    let mut at = 0;
    while let Some(key) = target[at..].first_chunk() {
        let Some(from) = keys.find(key) else {
            at += 1;
            continue;
        };
        let before = common_end(&base[..from], &target[done..at]);
        let after = common_start(&base[from..], &target[at..]);
        write_insert(&mut delta, &target[done..at - before]);
        write_copy(&mut delta, from - before, before + after);
        at += after;
        done = at;
    }
    write_insert(&mut delta, &target[done..]);
    delta
}

/// Where keys are in a text, as a hash table that keeps the first in each slot.
struct Keys<'a> {
    text: &'a [u8],
    positions: Vec<u32>,
}

impl<'a> Keys<'a> {
    fn of(text: &'a [u8]) -> Self {
        let slots = (4 * text.len() / KEY_STEP).next_power_of_two();
        let mut keys = Self { text, positions: vec![0; slots] };
        for position in (0..text.len()).step_by(KEY_STEP).rev() {
            if let Some(key) = text[position..].first_chunk() {
                let slot = keys.slot(key);
                keys.positions[slot] = position as u32;
            }
        }
        keys
    }

    fn slot(&self, key: &[u8; KEY_BYTES]) -> usize {
        const MIXER: u64 = 0x9e37_79b9_7f4a_7c15;
        let key = u128::from_le_bytes(*key);
        let hash = ((key as u64).wrapping_mul(MIXER) ^ (key >> 64) as u64).wrapping_mul(MIXER);
        (hash >> 36) as usize & (self.positions.len() - 1)
    }

    fn find(&self, key: &[u8; KEY_BYTES]) -> Option<usize> {
        let position = self.positions[self.slot(key)] as usize;
        (self.text[position..].first_chunk() == Some(key)).then_some(position)
    }
}

fn common_start(a: &[u8], b: &[u8]) -> usize {
    let words = a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0);
    let whole = 8 * words.take_while(|(a, b)| a == b).count();
    whole + a[whole..].iter().zip(&b[whole..]).take_while(|(a, b)| a == b).count()
}

fn common_end(a: &[u8], b: &[u8]) -> usize {
    a.iter().rev().zip(b.iter().rev()).take_while(|(a, b)| a == b).count()
}

/// Seven bits at a time, the lowest first. The eighth says that more follow.
pub fn write_size(out: &mut Vec<u8>, mut size: usize) {
    while size > 0x7f {
        out.push(size as u8 | 0x80);
        size >>= 7;
    }
    out.push(size as u8);
}

fn write_insert(delta: &mut Vec<u8>, bytes: &[u8]) {
    for piece in bytes.chunks(LONGEST_INSERT) {
        delta.push(piece.len() as u8);
        delta.extend(piece);
    }
}

/// The bytes of the start and the length that are not zero, after a byte that says which those are.
fn write_copy(delta: &mut Vec<u8>, mut start: usize, length: usize) {
    let end = start + length;
    while start < end {
        let length = (end - start).min(LONGEST_COPY);
        let instruction = delta.len();
        delta.push(0x80);
        let numbers = ((length as u64) << 32) | start as u64;
        for (bit, byte) in numbers.to_le_bytes().into_iter().enumerate() {
            if byte != 0 {
                delta[instruction] |= 1 << bit;
                delta.push(byte);
            }
        }
        start += length;
    }
}
