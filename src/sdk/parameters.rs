//! A signature's parameters, recorded as they are written so that nothing need parse them.
//!
//! ```text
//! let mut parameters = Parameters::open(&mut code);
//! parameters.add(&mut code).name("size").plain(": ").ty(|code| …).default(" = ", "None");
//! decl.parameters = Some(parameters.close(&mut code));
//! ```

use std::ops::Range;

use super::{Code, Style, Text};
use crate::schema::pulumi::{Origin, Property};

/// The parameters of a signature, as ranges of its text.
#[derive(Debug, Clone, Default)]
pub struct Parameters<'a> {
    /// All that is between the parentheses.
    pub span: Range<usize>,
    pub list: Vec<Parameter<'a>>,
}

/// One parameter, as ranges of its signature's text.
#[derive(Debug, Clone, Default)]
pub struct Parameter<'a> {
    pub span: Range<usize>,
    /// Empty if it has none.
    pub name: Range<usize>,
    /// Empty if it has none.
    pub ty: Range<usize>,
    pub default: Option<Range<usize>>,
    /// A call may leave it out.
    pub optional: bool,
    /// A call must name it.
    pub keyword_only: bool,
    pub doc: Text<'a>,
    /// The property that it stands for, if pages should give it an entry and an anchor of its own.
    pub property: Option<(Origin<'a>, &'a Property)>,
}

impl<'a> Parameters<'a> {
    /// Writes the opening parenthesis.
    pub fn open(code: &mut Code<'a>) -> Self {
        let start = code.plain("(").text.len();
        Self { span: start..start, list: Vec::new() }
    }

    /// Starts the next parameter, after a comma if need be.
    pub fn add<'w>(&'w mut self, code: &'w mut Code<'a>) -> ParameterWriter<'w, 'a> {
        if !self.list.is_empty() {
            code.plain(", ");
        }
        let start = code.text.len();
        let index = self.list.len();
        self.list.push(Parameter { span: start..start, ..Parameter::default() });
        ParameterWriter { code, parameter: &mut self.list[index] }
    }

    /// Writes the closing parenthesis.
    pub fn close(mut self, code: &mut Code<'a>) -> Self {
        self.span.end = code.text.len();
        code.plain(")");
        self
    }
}

/// Writes one parameter from left to right.
pub struct ParameterWriter<'w, 'a> {
    code: &'w mut Code<'a>,
    parameter: &'w mut Parameter<'a>,
}

impl<'a> ParameterWriter<'_, 'a> {
    /// Punctuation, or a mere separator such as Python's `*`.
    pub fn plain(&mut self, text: &str) -> &mut Self {
        self.write(|code| _ = code.plain(text));
        self
    }

    pub fn keyword(&mut self, text: &str) -> &mut Self {
        self.write(|code| _ = code.keyword(text));
        self
    }

    /// What stands before the type and is no part of it, such as `@Nullable `.
    pub fn annotation(&mut self, write: impl FnOnce(&mut Code<'a>)) -> &mut Self {
        self.write(write);
        self
    }

    pub fn name(&mut self, name: &str) -> &mut Self {
        self.parameter.name = self.write(|code| _ = code.plain(name));
        self
    }

    pub fn ty(&mut self, write: impl FnOnce(&mut Code<'a>)) -> &mut Self {
        self.parameter.ty = self.write(write);
        self
    }

    /// Writes `sign` and the value, and makes the parameter optional.
    pub fn default(&mut self, sign: &str, value: &str) -> &mut Self {
        let value = self.plain(sign).write(|code| _ = code.marked(&[value], Style::Literal));
        self.parameter.default = Some(value);
        self.optional()
    }

    pub fn optional(&mut self) -> &mut Self {
        self.parameter.optional = true;
        self
    }

    pub fn keyword_only(&mut self) -> &mut Self {
        self.parameter.keyword_only = true;
        self
    }

    pub fn doc(&mut self, text: Text<'a>) -> &mut Self {
        self.parameter.doc = text;
        self
    }

    /// Gives the parameter an entry of its own, with the property's description.
    pub fn stands_for(&mut self, origin: Origin<'a>, property: &'a Property) -> &mut Self {
        self.parameter.property = Some((origin, property));
        self.doc(Text::schema(&property.description))
    }

    fn write(&mut self, write: impl FnOnce(&mut Code<'a>)) -> Range<usize> {
        let start = self.code.text.len();
        write(self.code);
        self.parameter.span.end = self.code.text.len();
        start..self.code.text.len()
    }
}
