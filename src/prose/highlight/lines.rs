//! Highlights code line by line. Examples repeat most of their lines, so each thread remembers them.

use std::cell::RefCell;
use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxReference, SyntaxSet};

use super::grammars::{self, Grammar};
use crate::prose::writer::{Writer, escape};

/// A longer line is data rather than code, and could make a pattern backtrack for long.
const MAX_LINE_BYTES: usize = 1000;
/// The patterns of a stock grammar look far ahead, and each open scope adds more of them to try.
const MAX_STOCK_LINE_BYTES: usize = 200;
const MAX_STOCK_SCOPES: usize = 32;
/// What one thread may remember of one language before it starts again.
const MAX_CACHE_BYTES: usize = 1024 * 1024;
const ENTRY_OVERHEAD_BYTES: usize = 64;

/// A token takes the class of its innermost scope that is listed, and of the first entry for that.
static CLASSES: LazyLock<Vec<(Scope, Option<char>)>> = LazyLock::new(|| {
    let classes = [
        ("comment", Some('c')),
        ("string constant.character.escape", Some('s')),
        ("constant", Some('n')),
        ("keyword.operator", None),
        ("keyword storage variable.language", Some('k')),
        ("entity.name.function support.function variable.function", Some('f')),
        ("entity.name.tag entity.other.attribute-name variable.other.member", Some('p')),
        ("support.type.property-name", Some('p')),
        ("entity.name support.type support.class", Some('t')),
    ];
    let scopes = |(names, class): (&'static str, _)| {
        names.split(' ').filter_map(move |name| Some((Scope::new(name).ok()?, class)))
    };
    classes.into_iter().flat_map(scopes).collect()
});

/// All that the lines so far mean for the next.
#[derive(Clone, PartialEq)]
struct State {
    parser: ParseState,
    scopes: ScopeStack,
}

impl State {
    fn new(syntax: &SyntaxReference) -> Self {
        Self { parser: ParseState::new(syntax), scopes: ScopeStack::new() }
    }

    fn class(&self) -> Option<char> {
        let listed = |scope: &Scope| CLASSES.iter().find(|(known, _)| known.is_prefix_of(*scope));
        self.scopes.as_slice().iter().rev().find_map(listed)?.1
    }

    /// The HTML for a line, which has no line end.
    fn highlight(&mut self, line: &str, set: &SyntaxSet) -> String {
        let changes = self.parser.parse_line(&[line, "\n"].concat(), set).unwrap_or_default();
        let mut html = String::with_capacity(line.len() * 3);
        let mut written = 0;
        let mut open = None;
        let ends = changes.iter().map(|(at, change)| (line.len().min(*at), Some(change)));
        for (end, change) in ends.chain([(line.len(), None)]) {
            if let Some(token) = line.get(written..end).filter(|token| !token.is_empty()) {
                let class = self.class();
                // A space between two tokens of one class does not part their span.
                if class != open && !token.trim_ascii().is_empty() {
                    close_span(&mut html, open);
                    let content = token.trim_ascii_start();
                    html.push_str(&token[..token.len() - content.len()]);
                    if let Some(class) = class {
                        html.push_str("<span class=");
                        html.extend([class, '>']);
                    }
                    escape(&mut html, content);
                    open = class;
                } else {
                    escape(&mut html, token);
                }
                written = end;
            }
            if let Some(change) = change {
                // A faulty grammar costs only colour.
                let _ = self.scopes.apply(change);
            }
        }
        close_span(&mut html, open);
        html
    }
}

fn close_span(html: &mut String, open: Option<char>) {
    if open.is_some() {
        html.insert_str(html.trim_ascii_end().len(), "</span>");
    }
}

struct Highlighted {
    html: Box<str>,
    next: usize,
}

/// The states that a grammar has been in, with the lines met in each and the states they led to.
#[derive(Default)]
struct Cache {
    states: Vec<State>,
    lines: Vec<FxHashMap<Box<str>, Highlighted>>,
    bytes: usize,
}

impl Cache {
    fn number(&mut self, state: State) -> usize {
        self.states.iter().position(|known| *known == state).unwrap_or_else(|| {
            self.states.push(state);
            self.lines.push(FxHashMap::default());
            self.states.len() - 1
        })
    }

    /// Writes a line and returns the state after it.
    fn write(&mut self, writer: &mut Writer, line: &str, state: usize, set: &SyntaxSet) -> usize {
        if let Some(Highlighted { html, next }) = self.lines[state].get(line) {
            writer.markup(html);
            return *next;
        }
        let mut after = self.states[state].clone();
        let html = after.highlight(line, set);
        writer.markup(&html);
        if self.bytes > MAX_CACHE_BYTES {
            self.lines.iter_mut().for_each(FxHashMap::clear);
            self.bytes = 0;
        }
        self.bytes += line.len() + html.len() + ENTRY_OVERHEAD_BYTES;
        let next = self.number(after);
        self.lines[state].insert(line.into(), Highlighted { html: html.into(), next });
        next
    }
}

pub fn write_own(writer: &mut Writer, code: &str, grammar: Grammar) {
    thread_local! {
        static CACHES: RefCell<[Cache; grammars::COUNT]> = RefCell::default();
    }
    CACHES.with_borrow_mut(|caches| {
        let cache = &mut caches[grammar.index];
        let mut state = cache.number(State::new(&grammar.set.syntaxes()[0]));
        let mut rest = code;
        while !rest.is_empty() {
            let content = rest.trim_ascii_start();
            writer.text(&rest[..rest.len() - content.len()]);
            let end = memchr::memchr(b'\n', content.as_bytes()).unwrap_or(content.len());
            let (line, after) = content.split_at(end);
            if line.len() > MAX_LINE_BYTES {
                writer.text(line);
            } else {
                state = cache.write(writer, line, state, grammar.set);
            }
            rest = after;
        }
    });
}

pub fn write_stock(writer: &mut Writer, code: &str, set: &SyntaxSet, syntax: &SyntaxReference) {
    let mut state = State::new(syntax);
    for line in code.split('\n') {
        if line.len() > MAX_STOCK_LINE_BYTES || state.scopes.len() > MAX_STOCK_SCOPES {
            writer.text(line);
        } else {
            writer.markup(&state.highlight(line, set));
        }
        writer.text("\n");
    }
}
