//! Matches a CRD's patterns, and makes text that matches them.

use std::cell::RefCell;

use regex_automata::Input;
use regex_automata::hybrid::dfa::{Cache, DFA};
use regex_syntax::hir::{Class, Hir, HirKind};
use rustc_hash::FxHashMap;

use super::alphabet::{Alphabet, contains};
use crate::source::kubernetes::pattern::parse;

/// No sample grows much beyond this many bytes.
pub const MAX_SAMPLE: usize = 1024;

/// A thread keeps about this much of compiled patterns, since kinds mostly have the same ones.
const MAX_KEPT_BYTES: usize = 8 << 20;
/// What a compiled pattern takes besides its states, for its alphabet above all.
const BYTES_PER_PATTERN: usize = 16 << 10;

struct Compiled {
    alphabet: Alphabet,
    automaton: DFA,
    cache: Cache,
}

impl Compiled {
    fn new(pattern: &str) -> Option<Self> {
        let hir = parse(pattern).ok()?;
        let alphabet = Alphabet::of(&[&hir]);
        let automaton = alphabet.automaton(&hir)?;
        Some(Self { alphabet, cache: automaton.create_cache(), automaton })
    }

    fn bytes(&self) -> usize {
        self.automaton.get_nfa().memory_usage() + self.cache.memory_usage()
    }

    fn matches(&mut self, text: &str) -> Option<bool> {
        let text = self.alphabet.spell(text);
        let input = Input::new(&text).earliest(true);
        Some(self.automaton.try_search_fwd(&mut self.cache, &input).ok()?.is_some())
    }
}

/// The patterns that a thread has compiled.
#[derive(Default)]
struct Kept {
    patterns: FxHashMap<String, Option<Compiled>>,
    bytes: usize,
}

thread_local! {
    static KEPT: RefCell<Kept> = RefCell::default();
}

/// `None` if the pattern cannot be used.
pub fn matches(pattern: &str, text: &str) -> Option<bool> {
    KEPT.with_borrow_mut(|kept| {
        if !kept.patterns.contains_key(pattern) {
            if kept.bytes > MAX_KEPT_BYTES {
                *kept = Kept::default();
            }
            let compiled = Compiled::new(pattern);
            kept.bytes += BYTES_PER_PATTERN + compiled.as_ref().map_or(0, Compiled::bytes);
            kept.patterns.insert(pattern.to_owned(), compiled);
        }
        let compiled = kept.patterns.get_mut(pattern)?.as_mut()?;
        let before = compiled.bytes();
        let is_match = compiled.matches(text);
        kept.bytes += compiled.bytes().saturating_sub(before);
        is_match
    })
}

/// Texts that probably match, of about `length` characters where the pattern leaves the choice.
pub fn samples(pattern: &str, length: usize) -> Vec<String> {
    let Ok(hir) = parse(pattern) else { return Vec::new() };
    let sample = |branch, mut spare| {
        let mut text = String::new();
        write(&hir, branch, &mut spare, &mut text);
        text
    };
    let mut texts = Vec::new();
    for branch in 0..3 {
        let shortest = sample(branch, 0);
        texts.extend([sample(branch, length.saturating_sub(shortest.chars().count())), shortest]);
    }
    texts
}

/// `branch` picks among alternatives, and repetitions may add `spare` characters to their least.
fn write(hir: &Hir, branch: usize, spare: &mut usize, text: &mut String) {
    match hir.kind() {
        HirKind::Empty | HirKind::Look(_) => {}
        HirKind::Literal(literal) => *text += &String::from_utf8_lossy(&literal.0),
        HirKind::Class(Class::Bytes(_)) => {}
        HirKind::Class(Class::Unicode(class)) => {
            let plain = "a1A".chars().chain('!'..='~').find(|c| contains(class, *c));
            text.extend(plain.or(class.iter().next().map(|range| range.start())));
        }
        HirKind::Capture(group) => write(&group.sub, branch, spare, text),
        HirKind::Concat(parts) => parts.iter().for_each(|part| write(part, branch, spare, text)),
        HirKind::Alternation(parts) => write(&parts[branch % parts.len()], branch, spare, text),
        HirKind::Repetition(repetition) => {
            for count in 0..repetition.max.unwrap_or(u32::MAX) {
                let before = text.len();
                let is_extra = count >= repetition.min;
                if (is_extra && *spare == 0) || before > MAX_SAMPLE {
                    break;
                }
                *spare -= usize::from(is_extra);
                write(&repetition.sub, branch, spare, text);
                if text.len() == before {
                    break;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cut_pattern_matches_what_the_whole_one_does() {
        let many: String = ('一'..).take(100).collect();
        let patterns = [
            r"^[\pL\pN_-]{1,3}$",
            r"^\p{Lu}\P{Lu}+$",
            r"(?i)^straße|k$",
            r"^[^é]é.$",
            r"^\p{Greek}*$",
            r"^[\p{Han}&]x?$",
            "",
            &format!("^{many}$|^[^一]$"),
        ];
        let texts = [
            "", "a", "ab-1", "Éé", "éé", "aéü", "üé語", "STRAẞE", "\u{212a}", "αβ", "αb", "語x",
            "٣", "€", "一", &many,
        ];
        for pattern in patterns {
            let whole = regex::Regex::new(pattern).unwrap();
            for text in texts {
                assert_eq!(matches(pattern, text), Some(whole.is_match(text)), "{pattern} {text}");
            }
        }
    }

    #[test]
    fn many_large_patterns_are_matched_in_little_memory() {
        for count in 300..500 {
            let pattern = format!(r"^(\pL|\w){{{count}}}[a-z]{{1,63}}$");
            assert_eq!(matches(&pattern, &("語".repeat(count) + "a")), Some(true));
            assert_eq!(matches(&pattern, &"語".repeat(count + 1)), Some(false));
            assert!(KEPT.with_borrow(|kept| kept.bytes) < MAX_KEPT_BYTES + (1 << 20));
        }
        assert_eq!(matches("((a{100}){100}){100}", "a"), None);
        assert_eq!(matches(&r"\pL".repeat(201), "a"), None);
    }
}
