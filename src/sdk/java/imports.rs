//! The imports of one file. The first class to use a simple name keeps it, and any later one is
//! written in full. So a class is declared in two steps: all that its file uses is added here in
//! the generator's order, private fields and bodies too, and only then are signatures written.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::types::{Class, Type};
use crate::sdk::{Code, Style};

/// The package of each simple name.
#[derive(Default)]
pub struct Imports<'a>(FxHashMap<Cow<'a, str>, Cow<'a, str>>);

impl<'a> Imports<'a> {
    pub fn add(&mut self, class: &Class<'a>) {
        if !self.0.contains_key(&class.name) {
            self.0.insert(class.name.clone(), class.package.clone());
        }
    }

    /// Adds classes that no signature shows, so that only their simple names matter.
    pub fn reserve(&mut self, names: &[&'a str]) {
        for name in names {
            self.0.entry(Cow::Borrowed(name)).or_default();
        }
    }

    /// Adds a type's arguments, and then its class.
    pub fn add_all(&mut self, ty: &Type<'a>) {
        ty.arguments.iter().for_each(|argument| self.add_all(argument));
        self.add(&ty.class);
    }

    /// Adds a type's class, and then its arguments.
    pub fn add_outermost_first(&mut self, ty: &Type<'a>) {
        self.add(&ty.class);
        ty.arguments.iter().for_each(|argument| self.add_outermost_first(argument));
    }

    /// Whether the class's simple name means another here.
    pub fn hides(&self, class: &Class<'_>) -> bool {
        !class.package.is_empty()
            && self.0.get(class.name.as_ref()).is_some_and(|package| *package != class.package)
    }

    /// The qualified names that a program must import, sorted.
    pub fn paths(&self) -> Vec<String> {
        let needed = self.0.iter().filter(|(_, package)| *package != "java.lang");
        let mut paths: Vec<_> = needed.map(|(name, package)| format!("{package}.{name}")).collect();
        paths.sort_unstable();
        paths
    }

    pub fn write_class(&self, code: &mut Code<'a>, class: &Class<'a>) {
        let pieces: [&str; 3] = [&class.package, ".", &class.name];
        let pieces = if class.in_full || self.hides(class) { &pieces[..] } else { &pieces[2..] };
        match &class.link {
            Some(link) => _ = code.marked(pieces, Style::Link(link.clone())),
            None if class.is_guess => _ = code.marked(pieces, Style::Guess(None)),
            None => code.text.extend(pieces.iter().copied()),
        }
    }

    pub fn write(&self, code: &mut Code<'a>, ty: &Type<'a>) {
        self.write_class(code, &ty.class);
        for (index, argument) in ty.arguments.iter().enumerate() {
            self.write(code.plain(if index == 0 { "<" } else { "," }), argument);
        }
        if !ty.arguments.is_empty() {
            code.plain(">");
        }
    }
}
