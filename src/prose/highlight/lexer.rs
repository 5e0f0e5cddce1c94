//! Highlights the languages that providers' examples are in, with one search for each token.

use std::sync::OnceLock;

use regex_automata::meta::Regex;
use regex_automata::util::syntax;
use regex_automata::{Anchored, Input, Match};

use super::grammars::{GRAMMARS, Rule};
use super::line::Line;
use crate::prose::writer::Writer;

/// A longer line is data rather than code, and each search could run to its end.
const MAX_LINE_BYTES: usize = 1000;

/// A grammar's rules, ready to search with.
pub struct Lexer {
    rules: &'static [Rule],
    /// A pattern for each rule.
    tokens: Regex,
    /// For each rule, the pattern of its [`Rule::rest`].
    rests: Vec<Option<Regex>>,
}

/// A token that goes on in the next line: its class, and what ends it.
type Open<'a> = Option<(Option<char>, &'a Regex)>;

impl Lexer {
    pub fn of(language: &str) -> Option<&'static Self> {
        static LEXERS: [OnceLock<Lexer>; GRAMMARS.len()] = [const { OnceLock::new() }; _];
        let is_named = |name: &&str| name.eq_ignore_ascii_case(language);
        let index = GRAMMARS.iter().position(|(names, _)| names.iter().any(is_named))?;
        Some(LEXERS[index].get_or_init(|| Self::new(GRAMMARS[index].1)))
    }

    fn new(rules: &'static [Rule]) -> Self {
        let patterns: Vec<_> = rules.iter().map(|rule| rule.pattern).collect();
        let rests = rules.iter().map(|rule| Some(compile(&[rule.rest?]))).collect();
        Self { rules, tokens: compile(&patterns), rests }
    }

    pub fn write(&self, writer: &mut Writer, mut code: &str) {
        let mut open = None;
        while !code.is_empty() {
            let content = code.trim_ascii_start();
            writer.text(&code[..code.len() - content.len()]);
            let end = memchr::memchr(b'\n', content.as_bytes()).unwrap_or(content.len());
            let text;
            (text, code) = content.split_at(end);
            if text.len() > MAX_LINE_BYTES {
                writer.text(text);
            } else {
                writer.markup(&self.highlight(text, &mut open));
            }
        }
    }

    fn highlight<'a>(&'a self, text: &str, open: &mut Open<'a>) -> String {
        let mut line = Line::for_text(text);
        let mut at = 0;
        while at < text.len() {
            if let Some((class, rest)) = *open {
                let mut groups = rest.create_captures();
                rest.captures(&text[at..], &mut groups);
                let closed = groups.iter().flatten().last().map(|span| at + span.end);
                let end = closed.unwrap_or(text.len());
                line.push(&text[at..end], class);
                *open = open.filter(|_| closed.is_none());
                at = end;
            } else if let Some(token) = self.tokens.search(&Input::new(text).range(at..)) {
                let index = token.pattern().as_usize();
                let class = self.rules[index].classes.chars().next();
                *open = self.rests[index].as_ref().map(|rest| (class, rest));
                at = self.push_token(&mut line, text, at, token);
            } else {
                line.push(&text[at..], None);
                break;
            }
        }
        line.finish()
    }

    /// Writes the text from `at` to the end of a token, and returns that end.
    fn push_token(&self, line: &mut Line, text: &str, mut at: usize, token: Match) -> usize {
        let classes = self.rules[token.pattern().as_usize()].classes;
        let mut push = |start: usize, end: usize, class: Option<char>| {
            line.push(&text[at..start], None);
            line.push(&text[start..end], class.filter(|class| *class != '-'));
            at = end;
        };
        if self.tokens.group_info().group_len(token.pattern()) == 1 {
            push(token.start(), token.end(), classes.chars().next());
            return at;
        }
        let mut groups = self.tokens.create_captures();
        let input = Input::new(text).range(token.range());
        self.tokens
            .search_captures(&input.anchored(Anchored::Pattern(token.pattern())), &mut groups);
        for (span, class) in groups.iter().skip(1).zip(classes.chars()) {
            if let Some(span) = span {
                push(span.start, span.end, Some(class));
            }
        }
        at
    }
}

/// Patterns match bytes, as Unicode's classes would take longer to compile than a site to build.
fn compile(patterns: &[&str]) -> Regex {
    let bytes = syntax::Config::new().unicode(false).utf8(false);
    Regex::builder().syntax(bytes).build_many(patterns).expect("the grammars are valid")
}
