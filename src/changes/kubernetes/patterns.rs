//! Whether one pattern matches all that another does, found by running their automata side by side.

use regex_automata::hybrid::LazyStateID;
use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_automata::util::start;
use rustc_hash::FxHashSet;

use crate::schema::kubernetes::manifests::alphabet::Alphabet;
use crate::schema::kubernetes::pattern::parse;

const MAX_STATES: usize = 5000;

/// `false` if that cannot be shown within the limits.
pub fn is_within(narrow: &str, wide: &str) -> bool {
    search(narrow, wide).unwrap_or(false)
}

fn search(narrow: &str, wide: &str) -> Option<bool> {
    let narrow = parse(narrow).ok()?;
    let wide = parse(wide).ok()?;
    let alphabet = Alphabet::of(&[&narrow, &wide]);
    let mut narrow = Automaton::new(alphabet.automaton(&narrow)?);
    let mut wide = Automaton::new(alphabet.automaton(&wide)?);
    let mut classes = FxHashSet::default();
    let class = |automaton: &Automaton, byte| automaton.dfa.byte_classes().get(byte);
    let bytes: Vec<u8> = (0..=255)
        .filter(|&byte| classes.insert((class(&narrow, byte), class(&wide, byte))))
        .collect();

    let mut pending = vec![(narrow.start()?, wide.start()?)];
    let mut seen = FxHashSet::default();
    while let Some((a, b)) = pending.pop() {
        if a.is_dead() || b.is_match() || !seen.insert((a, b)) {
            continue;
        }
        if narrow.step(a, None)?.is_match() && !wide.step(b, None)?.is_match() {
            return Some(false);
        }
        if seen.len() > MAX_STATES {
            return None;
        }
        for &byte in &bytes {
            pending.push((narrow.step(a, Some(byte))?, wide.step(b, Some(byte))?));
        }
    }
    Some(true)
}

struct Automaton {
    dfa: DFA,
    cache: Cache,
}

impl Automaton {
    fn new(dfa: DFA) -> Self {
        Self { cache: dfa.create_cache(), dfa }
    }

    fn start(&mut self) -> Option<LazyStateID> {
        self.dfa.start_state(&mut self.cache, &start::Config::new()).ok()
    }

    /// The state after a byte, or at the end. A match anywhere in a text is enough, so it lasts.
    fn step(&mut self, state: LazyStateID, byte: Option<u8>) -> Option<LazyStateID> {
        let next = match byte {
            _ if state.is_match() => Ok(state),
            Some(byte) => self.dfa.next_state(&mut self.cache, state, byte),
            None => self.dfa.next_eoi_state(&mut self.cache, state),
        };
        // A full cache is cleared, and the states seen so far lose their meaning.
        next.ok().filter(|_| self.cache.clear_count() == 0)
    }
}
