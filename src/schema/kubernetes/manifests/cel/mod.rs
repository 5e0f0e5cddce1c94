//! The part of the Common Expression Language that CRDs commonly use.
//!
//! What lies outside it is never guessed at: it does not parse, or its value is [`Stop::Unknown`].

mod evaluate;
mod functions;
mod parse;

use serde_json::Value;

pub use evaluate::Evaluator;
pub use parse::{parse, tokens};

/// A parsed expression.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Expr {
    Literal(Value),
    Name(String),
    /// A field of an object, an entry of a map or an item of a list.
    Member(Box<Expr>, Box<Expr>),
    List(Vec<Expr>),
    And(Vec<Expr>),
    Or(Vec<Expr>),
    /// An operator, a function, or a method with its receiver first.
    Call(String, Vec<Expr>),
}

/// Why an expression has no value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stop {
    /// It reads a field that is not there, which fails a rule.
    Missing,
    Unknown,
}

impl Expr {
    pub fn this() -> Self {
        Self::Name("self".into())
    }

    pub fn literal(value: impl Into<Value>) -> Self {
        Self::Literal(value.into())
    }

    pub fn call(name: &str, arguments: impl Into<Vec<Self>>) -> Self {
        Self::Call(name.into(), arguments.into())
    }

    pub fn member(self, key: impl Into<Value>) -> Self {
        Self::Member(self.into(), Self::literal(key).into())
    }

    pub fn negated(self) -> Self {
        Self::call("!", [self])
    }

    /// The keys and indexes that lead from `self` to this expression, if that is all it is.
    pub fn path(&self) -> Option<Vec<Value>> {
        match self {
            Self::Name(name) if name == "self" => Some(Vec::new()),
            Self::Member(owner, key) => {
                let Self::Literal(key) = &**key else { return None };
                let mut path = owner.path()?;
                path.push(key.clone());
                Some(path)
            }
            _ => None,
        }
    }

    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Literal(_) | Self::Name(_) => Vec::new(),
            Self::Member(owner, key) => vec![owner, key],
            Self::List(parts) | Self::And(parts) | Self::Or(parts) | Self::Call(_, parts) => {
                parts.iter().collect()
            }
        }
    }

    fn size(&self) -> usize {
        1 + self.parts().iter().map(|part| part.size()).sum::<usize>()
    }

    pub fn mentions(&self, name: &str) -> bool {
        matches!(self, Self::Name(written) if written == name)
            || self.parts().iter().any(|part| part.mentions(name))
    }

    /// The name, range, variable and body of a macro such as `list.all(x, x > 0)`.
    fn as_macro(&self) -> Option<(&str, &Self, &str, &Self)> {
        let Self::Call(name, arguments) = self else { return None };
        let [range, Self::Name(variable), body] = &arguments[..] else { return None };
        let is_macro = ["all", "exists", "exists_one", "map", "filter"].contains(&name.as_str());
        is_macro.then_some((name, range, variable, body))
    }

    /// This expression with `value` in the place of a variable.
    pub fn with(&self, variable: &str, value: &Self) -> Self {
        let each = |parts: &[Self]| parts.iter().map(|part| part.with(variable, value)).collect();
        match self {
            Self::Name(name) if name == variable => value.clone(),
            Self::Literal(_) | Self::Name(_) => self.clone(),
            Self::Member(owner, key) => {
                Self::Member(owner.with(variable, value).into(), key.with(variable, value).into())
            }
            Self::List(parts) => Self::List(each(parts)),
            Self::And(parts) => Self::And(each(parts)),
            Self::Or(parts) => Self::Or(each(parts)),
            Self::Call(name, parts) => match self.as_macro() {
                // A macro's own variable hides an outer one.
                Some((_, range, bound, body)) if bound == variable => {
                    Self::call(name, [range.with(variable, value), parts[1].clone(), body.clone()])
                }
                _ => Self::Call(name.clone(), each(parts)),
            },
        }
    }
}

/// What a key or an index leads to.
pub fn member<'v>(value: &'v Value, key: &Value) -> Option<&'v Value> {
    match key {
        Value::String(name) => value.get(name),
        _ => value.get(key.as_u64()? as usize),
    }
}
