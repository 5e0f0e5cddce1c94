//! A piece of code as plain text, with marks for the parts that are styled or linked.

use std::borrow::Cow;
use std::ops::Range;

use super::SymbolId;
use crate::schema::pulumi::PackageId;

/// A line of code, and the parts of it that are styled or linked.
#[derive(Debug, Clone, Default)]
pub struct Code<'a> {
    pub text: String,
    /// In order, and never overlapping.
    pub marks: Vec<Mark<'a>>,
}

/// A part of some code's text, and how it is shown.
#[derive(Debug, Clone)]
pub struct Mark<'a> {
    pub range: Range<usize>,
    pub style: Style<'a>,
}

/// How a marked part of some code is shown.
#[derive(Debug, Clone)]
pub enum Style<'a> {
    Keyword,
    /// The name being declared.
    Name,
    Literal,
    Comment,
    Link(Link<'a>),
    /// A name from a package whose schema is not at hand, with the likely address of its docs.
    Guess(Option<Box<str>>),
}

/// Where a name in some code leads.
#[derive(Debug, Clone)]
pub enum Link<'a> {
    /// The symbol that the marked text names, in the namespace with this [`super::Namespace::name`].
    /// It is left unlinked if the SDK turns out not to declare it.
    Symbol {
        package: PackageId,
        namespace: &'a str,
    },
    /// This symbol, whatever the marked text is.
    Id(SymbolId),
    Namespace {
        package: PackageId,
        namespace: &'a str,
    },
    /// Documentation elsewhere.
    Url(Cow<'a, str>),
    /// Documentation elsewhere, at this address followed by the marked text.
    UrlPrefix(&'a str),
}

impl<'a> Code<'a> {
    pub fn new() -> Self {
        Self { text: String::with_capacity(96), marks: Vec::with_capacity(6) }
    }

    pub fn plain(&mut self, text: &str) -> &mut Self {
        self.text.push_str(text);
        self
    }

    /// Appends one marked word, given in pieces so that callers need not join them first.
    pub fn marked(&mut self, pieces: &[&str], style: Style<'a>) -> &mut Self {
        let start = self.text.len();
        self.text.extend(pieces.iter().copied());
        self.marks.push(Mark { range: start..self.text.len(), style });
        self
    }

    pub fn keyword(&mut self, text: &str) -> &mut Self {
        self.marked(&[text], Style::Keyword)
    }

    pub fn name(&mut self, text: &str) -> &mut Self {
        self.marked(&[text], Style::Name)
    }

    pub fn link(&mut self, text: &str, link: Link<'a>) -> &mut Self {
        self.marked(&[text], Style::Link(link))
    }

    pub fn guess(&mut self, text: &str) -> &mut Self {
        self.marked(&[text], Style::Guess(None))
    }

    pub fn append(&mut self, other: &Code<'a>) -> &mut Self {
        let shift = self.text.len();
        self.text.push_str(&other.text);
        self.marks.extend(other.marks.iter().map(|mark| Mark {
            range: mark.range.start + shift..mark.range.end + shift,
            style: mark.style.clone(),
        }));
        self
    }

    /// Whether a mark is on a generic type, such as `Optional` or `Output`, that holds another.
    pub fn is_wrapper(&self, mark: &Mark<'_>) -> bool {
        let after = &self.text[mark.range.end..];
        after.starts_with(['<', '[']) && !after.starts_with("[]")
    }

    /// A copy of the part at `range`, with the marks that lie within it.
    pub fn part(&self, range: Range<usize>) -> Code<'a> {
        let first = self.marks.partition_point(|mark| mark.range.start < range.start);
        let within = self.marks[first..].iter().take_while(|mark| mark.range.end <= range.end);
        let marks = within.map(|mark| Mark {
            range: mark.range.start - range.start..mark.range.end - range.start,
            style: mark.style.clone(),
        });
        Code { marks: marks.collect(), text: self.text[range].into() }
    }
}

impl From<String> for Code<'_> {
    fn from(text: String) -> Self {
        Self { text, marks: Vec::new() }
    }
}
