//! TypeScript's type expressions: [`spelling`] makes them from a schema's, and [`wrap`] breaks long ones.

mod spelling;
mod wrap;

use super::library::Library;
use crate::sdk::{Code, Link, Style, SymbolId};
pub use spelling::Speller;
pub use wrap::lines;

/// A TypeScript type as a signature writes it.
#[derive(Clone)]
pub enum Type {
    Keyword(&'static str),
    /// With its quotes.
    Literal(String),
    Library(&'static Library),
    /// The qualifier is empty or ends in a dot.
    Named {
        qualifier: String,
        name: String,
        symbol: Option<SymbolId>,
    },
    /// The whole name of a type whose package is not at hand.
    Guess(String),
    Generic(&'static Library, Box<Type>),
    Array(Box<Type>),
    Map(Box<Type>),
    /// Of two members or more, none of which is a union.
    Union(Vec<Type>),
}

impl Type {
    pub const ANY: Self = Self::Keyword("any");
    pub const STRING: Self = Self::Keyword("string");

    /// Members that are spelt alike all stay.
    fn union(members: impl IntoIterator<Item = Self>) -> Self {
        let mut flat = Vec::new();
        for member in members {
            match member {
                Self::Union(inner) => flat.extend(inner),
                _ => flat.push(member),
            }
        }
        if flat.len() > 1 { Self::Union(flat) } else { flat.pop().unwrap_or(Self::ANY) }
    }

    pub fn or_undefined(self) -> Self {
        Self::union([self, Self::Keyword("undefined")])
    }

    pub fn inside(self, generic: &'static Library) -> Self {
        Self::Generic(generic, Box::new(self))
    }

    /// Writes it on one line.
    pub fn write(&self, code: &mut Code<'_>) {
        match self {
            Self::Keyword(word) => _ = code.keyword(word),
            Self::Literal(text) => _ = code.marked(&[text], Style::Literal),
            Self::Library(library) => library.write(code),
            Self::Named { qualifier, name, symbol: Some(symbol) } => {
                code.plain(qualifier).link(name, Link::Id(*symbol));
            }
            Self::Named { qualifier, name, symbol: None } => _ = code.plain(qualifier).plain(name),
            Self::Guess(name) => _ = code.guess(name),
            Self::Generic(library, argument) => {
                library.write(code);
                argument.write(code.plain("<"));
                code.plain(">");
            }
            Self::Array(element) => {
                let is_union = matches!(**element, Self::Union(_));
                element.write(code.plain(if is_union { "(" } else { "" }));
                code.plain(if is_union { ")[]" } else { "[]" });
            }
            Self::Map(element) => {
                element.write(map_key(code.plain("{")));
                code.plain("}");
            }
            Self::Union(members) => {
                for (position, member) in members.iter().enumerate() {
                    member.write(code.plain(if position == 0 { "" } else { " | " }));
                }
            }
        }
    }
}

fn map_key<'c, 'a>(code: &'c mut Code<'a>) -> &'c mut Code<'a> {
    code.plain("[key: ").keyword("string").plain("]: ")
}
