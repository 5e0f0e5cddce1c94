//! Works out an expression's value for one `self`.

use std::borrow::Cow;

use serde_json::Value;

use super::{Expr, Stop, functions, member};
use crate::schema::kubernetes::manifests::budget::{Budget, size};

/// Evaluates expressions with `self` bound to one value.
pub struct Evaluator<'a> {
    pub this: &'a Value,
    pub budget: &'a Budget,
}

impl<'a> Evaluator<'a> {
    pub fn truth(&self, expr: &Expr) -> Result<bool, Stop> {
        self.value(expr)?.as_bool().ok_or(Stop::Unknown)
    }

    fn value(&self, expr: &Expr) -> Result<Cow<'a, Value>, Stop> {
        if !self.budget.spend(1) {
            return Err(Stop::Unknown);
        }
        Ok(Cow::Owned(match expr {
            Expr::Literal(value) => {
                self.budget.spend(size(value) / 16);
                value.clone()
            }
            Expr::Name(name) if name == "self" => return Ok(Cow::Borrowed(self.this)),
            Expr::Name(_) => return Err(Stop::Unknown),
            Expr::Member(owner, key) => {
                let key = self.value(key)?;
                let member = match self.value(owner)? {
                    Cow::Borrowed(owner) => member(owner, &key).map(Cow::Borrowed),
                    Cow::Owned(owner) => member(&owner, &key).cloned().map(Cow::Owned),
                };
                return member.ok_or(Stop::Missing);
            }
            Expr::List(items) => items
                .iter()
                .map(|item| Ok(self.value(item)?.into_owned()))
                .collect::<Result<_, _>>()?,
            Expr::And(parts) => self.decided_by(false, parts)?.into(),
            Expr::Or(parts) => self.decided_by(true, parts)?.into(),
            Expr::Call(name, arguments) => match self.expand(expr)? {
                Some(expanded) => return self.value(&expanded),
                None => return self.call(name, arguments),
            },
        }))
    }

    /// One part that is `decisive` settles `&&` or `||`, even if others have no value.
    fn decided_by(&self, decisive: bool, parts: &[Expr]) -> Result<bool, Stop> {
        let mut outcome = Ok(!decisive);
        for part in parts {
            match self.truth(part) {
                Ok(truth) if truth == decisive => return Ok(decisive),
                Err(stop) if outcome != Err(Stop::Unknown) => outcome = Err(stop),
                _ => {}
            }
        }
        outcome
    }

    fn call(&self, name: &str, arguments: &[Expr]) -> Result<Cow<'a, Value>, Stop> {
        let present = |expr| match self.value(expr) {
            Err(Stop::Missing) => Ok(None),
            other => other.map(Some),
        };
        let value = match (name, arguments) {
            ("?", [test, then, otherwise]) => {
                return self.value(if self.truth(test)? { then } else { otherwise });
            }
            ("orValue", [optional, fallback]) => {
                return present(optional)?.map_or_else(|| self.value(fallback), Ok);
            }
            ("has", [field @ Expr::Member(owner, _)]) => {
                self.value(owner)?;
                present(field)?.is_some().into()
            }
            ("hasValue", [optional]) => present(optional)?.is_some().into(),
            _ => {
                let values: Vec<_> =
                    arguments.iter().map(|it| self.value(it)).collect::<Result<_, _>>()?;
                let values: Vec<_> = values.iter().map(Cow::as_ref).collect();
                let result = functions::call(name, &values).ok_or(Stop::Unknown)?;
                self.budget.spend(size(&result));
                result
            }
        };
        Ok(Cow::Owned(value))
    }

    /// A macro such as `all`, written out for each element. Other expressions give `None`.
    pub fn expand(&self, expr: &Expr) -> Result<Option<Expr>, Stop> {
        let Some((name, range, variable, body)) = expr.as_macro() else { return Ok(None) };
        let mut bodies = Vec::new();
        let mut kept = Vec::new();
        for element in self.elements(range)? {
            if !self.budget.spend(body.size() * element.size()) {
                return Err(Stop::Unknown);
            }
            let body = body.with(variable, &element);
            if name == "filter" && self.truth(&body)? {
                kept.push(element);
            }
            bodies.push(body);
        }
        Ok(Some(match name {
            "all" => Expr::And(bodies),
            "exists" => Expr::Or(bodies),
            "exists_one" => Expr::call("exactlyOne", bodies),
            "map" => Expr::List(bodies),
            _ => Expr::List(kept),
        }))
    }

    /// The items of a list, as paths where they have one, or the keys of a map.
    fn elements(&self, range: &Expr) -> Result<Vec<Expr>, Stop> {
        if let Expr::List(items) = self.expand(range)?.as_ref().unwrap_or(range) {
            return Ok(items.clone());
        }
        match &*self.value(range)? {
            Value::Array(items) if range.path().is_some() => {
                Ok((0..items.len()).map(|index| range.clone().member(index)).collect())
            }
            Value::Array(items) => Ok(items.iter().cloned().map(Expr::Literal).collect()),
            Value::Object(entries) => Ok(entries.keys().cloned().map(Expr::literal).collect()),
            _ => Err(Stop::Unknown),
        }
    }
}
