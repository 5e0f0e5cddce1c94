//! Reads the text of a rule.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

use super::Expr;

/// These two bound the depth of a tree, and so the stack of all that walks it.
const MAX_NESTING: usize = 32;
const MAX_OPERATIONS: usize = 400;

/// The binary operators but `&&` and `||`, from the loosest.
const OPERATORS: [&[&str]; 3] =
    [&["==", "!=", "<", "<=", ">", ">=", "in"], &["+", "-"], &["*", "/", "%"]];

static TOKEN: LazyLock<Regex> = LazyLock::new(|| {
    let strings = r#"[rR]'[^']*'|[rR]"[^"]*"|'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*""#;
    let others = r"[0-9]+(?:\.[0-9]+)?|[A-Za-z_][A-Za-z0-9_]*|&&|\|\||[=!<>]=|\.\?|[^ \t\r\n]";
    Regex::new(&format!("//.*|{strings}|{others}")).expect("a valid pattern")
});

/// A rule without its layout and comments.
pub fn tokens(text: &str) -> Vec<&str> {
    let tokens = TOKEN.find_iter(text).map(|token| token.as_str());
    tokens.filter(|token| !token.starts_with("//")).collect()
}

pub fn parse(text: &str) -> Option<Expr> {
    let mut tokens = tokens(text);
    tokens.reverse();
    let mut parser = Parser { tokens, nesting: 0, operations: 0 };
    parser.expression().filter(|_| parser.tokens.is_empty())
}

struct Parser<'t> {
    /// The next one is last.
    tokens: Vec<&'t str>,
    nesting: usize,
    operations: usize,
}

impl<'t> Parser<'t> {
    fn take(&mut self, wanted: &[&str]) -> Option<&'t str> {
        self.tokens.pop_if(|token| wanted.contains(token))
    }

    fn count_operation(&mut self) -> Option<()> {
        self.operations += 1;
        (self.operations <= MAX_OPERATIONS).then_some(())
    }

    fn expression(&mut self) -> Option<Expr> {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            return None;
        }
        let mut expr = self.joined("||")?;
        if self.take(&["?"]).is_some() {
            let then = self.expression()?;
            self.take(&[":"])?;
            expr = Expr::call("?", [expr, then, self.expression()?]);
        }
        self.nesting -= 1;
        Some(expr)
    }

    fn joined(&mut self, operator: &str) -> Option<Expr> {
        let mut parts = Vec::new();
        while parts.is_empty() || self.take(&[operator]).is_some() {
            parts.push(if operator == "||" { self.joined("&&")? } else { self.binary(0)? });
        }
        match operator {
            _ if parts.len() == 1 => parts.pop(),
            "||" => Some(Expr::Or(parts)),
            _ => Some(Expr::And(parts)),
        }
    }

    fn binary(&mut self, level: usize) -> Option<Expr> {
        let Some(operators) = OPERATORS.get(level) else { return self.unary() };
        let mut left = self.binary(level + 1)?;
        while let Some(operator) = self.take(operators) {
            self.count_operation()?;
            left = Expr::call(operator, [left, self.binary(level + 1)?]);
        }
        Some(left)
    }

    fn unary(&mut self) -> Option<Expr> {
        let Some(operator) = self.take(&["!", "-"]) else { return self.postfix() };
        self.count_operation()?;
        Some(match (operator, self.unary()?) {
            ("!", operand) => operand.negated(),
            (_, Expr::Literal(Value::Number(number))) if number.is_i64() => {
                Expr::literal(number.as_i64()?.checked_neg()?)
            }
            (_, operand) => Expr::call("-", [Expr::literal(0), operand]),
        })
    }

    fn postfix(&mut self) -> Option<Expr> {
        let mut expr = self.primary()?;
        while let Some(token) = self.take(&[".", ".?", "["]) {
            self.count_operation()?;
            if token == "[" {
                expr = Expr::Member(expr.into(), self.expression()?.into());
                self.take(&["]"])?;
                continue;
            }
            let name = self.tokens.pop().filter(|token| is_name(token))?;
            expr = match self.take(&["("]) {
                Some(_) => Expr::call(name, [vec![expr], self.list(")")?].concat()),
                None => expr.member(field_name(name)),
            };
        }
        Some(expr)
    }

    fn primary(&mut self) -> Option<Expr> {
        match self.tokens.pop()? {
            "(" => self.expression().filter(|_| self.take(&[")"]).is_some()),
            "[" => self.list("]").map(Expr::List),
            token if token.ends_with(['\'', '"']) => string(token).map(Expr::literal),
            token => match serde_json::from_str(token) {
                Ok(value) => Some(Expr::Literal(value)),
                _ if !is_name(token) => None,
                _ if self.take(&["("]).is_some() => Some(Expr::call(token, self.list(")")?)),
                _ => Some(Expr::Name(token.into())),
            },
        }
    }

    fn list(&mut self, end: &str) -> Option<Vec<Expr>> {
        let mut items = Vec::new();
        while self.take(&[end]).is_none() {
            items.push(self.expression()?);
            if self.tokens.last() != Some(&end) {
                self.take(&[","])?;
            }
        }
        Some(items)
    }
}

fn is_name(token: &str) -> bool {
    token.chars().all(|c| c.is_ascii_alphanumeric() || c == '_')
}

/// Undoes Kubernetes' escapes for punctuation and for CEL's reserved words.
fn field_name(name: &str) -> String {
    let pieces = name.split("__").enumerate().map(|(index, piece)| match (index % 2, piece) {
        (1, "dot") => ".",
        (1, "dash") => "-",
        (1, "slash") => "/",
        (1, "underscores") => "__",
        _ => piece,
    });
    pieces.collect()
}

fn string(token: &str) -> Option<String> {
    let quoted = token.trim_start_matches(['r', 'R']);
    let inner = quoted.get(1..quoted.len() - 1)?;
    if quoted.len() < token.len() {
        return Some(inner.into());
    }
    let mut text = String::new();
    let mut chars = inner.chars();
    while let Some(c) = chars.next() {
        text.push(match if c == '\\' { chars.next() } else { None } {
            None => c,
            Some('n') => '\n',
            Some('r') => '\r',
            Some('t') => '\t',
            Some(escaped @ ('\\' | '\'' | '"')) => escaped,
            Some(_) => return None,
        });
    }
    Some(text)
}
