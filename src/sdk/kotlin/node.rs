//! A declaration together with what Dokka orders and identifies it by.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt::Write;

use xxhash_rust::xxh3::xxh3_64;

use super::names;
use crate::schema::pulumi::{Origin, Property};
use crate::sdk::{Code, Decl, Kind, Provenance, Subject, Text};

/// A declaration, with the keys by which Dokka sorts and identifies it.
pub struct Node<'a> {
    /// Without its members, until [`Node::into_decl`].
    pub decl: Decl<'a>,
    pub arity: usize,
    /// The qualified types of the parameters, joined by `#`.
    pub key: String,
    /// For a function whose one parameter is a vararg, the qualified type of its elements.
    pub vararg_key: Option<String>,
    pub members: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    pub fn new(kind: Kind, name: impl Into<Cow<'a, str>>, signature: Code<'a>) -> Self {
        Self {
            decl: Decl::new(kind, name, signature),
            arity: 0,
            key: String::new(),
            vararg_key: None,
            members: Vec::new(),
        }
    }

    pub fn doc(mut self, text: Text<'a>) -> Self {
        self.decl.doc.text = text;
        self
    }

    /// Documents a member that is the same in every SDK.
    pub fn says(self, sentence: &str) -> Self {
        self.doc(Text::generated(sentence.to_owned()))
    }

    /// Documents the parameter at a position.
    pub fn parameter(mut self, position: usize, text: Text<'a>) -> Self {
        if let Some(parameters) = &mut self.decl.parameters {
            parameters.list[position].doc = text;
        }
        self
    }

    pub fn usage(mut self, call: String) -> Self {
        self.decl.usage = Some(call);
        self
    }

    pub fn subject(mut self, subject: Subject<'a>) -> Self {
        self.decl.subject = subject;
        self
    }

    pub fn provenance(mut self, provenance: Provenance) -> Self {
        self.decl.provenance = provenance;
        self
    }

    pub fn deprecated(mut self, message: Option<&'a str>) -> Self {
        self.decl.deprecation = message.map(Cow::Borrowed);
        self
    }

    /// Takes the origin and deprecation of a property.
    pub fn stems_from(mut self, origin: Origin<'a>, property: &'a Property) -> Self {
        self.decl.origin = Some(origin);
        self.deprecated(property.deprecation.as_deref())
    }

    /// Takes these members, in Dokka's order. They must be in schema order where that breaks a tie.
    pub fn with(mut self, mut members: Vec<Node<'a>>) -> Self {
        members.sort_by(Self::order);
        for overloads in
            members.chunk_by_mut(|a, b| a.decl.kind == b.decl.kind && a.decl.name == b.decl.name)
        {
            tell_apart(overloads);
        }
        self.members = members;
        self
    }

    fn order(&self, other: &Self) -> Ordering {
        let section = |node: &Self| match node.decl.kind {
            Kind::Constructor => 0,
            Kind::Object => 1,
            Kind::Property => 2,
            Kind::Entry => 4,
            _ => 3,
        };
        section(self).cmp(&section(other)).then_with(|| match self.decl.kind {
            Kind::Entry => Ordering::Equal,
            _ => names::order(&self.decl.name, &other.decl.name)
                .then_with(|| (self.arity, &self.key).cmp(&(other.arity, &other.key))),
        })
    }

    /// Gives the members without an origin that of their owner, and all of them its being hand-written.
    pub fn hand_down(&mut self) {
        for member in &mut self.members {
            if member.decl.provenance != Provenance::Inherited {
                member.decl.origin = member.decl.origin.or(self.decl.origin);
            }
            if member.decl.provenance == Provenance::Generated {
                member.decl.provenance = self.decl.provenance.clone();
            }
            member.hand_down();
        }
    }

    pub fn into_decl(self) -> Decl<'a> {
        Decl { members: self.members.into_iter().map(Self::into_decl).collect(), ..self.decl }
    }
}

/// Adds a hash of the parameter types to the overloads whose words are the same.
fn tell_apart(overloads: &mut [Node<'_>]) {
    let words = |index: usize| &overloads[index].decl.overload;
    let shared = |index: &usize| {
        (0..overloads.len()).any(|other| other != *index && words(other) == words(*index))
    };
    let ambiguous: Vec<_> = (0..overloads.len()).filter(shared).collect();
    let mut repeats = 0;
    for index in ambiguous {
        // Only a schema whose SDK does not compile has two with the same types.
        let repeated = index > 0 && overloads[index - 1].key == overloads[index].key;
        repeats = if repeated { repeats + 1 } else { 0 };
        let node = &mut overloads[index];
        let hash = xxh3_64(node.key.as_bytes()).wrapping_add(repeats) as u32;
        let space = if node.decl.overload.is_empty() { "" } else { " " };
        _ = write!(node.decl.overload, "{space}{hash:08x}");
    }
}
