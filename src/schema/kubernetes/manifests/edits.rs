//! Single changes to a draft: a field added, removed or given another value.

use serde_json::{Value, json};

use super::cel;
use super::cel::Expr;
use super::check::{Checker, member_mut};
use super::draft;
use super::draft::Extent;
use super::scalars;
use crate::schema::kubernetes::Schema;

/// How many values a field is tried with.
const CHOICES: usize = 24;

/// A field that is added serves a reader better than one that is changed or taken away.
pub const ADDING: usize = 1;
const ADDING_UNUSUAL: usize = 2;
const CHANGING: usize = 3;
const REMOVING: usize = 4;

/// A draft, and what the edits that led to it cost.
#[derive(Clone)]
pub struct Attempt {
    pub value: Value,
    pub cost: usize,
}

/// Edits values of one schema.
pub struct Editor<'c, 's> {
    pub checker: &'c Checker<'s>,
    pub schema: &'s Schema,
    /// Attempts that would cost more are not made.
    pub max_cost: usize,
}

impl<'s> Editor<'_, 's> {
    /// The attempt with every field that the expression reads, unless it has them all already.
    pub fn completed(&self, from: &Attempt, expr: &Expr) -> Option<Attempt> {
        let mut attempt: Option<Attempt> = None;
        for path in paths(expr, false) {
            let latest = attempt.as_ref().unwrap_or(from);
            if !self.has(latest, &path) {
                let usual = draft::value(self.checker, self.schema_at(&path)?, Extent::Required);
                attempt = Some(self.edited(latest, &path, Some(usual), ADDING)?);
            }
        }
        attempt
    }

    /// Each way to change one of the fields that the expression names.
    pub fn single_edits(&self, from: &Attempt, expr: &Expr) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        for path in paths(expr, true) {
            if !self.checker.budget.spend(1) {
                break;
            }
            let Some(schema) = self.schema_at(&path) else { continue };
            let is_present = self.has(from, &path);
            if from.cost + if is_present { CHANGING } else { ADDING } > self.max_cost {
                continue;
            }
            if is_present {
                attempts.extend(self.edited(from, &path, None, REMOVING));
            }
            let is_test = matches!(expr, Expr::Call(name, _) if name == "has");
            let choices = self.choices(schema, expr, if is_test { 1 } else { CHOICES });
            for (index, choice) in choices.into_iter().enumerate() {
                let adding = if index == 0 { ADDING } else { ADDING_UNUSUAL };
                let cost = if is_present { CHANGING } else { adding };
                attempts.extend(self.edited(from, &path, Some(choice), cost));
            }
        }
        attempts
    }

    fn choices(&self, schema: &'s Schema, expr: &Expr, count: usize) -> Vec<Value> {
        let scalars = |of| scalars::passing(self.checker, of, &[expr], count);
        if draft::is_scalar(schema) {
            return scalars(schema);
        }
        // A rule on the value itself would otherwise start the same repair again.
        let is_own = std::ptr::eq(schema, self.schema);
        let mut choices = Vec::new();
        choices.extend((!is_own).then(|| draft::value(self.checker, schema, Extent::Required)));
        if let Some(items) = schema.items.as_deref().filter(|_| count > 1) {
            choices.extend((0..4).map(|n| draft::list(self.checker, schema, n, Extent::Required)));
            if draft::is_scalar(items) {
                choices.extend(scalars(items).into_iter().map(|item| json!([item])));
            }
        }
        choices.extend(schema.values.as_ref().map(|_| json!({})));
        choices
    }

    fn has(&self, attempt: &Attempt, path: &[Value]) -> bool {
        let defaulted = self.checker.defaulted(self.schema, &attempt.value);
        path.iter().try_fold(&defaulted, cel::member).is_some()
    }

    fn schema_at(&self, path: &[Value]) -> Option<&'s Schema> {
        path.iter().try_fold(self.schema, inner_schema)
    }

    /// Sets or removes the value at `path`, and makes the objects on the way to it.
    fn edited(
        &self,
        from: &Attempt,
        path: &[Value],
        new: Option<Value>,
        cost: usize,
    ) -> Option<Attempt> {
        if !self.checker.budget.spend(super::budget::size(&from.value)) {
            return None;
        }
        let mut value = from.value.clone();
        let mut cost = from.cost + cost;
        let Some((last, parents)) = path.split_last() else {
            return Some(Attempt { value: new?, cost });
        };
        let mut owner = &mut value;
        let mut schema = self.schema;
        for key in parents {
            schema = inner_schema(schema, key)?;
            if cel::member(owner, key).is_none() {
                let parent = draft::value(self.checker, schema, Extent::Required);
                owner.as_object_mut()?.insert(key.as_str()?.into(), parent);
                cost += ADDING;
            }
            owner = member_mut(owner, key)?;
        }
        match (owner, new) {
            (Value::Object(entries), Some(new)) => drop(entries.insert(last.as_str()?.into(), new)),
            (Value::Object(entries), None) => drop(entries.shift_remove(last.as_str()?)?),
            (list, new) => *member_mut(list, last)? = new?,
        }
        Some(Attempt { value, cost })
    }
}

fn inner_schema<'s>(schema: &'s Schema, key: &Value) -> Option<&'s Schema> {
    match key.as_str() {
        Some(name) => schema.field(name).or(schema.values.as_ref()).map(|inner| &**inner),
        None => schema.items.as_deref(),
    }
}

/// The paths that an expression reads, and if `tested` those that it only asks `has` about.
fn paths(expr: &Expr, tested: bool) -> Vec<Vec<Value>> {
    match (expr.path(), expr) {
        (Some(path), _) => vec![path],
        (_, Expr::Call(name, arguments)) if name == "has" && !tested => {
            let owners = arguments.iter().flat_map(Expr::parts);
            owners.filter_map(Expr::path).collect()
        }
        _ => expr.parts().iter().flat_map(|part| paths(part, tested)).collect(),
    }
}
