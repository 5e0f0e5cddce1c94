//! Writes declarations from patterns that read like Go.
//!
//! In a pattern, `$` is the subject's name and `#` a second word. `<…>` is the name being declared,
//! and `{…}` a name to link: a library's if it starts with a small letter, else this package's.

use crate::schema::pulumi::{Side, TypeRef};
use crate::sdk::go::shapes::StructField;
use crate::sdk::go::spell::{Scope, Spelling};
use crate::sdk::{Code, Decl, Kind, Mark, Parameters, Style, Subject, Text};

/// Writes the declarations whose names start with one stem.
#[derive(Clone, Copy)]
pub struct Writer<'a, 'w> {
    pub scope: Scope<'a>,
    pub stem: &'w str,
    word: &'w str,
}

impl<'a, 'w> Writer<'a, 'w> {
    pub fn new(scope: Scope<'a>, stem: &'w str) -> Self {
        Self { scope, stem, word: "" }
    }

    /// The same writer, with `word` for `#`.
    pub fn with(self, word: &'w str) -> Self {
        Self { word, ..self }
    }

    pub fn code(&self, pattern: &str) -> Code<'a> {
        let capacity = pattern.len() + 3 * self.stem.len() + self.word.len() + 32;
        let mut code = Code { text: String::with_capacity(capacity), marks: Vec::with_capacity(4) };
        self.write(&mut code, pattern);
        code
    }

    pub fn write(&self, code: &mut Code<'a>, pattern: &str) {
        let mut copied = 0;
        let mut start = 0;
        let mut style = None;
        for (at, sign) in pattern.bytes().enumerate() {
            if !matches!(sign, b'$' | b'#' | b'<' | b'>' | b'{' | b'}') {
                continue;
            }
            code.text.push_str(&pattern[copied..at]);
            copied = at + 1;
            match sign {
                b'$' => code.text.push_str(self.stem),
                b'#' => code.text.push_str(self.word),
                b'<' => (start, style) = (code.text.len(), Some(Style::Name)),
                b'{' if pattern.as_bytes()[copied].is_ascii_lowercase() => {
                    let rest = &pattern[copied..];
                    let end = rest.bytes().position(|byte| matches!(byte, b'.' | b'}'));
                    let dot = end.filter(|end| rest.as_bytes()[*end] == b'.');
                    let qualifier = dot.map_or("", |dot| &rest[..=dot]);
                    start = code.text.len() + qualifier.len();
                    style = Some(Style::Link(self.scope.library(qualifier)));
                }
                b'{' => (start, style) = (code.text.len(), Some(Style::Link(self.scope.local()))),
                _ => {
                    let range = start..code.text.len();
                    code.marks.extend(style.take().map(|style| Mark { range, style }));
                }
            }
        }
        code.text.push_str(&pattern[copied..]);
    }

    /// A declaration. The pattern of a function or method must be whole.
    pub fn decl(&self, kind: Kind, pattern: &str) -> Decl<'a> {
        let Some(open) = pattern.find(">(") else { return self.head(kind, pattern) };
        let (list, result) = pattern[open + 2..].split_once(')').unwrap_or_default();
        let mut decl = self.head(kind, &pattern[..=open]);
        let code = &mut decl.signature;
        let mut parameters = Parameters::open(code);
        for parameter in list.split(", ").filter(|parameter| !parameter.is_empty()) {
            self.parameter(&mut parameters, code, parameter);
        }
        decl.parameters = Some(parameters.close(code));
        self.write(code, result);
        decl
    }

    /// A declaration up to its parameters, if it has any.
    pub fn head(&self, kind: Kind, pattern: &str) -> Decl<'a> {
        let mut code = Code::new();
        let mut receiver = None;
        let mut rest = pattern;
        if let Some((inside, after)) =
            pattern.strip_prefix("func (").and_then(|p| p.split_once(')'))
        {
            let (variable, ty) = inside.split_at(inside.find(' ').map_or(0, |space| space + 1));
            let start = code.plain("func (").plain(variable).text.len();
            self.write(&mut code, ty);
            (receiver, rest) = (Some(start..code.text.len()), after);
            code.plain(")");
        }
        self.write(&mut code, rest);
        let name = code.marks.iter().find(|mark| matches!(mark.style, Style::Name));
        let name = name.map_or("", |mark| &code.text[mark.range.clone()]).to_owned();
        Decl { receiver, ..Decl::new(kind, name, code) }
    }

    /// Adds a parameter from a pattern: `ctx *{pulumi.Context}`, or a type alone.
    pub fn parameter(&self, parameters: &mut Parameters<'a>, code: &mut Code<'a>, pattern: &str) {
        let mut parameter = parameters.add(code);
        let ty = pattern.split_once(' ').map_or(pattern, |(name, ty)| {
            parameter.name(name).plain(" ");
            ty
        });
        parameter.ty(|code| self.write(code, ty));
    }

    pub fn method(&self, pattern: &str) -> Decl<'a> {
        self.decl(Kind::Method, pattern)
    }

    /// An embedded type, given as `{pulumi.Input}`.
    pub fn embedded(&self, name: &'static str, pattern: &str) -> Decl<'a> {
        Decl::new(Kind::Field, name, self.code(pattern))
    }

    /// A sentence of the generator's own.
    pub fn says(&self, pattern: &str) -> Text<'a> {
        Text::generated(self.code(pattern))
    }

    pub fn field(
        &self,
        name: String,
        field: StructField<'a>,
        spelling: Spelling,
        tagged: bool,
    ) -> Decl<'a> {
        let mut code = Code::new();
        let start = code.name(&name).plain(" ").text.len();
        self.scope.spell(&mut code, spelling, field.ty(), field.optional);
        let ty = Some(start..code.text.len());
        if tagged {
            write_tag(&mut code, field.name());
        }
        let is_given = field.list.side == Side::Input
            || matches!(
                spelling,
                Spelling::Argument
                    | Spelling::State
                    | Spelling::GenericArgument
                    | Spelling::GenericInput
            );
        let subject = Subject::of(field.property, is_given);
        documented(Decl { subject, ty, ..Decl::new(Kind::Field, name, code) }, field)
    }

    /// The method of an output that selects a property. `receiver` is `{$Output}` or the like.
    pub fn accessor(
        &self,
        receiver: &str,
        name: String,
        field: StructField<'a>,
        spelling: Spelling,
    ) -> Decl<'a> {
        let getter = self.getter(receiver, &name, spelling, field.ty(), field.optional);
        documented(Decl { subject: Subject::Output(field.property), ..getter }, field)
    }

    pub fn getter(
        &self,
        receiver: &str,
        name: &str,
        spelling: Spelling,
        ty: &'a TypeRef,
        optional: bool,
    ) -> Decl<'a> {
        let mut code = Code::new();
        let start = code.plain("func (o ").text.len();
        self.write(&mut code, receiver);
        let receiver = Some(start..code.text.len());
        let parameters = Some(Parameters::open(code.plain(") ").name(name)).close(&mut code));
        self.scope.spell(code.plain(" "), spelling, ty, optional);
        Decl { receiver, parameters, ..Decl::new(Kind::Method, name.to_owned(), code) }
    }
}

/// A field's tag is marked as a literal, by which its column is found.
pub fn write_tag(code: &mut Code<'_>, name: &str) {
    code.plain(" ").marked(&["`pulumi:\"", name, "\"`"], Style::Literal);
}

fn documented<'a>(mut decl: Decl<'a>, field: StructField<'a>) -> Decl<'a> {
    decl.origin = Some(field.origin());
    described(decl, &field.property.description, field.property.deprecation.as_deref())
}

pub fn described<'a>(mut decl: Decl<'a>, text: &'a str, deprecation: Option<&'a str>) -> Decl<'a> {
    decl.doc.text = Text::schema(text);
    decl.deprecation = deprecation.map(Into::into);
    decl
}
