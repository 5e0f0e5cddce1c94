//! Highlights any other language with an editor's grammar.

use std::sync::LazyLock;

use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxReference, SyntaxSet};

use super::line::Line;
use crate::prose::writer::Writer;

/// These grammars are slow enough that a longer block is better left plain.
const MAX_BYTES: usize = 32 * 1024;
/// Their patterns look far ahead, and each open scope adds more of them to try.
const MAX_LINE_BYTES: usize = 200;
const MAX_SCOPES: usize = 32;

static SET: LazyLock<SyntaxSet> = LazyLock::new(two_face::syntax::extra_newlines);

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

pub fn grammar(language: &str, code: &str) -> Option<&'static SyntaxReference> {
    let is_plain = matches!(language, "" | "text" | "txt" | "plain" | "plaintext" | "none");
    if is_plain || code.len() > MAX_BYTES {
        return None;
    }
    SET.find_syntax_by_token(language)
}

pub fn write(writer: &mut Writer, code: &str, grammar: &SyntaxReference) {
    let mut parser = ParseState::new(grammar);
    let mut scopes = ScopeStack::new();
    for text in code.split('\n') {
        if text.len() > MAX_LINE_BYTES || scopes.len() > MAX_SCOPES {
            writer.text(text);
        } else {
            writer.markup(&highlight(text, &mut parser, &mut scopes));
        }
        writer.text("\n");
    }
}

fn highlight(text: &str, parser: &mut ParseState, scopes: &mut ScopeStack) -> String {
    let mut line = Line::for_text(text);
    let mut written = 0;
    for (at, change) in parser.parse_line(&[text, "\n"].concat(), &SET).unwrap_or_default() {
        let end = at.min(text.len());
        if let Some(token) = text.get(written..end) {
            line.push(token, class(scopes));
            written = end;
        }
        // A faulty grammar costs only colour.
        let _ = scopes.apply(&change);
    }
    line.push(&text[written..], class(scopes));
    line.finish()
}

fn class(scopes: &ScopeStack) -> Option<char> {
    let listed = |scope: &Scope| CLASSES.iter().find(|(known, _)| known.is_prefix_of(*scope));
    scopes.as_slice().iter().rev().find_map(listed)?.1
}
