//! Makes small automata of patterns with large classes.
//!
//! `\pL` has hundreds of ranges, and `\pL{1,64}` takes megabytes to compile. But characters that no
//! part of a pattern tells apart are all alike to it, so one can stand for each such group.

use regex_automata::hybrid::dfa::DFA;
use regex_automata::nfa::thompson::{self, WhichCaptures};
use regex_syntax::hir::{Class, ClassUnicode, ClassUnicodeRange, Hir, HirKind, Repetition};

/// Patterns that tell more groups apart are compiled as they are.
const MAX_GROUPS: usize = 64;
const MAX_AUTOMATON_BYTES: usize = 8 << 20;

/// The characters past ASCII, in groups that some patterns treat alike.
pub struct Alphabet {
    /// The first of each stands for the others. Without any groups, each stands for itself.
    groups: Vec<ClassUnicode>,
}

impl Alphabet {
    pub fn of(patterns: &[&Hir]) -> Self {
        let mut alphabet = Self { groups: vec![class_of('\u{80}', char::MAX)] };
        patterns.iter().for_each(|pattern| alphabet.add(pattern));
        alphabet
    }

    fn add(&mut self, hir: &Hir) {
        match hir.kind() {
            HirKind::Class(Class::Unicode(class)) if !class.is_ascii() => self.split_by(class),
            HirKind::Literal(literal) => {
                for c in String::from_utf8_lossy(&literal.0).chars().filter(|c| !c.is_ascii()) {
                    self.split_by(&class_of(c, c));
                }
            }
            kind => kind.subs().iter().for_each(|part| self.add(part)),
        }
    }

    fn split_by(&mut self, class: &ClassUnicode) {
        for mut outside in std::mem::take(&mut self.groups) {
            let mut inside = outside.clone();
            inside.intersect(class);
            outside.difference(class);
            self.groups.extend([inside, outside].into_iter().filter(|it| !it.ranges().is_empty()));
        }
        if self.groups.len() > MAX_GROUPS {
            self.groups.clear();
        }
    }

    /// A text as the automata must be given it.
    pub fn spell(&self, text: &str) -> String {
        let group_of = |c| self.groups.iter().find(|group| contains(group, c));
        text.chars().map(|c| group_of(c).map_or(c, first)).collect()
    }

    /// The automaton of one of the patterns that the alphabet was made of.
    pub fn automaton(&self, pattern: &Hir) -> Option<DFA> {
        let mut kept = class_of('\0', if self.groups.is_empty() { char::MAX } else { '\x7f' });
        for c in self.groups.iter().map(first) {
            kept.push(ClassUnicodeRange::new(c, c));
        }
        let config = thompson::Config::new()
            .nfa_size_limit(Some(MAX_AUTOMATON_BYTES))
            .which_captures(WhichCaptures::None);
        let nfa = thompson::Compiler::new().configure(config).build_from_hir(&cut(pattern, &kept));
        // The cache grows to what the largest automata need, and no further than it must.
        let config = DFA::config().skip_cache_capacity_check(true);
        DFA::builder().configure(config).build_from_nfa(nfa.ok()?).ok()
    }
}

/// The pattern with only the `kept` characters in its classes.
fn cut(hir: &Hir, kept: &ClassUnicode) -> Hir {
    let each = |parts: &[Hir]| parts.iter().map(|part| cut(part, kept)).collect();
    match hir.kind() {
        HirKind::Class(Class::Unicode(class)) => {
            let mut class = class.clone();
            class.intersect(kept);
            Hir::class(Class::Unicode(class))
        }
        HirKind::Repetition(repetition) => {
            let Repetition { min, max, greedy, .. } = *repetition;
            Hir::repetition(Repetition { min, max, greedy, sub: cut(&repetition.sub, kept).into() })
        }
        HirKind::Capture(group) => cut(&group.sub, kept),
        HirKind::Concat(parts) => Hir::concat(each(parts)),
        HirKind::Alternation(parts) => Hir::alternation(each(parts)),
        _ => hir.clone(),
    }
}

fn class_of(first: char, last: char) -> ClassUnicode {
    ClassUnicode::new([ClassUnicodeRange::new(first, last)])
}

fn first(group: &ClassUnicode) -> char {
    group.ranges()[0].start()
}

pub fn contains(class: &ClassUnicode, c: char) -> bool {
    let next = class.ranges().partition_point(|range| range.end() < c);
    class.ranges().get(next).is_some_and(|range| range.start() <= c)
}
