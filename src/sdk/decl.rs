//! A declaration: its signature, its documentation and its members.

use std::borrow::Cow;
use std::ops::Range;

use super::{Code, Kind, Parameter, Parameters};
use crate::schema::pulumi::{EnumValue, Origin, Property};

/// Who wrote a declaration, which decides where it is shown.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum Provenance {
    #[default]
    Generated,
    /// Added by the compiler, such as an enum's `values()`. Shown, but not listed.
    Synthetic,
    /// From a supertype. Shown in tables, but not listed and without a page.
    Inherited,
    /// An overlay, whose real signature may differ. Shown with a notice, but not listed.
    HandWritten,
}

/// The part of the schema that a member or variable stands for, where its page says more of that.
#[derive(Debug, Clone, Copy, Default)]
pub enum Subject<'a> {
    #[default]
    Other,
    /// A property that a program gives through this member.
    Input(&'a Property),
    /// A property that a program reads through this member.
    Output(&'a Property),
    Setting(&'a Property),
    Value(&'a EnumValue),
}

impl<'a> Subject<'a> {
    pub fn of(property: &'a Property, is_given: bool) -> Self {
        if is_given { Self::Input(property) } else { Self::Output(property) }
    }

    pub fn property(self) -> Option<&'a Property> {
        match self {
            Self::Input(property) | Self::Output(property) | Self::Setting(property) => {
                Some(property)
            }
            Self::Other | Self::Value(_) => None,
        }
    }
}

/// One declaration of an SDK, with all that its page shows.
#[derive(Debug, Clone)]
pub struct Decl<'a> {
    pub kind: Kind,
    /// For a symbol, its [`super::Symbol::name`].
    pub name: Cow<'a, str>,
    /// On one line, exactly as listings have it.
    pub signature: Code<'a>,
    /// For whatever has a list of them, even an empty one.
    pub parameters: Option<Parameters<'a>>,
    /// The type in the signature that a method belongs to, in a language that writes it there.
    pub receiver: Option<Range<usize>>,
    /// In the signature of a member that holds a property, the type that the property has there.
    pub ty: Option<Range<usize>>,
    /// The whole declaration as it is shown, where that is more than the signature with its
    /// parameters wrapped.
    pub lines: Vec<Line<'a>>,
    pub doc: Doc<'a>,
    /// Markdown.
    pub deprecation: Option<Cow<'a, str>>,
    pub origin: Option<Origin<'a>>,
    pub subject: Subject<'a>,
    pub provenance: Provenance,
    /// The parameter types in a few words, which tell overloads apart: `vararg Output String`.
    pub overload: String,
    /// A short call in this form.
    pub usage: Option<String>,
    /// In the order in which the language's documentation tool shows them, overloads side by side.
    pub members: Vec<Decl<'a>>,
}

impl<'a> Decl<'a> {
    pub fn new(kind: Kind, name: impl Into<Cow<'a, str>>, signature: Code<'a>) -> Self {
        Self {
            kind,
            name: name.into(),
            signature,
            parameters: None,
            receiver: None,
            ty: None,
            lines: Vec::new(),
            doc: Doc::default(),
            deprecation: None,
            origin: None,
            subject: Subject::Other,
            provenance: Provenance::Generated,
            overload: String::new(),
            usage: None,
            members: Vec::new(),
        }
    }

    /// The parameters that have a description, each with its name.
    pub fn described_parameters(&self) -> impl Iterator<Item = (&str, &Parameter<'a>)> {
        let all = self.parameters.iter().flat_map(|parameters| &parameters.list);
        let described = all.filter(|parameter| !matches!(parameter.doc, Text::None));
        described.map(|parameter| (&self.signature.text[parameter.name.clone()], parameter))
    }
}

/// One line of a declaration, laid out as the language's formatter would.
#[derive(Debug, Clone, Default)]
pub struct Line<'a> {
    /// With its indentation and alignment.
    pub code: Code<'a>,
    /// The index of the member that this line declares. That member's documentation and
    /// deprecation are shown as comments above the line.
    pub member: Option<usize>,
}

/// The documentation of a declaration, and of what it returns.
#[derive(Debug, Clone, Default)]
pub struct Doc<'a> {
    pub text: Text<'a>,
    pub returns: Text<'a>,
}

/// A piece of documentation, from the schema or from the generator.
#[derive(Debug, Clone, Default)]
pub enum Text<'a> {
    #[default]
    None,
    /// A description as the schema has it: Markdown, with shortcodes and every language's examples.
    Schema(&'a str),
    /// A paragraph of the generator's own, and perhaps a block of code that follows it.
    Generated { sentence: Code<'a>, sample: Option<String> },
}

/// Two texts are the same if they read the same, wherever their links lead.
impl PartialEq for Text<'_> {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::None, Self::None) => true,
            (Self::Schema(a), Self::Schema(b)) => a == b,
            (Self::Generated { sentence: a, .. }, Self::Generated { sentence: b, .. }) => {
                a.text == b.text
            }
            _ => false,
        }
    }
}

impl<'a> Text<'a> {
    pub fn schema(description: &'a str) -> Self {
        if description.is_empty() { Self::None } else { Self::Schema(description) }
    }

    pub fn generated(sentence: impl Into<Code<'a>>) -> Self {
        Self::Generated { sentence: sentence.into(), sample: None }
    }
}
